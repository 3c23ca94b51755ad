"""The big moments, and the result that the table itself shows."""

import pygame
import pytest
from pygame import Vector2

from tests.support.driver import Driver
from tests.support.strategies import position
from tests.ui.table.test_playing import sit
from tienlen.features.match.result import DealResult
from tienlen.storage.statistics import HeadToHead
from tienlen.ui.table.plays import play_targets
from tienlen.ui.table.talk import Talk
from tienlen.ui.words.characters import record_text, style_line

# The player goes out with an over-chop, and the last seat has played no card.
HANDS = "9S 9C 10S 10C JS JC QS QC", "2H 7S 8S", "5S 5C 5D 5H KS 2S", "4S 6D 3S"
OVER_CHOP = position(*HANDS, preset="southern", leader=1, moves=["2H", "5S 5C 5D 5H", ""])
SOUTHERN = position("4S", "5S 6S", "7S 8D", "9S 2D", preset="southern")


def going_out(driver, deal, **settings):
    """Plays the player's whole hand at normal speed. Returns the table, and a driver with short frames."""
    table = sit(driver, deal)
    driver.app.prefs.change(speed="normal", **settings)
    quick = Driver(driver.app, lambda: 0.1)
    quick.play_cards(table.session.view.hand)
    return table, quick


def test_one_move_is_staged_as_an_over_chop_a_win_and_a_freeze_and_then_each_payment(driver):
    table, quick = going_out(driver, OVER_CHOP)
    said = []
    while driver.app.scene is table:
        said += [text for text in driver.texts if text not in said]
        quick.frame()
    wanted = [
        "Over-chop!",
        "You win!",
        "Hoa is frozen!",
        "Minh finishes 2nd",
        "Lan pays Minh 1 point: finished third",
    ]
    assert [text for text in said if text in wanted] == wanted
    assert len([text for text in said if " pays " in text]) == len(table.session.deal.payments())


def test_points_fly_from_payer_to_payee_and_count_when_they_land(driver):
    table, quick = going_out(driver, SOUTHERN)
    quick.wait_for(lambda: table.director.moment == "payment")
    (payment,), plates, spots = table.director.beat.payments, table.layout.plates, []
    while table.director.beat.payments == (payment,):
        tags = [
            label.rect for label in driver.app.display.canvas.labels if label.text == f"+{payment.points}"
        ]
        spots.append((len(tags), Vector2(tags[-1].center)))
        quick.frame()
    assert spots[0][1].distance_to(plates[payment.payer].center) < 130
    assert spots[-1][1].distance_to(plates[payment.payee].center) < 130
    assert (spots[0][0], spots[-1][0]) == (1, 2)


def test_with_reduced_motion_a_payment_is_shown_and_nothing_moves(driver):
    table, quick = going_out(driver, SOUTHERN, reduced_motion=True, table_talk=False)
    quick.wait_for(lambda: table.director.moment == "payment")
    places = set()
    for _ in range(5):
        quick.frame()
        places.add(tuple((label.text, label.rect.center) for label in driver.app.display.canvas.labels))
    assert len(places) == 1


@pytest.mark.parametrize("key", [pygame.K_x, pygame.K_RETURN, pygame.K_SPACE, None])
def test_any_key_or_a_click_skips_to_the_result_and_no_further(driver, key):
    table, quick = going_out(driver, SOUTHERN)
    assert table.director.moment == "out"
    if key:
        quick.press(key)
    else:
        quick.click_at((20, 300))
    for _ in range(6):
        quick.frame()
    assert isinstance(driver.app.scene, DealResult)
    assert table.director.board.scores == table.session.deal.scores()


def test_the_result_is_the_table_with_the_final_play_where_it_fell(driver):
    table, _quick = going_out(driver, SOUTHERN)
    fell = play_targets(table.layout, table.director.board)[-1].pose
    driver.play_deal()
    board = table.director.board
    assert [each.pose for each in play_targets(table.layout, board)] == [fell]
    assert board.open_hands == ((), *map(SOUTHERN.hand, (1, 2, 3)))
    assert [each.name for each in driver.app.scene.controls.items][:3] == ["Details", "Next deal", "Review"]
    assert sum(" pays " in text for text in driver.texts) == 1  # the largest fine; the rest is under Details
    driver.click("details")
    assert any("caught with 2♦" in text for text in driver.texts)


def test_no_hand_is_turned_up_before_the_deal_is_over(driver):
    table, quick = going_out(driver, position("4S", "5S 6S", "7S 8D", "9S 2D"))
    while not table.director.board.is_over:
        assert not table.director.board.open_hands
        quick.frame()


def test_whoever_is_to_play_looks_thoughtful(driver):
    table, _quick = going_out(driver, position("4S", "5S 6S", "7S 8D"))
    talk = Talk(table.session.opponents, {}, 0)
    looks = [face.expression for face in talk.faces(table.director.board, "p1")]
    assert looks == ["joyful", "thinking", "calm"]


def test_a_click_on_a_character_or_a_key_tells_their_habit_and_the_record_against_them(driver):
    table = sit(driver, position("3S 4S", "5S 6S", "7S 8S"))
    first, second = (each.id for each in table.session.opponents)
    driver.app.store.set(head_to_heads={second: HeadToHead(5, 2)})
    driver.click("seat2.face")
    assert {style_line(second), record_text(driver.app.store.save, second)} <= set(driver.texts)
    driver.press(pygame.K_ESCAPE, pygame.K_w)
    assert style_line(first) in driver.texts
    driver.press(pygame.K_w, pygame.K_w)
    assert driver.app.scene is table
