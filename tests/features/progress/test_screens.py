"""What Statistics, Moves and the lists of lessons and puzzles tell the player."""

import pygame
import pytest

from tests.support.scenarios import sit_with
from tests.support.strategies import position
from tienlen.bots.characters import CAST
from tienlen.bots.opponents import COMPANIES
from tienlen.engine import Rules
from tienlen.features.lessons.course import LESSONS
from tienlen.features.puzzles.progress import next_puzzle
from tienlen.features.puzzles.puzzle import load_puzzles
from tienlen.storage.rating import Rating
from tienlen.storage.records import Placing
from tienlen.storage.statistics import Tally, tally_key
from tienlen.ui.language import LANGUAGES


def row(driver, first):
    """The texts on the same line as this one, to its right."""
    labels = driver.app.display.canvas.labels
    start = next(label.rect for label in labels if label.text == first)
    line = [label for label in labels if abs(label.rect.centery - start.centery) < 3]
    return [label.text for label in line if label.rect.x > start.x]


def figures(driver):
    """The wins, the deals, the win rate, the streak and the best streak, as they are written."""
    start = driver.texts.index("Wins")
    return [driver.texts[start + at] for at in (1, 2, 4, 6, 7)]


def test_an_assisted_win_shows_in_the_totals_and_under_its_own_filter(driver):
    sit_with(driver, position("3S 3C", "4D"))
    driver.settle()
    driver.click("coach")
    driver.settle()
    driver.click("play")
    driver.settle()
    driver.app.nav.go_home()
    driver.click("statistics", "details")
    won, none = ["1", "in 1 deal", "100%", "1", "best 1"], ["0", "in 0 deals", "–", "0", "best 0"]
    assert (figures(driver), row(driver, "1st")) == (won, ["1"])
    driver.click("more", "help.+1")
    assert ("On your own" in driver.texts, figures(driver)) == (True, none)
    driver.click("help.+1")
    assert ("With help" in driver.texts, figures(driver)) == (True, won)
    driver.click("players.+1", "players.+1")
    assert ("3 players" in driver.texts, figures(driver)) == (True, none)
    driver.click("more")
    assert ("3 players" in driver.texts, figures(driver)) == (False, won)


def test_details_add_up_the_places_with_and_without_help_but_not_the_streaks(driver):
    alone, helped = Tally().after(2).after(0), Tally().after(0).after(0).after(0)
    driver.app.store.set(
        wins=4, deals_played=5, statistics={tally_key(False): alone, tally_key(True): helped}
    )
    driver.click("statistics", "details")
    assert figures(driver) == ["4", "in 5 deals", "80%", "1", "best 1"]
    assert [row(driver, place) for place in ("1st", "2nd", "3rd")] == [["4"], ["0"], ["1"]]


def test_every_deal_is_accounted_for_even_with_no_place_or_no_details(driver):
    tally = Tally().after(0).after(None).after(None)
    driver.app.store.set(wins=1, deals_played=3, statistics={tally_key(False): tally})
    driver.app.display.redraw()
    driver.click("statistics", "details")
    lost = "Some deals are in the totals only, because their details were lost."
    assert (row(driver, "No place"), lost in driver.texts) == (["2"], False)
    driver.app.store.set(wins=4, deals_played=8)
    driver.click("back", "details")
    assert (figures(driver)[:3], lost in driver.texts) == (["4", "in 8 deals", "50%"], True)


@pytest.mark.parametrize(
    ("value", "neighbours", "line"),
    [
        (500, ["You", "Bé Na"], "Bé Na is the first one to catch."),
        (CAST["lan"].rating + 1, ["Lan", "You", "Tuấn"], "You play about as well as Lan."),
        (2000, ["Ông Tâm", "You"], "You play about as well as Ông Tâm."),
    ],
)
def test_progress_puts_the_player_among_the_characters(driver, value, neighbours, line):
    driver.app.store.set(rating=Rating(50, 350, value * 1000))
    driver.click("statistics")
    names = {"You", *(character.name for character in CAST.values())}
    ladder = [text for text in driver.texts if text in names]
    at = ladder.index("You")
    assert (ladder[max(0, at - 1) : at + 2], line in driver.texts) == (neighbours, True)
    assert not any(str(value) in text or "±" in text for text in driver.texts)


