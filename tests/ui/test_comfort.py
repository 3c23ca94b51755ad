"""Large text and Steady hand."""

import pygame
import pytest

from tests.ui.table.test_playing import ANSWERING, LEADING, drag, selection, sit
from tienlen.engine.cards import PACK
from tienlen.ui import timing
from tienlen.ui.art.palette import IVORY
from tienlen.ui.card_images import FULL_HEIGHT, Picture
from tienlen.ui.window import LARGE_TEXT_SCALE


@pytest.fixture
def steady(driver):
    driver.app.prefs.change(steady_hand=True)
    return driver


def pause(driver):
    driver.app.frame(timing.DOUBLE_CLICK)


def test_large_text_is_one_click_from_home_and_is_kept(open_game):
    with open_game() as driver:
        driver.click("text_size")
        assert driver.app.display.canvas.text_scale == LARGE_TEXT_SCALE
    with open_game() as driver:
        assert driver.app.display.canvas.text_scale == LARGE_TEXT_SCALE
        driver.click("text_size")
        assert driver.app.display.canvas.text_scale == 1


@pytest.mark.pixels
def test_large_text_enlarges_the_index_of_a_card(driver):
    def ink_in_the_strip():
        driver.frame()
        card = driver.app.display.cards.get(Picture(PACK[0], FULL_HEIGHT))
        strip = card.subsurface(card.width // 8, card.height // 12, card.width // 4, card.height // 2)
        return strip.width * strip.height - pygame.mask.from_threshold(strip, IVORY, (60, 60, 60)).count()

    usual = ink_in_the_strip()
    driver.app.prefs.change(large_text=True)
    assert ink_in_the_strip() > 1.3 * usual


def test_ctrl_plus_and_minus_switch_large_text_at_the_table(driver):
    sit(driver, LEADING)
    scales = []
    for key, mod in (("=", 0), ("=", pygame.KMOD_CTRL), ("+", pygame.KMOD_META), ("-", pygame.KMOD_CTRL)):
        driver.press(ord(key), mod=mod)
        scales.append(driver.app.display.canvas.text_scale)
    assert scales == [1, LARGE_TEXT_SCALE, LARGE_TEXT_SCALE, 1]


@pytest.mark.parametrize("slip", [(70, 0), (-70, 20), (0, 85), (300, 0), (60, -260)])
def test_a_press_that_strays_is_a_click_on_the_card_pressed(steady, slip):
    table = sit(steady, LEADING)
    x, y = steady.card_spot(1)
    drag(steady, (x, y), (x + slip[0] / 2, y + slip[1] / 2), (x + slip[0], y + slip[1]))
    assert table.hand.raised == {table.hand.held[1]}
    assert table.session.deal == LEADING


def test_a_legal_play_carried_to_the_middle_is_not_played(steady):
    table = sit(steady, LEADING)
    drag(steady, steady.card_spot(0), table.layout.drop_zone.center)
    assert (selection(table), table.session.deal) == ("3S", LEADING)


def test_a_burst_of_clicks_is_one_even_across_cards_and_buttons(steady):
    table = sit(steady, LEADING)
    for at, button in ((0, 1), (0, 1), (1, 1), (0, 3), (0, 1)):
        steady.click_at(steady.card_spot(at), button)
        assert selection(table) == "3S"
    pause(steady)
    steady.click_at(steady.card_spot(0))
    assert selection(table) == ""


def test_a_second_click_that_falls_on_play_does_not_play(steady):
    table = sit(steady, LEADING)
    play = table.controls.find("play").rect
    steady.click_at((play.centerx, play.top - 50))
    assert table.commands.would_play
    steady.click_at((play.centerx, play.top + 5))
    assert table.session.deal == LEADING
    steady.click("play")
    assert table.session.deal.moves


@pytest.mark.parametrize(("slip", "passes"), [(50, True), (200, False)])
def test_a_button_forgives_a_slip_but_can_still_be_called_off(steady, slip, passes):
    table = sit(steady, ANSWERING)
    x, y = table.controls.find("pass").rect.center
    drag(steady, (x, y), (x, y - slip))
    assert (table.session.deal != ANSWERING) == passes


@pytest.mark.parametrize("name", ["steady_hand", "large_text"])
def test_a_double_click_on_either_switch_flips_it_once(driver, name):
    driver.click("settings")
    for expected in (True, False):
        pause(driver)
        spot = driver.app.scene.controls.find(name).rect.center
        driver.click_at(spot)
        driver.click_at(spot)
        assert getattr(driver.app.settings, name) is expected


def test_the_keys_page_offers_no_dragging_to_a_steady_hand(driver):
    driver.click("settings", "keys", "page.1")
    assert "Drag to the middle" in driver.texts
    driver.click("back", "steady_hand", "keys", "page.1")
    assert "Drag to the middle" not in driver.texts
    assert "Counts as one click" in driver.texts
    driver.click("page.2")
    assert "Move that card" in driver.texts
