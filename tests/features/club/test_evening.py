"""An evening as it is played: the player's table, the other two, kills and giving up."""

from dataclasses import replace
from functools import partial

import pytest

from tests.support.club import after_evenings, with_season
from tests.support.playing import wait_for
from tienlen.engine import Rules
from tienlen.engine.hints import hints
from tienlen.engine.standing import Situation
from tienlen.features.club import other_tables
from tienlen.features.club.mode import begin_season, give_up_evening, take_seat
from tienlen.features.club.other_tables import OtherTables, SoFar, play_on
from tienlen.features.club.season import MIDDLE, players_sitting, players_table, unfinished
from tienlen.play.worker import Job
from tienlen.storage.club import YOU
from tienlen.storage.document import SaveWriter, read_save
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.save import Save


class Memory:
    """A store that keeps every state that a kill could leave on the disk."""

    has_new_matches = False

    def __init__(self, save):
        self.save, self.states = save, []

    def change(self, change):
        self.save = change(self.save)
        self.states.append(self.save)


class OnTheSpot:
    def submit(self, work):
        job = Job(0, work, None, 0)
        job.result, job.done = work(), True
        return job

    def start(self):
        pass

    def cancel(self, job):
        pass


def first_hint(view):
    return next((play.cards for play in hints(view)), ())


@pytest.fixture
def asked(monkeypatch):
    """The other tables play their first hints. Returns who was asked, with each view."""
    turns = []

    def choose(bot, view, standing):
        turns.append((bot, view.told(Situation(standing=standing))))
        return first_hint(view)

    monkeypatch.setattr(other_tables, "bot_move", choose)
    return turns


def move(session):
    session._set_deal(session.deal.play(first_hint(session.deal.view(session.deal.turn))))


def play_evening(store, evenings=1):
    """From wherever it stands, with the other tables going on meanwhile."""
    worker = OnTheSpot()
    others = OtherTables(store, worker)
    session = take_seat(store, worker) if len(store.save.club.season.evenings) < evenings else None
    while len(store.save.club.season.evenings) < evenings:
        others.work()
        if session and not session.match.is_over:
            session.next_deal() if session.is_over else move(session)
    return store.save


def test_a_kill_at_any_moment_neither_loses_the_evening_nor_counts_it_twice(asked):
    whole = Memory(with_season(Save(), RuleSet(Rules.preset("southern"))))
    end = play_evening(whole)
    assert (end.deals_played, len(end.recent_deals), end.club_game) == (4, 4, None)
    states = whole.states

    def milestone(save):
        return save.club, save.deals_played, len(save.recent_deals), save.club_game is None

    # Each state on either side of anything being counted. Between them only moves are added.
    turning = [at for at in range(1, len(states)) if milestone(states[at]) != milestone(states[at - 1])]
    assert len(turning) >= 8
    for at in sorted({0, *turning, *(each - 1 for each in turning)}):
        after = play_evening(Memory(read_save(SaveWriter()(states[at])).save))
        assert (after.club, after.trophies, after.counted) == (end.club, end.trophies, end.counted)
        assert (after.statistics, after.recent_deals) == (end.statistics, end.recent_deals)


def test_the_other_tables_are_played_by_their_own_people_for_the_standing(asked):
    store, worker = Memory(with_season(Save())), OnTheSpot()
    others, (top, middle, _own) = OtherTables(store, worker), unfinished(store.save.club.season)
    while len(store.save.club.season.tonight) < 2:
        others.work()
    assert {(bot, view.seat) for bot, view in asked} == {
        (member, seat) for each in (top, middle) for seat, member in enumerate(each.members)
    }
    assert {view.situation.standing.deals_left for _bot, view in asked} == {3, 2, 1, 0}
    assert [sum(each.totals) for each in store.save.club.season.tonight] == [24, 24]
    assert (store.save.deals_played, store.save.recent_deals) == (0, ())


def test_the_real_characters_play_a_step_in_the_real_process(worker):
    middle = unfinished(with_season(Save()).club.season)[1]
    job = worker.submit(partial(play_on, SoFar(middle, middle.match)))
    wait_for(worker, lambda: job.done)
    assert job.result == play_on(SoFar(middle, middle.match))
    assert job.result.match.played == 1


def test_an_evening_resumes_at_the_same_move_and_allows_only_hints():
    store = Memory(with_season(Save()))
    session = take_seat(store, OnTheSpot())
    for _ in range(9):
        move(session)
    session.leave()
    again = take_seat(Memory(read_save(SaveWriter()(store.save)).save), OnTheSpot())
    assert (again.deal, again.allows_undo, again.allows_coach) == (session.deal, False, False)
    assert (again.standing.deals_left, again.standing.top) == (3, 1)
    assert store.save.deals_played == 0


def test_giving_up_is_last_place_and_the_others_play_on_from_that_move(asked):
    store = Memory(after_evenings(with_season(Save()), 0, 0))
    session = take_seat(store, OnTheSpot())
    while not session.match.played:
        move(session)
    session.next_deal()
    for _ in range(6):
        move(session)
    cups, left = store.save.club.cups, session.deal
    give_up_evening(store)
    assert take_seat(store, OnTheSpot()) is None
    for state in (store.states[-2], store.save):  # whether or not a kill came in the middle of it
        asked.clear()
        end = play_evening(Memory(state), 3)
        result = end.club.season.evenings[-1].tables[0]
        assert (result.members[-1], result.is_given_up, sum(result.totals)) == (YOU, True, 24)
        assert (players_table(end.club.season), end.club.cups, end.club_game) == (MIDDLE, cups, None)
        assert asked[0][1].history == left.view(0).history
        assert players_sitting(end.club.season)
    assert end.deals_played == 2


def test_a_seasons_rules_stay_whatever_is_edited_deleted_or_switched():
    own = RuleSet(Rules.preset("southern").changed(price_first=7), "set-1", "Nhà Ngoại")
    store = Memory(Save().with_rule_set(own))
    begin_season(store, own)
    store.change(
        lambda save: save.with_rule_set(replace(own, rules=own.rules.with_four_twos(False), name="x"))
    )
    session = take_seat(store, OnTheSpot())
    while not session.is_over:
        move(session)
    session.next_deal()
    assert session.rule_set == own
    store.change(lambda save: after_evenings(save.without_rule_set("set-1"), 1))
    assert take_seat(store, OnTheSpot()).rule_set == own


@pytest.mark.parametrize(
    "rules", [Rules(players=6), Rules(players=3, hand_size=17), Rules.preset("northern")]
)
def test_any_set_is_played_by_four_with_thirteen_cards(rules):
    store = Memory(Save())
    begin_season(store, RuleSet(rules, "set-1"))
    assert store.save.club.season.rule_set.seats == (4, 13)
    assert store.save.club.season.rule_set.rules.suits == rules.suits
