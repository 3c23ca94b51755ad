"""The background review, and what a deal leaves on the record however it ends."""

from contextlib import closing
from dataclasses import replace
from datetime import date

import psutil
import pytest

from tests.support.playing import finish, until_players_turn, wait_for
from tests.support.ratings import played_like
from tests.support.reviewing import BEST, BLUNDER, TRAP, InlineWorker
from tests.support.strategies import position
from tienlen.bots.levels import NORMAL_RATING
from tienlen.bots.opponents import filled
from tienlen.coach.habits import Habit
from tienlen.engine.match import Match
from tienlen.features.match.mode import continue_match, new_match, start_match
from tienlen.play import reviewer as limits
from tienlen.play.findings import TableDeal
from tienlen.play.match_session import MatchSession
from tienlen.play.mode import Mode
from tienlen.play.reviewer import Reviewer
from tienlen.storage.document import SaveWriter, read_save
from tienlen.storage.drills import Drill
from tienlen.storage.rating import Rating
from tienlen.storage.records import SavedDeal, SavedMatch
from tienlen.storage.reviews import Error, Findings, OwedReview, Summary
from tienlen.storage.save import Save
from tienlen.storage.settings import Setup
from tienlen.storage.statistics import HeadToHead, tally_key


@pytest.fixture
def inline():
    with closing(InlineWorker()) as worker:
        yield worker


def record_of(deal, id="id", **details):
    return SavedMatch(id, Match.start(deal.rules, 1, 3), deal=SavedDeal.of(deal), **details)


def after_the_blunder(store, worker):
    session = start_match(store, worker, record_of(TRAP))
    session.play(BLUNDER)
    return session


def catch_up(store, worker, reviewer=None):
    reviewer = reviewer or Reviewer(store, worker)
    for _ in range(60):
        reviewer.poll()
    return store.save


def test_a_review_that_was_owed_survives_a_kill_and_a_dead_worker(open_store, worker):
    store = open_store()
    finish(after_the_blunder(store, worker))
    store.flush()
    store = open_store()
    reviewer = Reviewer(store, worker)
    reviewer.poll()
    wait_for(worker, lambda: worker._running)
    psutil.Process(worker.pid).kill()
    worker.clock = lambda real=worker.clock: real() + limits.FIRST_REST * reviewer.has_failed("id/0")
    wait_for(worker, lambda: reviewer.poll() and not store.save.owed_reviews)
    summary = store.save.summary_of("id/0")
    assert (summary.mistakes, summary.assisted, summary.loss >= 100) == (1, False, True)
    assert [(drill.deal.replayed(), drill.made) for drill in store.save.due_drills(date.today())] == [
        (TRAP, BLUNDER)
    ]


def test_a_failing_worker_is_tried_less_and_less_often_and_nothing_is_lost(open_store, inline):
    store, inline.is_broken = open_store(), True
    finish(after_the_blunder(store, inline))
    reviewer = Reviewer(store, inline)
    for inline.now in range(600):
        reviewer.poll()
    assert (inline.jobs < 10, reviewer.has_failed("id/0")) == (True, True)
    inline.is_broken, inline.now = False, inline.now + limits.LONGEST_REST
    assert catch_up(store, inline, reviewer).summary_of("id/0").mistakes == 1
    assert not reviewer.has_failed("id/0")


def test_decisions_are_graded_as_they_are_made_but_nothing_is_saved_until_the_end(open_store, inline):
    store = open_store()
    session, reviewer = after_the_blunder(store, inline), Reviewer(store, inline)
    reviewer.follow(session)
    before = store.save
    assert catch_up(store, inline, reviewer) == before
    grade = reviewer.known_grade(table := TableDeal(finish(session).finished.deal, session.opponents), 0)
    assert grade.best.play.cards == BEST
    assert catch_up(store, inline, reviewer).summaries
    assert reviewer.known_grade(table, 0) is grade


def test_undo_takes_a_blunder_out_of_the_summary_but_not_off_the_record(open_store, inline):
    store = open_store()
    session = after_the_blunder(store, inline)
    session.undo()
    session.play(BEST)
    until_players_turn(session).undo()
    session.play(BEST)
    finish(session)
    assert [(each.deal.moves[0], each.is_judged, each.is_whole) for each in store.save.owed_reviews] == [
        (BLUNDER, True, False),
        (BEST, False, True),
    ]
    save = catch_up(store, inline)
    assert [(each.mistakes, each.assisted) for each in save.summaries] == [(0, True)]
    assert [drill.made for drill in save.drills] == [BLUNDER]


def test_a_deal_given_up_is_last_and_its_decisions_are_judged(open_store, inline):
    store = open_store()
    after_the_blunder(store, inline).leave()
    assert (store.save.deals_played, continue_match(store, inline).deal.moves) == (0, (BLUNDER,))
    new_match(store, inline, Setup())
    assert store.save.statistics[tally_key(False)].places == (0, 0, 0, 1)
    assert [(each.deal.moves, each.is_judged) for each in store.save.owed_reviews] == [((BLUNDER,), True)]
    new_match(store, inline, Setup())  # the player never moved in that one
    assert store.save.deals_played == 1


