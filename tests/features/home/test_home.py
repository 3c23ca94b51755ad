from datetime import date, timedelta

import pygame
import pytest

from tests.support.playing import finish
from tests.support.scenarios import sit_with
from tests.support.strategies import position
from tienlen.engine import Rules
from tienlen.features.home import screen as home_scene
from tienlen.features.home.entries import every_entry
from tienlen.features.match.mode import new_match
from tienlen.features.review.past_deals import PastDeals
from tienlen.storage.settings import Setup
from tienlen.ui.confirm import Confirm
from tienlen.ui.keys_page import _at_home
from tienlen.ui.kit import theme
from tienlen.ui.kit.keys import all_keys, key_name


def test_play_asks_before_ending_a_match_under_way(driver):
    finish(new_match(driver.app.store, driver.app.worker, Setup(length=10)))
    driver.click("play")
    assert isinstance(driver.app.scene, Confirm)
    driver.click("back", "continue")
    assert driver.table.session.match.played == 1


def test_the_daily_tile_says_when_its_deal_is_under_way(driver):
    driver.click("daily", "start", "menu", "leave")
    assert "Under way" in driver.texts


def test_played_today_goes_at_midnight_with_no_input(driver, monkeypatch):
    driver.click("daily", "start")
    driver.play_deal()
    driver.click("next", "back")
    driver.settle()
    assert "Played today · 1 day in a row" in driver.texts

    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(1)

    monkeypatch.setattr(home_scene, "date", Tomorrow)
    driver.frame()
    assert "1 day in a row" in driver.texts


def test_a_first_launch_in_vietnamese_deals_southern_and_so_does_the_daily(open_game):
    with open_game(language="vi") as driver:
        driver.click("play")
        assert (driver.table.session.deal.rules, driver.app.settings.clockwise) == (
            Rules.preset("southern"),
            False,
        )
        driver.app.prefs.change(language="en")
        driver.app.nav.go_home()
        driver.click("daily", "start")
        assert any(text.startswith("Daily deal") and text.endswith("Southern rules") for text in driver.texts)


def test_choosing_vietnamese_on_the_first_screen_is_a_first_launch_in_vietnamese(driver):
    driver.click("language", "play")
    assert driver.table.session.deal.rules == Rules.preset("southern")


def test_the_win_count_goes_up_when_the_table_shows_the_win_and_not_twice(driver):
    sit_with(driver, position("4S", "5S 6S 9H", "7S 8D KH"))
    driver.settle()
    assert "Wins 0" in driver.texts
    driver.app.prefs.change(speed="slow")
    driver.take_turn()
    assert ("Wins 1" in driver.texts, driver.table.session.is_over) == (True, False)
    driver.play_deal()
    assert driver.table.win_count() == "Wins 1"


def ids(driver):
    return [control.id for control in driver.app.scene.controls.items]


def test_a_group_opens_in_place_and_back_goes_up_one_step_at_a_time(driver):
    closed = ids(driver)
    assert "lessons" not in closed
    driver.click("learn")
    assert ("lessons" in ids(driver), "daily" in ids(driver), len(driver.app.nav.stack)) == (True, False, 1)
    opened = ids(driver)
    driver.click("lessons", "back")
    assert ids(driver) == opened
    driver.click("close")
    assert ids(driver) == closed


def test_the_keyboard_goes_into_a_group_and_comes_back_to_it(driver):
    controls = driver.app.scene.controls
    controls.focus = "learn"
    driver.press(pygame.K_RETURN)
    assert controls.focused.id == "lessons"
    driver.press(pygame.K_ESCAPE)
    assert controls.focused.id == "learn"


def test_an_entrys_key_works_while_its_group_is_closed(driver):
    driver.press(pygame.K_r)
    assert isinstance(driver.app.scene, PastDeals)


def test_the_page_of_keys_lists_every_key_of_home(driver):
    listed = dict(_at_home()[1])
    for entry in every_entry(driver.app.services, date.today()):
        first = all_keys(entry.key)[0]
        assert first == pygame.K_RETURN or listed[key_name(first)] == entry.label


def test_one_click_deals_at_the_table_that_the_gold_button_names(driver):
    told = driver.app.scene.controls.find("play").description
    driver.click("play")
    assert told == "Standard rules. " + ", ".join(each.name for each in driver.table.session.opponents)


@pytest.mark.pixels(scenery=True)
def test_home_comes_to_rest_with_a_picture_on_every_tile(driver):
    driver.click("learn")
    driver.settle()
    driver.frame()
    surface, canvas = driver.app.window.get_surface(), driver.app.display.canvas
    for id in ("lessons", "puzzles", "mistakes", "rules"):
        tile = driver.app.scene.controls.find(id).rect
        assert surface.get_at((canvas.px(tile.centerx), canvas.px(tile.y + 30))) != theme.PANEL
    assert not driver.app.is_busy


def test_no_two_entries_share_a_key(driver):
    driver.click("play", "menu", "leave")
    keys = [key for entry in every_entry(driver.app.services, date.today()) for key in all_keys(entry.key)]
    assert len(set(keys)) == len(keys)


def test_going_home_closes_the_group(driver):
    closed = ids(driver)
    driver.click("lessons")
    driver.app.nav.go_home()
    driver.frame()
    assert ids(driver) == closed
