from dataclasses import replace

import pytest

from tests.storage.saves import edited, problems, put
from tests.support.playing import finish, step, until_players_turn
from tests.support.strategies import position
from tienlen.bots import CHARACTERS
from tienlen.engine.games import game_of
from tienlen.features.journey.mode import awaits_review, hold_match, resume_stop, start_stop
from tienlen.features.journey.route import ROUTE, STOPS, furthest_open, stop_under_way
from tienlen.features.journey.words import flawless_text
from tienlen.features.lessons.course import LESSONS
from tienlen.features.match.mode import new_match
from tienlen.features.match.replay import numbered_deals
from tienlen.storage.journey import KEPT_ATTEMPTS, Attempt, Blossom, JourneyRecord
from tienlen.storage.notices import SaveProblem
from tienlen.storage.records import SavedDeal
from tienlen.storage.reviews import Summary
from tienlen.storage.save import Findings
from tienlen.storage.settings import Setup
from tools import measure_flawless, tune_journey

HOME = ROUTE[0]
FIRST = position("4S", "5S", "6S", "7S")
SECOND = position("5S", "6S", "7S", "4S", leader=3)
LAST = position("3S 3C", "5S", "6S", "7S", leader=1)


def at_last_deal(store, worker, deal):
    """A match of this one deal, at the first stop."""
    game = replace(hold_match(store, HOME, 1, 1), deal=SavedDeal.of(deal))
    store.change(lambda save: replace(save, journey=replace(save.journey, game=game)))
    return resume_stop(store, worker)


def review(store, **found):
    """Gives the background review's answer to all that it owes."""
    counts = {"mistakes_avoided": 3, "hints_beaten": 2} | found
    for owed in store.save.owed_reviews:
        summary = Summary(owed.id, 5, assisted=owed.assisted, **counts) if owed.is_whole else None
        store.change(lambda save, owed=owed, summary=summary: save.reviewed(owed, Findings(summary)))


def blossoms(store):
    return store.save.journey.blossoms_at(HOME.id)


def test_each_stop_is_a_new_way_to_play_with_a_full_table_and_a_keepsake_of_its_own():
    assert len({stop.rules for stop in ROUTE}) == len({stop.keepsake for stop in ROUTE}) == len(ROUTE) == 8
    assert {each.id for stop in ROUTE for each in stop.opponents} == set(CHARACTERS)
    for stop in ROUTE:
        assert len(set(stop.opponents)) == stop.rules.players - 1
        assert game_of(stop.rules) != "house"
        assert stop.lesson in (None, *(lesson.id for lesson in LESSONS))


@pytest.mark.parametrize(
    ("deal", "earned", "furthest", "wins"),
    [(FIRST, {"first", "second"}, "can_tho", 1), (SECOND, {"first"}, "can_tho", 0), (LAST, set(), "home", 0)],
)
def test_the_result_earns_blossoms_and_one_opens_the_next_stop(
    open_store, worker, deal, earned, furthest, wins
):
    store = open_store()
    finish(at_last_deal(store, worker, deal))
    store.close()
    store = open_store()
    record = store.save.journey
    assert (blossoms(store), furthest_open(record).id, store.save.wins) == (earned, furthest, wins)
    assert record.game is None


def test_a_review_that_ends_after_a_quit_still_earns_its_blossom_in_a_lost_match(open_store, worker):
    store = open_store()
    finish(at_last_deal(store, worker, LAST))
    store.close()
    store = open_store()
    assert awaits_review(store.save, store.save.journey.attempts[0])
    start_stop(store, worker, HOME)
    review(store)
    assert (blossoms(store), furthest_open(store.save.journey).id) == ({Blossom.FLAWLESS}, "can_tho")


def test_a_review_that_ends_before_the_match_earns_nothing_until_the_match_ends(open_store, worker):
    store = open_store()
    session = at_last_deal(store, worker, FIRST)
    step(session)
    review(store)
    assert not blossoms(store)
    finish(session)
    assert blossoms(store) == set(Blossom)


@pytest.mark.parametrize(
    ("found", "why"),
    [
        ({"mistakes": 1}, "1 mistake"),
        ({"mistakes_avoided": 2}, "Too few choices"),
        ({"hints_beaten": 1}, "1 of 2"),
    ],
)
def test_a_mistake_or_too_little_merit_is_not_flawless_and_the_player_is_told(open_store, worker, found, why):
    store = open_store()
    finish(at_last_deal(store, worker, LAST))
    review(store, **found)
    assert (blossoms(store), awaits_review(store.save, store.save.journey.attempts[0])) == (set(), False)
    assert flawless_text(store.save, store.save.journey.attempts[0]) == why


def test_an_attempt_that_release_1_1_began_to_review_keeps_the_goal_that_it_had():
    record = JourneyRecord().with_attempt(Attempt("m", "hue", 3, True, reviewed=("m/0",), decisions=4))
    for id in ("m/1", "m/2"):
        record = record.after_review(Summary(id, decisions=4))
    assert record.blossoms_at("hue") == {Blossom.FLAWLESS}


def test_the_measure_finds_that_first_hints_alone_earn_nothing_and_good_play_does():
    def enough(player):
        return measure_flawless.report(HOME, player, 3, graded=0, seed=0)

    assert "avoided enough in 3, and beat Hint too in 0 of 3" in enough("hint")
    assert "beat Hint too in 3 of 3" in enough("hard")