def test_progress_counts_every_win_but_only_a_streak_without_help(driver):
    alone, helped = Tally().after(2).after(0), Tally().after(0).after(0).after(0)
    driver.app.store.set(
        wins=4, deals_played=5, statistics={tally_key(False): alone, tally_key(True): helped}
    )
    driver.click("statistics")
    shown = " | ".join(driver.texts)
    assert "Wins | 4 | in 5 deals | Wins in a row | 1 | best 1 | Latest places | 3 | 1 | Deals with" in shown


def test_moves_are_listed_by_trick(driver):
    hands = "3S 9S 2H", "4S 5S KD", "6C 7C"
    sit_with(driver, position(*hands, moves=["3S", "4S", "", "", "5S", "6C"]))
    driver.settle()
    driver.press(pygame.K_m)
    listed = driver.texts[driver.texts.index("Trick 1") : driver.texts.index("Back")]
    assert " | ".join(listed) == (
        "Trick 1 | You | 3♠ | Lan | 4♠ | Passed: Minh, You | Trick 2 | Lan | 5♠ | Minh | 6♣"
    )
    driver.press(pygame.K_m)
    assert driver.app.scene is driver.table


def test_enter_starts_the_first_lesson_or_puzzle_not_yet_done(driver):
    puzzles = load_puzzles()
    driver.app.store.set(lessons_done=(LESSONS[0].id, LESSONS[2].id), puzzles_solved=(puzzles[0].id,))
    driver.click("lessons")
    driver.press(pygame.K_RETURN)
    assert driver.table.session.lesson is LESSONS[1]
    driver.app.nav.go_home()
    driver.click("puzzles")
    driver.press(pygame.K_RETURN)
    assert driver.table.session.puzzle == next_puzzle(driver.app.store.save, puzzles) != puzzles[0]
    driver.app.nav.go_home()
    driver.app.store.set(lessons_done=tuple(lesson.id for lesson in LESSONS))
    driver.click("lessons")
    driver.press(pygame.K_RETURN)
    assert driver.app.store.save.match


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_of_every_filter_fits_in_large_text(open_game, language):
    with open_game(language=language) as driver:
        driver.app.text_scale = 1.4
        driver.app.store.set(statistics={tally_key(False, level="mixed"): Tally().after(0)})
        driver.click("statistics", "details", "more")
        for name in driver.app.scene.filters:
            while driver.app.scene.controls.find(f"{name}.+1").state.enabled:
                driver.click(f"{name}.+1")
                assert [label.text for label in driver.app.display.canvas.labels if label.is_cut] == []
        assert driver.app.scene.filters == {
            "rules": "classic",
            "players": "8",
            "level": "mixed",
            "help": "helped",
        }


def test_with_no_rating_there_is_advice_and_no_chart(driver):
    driver.click("statistics", "rating")
    assert "No rating yet" in driver.texts and "Khoa" not in driver.texts


def test_the_opponents_filter_goes_by_the_companies_that_new_match_offers(driver):
    for deals, people in enumerate(COMPANIES.values(), 1):
        for deal in range(deals):
            placing = Placing(f"{deals}-{deal}", Rules(), people[:3], 0)
            driver.app.store.change(lambda save, placing=placing: save.counting(placing))
    driver.click("statistics", "details", "more")
    for deals, name in enumerate(("Gentle", "Steady", "Sharp", "Fierce"), 1):
        driver.click("level.+1")
        assert name in driver.texts and figures(driver)[0] == str(deals)
    assert not driver.app.scene.controls.find("level.+1").state.enabled