def test_leaving_a_chosen_deal_gives_it_up_as_assisted(open_store, inline):
    store = open_store()
    session = MatchSession(store, inline, Mode(), record_of(TRAP, chosen=True))
    session.play(BLUNDER)
    session.leave()
    assert (store.save.statistics[tally_key(True)].form, store.save.owed_reviews) == ("4", ())


def test_an_old_deal_is_summarised_on_request_and_a_damaged_one_only_once(open_store, inline):
    store = open_store()
    old = finish(after_the_blunder(store, inline)).finished
    damaged = replace(old, id="damaged", deal=replace(old.deal, moves=((),)))
    store.set(owed_reviews=(), judged=(), recent_deals=(old, damaged))
    reviewer = Reviewer(store, inline)
    reviewer.hurry(old)
    store.set(owed_reviews=())  # as when the list overflows
    for _ in range(2):
        reviewer.hurry(old)
        reviewer.hurry(damaged)
        save = catch_up(store, inline, reviewer)
    summaries = [save.summary_of(each.id) for each in (old, damaged)]
    assert (summaries[0].mistakes, summaries[1], reviewer.has_failed("damaged")) == (1, None, True)
    assert (save.owed_reviews, save.judged) == ((), ())


@pytest.mark.parametrize(
    ("deal", "ahead"),
    [
        (position("9S", "3S", "4S 5S", "6S 7S", leader=1, moves=["3S", "", "", "9S"]), [0, 1, 1]),
        (
            position("9S 10S JS", "3S", "4S 5S", "6S 7S 8S 8D", leader=1, moves=["3S"], scoring="per_card"),
            [0, 0, 1],
        ),
        (
            position(
                "6S 7S",
                "3S KS",
                "4S 8D",
                "5S 9D",
                preset="southern",
                leader=1,
                moves=["3S", "4S", "5S", "", "KS"],
            ),
            [0, 0, 0],
        ),
        (position("KS", "3S 4D", "4S 8D", "5S 9D", preset="southern", moves=["KS"]), [1, 1, 1]),
    ],
)
def test_the_record_against_each_opponent(deal, ahead, open_store, inline):
    store = open_store()
    session = start_match(store, inline, record_of(deal))
    records = [store.save.record_against(each.id) for each in session.opponents]
    assert records == [HeadToHead(1, each) for each in ahead]
    assert store.save.without_statistics().head_to_heads == {}


def test_only_unassisted_decisions_are_rated_and_each_deal_once(open_store, inline):
    store = open_store()
    session = after_the_blunder(store, inline)
    store.flush()
    twin = continue_match(open_store(), inline)
    session.undo()
    session.play(BEST)
    finish(session)
    save = catch_up(store, inline)
    assert (save.rating.deals, save.rating.decisions) == (1, 1)
    assert save.rating.estimate.value < NORMAL_RATING
    assert [error.habit for error in save.errors] == [Habit.FEEDS_LAST_CARD]
    store.flush()
    twin.store.flush()  # the copy takes in the other's file, and then finishes the same deal
    catch_up(finish(twin).store, inline)
    twin.store.flush()
    assert (open_store().save.rating, open_store().save.errors) == (save.rating, save.errors)


def test_asking_the_coach_first_leaves_nothing_to_rate(open_store, inline):
    store = open_store()
    session = start_match(store, inline, record_of(TRAP))
    session.ask_coach()
    session.play(BLUNDER)
    finish(session)
    save = catch_up(store, inline)
    assert (save.rating.estimate, save.errors, save.summaries[0].mistakes) == (None, (), 1)


def test_a_reset_forgets_the_rating_even_of_what_was_owed_but_keeps_the_practice(open_store, inline):
    store = open_store()
    finish(after_the_blunder(store, inline))
    assert catch_up(store, inline).rating.estimate
    second = start_match(store, inline, record_of(TRAP, "second"))
    second.play(BLUNDER)
    finish(second)
    store.change(Save.without_statistics)
    save = catch_up(store, inline)
    assert (save.rating, save.errors, len(save.summaries), len(save.drills)) == (Rating(), (), 2, 1)


def test_the_save_stops_growing_and_reads_back_whole():
    save, sizes, opponents = Save(), [], filled((), 3)
    for count in range(900):
        deal = replace(SavedDeal.of(TRAP), moves=((),) * (count % 40))
        owed = OwedReview(f"{count:012}/0", deal, opponents, is_judged=True)
        drill = Drill(deal, BLUNDER, date.today())
        found = Findings(Summary(owed.id), (drill,), (Error(Habit.PASSES, 50),), played_like(1300, 7))
        save = save.owing(owed) if count % 2 else save.owing(owed).reviewed(owed, found)
        if count in (459, 899):
            sizes.append(len(SaveWriter()(save)))
    assert sizes[1] == pytest.approx(sizes[0], rel=0.02)
    assert read_save(SaveWriter()(save))[::3] == (save, None)