def test_undo_costs_the_third_blossom_only(open_store, worker):
    store = open_store()
    session = at_last_deal(store, worker, position("2S 2H", "5S 5C", "6S 6C", "7S 7C"))
    session.play(session.view.hand[:1])
    assert session.undo()
    assert store.save.journey.attempts[0].assisted
    finish(session)
    review(store)
    assert blossoms(store) == {Blossom.FIRST, Blossom.SECOND}


def test_every_deal_must_be_reviewed_and_none_counts_twice():
    record = JourneyRecord().with_attempt(Attempt("m", "hue", 3, is_over=True))
    for id in ("m/0", "m/0", "other/1", "m/2"):
        record = record.after_review(Summary(id, decisions=4, mistakes_avoided=2, hints_beaten=1))
    assert (record.blossoms, record.attempts[0].decisions) == ({}, 8)
    assert record.after_review(Summary("m/1")).blossoms_at("hue") == {Blossom.FLAWLESS}


def test_it_resumes_after_a_quit_and_leaves_continue_alone(open_store, worker):
    store = open_store()
    new_match(store, worker, Setup(), number=1).leave()
    before = store.save.match, store.save.setup
    hold_match(store, HOME, 1, 3)
    session = until_players_turn(resume_stop(store, worker))
    step(session)
    session.leave()
    store.close()
    store = open_store()
    assert resume_stop(store, worker).deal.moves == session.deal.moves
    assert (store.save.match, store.save.setup, store.save.deals_played) == (*before, 0)


def test_a_retry_deals_new_cards_and_the_save_stays_flat(open_store, worker):
    store = open_store()
    hands = {start_stop(store, worker, HOME).deal.origin.hands for _ in range(KEPT_ATTEMPTS + 2)}
    assert (len(hands), len(store.save.journey.attempts)) == (KEPT_ATTEMPTS + 2, KEPT_ATTEMPTS)


def test_a_results_number_replays_that_deal_but_gives_no_later_one_away(open_store, worker):
    store = open_store()
    hold_match(store, HOME, 1, 3)
    session = finish(resume_stop(store, worker))
    preview = finish(numbered_deals(store, worker, session.finished.result.number))
    assert preview.deal.origin.hands == session.deal.origin.hands
    preview.next_deal()
    store.close()
    resumed = resume_stop(open_store(), worker)
    assert resumed.deal.origin.hands == session.match.next_deal().origin.hands != preview.deal.origin.hands


@pytest.mark.parametrize("is_on", [False, True])
def test_every_stop_honours_the_four_twos_switch(open_store, worker, monkeypatch, is_on):
    monkeypatch.setattr(worker, "start", lambda: None)
    store = open_store()
    store.set_settings(four_twos=is_on)
    for stop in ROUTE:
        assert ("four_twos" in start_stop(store, worker, stop).deal.rules.instant_wins) == is_on


@pytest.mark.parametrize(
    ("path", "value", "problem", "resumes"),
    [
        (["game", "deal", "moves"], ["2H 3S"], SaveProblem.CANNOT_RESUME, True),
        (["game", "match"], "torn", SaveProblem.PART_LOST, False),
        (["attempts", 0, "deals"], 10**9, SaveProblem.PART_LOST, False),
        (["attempts", 0, "stop"], "the moon", None, False),
    ],
)
def test_a_match_that_cannot_be_read_costs_no_blossom(
    home, open_store, worker, path, value, problem, resumes
):
    store = open_store()
    store.set(journey=JourneyRecord().earning(HOME.id, [Blossom.FIRST]))
    at_last_deal(store, worker, FIRST)
    store.close()
    (home / "tienlen.json.bak").unlink(missing_ok=True)
    put(home, edited(["journey", *path], value, (home / "tienlen.json").read_bytes()))
    store = open_store()
    assert bool(stop_under_way(store.save.journey)) == bool(resume_stop(store, worker)) == resumes
    assert (problems(store), blossoms(store)) == ([problem] * bool(problem), {Blossom.FIRST})


def test_the_simulation_plays_whole_matches_the_same_way_each_time():
    bots = tune_journey.seat_bots(STOPS["home"], "normal", searches=False)
    (once,), (again,) = (tune_journey.play_matches(HOME, bots, 1, seed=3) for _ in range(2))
    assert (once.match, once.match.is_over, sum(once.match.totals)) == (again.match, True, 18)
    assert tune_journey.tries_text(0.5, 100) == "2.0 tries (1.7 to 2.5)"


def test_starting_again_after_going_out_of_the_last_deal_keeps_what_the_match_earned(open_store, worker):
    store, deal = open_store(), position("4S", "5S 6S 9H", "7S 8D KH", "3C 3D QH")
    record = replace(hold_match(store, ROUTE[0], 1, 1), deal=SavedDeal.of(deal))
    store.set(journey=replace(store.save.journey, game=record))
    session = resume_stop(store, worker)
    step(session)
    session.leave()
    again = start_stop(store, worker, ROUTE[0])
    assert store.save.journey.blossoms_at("home") == {Blossom.FIRST, Blossom.SECOND}
    assert (store.save.journey.game.id, store.save.wins) == (again.record.id, 1)
