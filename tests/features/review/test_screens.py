"""Review, of deals played here and of deals pasted in."""

from dataclasses import replace
from datetime import date
from itertools import product

import pygame
import pytest

from tests.support.instant_worker import answer_at_once
from tests.support.listener import Listener
from tests.support.scenarios import sit_with
from tests.support.strategies import position
from tests.ui.layout_faults import LAPTOP, control_faults, text_faults
from tienlen.bots.opponents import as_themself
from tienlen.coach.advice import Advice
from tienlen.coach.grades import Grade, grade
from tienlen.coach.verdicts import Verdict
from tienlen.engine import Deal, parse_cards
from tienlen.engine.match import Result
from tienlen.engine.standing import Standing
from tienlen.features.review.choices import percentages
from tienlen.features.review.move_cards import draw_moment_tiles
from tienlen.features.review.retry import seated_at
from tienlen.features.review.screen import open_pasted, open_review
from tienlen.features.review.words import review_line, worth_text
from tienlen.storage.records import FinishedDeal, SavedDeal
from tienlen.storage.reviews import Summary
from tienlen.ui.card_images import CardImages
from tienlen.ui.kit import styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.table.advice_card import AdviceLine, card_height
from tienlen.ui.table.layout import Furniture, Layout

FINISHED = position("4S 9D KS", "5S 6C 8H", moves=["4S", "5S", "9D", "", "KS"])
UNFINISHED = position("3S 3C 4D 5H", "4S 7C 7H", "5S 8C 2H", moves=["3S", "4S"])


def fail(*arguments, **details):
    raise RuntimeError("no grade")


@pytest.fixture(autouse=True)
def given(driver, monkeypatch):
    return answer_at_once(driver.app.worker, monkeypatch)


def open_deal(driver, deal, *clicks):
    open_pasted(driver.app.services, deal)
    scene = driver.app.scene
    driver.settle()
    for name in clicks:
        driver.click(name)
        driver.settle()
    return scene


def said(driver):
    return " ".join(driver.texts)


def raised(driver):
    return [
        item.name for item in driver.app.scene.controls.items if item.part_of == "hand" and item.state.checked
    ]


def test_one_stepper_goes_through_the_whole_deal(driver):
    scene = open_deal(driver, FINISHED)
    driver.press(pygame.K_END)
    assert (scene.at, scene.controls.find("retry").state.enabled) == (5, False)
    assert "You won · 1 point" in driver.texts
    driver.press(pygame.K_HOME, pygame.K_RIGHT, pygame.K_RIGHT)
    assert (scene.at, "You played the 4♠" in driver.texts) == (1, True)
    driver.click("page4")
    assert scene.at == 4


def test_copy_puts_the_deal_on_the_clipboard_and_says_so(driver):
    open_deal(driver, FINISHED, "more")
    driver.press(pygame.K_c, mod=pygame.KMOD_LCTRL)
    assert Deal.from_text(pygame.scrap.get_text()) == FINISHED
    assert "The deal is copied: paste it to a friend" in driver.texts
    driver.app.frame(5)
    assert "The deal is copied: paste it to a friend" not in driver.texts


def test_a_clipboard_that_refuses_is_not_called_a_copy(driver, monkeypatch):
    def refuse(text):
        raise pygame.error

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    open_deal(driver, FINISHED, "more", "copy")
    assert "The clipboard would not take the deal" in driver.texts


@pytest.mark.parametrize("at", range(3))
def test_a_pasted_deal_plays_on_from_any_move_and_counts_for_nothing(driver, at):
    before = driver.app.store.save
    scene = open_deal(driver, UNFINISHED)
    driver.press(pygame.K_HOME, *[pygame.K_RIGHT] * (at + 1))
    assert ("The moves stop here, before the end of the deal" in " ".join(driver.texts)) == (at == 2)
    driver.click("retry")
    assert driver.table.session.deal == UNFINISHED.rewound(at)
    driver.play_deal()
    assert "The real deal" not in " ".join(driver.texts)
    driver.click("next")
    assert (driver.app.scene, driver.app.store.save) == (scene, before)


