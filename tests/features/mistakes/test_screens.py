"""Your mistakes, and the rating's page."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pygame
import pytest

from tests.support.ratings import played_like
from tests.support.reviewing import BEST, BLUNDER, TRAP, InlineWorker
from tests.support.strategies import position
from tests.support.walks.practice import solve_with_hints
from tienlen.coach.habits import Habit
from tienlen.engine import parse_cards
from tienlen.engine.standing import Standing
from tienlen.features.mistakes.exercises import LENGTH, THEMES, exercises_for
from tienlen.features.mistakes.screen import Mistakes
from tienlen.features.mistakes.trend import FEWEST_DEALS, trend_of
from tienlen.storage.drills import KEPT_DRILLS, Drill, with_drills
from tienlen.storage.rating import Rating
from tienlen.storage.records import SavedDeal
from tienlen.storage.reviews import Error, JudgedDeal
from tienlen.storage.save import Save
from tienlen.ui.words.coach import reason_text

TODAY = date.today()
DRILL = Drill(SavedDeal.of(TRAP), BLUNDER, TODAY)


def test_a_position_waits_longer_each_time_until_it_is_learned():
    drill, waits = DRILL, []
    while later := drill.after(True, drill.due):
        assert (later.is_due(later.due - timedelta(1)), later.is_due(later.due)) == (False, True)
        waits.append((later.due - drill.due).days)
        drill = later
    assert waits == [1, 3, 7, 21]
    assert drill.after(False, TODAY) == replace(DRILL, due=TODAY + timedelta(1))
    assert replace(DRILL, due=date(2099, 1, 1)).is_due(TODAY)


def test_the_list_is_capped_and_keeps_what_is_half_learned():
    many = [replace(DRILL, deal=replace(DRILL.deal, moves=((),) * count)) for count in range(1, 100)]
    kept = with_drills((replace(DRILL, streak=2),), [DRILL, *many, *many[-3:]])
    assert kept == (replace(DRILL, streak=2), *many[1 - KEPT_DRILLS :])


@pytest.fixture
def practise(driver):
    def opened(*drills):
        app = driver.app
        driver.use_worker(InlineWorker())
        app.store.set(drills=drills)
        app.nav.push(Mistakes(app.services))
        driver.click("drill0" if len(drills) == 1 else "start")
        driver.settle()
        return app

    return opened


def answer(driver, cards):
    driver.play_cards(cards)
    driver.settle()
    return " ".join(driver.texts)


def test_a_right_answer_is_explained_and_put_off_and_counts_as_no_deal(driver, practise):
    app = practise(replace(DRILL, streak=1))
    assert not driver.table.session.hands_face_up
    text = answer(driver, BEST)
    assert "That works" in text
    assert reason_text(driver.table.session.marking.advice.reason, driver.table.names) in text
    driver.click("coach")
    assert "In the real deal, the 3♠ cost you about" in " ".join(driver.texts)
    assert app.store.save.drills == (replace(DRILL, streak=2, due=TODAY + timedelta(3)),)
    driver.press(pygame.K_RETURN)
    assert (type(app.scene), app.store.save.deals_played, app.store.save.rating) == (Mistakes, 0, Rating())


def test_a_wrong_answer_shows_the_better_move_and_cannot_be_changed(driver, practise):
    app = practise(replace(DRILL, streak=3))
    assert "There is a better move: a pair of aces." in answer(driver, BLUNDER)
    driver.click_at(driver.card_spot(0))
    assert driver.table.hand.selection == BEST
    driver.table.session.play(BEST)
    driver.settle()
    assert app.store.save.drills == (replace(DRILL, due=TODAY + timedelta(1)),)


@pytest.mark.parametrize("cards", ["2H", "AS AH"])
def test_any_good_move_is_accepted_and_an_early_one_keeps_its_day(driver, practise, cards):
    deal = position("3S AS AH 2H", "4S", "5C 6C", "8C 9C")
    early = Drill(SavedDeal.of(deal), BLUNDER, TODAY + timedelta(2), streak=2)
    app = practise(early)
    assert "That works" in answer(driver, parse_cards(cards))
    assert app.store.save.drills == (early,)


def test_a_failed_worker_marks_nothing_and_a_garbled_position_is_dropped(driver, practise):
    garbled = replace(DRILL, deal=replace(DRILL.deal, moves=((),)))
    app = practise(garbled, replace(DRILL, streak=4))
    app.worker.is_broken = True
    assert "The coach could not answer" in answer(driver, BEST)
    assert app.store.save.drills == (replace(DRILL, streak=4),)
    app.worker.is_broken = False
    answer(driver, BEST)
    assert "Learned" in " ".join(driver.texts)
    assert app.store.save.drills == ()


def test_progress_shows_the_rating_and_the_habit_until_a_reset(driver):
    rating = Rating().after(played_like(1400, 7))
    driver.app.store.set(rating=rating, errors=(Error(Habit.SPENDS_TWOS, 90),) * 8)
    driver.click("statistics")
    shown = {"It is early days, but so far you play about as well as Bà Tư.", "Spending 2s early"}
    assert shown <= set(driver.texts)
    driver.click("rating")
    assert {"So far", "1300"} <= set(driver.texts)
    driver.click("back", "back", "settings", "reset", "accept", "back", "statistics")
    assert shown & set(driver.texts) == set()
    assert "Play a deal on your own to see where you stand." in driver.texts


@pytest.mark.parametrize("habit", Habit)
def test_a_habits_practice_is_its_own_mistakes_and_then_puzzles_of_its_theme(habit):
    later, due = replace(DRILL, habit=habit, due=TODAY + timedelta(3)), replace(DRILL, habit=habit)
    first, second, *puzzles = exercises_for(habit, Save(drills=(later, replace(DRILL, habit=""), due)), TODAY)
    assert (first, second, len(set(puzzles))) == (due, later, LENGTH - 2)
    assert {puzzle.theme for puzzle in puzzles} == {THEMES[habit]}


def test_one_click_practises_the_habit_even_with_mistakes_that_release_1_1_saved(driver, monkeypatch):
    monkeypatch.setattr("tienlen.features.mistakes.exercises.LENGTH", 2)
    driver.use_worker(InlineWorker())
    driver.app.store.set(drills=(DRILL,), errors=(Error(Habit.FEEDS_LAST_CARD, 90),) * 8)
    driver.click("mistakes")
    assert {"You played the 3♠", "Letting a last card out"} <= set(driver.texts)
    driver.wait_for(lambda: driver.app.store.save.drills[0].habit)
    driver.click("habit")
    driver.settle()
    answer(driver, BEST)
    driver.click("next")
    assert driver.table.session.puzzle.theme == "blocking"
    solve_with_hints(driver)
    driver.click("next")
    assert "You found a good move in 1 of the 2 positions." in " ".join(driver.texts)
    driver.app.store.set(errors=())
    driver.click("next")
    assert {"The habit you worked on", "Letting a last card out"} <= set(driver.texts)


def test_a_trend_needs_enough_deals_and_seldom_sees_a_change_that_is_not_there():
    rng = Random(1)

    def deals(count, rate, decisions=7):
        def errors():
            slips = sum(rng.random() < rate for _ in range(decisions))
            return tuple(Error(Habit.PASSES, round(20 + rng.expovariate(1 / 50))) for _ in range(slips))

        return [JudgedDeal(decisions, errors()) for _ in range(count)]

    def ways(*halves):
        return [trend_of(Habit.PASSES, deals(*halves[0]) + deals(*halves[1])).way for _ in range(100)]

    assert trend_of(Habit.PASSES, deals(FEWEST_DEALS - 1, 0.1)) is None
    assert ways((30, 0.1), (30, 0.1)).count("unclear") >= 90
    assert ways((30, 0.1), (30, 0.1, 3)).count("unclear") >= 90  # fewer decisions are no improvement
    assert ways((30, 0.15), (30, 0.03)).count("cheaper") >= 80
    assert ways((30, 0.03), (30, 0.15)).count("dearer") >= 80


def test_a_mistake_from_a_match_shows_how_the_match_stood(driver, practise):
    practise(replace(DRILL, deal=replace(DRILL.deal, standing=Standing((5, 7, 0, 0)))))
    assert {"+5", "+7"} <= set(driver.texts)
    assert driver.table.message().note.endswith("It was the last deal of the match.")


def test_hint_never_offers_the_mistake(driver, practise):
    practise(DRILL)
    offered = [play.cards for play in driver.table.session.hints]
    assert (BLUNDER in offered, BEST in offered) == (False, True)
