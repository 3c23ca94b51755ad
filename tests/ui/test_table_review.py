"""Review, of deals played here and of deals pasted in."""

import pygame
import pytest

from tests.strategies import position
from tienlen.engine import Deal
from tienlen.session.review import Review
from tienlen.ui.scenes.review import ReviewScene

FINISHED = position("4S 9D KS", "5S 6C 8H", moves=["4S", "5S", "9D", "", "KS"])
UNFINISHED = Deal.from_text(
    """Rules: standard, players=3
    Seat 0: 3S 3C 4D 5H 6S 6C 7D 8H 9S 9C 10D JH QS KC AD AH 2S
    Seat 1: 4S 7C 7H
    Seat 2: 5S 8C 10S JD 2H
    Leader: 0
    Trick 1: (0) 3S (1) 4S"""
)


def fail(*arguments):
    raise RuntimeError("no grade")


def open_deal(driver, deal):
    app = driver.app
    app.push(ReviewScene(app, Review(app.store, app.worker, deal)))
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
    assert cards == [("4 of spades", True), ("9 of diamonds", False), ("king of spades", False)]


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
        patch.setattr("tienlen.session.review.grade", fail)
        open_deal(driver, FINISHED)
    assert "The coach could not grade this deal" in driver.texts
    assert not any("cost" in text for text in driver.texts)
    driver.click("regrade")
    driver.settle()
    assert any(text.startswith("Skill: your choices cost") for text in driver.texts)


def test_a_deal_with_no_decision_has_no_figure(driver):
    open_deal(driver, UNFINISHED.rewound(0))
    assert "You had no choice to make" in driver.texts
    assert not any("cost" in text for text in driver.texts)
