"""Review, of deals played here and of deals pasted in."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from tests.support.instant_worker import answer_at_once
from tests.support.scenarios import sit_with
from tests.support.strategies import position
from tienlen.coach.grades import grade
from tienlen.engine import Deal, parse_cards
from tienlen.features.review import graph
from tienlen.features.review.choices import percentages
from tienlen.features.review.review import Review
from tienlen.features.review.screen import ReviewScene
from tienlen.features.review.words import review_line
from tienlen.storage.reviews import Summary
from tienlen.ui.kit.controls import Controls
from tienlen.ui.kit.widgets import Widgets

FINISHED = position("4S 9D KS", "5S 6C 8H", moves=["4S", "5S", "9D", "", "KS"])
UNFINISHED = Deal.from_text(
    """Rules: standard, players=3
    Seat 0: 3S 3C 4D 5H 6S 6C 7D 8H 9S 9C 10D JH QS KC AD AH 2S
    Seat 1: 4S 7C 7H
    Seat 2: 5S 8C 10S JD 2H
    Leader: 0
    Trick 1: (0) 3S (1) 4S"""
)


def fail(*arguments, **details):
    raise RuntimeError("no grade")


@pytest.fixture(autouse=True)
def given(driver, monkeypatch):
    return answer_at_once(driver.app.worker, monkeypatch)


def open_deal(driver, deal):
    app = driver.app
    app.nav.push(ReviewScene(app.services, Review(app.store, app.worker, app.reviewer, deal)))
    driver.settle()
    return app.scene


def test_home_and_end_go_to_the_start_and_the_end(driver):
    scene = open_deal(driver, FINISHED)
    driver.press(pygame.K_END)
    assert (scene.at, scene.controls.find("retry").state.enabled) == (5, False)
    assert "You win!" in driver.texts
    driver.press(pygame.K_HOME)
    assert scene.at == 0
    assert "You played 4♠" in driver.texts
    cards = [(item.name, item.state.checked) for item in scene.controls.items if item.part_of == "hand"]
    assert sorted(cards) == [
        ("4 of spades, raised", True),
        ("9 of diamonds", False),
        ("king of spades", False),
    ]


def test_copy_puts_the_deal_on_the_clipboard_and_says_so(driver):
    open_deal(driver, FINISHED)
    driver.press(pygame.K_c, mod=pygame.KMOD_LCTRL)
    assert Deal.from_text(pygame.scrap.get_text()) == FINISHED
    assert "The deal is copied: paste it to a friend" in driver.texts
    driver.app.frame(5)
    assert "The deal is copied: paste it to a friend" not in driver.texts


def test_a_clipboard_that_refuses_is_not_called_a_copy(driver, monkeypatch):
    def refuse(text):
        raise pygame.error

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    open_deal(driver, FINISHED)
    driver.click("copy")
    assert "The clipboard would not take the deal" in driver.texts


@pytest.mark.parametrize("at", range(3))
def test_a_pasted_deal_plays_on_from_any_move_and_counts_for_nothing(driver, at):
    before = driver.app.store.save
    scene = open_deal(driver, UNFINISHED)
    driver.press(pygame.K_HOME, *[pygame.K_RIGHT] * at)
    assert ("The moves stop here, before the end of the deal" in " ".join(driver.texts)) == (at == 2)
    assert not any("Deal number" in text for text in driver.texts)
    driver.click("retry")
    assert driver.table.session.deal == UNFINISHED.rewound(at)
    driver.play_deal()
    assert "The real deal" not in " ".join(driver.texts)
    driver.click("next")
    assert (driver.app.scene, driver.app.store.save) == (scene, before)


def test_a_deal_that_was_not_graded_has_no_figure_and_can_be_graded_again(driver, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tienlen.features.review.review.grade", fail)
        patch.setattr("tienlen.features.review.review.plainest_grade", fail)
        open_deal(driver, FINISHED)
    assert "The coach could not grade this deal" in driver.texts
    assert not any("cost" in text for text in driver.texts)
    driver.click("regrade")
    driver.settle()
    assert any(text.startswith(("Your choices cost you", "You played it well")) for text in driver.texts)


def test_a_deal_with_no_decision_has_no_figure(driver):
    open_deal(driver, UNFINISHED.rewound(0))
    assert "You had no choice to make" in driver.texts
    assert not any("cost" in text for text in driver.texts)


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
    assert {"You played 3♠", "Mistake", "Mistake: 1", "Better: 3♠ 3♣", "Better"} <= set(driver.texts)
    moves = [(item.name, item.description) for item in driver.app.scene.controls.items if "choice" in item.id]
    assert moves[0] == ("3♠ 3♣", "The coach’s choice, 1st 100%, Last 0%")
    assert moves[-1][0] == "3♠"
    assert moves[-1][1].startswith("Your move, Costs about a point")
    driver.click("retry")
    driver.settle()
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
    assert {"1 mistake", "Mistake: 1"} <= set(driver.texts)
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


def test_a_plain_move_is_graded_first_and_then_the_one_in_view(driver, given):
    app = driver.app
    deal = position("3S 3C 9D 9H", "4S", moves=["3S", "", "3C", "", "9D 9H"])
    review = Review(app.store, app.worker, app.reviewer, deal)
    review.work(2)
    review.work(2)
    assert list(review.grades) == [4]
    while review.is_working(2):
        review.work(2)
    asked = [(work.func.__name__, len(work.args[0].history)) for work in given[1:]]
    assert asked == [
        ("grade", 2),
        ("explained_grade", 2),
        ("choices", 2),
        ("grade", 0),
        ("explained_grade", 4),
    ]


def test_a_typical_line_is_called_a_guess_and_plays_itself_to_a_rest(driver):
    app = driver.app
    review = open_deal(driver, FINISHED)
    choice = review.review.choices[review.at][0]
    app.prefs.change(speed="fast")
    driver.click("choice0")
    line = app.scene
    assert {"A guess, not the real cards", "A guess"} <= set(driver.texts)
    assert (line.deal.hand(0), line.viewer.at) == (choice.line.deal().hand(0), 0)
    assert line.deal.origin.hands[1] != FINISHED.origin.hands[1]
    assert line.deal.moves[0] == choice.play.cards
    driver.settle()
    assert (line.viewer.at, "Watch again" in driver.texts) == (line.viewer.shown_moves[-1], True)
    driver.click("run")
    driver.press(pygame.K_RIGHT)
    driver.settle()
    assert line.viewer.at == 1
    driver.click("back")
    assert app.scene is review


def test_the_hand_lies_in_the_groups_of_its_plan(driver):
    scene = open_deal(driver, position("3S 5D 5H 2H", "4S 6C 8H 9S", moves=["3S"]))
    plan = scene.review.plan_at(0)
    assert [group.play.cards for group in plan.winners if len(group.play.cards) == 1] == [parse_cards("2H")]
    assert any("Winner" in text for text in driver.texts)
    assert any("To shed" in text for text in driver.texts)
    assert scene.review.plan_at(1) is None


@pytest.mark.parametrize("decisions", [2, 12, 34])
def test_no_marks_overlap_on_the_graph(driver, monkeypatch, decisions):
    review, marks = open_deal(driver, FINISHED).review, []
    moves = [2 * at for at in range(decisions)]  # crowded at the start of a long deal
    review.shown_moves, review.landmarks = list(range(200)), [*moves, 199]
    review.grades = dict.fromkeys(moves, review.grades[0])
    monkeypatch.setattr(
        graph, "draw_verdict", lambda _canvas, _verdict, at, width: marks.append((at[0], width))
    )
    graph.draw_graph(
        Widgets(driver.app.display.canvas, Controls(print)), pygame.FRect(0, 0, 560, 100), review, 0, print
    )
    assert len(marks) == decisions
    assert all(right - left > width >= 12 for (left, width), (right, _width) in pairwise(marks))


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