def test_a_deal_that_was_not_graded_is_not_praised_and_can_be_graded_again(driver, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tienlen.features.review.review.grade", fail)
        open_deal(driver, FINISHED)
    assert "You won, but I could not judge every move." in driver.texts
    driver.click("next")
    driver.settle()
    assert "could not" not in said(driver)


def test_a_deal_with_no_decision_has_no_moment(driver):
    scene = open_deal(driver, position("4S", "5S", moves=["4S"]))
    assert "You won, with no choice to make." in driver.texts
    driver.click("more")
    assert "There was no choice to make" in driver.texts
    driver.click("back", "next")
    assert scene not in driver.app.nav.stack


def blunder(driver):
    """A pair is split against a last card."""
    sit_with(driver, position("3S 3C", "4D"))
    driver.settle()
    driver.play_cards(parse_cards("3S"))
    driver.play_deal()


def test_a_blunder_is_set_against_the_better_move_and_a_retry_counts_for_nothing(driver):
    blunder(driver)
    before = driver.app.store.save
    driver.click("review")
    driver.settle()
    assert {"You finished last, and one move was costly.", "Mistake"} <= set(driver.texts)
    driver.press(pygame.K_RETURN)
    driver.settle()
    told = {"That was a mistake. It was better to play a pair of 3s.", "Your move", "Better", "Done"}
    assert told <= set(driver.texts)
    assert (len(raised(driver)), "%" in said(driver)) == (2, False)
    driver.click("retry")
    driver.settle()
    assert "Your turn · This time, try a pair of 3s" in driver.texts
    assert driver.table.session.hints[0].cards == driver.table.session.pointed_out == parse_cards("3S 3C")
    driver.play_cards(parse_cards("3S 3C"))
    driver.settle()
    assert "You win!" in driver.texts
    assert driver.app.store.save == before


def test_the_line_is_on_the_result_and_in_past_deals_and_review_grades_nothing_again(driver, given):
    driver.pause_background(False)
    blunder(driver)
    driver.wait_for(lambda: "1 mistake" in driver.texts)
    given.clear()
    driver.click("review")
    driver.settle()
    assert "one move was costly" in said(driver)
    assert given
    assert grade not in [work.func for work in given]
    driver.click("back", "back", "past")
    assert {"1 mistake", "Against Lan"} <= set(driver.texts)


def test_an_old_deal_gets_its_line_in_past_deals(driver):
    app = driver.app
    blunder(driver)
    app.nav.go_home()
    old = replace(app.store.save.recent_deals[0], id="old")
    app.store.set(recent_deals=(old,), owed_reviews=())
    driver.click("past")
    assert "Analysing the deal…" in driver.texts
    driver.pause_background(False)
    driver.wait_for(lambda: "1 mistake" in driver.texts)


def test_a_move_has_one_value_on_the_graph_and_in_the_list(driver):
    scene = open_deal(driver, position("3S 3C", "4D", moves=["3S", "4D"]), "more")
    graded, controls = scene.review.grades[0], driver.app.scene.controls
    moves = {item.name: item.description for item in controls.items if "choice" in item.id}
    assert moves["3♠ 3♣"] == f"{worth_text(graded.best.points)}, 1st 100%, Last 0%"
    assert moves["3♠"].startswith(f"Your move, {worth_text(graded.points)}")
    assert controls.find("graph").state.value == f"Move 1, Mistake, {worth_text(graded.points)}"


def test_another_seat_is_judged_by_its_own_view_and_can_be_tried(driver):
    deal = position("4D", "3S 3C", leader=1, moves=["3S", "4D"])
    scene = open_deal(driver, deal, "seat1")
    assert "Seat 1 finished last, and one move was costly." in driver.texts
    driver.click("moment1")
    driver.settle()
    assert {"Seat 1’s move", "Reviewing Seat 1’s play · Moment 1 of 1"} <= set(driver.texts)
    assert "To Seat 1: “" in said(driver)
    driver.click("retry")
    assert driver.table.session.deal == position("3S 3C", "4D")
    driver.click("review", "more", "seat.-1")
    assert scene.review.seat == 0


def test_every_seat_is_told_the_real_rivals_and_the_standing(driver):
    deal, standing = position("4D", "3S 3C", leader=1, moves=["3S", "4D"]), Standing((5, 9), top=2)
    finished = FinishedDeal(
        "a", date.today(), SavedDeal.of(deal, standing), Result.of(deal, 1), (as_themself("na"),)
    )
    open_review(driver.app.services, finished)
    scene = driver.app.scene
    assert scene.review.view(0).situation == (("hard", "na"), standing)
    driver.click("seat1")
    driver.settle()
    assert (scene.review.situation.standing.top, scene.review.grades[0].goal_chance is None) == (1, False)
    driver.click("retry")
    assert driver.table.session.standing.totals == (9, 5)


def test_the_opener_stays_the_opener_when_the_twin_of_its_card_moves_ahead():
    deal = position("3S 9S", "4S", "3S 8S", "5S", "6S", leader=None, moves=["3S"])
    assert seated_at(deal, 2).view(0).history[0].seat == 3


def test_a_screen_reader_hears_the_opening_and_then_the_moment(driver, monkeypatch):
    monkeypatch.setattr(driver.app.reader, "bridge", listener := Listener())
    open_deal(driver, position("3S 3C", "4D", moves=["3S", "4D"]), "next")
    heard = " ".join(listener.heard)
    assert (
        0 <= heard.find("one move was costly") < heard.find("You played the 3 of spades. That was a mistake")
    )


def test_a_typical_line_is_called_a_guess_and_plays_itself_to_a_rest(driver):
    app = driver.app
    review = open_deal(driver, FINISHED, "more").review
    choice, figures = review.choices[0][0], app.scene
    app.prefs.change(speed="fast")
    driver.click("choice0")
    line = app.scene
    assert "A guess, not the real cards" in said(driver)
    assert (line.deal.moves[0], line.stepper.at) == (choice.play.cards, 0)
    assert line.deal.origin.hands[1] != FINISHED.origin.hands[1]
    driver.settle()
    assert (line.stepper.at, "How this guess ends" in said(driver)) == (line.stepper.pages[-1], True)
    driver.click("run")
    driver.press(pygame.K_RIGHT)
    driver.settle()
    assert line.stepper.at == 1
    driver.click("back")
    assert app.scene is figures


@pytest.mark.parametrize(
    ("summary", "line"),
    [
        (Summary("", 9, mistakes=1, inaccuracies=2, luck=10), "A weak hand, 1 mistake"),
        (Summary("", 9, inaccuracies=2, luck=50), "An average hand, 2 small slips"),
        (Summary("", 9, luck=90), "A strong hand, no mistakes"),
        (Summary(""), "No choice to make"),
    ],
)
def test_the_review_in_one_line(summary, line):
    assert review_line(summary) == line


def test_chances_add_up_after_rounding():
    assert percentages([1 / 3, 1 / 3, 1 / 3]) == [34, 33, 33]
    assert percentages([0.126]) == [13]


def test_a_retry_from_the_opening_recalls_the_better_move_too(driver):
    blunder(driver)
    driver.click("review")
    driver.settle()
    driver.click("retry")
    driver.settle()
    assert "Your turn · This time, try a pair of 3s" in driver.texts
    driver.play_cards(parse_cards("3S"))
    assert driver.table.session.better is None


@pytest.mark.parametrize("players", range(2, 9))
def test_the_tiles_of_three_moments_fit_between_the_seats(driver, players):
    run = position("3S 4S 5S 6S 7S 8S 9S 10S", "2H").view(0).legal_plays()[-1]
    slip = Grade(Verdict.INACCURACY, 0.1, 1, Advice(None, 1, 0.5), run, cost=0.1)
    moments = {0: replace(slip, verdict=Verdict.BEST, cost=0), 4: slip, 8: slip}
    for size, text_scale, lines in product([(1280, 720), LAPTOP], (1, 1.4), (1, 2)):
        canvas, scene = Canvas(size, text_scale), driver.app.scene
        line = AdviceLine("One line", styles.STRONG, theme.INK)
        words = Furniture(advice=card_height(canvas, [line] * lines), hand=120)
        layout = Layout(canvas.rect.size, text_scale, players, True, words)
        images = CardImages(canvas, driver.app.settings)
        scene.controls.begin()
        draw_moment_tiles(Widgets(canvas, scene.controls), images, layout, moments, print)
        tiles = {control.id: control.rect for control in scene.controls.items}
        assert {"moment2", "moment3"} <= tiles.keys()
        assert len(tiles) == 3 or text_scale > 1
        assert all(tile.collidelist(layout.plates) < 0 for tile in tiles.values())
        assert [*text_faults(canvas, scene), *control_faults(canvas, scene)] == []
