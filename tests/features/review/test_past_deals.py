"""The list of past deals."""

from dataclasses import replace

import pygame
import pytest

from tests.support.instant_worker import answer_at_once
from tienlen.engine import Deal, Rules
from tienlen.engine.games import GAMES, game_rules
from tienlen.features.review.paste_words import objection_to
from tienlen.features.review.typing_help import example
from tienlen.storage.document import SaveWriter, read_save

# Seat 1 is the player's. It has one choice, between the 2 and a pass.
TYPED = """Rules: southern, players=3, instant_wins=none
Seat 0: ?
Seat 1: 3S 3C 4S 4C 6S 6C 7S 7C 9S 10S JS QS 2H
Seat 2: ?
Leader: 0
Trick 1: (0) AH (1) pass (2) pass
Trick 2: (0) 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AD
"""


def paste(driver, text):
    pygame.scrap.put_text(text)
    driver.click("paste")


def test_a_past_deal_with_moves_missing_is_not_reviewed(driver):
    driver.click("play")
    driver.play_deal()
    [past] = driver.app.store.save.recent_deals
    driver.app.store.set(recent_deals=(replace(past, deal=replace(past.deal, moves=past.deal.moves[:5])),))
    driver.click("back", "past", "deal0")
    driver.frame()
    assert "The saved moves of that deal could not be read." in driver.texts


def test_a_deal_from_a_real_table_is_reviewed_kept_and_tried(driver, monkeypatch, shallow_search):
    answer_at_once(driver.app.worker, monkeypatch)
    monkeypatch.setattr("tienlen.features.review.review.hand_luck", _no_luck)
    driver.click("past", "type")
    for _ in range(2):
        paste(driver, TYPED)
        driver.click("back")
    saved = read_save(SaveWriter()(driver.app.store.save))
    assert ([each.text for each in saved.save.pasted_deals], saved.repair) == ([TYPED], None)
    assert "You were frozen" in driver.texts
    driver.click("deal0")
    driver.settle()
    scene = driver.app.scene
    assert (scene.review.seat, list(scene.review.grades), scene.controls.find("hands")) == (1, [1], None)
    driver.press(pygame.K_END)
    assert "without any fines for unseen cards" in " ".join(driver.texts)
    driver.press(pygame.K_HOME)  # from which Try it starts at the first decision
    driver.settle()
    driver.click("retry")
    assert "Trying it against made-up hands" in driver.texts
    assert driver.table.session.view.hand == Deal.from_text(TYPED).hand(1)


def _no_luck(view):
    raise RuntimeError("it takes long, and is not what is tested")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (" 2H\n", "\n", "Seat 1 should have 13 cards, and has 12."),
        ("3S 3C 4S 4C 6S 6C 7S 7C 9S 10S JS QS 2H", "?", "Put in your own cards"),
        ("AH", "2H", "Line 6: Seat 0 cannot make the move 2H. The 2♥ is in another hand."),
        (TYPED[TYPED.index("Trick") :], "", "no moves to review"),
    ],
)
def test_a_slip_in_a_typed_deal_is_named_and_nothing_is_kept(driver, old, new, told):
    driver.click("past")
    paste(driver, TYPED.replace(old, new))
    assert (told in " ".join(driver.texts), driver.app.store.save.pasted_deals) == (True, ())


def test_a_kept_deal_that_was_damaged_cannot_be_opened(driver):
    driver.click("past")
    paste(driver, TYPED)
    driver.click("back")
    [kept] = driver.app.store.save.pasted_deals
    driver.app.store.set(pasted_deals=(replace(kept, text=kept.text[9:]),))
    driver.click("deal0")
    assert "could not be read" in " ".join(driver.texts)


def test_the_example_can_be_pasted_as_it_is_under_any_rules():
    for rules in (
        *map(game_rules, GAMES),
        Rules(players=2),
        Rules(players=8),
        Rules(players=3, hand_size=17),
    ):
        deal = Deal.from_text(example(rules))
        assert (deal.rules, len(deal.unknown_seats), objection_to(deal)) == (rules, rules.players - 1, "")
