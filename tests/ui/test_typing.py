"""The name field, under an input method and without one."""

import json
from functools import reduce
from types import SimpleNamespace

import pygame
import pytest

from tienlen.ui.system import telex
from tienlen.ui.text_input import TextInput


def compose(driver):
    driver.click("settings", "profile", "name")
    driver.post(pygame.TEXTINPUT, text="Ngọc ")
    driver.post(pygame.TEXTEDITING, text="Lan")
    driver.frame()


LEAVING = {
    "a click on nothing": lambda driver: driver.click_at((3, 3)),
    "a click on a switch": lambda driver: driver.click("p3"),
    "Tab": lambda driver: driver.press(pygame.K_TAB),
    "another window": lambda driver: driver.switch_away_and_back(),
}


@pytest.mark.parametrize("way", LEAVING)
def test_leaving_the_field_keeps_the_syllable_and_the_keys(driver, way):
    compose(driver)
    LEAVING[way](driver)
    assert driver.app.settings.name == "Ngọc Lan"
    before = driver.app.scene.controls.focus
    driver.press(pygame.K_TAB)
    assert driver.app.scene.controls.focus != before
    driver.press(pygame.K_ESCAPE)
    assert len(driver.app.nav.stack) == 2


def test_esc_keeps_the_syllable_and_goes_back(driver):
    compose(driver)
    driver.press(pygame.K_ESCAPE)
    assert (driver.app.settings.name, len(driver.app.nav.stack)) == ("Ngọc Lan", 2)


def test_a_syllable_withdrawn_by_the_click_itself_is_kept(driver):
    compose(driver)
    driver.post(pygame.TEXTEDITING, text="")
    driver.click_at((3, 3))
    assert driver.app.settings.name == "Ngọc Lan"


def test_a_syllable_that_the_player_erased_stays_erased(driver):
    compose(driver)
    driver.post(pygame.TEXTEDITING, text="")
    driver.frame()
    driver.click_at((3, 3))
    assert driver.app.settings.name == "Ngọc"


def test_a_syllable_that_the_input_method_commits_late_is_not_doubled(driver):
    compose(driver)
    driver.switch_away_and_back()
    driver.post(pygame.TEXTINPUT, text="Lan")
    driver.frame()
    assert driver.app.settings.name == "Ngọc Lan"


@pytest.mark.parametrize(
    ("system", "expected"), [("windows", (150, 60, 300, 45)), ("cocoa", (100, 40, 200, 30))]
)
def test_on_a_scaled_screen_the_candidates_are_placed_in_the_systems_units(
    driver, monkeypatch, system, expected
):
    placed, window = [], SimpleNamespace(size=(800, 600), get_surface=lambda: pygame.Rect(0, 0, 1200, 900))
    monkeypatch.setattr(pygame.display, "get_driver", lambda: system)
    monkeypatch.setattr(pygame.key, "set_text_input_rect", placed.append)
    TextInput(window).follow(object(), pygame.Rect(100, 40, 200, 30), 0)
    assert placed == [expected]


def test_closing_the_window_keeps_the_syllable(home, open_game):
    with open_game() as driver:
        compose(driver)
    assert json.loads((home / "tienlen.json").read_bytes())["settings"]["name"] == "Ngọc Lan"


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("Nguyeenx Thij Huwowngf", "Nguyễn Thị Hường"),
        ("Nguyexen Huongwf Ddaij DDUWCS", "Nguyễn Hường Đại ĐỨC"),
        ("Hoaf Hoangf Thuys Quynhf Quoocs Giangs Gif", "Hòa Hoàng Thúy Quỳnh Quốc Giáng Gì"),
        ("Tuaans Hieeus Nghiax Muwaf Ddawngj Sown Thw", "Tuấn Hiếu Nghĩa Mừa Đặng Sơn Thư"),
        ("thuowr Thuowng Khuee Xuaan Cuoois Luwu Hoawcj", "thuở Thương Khuê Xuân Cuối Lưu Hoặc"),
        ("Lasf Lasz Lass Looo Ddd", "Là La Las Loo Dd"),
        ("Dennis Frank Will 42", "Dennis Frank Will 42"),
    ],
)
def test_telex(keys, text):
    assert reduce(telex.typed, keys, "") == text
