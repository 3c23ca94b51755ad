"""Your mistakes, and the rating's page."""

from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest

from tests.support.reviewing import BEST, BLUNDER, TRAP, InlineWorker, played_like
from tests.support.strategies import position
from tienlen.coach.habits import Habit
from tienlen.engine import parse_cards
from tienlen.features.mistakes.screen import Mistakes
from tienlen.storage.drills import KEPT_DRILLS, Drill, with_drills
from tienlen.storage.rating import Rating
from tienlen.storage.records import SavedDeal
from tienlen.storage.reviews import Error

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
    assert "In the real deal, the 3♠ cost you about" in text
    assert driver.table.turn.advice.reason
    assert app.store.save.drills == (replace(DRILL, streak=2, due=TODAY + timedelta(3)),)
    driver.press(pygame.K_RETURN)
    assert (type(app.scene), app.store.save.deals_played, app.store.save.rating) == (Mistakes, 0, Rating())


def test_a_wrong_answer_shows_the_better_move_and_cannot_be_changed(driver, practise):
    app = practise(replace(DRILL, streak=3))
    assert "You chose it in the real deal too" in answer(driver, BLUNDER)
    driver.click_at(driver.card_spot(0))
    assert driver.table.hand.selection == BEST
    driver.table.session.play(BEST)
    driver.settle()
    assert app.store.save.drills == (replace(DRILL, due=TODAY + timedelta(1)),)


def test_at_a_large_table_the_verdict_is_on_the_coachs_card(driver, practise):
    deal = position("3S AS AH", "2S", "2H 5C 6C", "2D 8C 9C", "4D")
    practise(Drill(SavedDeal.of(deal), BLUNDER, TODAY))
    answer(driver, BLUNDER)
    card = driver.table.layout.advice
    for words in ("There is a better move", "You chose it in the real deal too"):
        assert words in " ".join(
            each.text for each in driver.app.display.canvas.labels if card.contains(each.rect)
        )
        driver.click("coach")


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
    assert "Learned" in answer(driver, BEST)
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
