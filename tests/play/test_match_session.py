from dataclasses import replace

import pytest

from tests.support.playing import finish, gone_out_first, step, until_players_turn
from tests.support.scenarios.seating import opponents_at
from tests.support.strategies import position
from tienlen.bots.opponents import filled
from tienlen.engine import parse_cards
from tienlen.engine.match import Match
from tienlen.engine.rules import Rules
from tienlen.features.match.mode import continue_match, new_match, start_match
from tienlen.features.match.replay import numbered_deals
from tienlen.play.deal_session import DealSession
from tienlen.storage.notices import SaveProblem
from tienlen.storage.records import SavedDeal, SavedMatch
from tienlen.storage.settings import Setup

FOUR_TWOS_FOR_THE_PLAYER = 191


def test_continue_resumes_at_the_same_move_whenever_the_game_stops(open_store, worker):
    store = open_store()
    session = new_match(store, worker, Setup(length=3), 3)
    while session.match.played < 2:
        if session.is_over:
            session.next_deal()
        step(session)
        store.close()
        before, store = session, open_store()
        session = continue_match(store, worker)
        if not before.is_over:
            assert session.deal == before.deal
        assert session.match.played == before.match.played
        assert store.save.deals_played == session.match.played + session.player_is_out


def test_a_finished_match_is_counted_and_cannot_be_continued(open_store, worker):
    store = open_store()
    session, firsts = new_match(store, worker, Setup(length=3)), 0
    for _ in range(3):
        firsts += finish(session).deal.places[0] == 0
        session.next_deal()
    assert (store.save.deals_played, store.save.wins, store.save.match_to_continue) == (3, firsts, None)


def test_the_four_twos_switch_applies_from_the_next_deal_and_is_recorded(open_store, worker):
    store = open_store()
    session = new_match(store, worker, Setup(), 3)
    store.set_settings(four_twos=True)
    assert not finish(session).deal.rules.instant_wins
    session.next_deal()
    assert [result.four_twos for result in finish(session).match.results] == [False, True]


def test_an_instant_win_counts_once(open_store, worker):
    store = open_store()
    assert not numbered_deals(store, worker, FOUR_TWOS_FOR_THE_PLAYER).is_over
    store.set_settings(four_twos=True)
    record = SavedMatch("id", Match.start(Rules(), FOUR_TWOS_FOR_THE_PLAYER, 3))
    assert start_match(store, worker, record).finished.result.instant_win == "four_twos"
    assert (store.save.wins, store.save.deals_played) == (1, 1)


def test_undo_returns_to_the_previous_decision_and_marks_the_deal(open_store, worker):
    store = open_store()
    session = new_match(store, worker, Setup())
    assert not session.undo()
    store.set_settings(auto_pass=False)
    decision = until_players_turn(session).deal
    step(session)
    assert session.undo()
    assert session.deal == decision == store.save.match.deal.replayed()
    assert finish(session).finished.assisted
    assert not session.undo()
    session.next_deal()
    assert not finish(session).finished.assisted


def test_undo_goes_back_past_passes_that_were_made_for_the_player(open_store, worker):
    start = position("3S 4S 5H", "2H AS KD")
    session = DealSession(open_store(), worker, start, filled((), 1))
    session.play(parse_cards("3S"))
    assert until_players_turn(session).auto_pass()
    assert session.undo()
    assert session.deal == start


def test_pass_for_me_passes_only_when_asked_to_and_with_no_play(open_store, worker):
    store = open_store()
    with_answer = position("3S 9H", "4S 5S", leader=1, moves=["4S"])
    without = position("3S 9H", "KS 5S", leader=1, moves=["KS"])
    assert not DealSession(store, worker, with_answer, filled((), 1)).auto_pass()
    assert DealSession(store, worker, without, filled((), 1)).auto_pass()
    store.set_settings(auto_pass=False)
    assert not DealSession(store, worker, without, filled((), 1)).auto_pass()


def test_a_computers_secret_turn_is_settled_with_the_move_before_it(open_store, worker):
    deal = position("4S 3S 3C", "5S 5C 5D 5H 6S", "2S 7S", moves=["4S", "", "2S"], chop_after_pass="any_bomb")
    session = DealSession(open_store(), worker, deal, opponents_at(["master"] * 2))
    session.play(())
    assert len(session.deal.moves) == 5
    assert not session.deal.is_secret_turn
    assert not worker.is_busy


def test_saved_moves_that_are_illegal_restart_the_deal_with_a_notice(open_store, worker):
    store = open_store()
    start = new_match(store, worker, Setup()).deal
    saved = store.save.match
    store.set(match=replace(saved, deal=replace(saved.deal, moves=((),))))
    assert continue_match(store, worker).deal == start
    assert [notice.problem for notice in store.notices] == [SaveProblem.CANNOT_RESUME]


def test_going_out_counts_the_win_at_once_and_ends_undo(open_store, worker):
    store = open_store()
    session = gone_out_first(store, worker)
    assert (session.is_over, session.undo()) == (False, False)
    store.flush()  # and then the game is killed
    store = open_store()
    assert (store.save.wins, store.save.deals_played, store.save.match.match.totals) == (1, 1, (0, 0, 0))
    finish(continue_match(store, worker))
    assert (store.save.wins, store.save.deals_played, store.save.match.match.totals[0]) == (1, 1, 2)
    assert len(store.save.recent_deals) == 1


def test_a_won_deal_is_kept_for_review_when_its_match_is_given_up(open_store, worker):
    store = open_store()
    gone_out_first(store, worker).leave()
    fresh = new_match(store, worker, Setup())
    worker.wait_for_light_jobs()
    assert (store.save.wins, store.save.deals_played, store.save.match.id) == (1, 1, fresh.record.id)
    assert [deal.place for deal in store.save.recent_deals] == [0]


def test_a_frozen_players_loss_is_counted_on_giving_up_its_match(open_store, worker):
    store, moves = open_store(), ["3S", "4S", "5S", "", "KS"]
    deal = position("6S 7S", "3S KS", "4S 8D", "5S 9D", preset="southern", leader=1, moves=moves)
    store.set(match=SavedMatch("id", Match.start(deal.rules, 1, 3), deal=SavedDeal.of(deal)))
    new_match(store, worker, Setup())
    assert (store.save.wins, store.save.deals_played) == (0, 1)


@pytest.mark.parametrize(
    ("hand", "move", "counted"),
    [("4S 5S", "", 0), ("4S AS", "", 1), ("4S AS", "AS", 1)],
    ids=["a pass with nothing to play", "a chosen pass", "a play"],
)
def test_a_deal_given_up_is_last_only_after_a_move_of_the_players_own(
    open_store, worker, hand, move, counted
):
    store, deal = open_store(), position(hand, "6S 7S", "KS 8D", leader=2, moves=["KS", move])
    store.set(match=SavedMatch("id", Match.start(deal.rules, 1, 3), deal=SavedDeal.of(deal)))
    new_match(store, worker, Setup())
    assert store.save.deals_played == counted
