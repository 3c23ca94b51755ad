"""Replayed and chosen deals cannot make a record that is not true."""

import pytest

from tests.support.playing import finish, step
from tests.support.strategies import position
from tienlen.engine.match import Match
from tienlen.engine.rules import Rules
from tienlen.features.match.mode import new_match, start_match
from tienlen.features.match.replay import numbered_deals, replay
from tienlen.storage.records import SavedDeal, SavedMatch
from tienlen.storage.save import Save
from tienlen.storage.settings import Setup
from tienlen.storage.statistics import Tally, tally_key

SOUTHERN = Setup(Rules.preset("southern"))
INSTANT_WIN = 148


def records(save):
    return save.wins, save.deals_played, save.statistics, save.head_to_heads, save.rating


def test_a_replay_counts_toward_nothing(open_store, worker):
    store = open_store()
    for deal in (Match.start(SOUTHERN.rules, INSTANT_WIN, 1).next_deal(), position("2H", "3S 4S")):
        session = finish(replay(store, worker, SavedDeal.of(deal), 1, ()))
        assert (session.finished.place, session.added_wins) == (0, 0)
    given_up = replay(store, worker, SavedDeal.of(position("3S 9H", "4S 5S")), 1, ())
    step(given_up)
    given_up.leave()
    assert records(store.save) == records(Save())


@pytest.mark.parametrize("by_flag", [True, False])
def test_a_chosen_instant_win_is_no_win(open_store, worker, by_flag):
    store = open_store()
    store.change(lambda save: save.with_setup(SOUTHERN))
    session = (
        numbered_deals(store, worker, INSTANT_WIN)
        if by_flag
        else new_match(store, worker, SOUTHERN, INSTANT_WIN)
    )
    assert (session.finished.place, bool(session.finished.result.instant_win)) == (0, True)
    assert records(store.save) == records(Save())


def test_an_instant_win_that_was_really_dealt_is_a_win(open_store, worker):
    store = open_store()
    start_match(store, worker, SavedMatch("id", Match.start(SOUTHERN.rules, INSTANT_WIN, 1)))
    assert store.save.wins == 1


@pytest.mark.parametrize(("hands", "wins"), [(("2H", "3S 4S"), 1), (("3S 4S", "2H"), 0)])
def test_a_chosen_deal_that_is_played_counts_but_changes_no_streak_or_head_to_head(
    open_store, worker, hands, wins
):
    store, deal, key = open_store(), position(*hands), tally_key(assisted=True)
    store.set(statistics={key: Tally(2, 2, (2,), streak=2, best_streak=2)})
    finish(
        start_match(
            store,
            worker,
            SavedMatch("id", Match.start(deal.rules, 1, 1), (), SavedDeal.of(deal), chosen=True),
        )
    )
    save, tally = store.save, store.save.statistics[key]
    assert (save.wins, save.deals_played, save.head_to_heads) == (wins, 1, {})
    assert (tally.wins, tally.streak, tally.best_streak) == (2 + wins, 2, 2)
