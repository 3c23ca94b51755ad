"""Every setting changes something, when changed from the Settings screen."""

import sys
from dataclasses import fields
from queue import SimpleQueue
from types import SimpleNamespace

import pygame
import pytest

from tests.support.driver import Driver
from tests.support.headless import running_game
from tests.support.scenarios import sit_with
from tests.support.strategies import position
from tienlen.engine.cards import format_cards
from tienlen.launch import start
from tienlen.storage.settings import Settings
from tienlen.ui import sound
from tienlen.ui.language import system_language
from tienlen.ui.system import displays, keyboard

DEAL = position("4D 5C 6H 10S 10H QD", "9S 9H 3S KC", "3C 7C JC", leader=1, moves=["9S 9H", ""])
VISIBLE = {
    "language": "language.vi",
    "four_colour": "four_colour",
    "felt": "felt.plum",
    "card_back": "card_back.indigo",
    "clockwise": "clockwise.False",
    "sort": "sort.suit",
    "tracker": "tracker",
    "large_text": "large_text",
}


def change(driver, *controls):
    driver.click("menu", "settings", *controls)
    driver.press(pygame.K_ESCAPE, pygame.K_ESCAPE)


def test_every_setting_has_a_test_here():
    tested = {name.removeprefix("test_").split("__")[0] for name in globals() if "__" in name} | set(VISIBLE)
    assert {field.name for field in fields(Settings)} - tested == {"unknown", "window_height"}


@pytest.mark.parametrize("setting", VISIBLE)
def test_a_visible_setting_changes_the_table(driver, setting):
    def picture():
        driver.settle()
        return pygame.image.tobytes(driver.app.window.get_surface(), "RGB")

    sit_with(driver, DEAL)
    change(driver)
    before = picture()
    change(driver)
    assert picture() == before
    change(driver, VISIBLE[setting])
    assert picture() != before


def test_four_twos__reaches_the_next_deal(driver):
    sit_with(driver, DEAL)
    change(driver, "four_twos")
    driver.play_deal()
    assert not driver.table.session.deal.rules.instant_wins
    driver.click("next")
    assert driver.table.session.deal.rules.instant_wins == {"four_twos"}


def test_the_four_twos_switch_is_disabled_under_classic_rules(driver):
    sit_with(driver, position("3S", "4S", preset="classic"))
    driver.click("menu")
    assert not driver.app.scene.controls.find("four_twos").state.enabled
    assert "Not available while 2s are low." in driver.texts


def test_name__is_typed_through_an_input_method(driver):
    sit_with(driver, DEAL)
    driver.click("menu", "settings", "profile", "name")
    driver.post(pygame.TEXTINPUT, text="Nguy")
    driver.post(pygame.TEXTEDITING, text="ê")
    driver.press(pygame.K_BACKSPACE)  # belongs to the input method
    assert "Nguyê" in driver.texts
    driver.post(pygame.TEXTINPUT, text="e\u0302\u0303nn")
    driver.press(pygame.K_BACKSPACE, pygame.K_RETURN, *[pygame.K_ESCAPE] * 3)
    assert "Nguyễn" in driver.texts


def seconds_to_settle(driver):
    sit_with(driver, position("3S 4S", "5S 6S"))
    started = driver.app.clock
    Driver(driver.app, lambda: 0.1).wait_for(lambda: driver.table.director.is_resting)
    return driver.app.clock - started


def test_speed__governs_the_pauses(driver):
    times = []
    for speed in ("instant", "fast", "normal", "slow"):
        driver.app.nav.go_home()
        driver.click("settings", f"speed.{speed}")
        times.append(round(seconds_to_settle(driver), 1))
    assert times == sorted(set(times))


def test_reduced_motion__stops_the_flying_but_keeps_the_pauses(driver):
    driver.click("settings", "speed.normal", "reduced_motion")
    sit_with(driver, position("3S 4S", "5S 6S"))
    assert not driver.table.display.sprites.are_moving
    assert seconds_to_settle(driver) > 1


def test_volume__reaches_the_speaker(driver, monkeypatch):
    levels = SimpleQueue()
    monkeypatch.setattr(driver.app.sounds.speaker, "play", lambda *sound: levels.put(sound[1]))
    monkeypatch.setattr(sound, "TOO_LATE", 60)
    driver.click("settings")
    driver.app.sounds.start()
    driver.click("volume.-1", "volume.-1")
    _click, first, _click, second = (levels.get(timeout=60) for _ in range(4))
    assert 0 < second < first < 1


def test_telex__turns_plain_keys_into_vietnamese(driver):
    driver.click("settings")
    for control in ("profile", "telex"):
        driver.click(control, "name")
        for key in "Ddaj ":
            driver.post(pygame.TEXTINPUT, text=key)
    driver.frame()
    assert driver.app.settings.name == "Ddaj Đạ"


def test_auto_pass__passes_only_when_nothing_can_be_played(driver):
    driver.click("settings", "auto_pass")  # on for a new player
    sit_with(driver, position("4S 9S", "KS 3S 5C 7D", leader=1, moves=["KS"]))
    driver.settle()
    assert len(driver.table.session.deal.moves) == 1
    change(driver, "auto_pass")
    driver.settle()
    assert driver.table.session.deal.moves[1] == ()
    assert driver.table.turn.legal_plays


def test_complete_selection__raises_the_rest_of_the_only_answer(driver):
    sit_with(driver, DEAL)
    change(driver, "complete_selection")
    driver.settle()
    driver.click_at(driver.card_spot(3))
    assert format_cards(driver.table.hand.selection) == "10S 10H"


def test_steady_hand__makes_a_double_click_one(driver):
    sit_with(driver, DEAL)
    change(driver, "steady_hand")
    driver.settle()
    driver.frame()
    for _ in range(2):
        driver.click_at(driver.card_spot(3))
    assert format_cards(driver.table.hand.selection) == "10S"


def test_table_talk__turns_the_words_off(driver):
    sit_with(driver, position("3S 4S", "5S 6S"))
    words = driver.table.audience.words
    assert words in driver.texts
    change(driver, "table_talk")
    assert driver.table.audience.talk.speech
    assert words not in driver.texts


def test_fullscreen__follows_f11(driver, monkeypatch):
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform="linux", maxunicode=sys.maxunicode))
    driver.press(pygame.K_F11)
    assert driver.app.window.size == pygame.display.get_desktop_sizes()[0]
    driver.press(pygame.K_F11)
    assert driver.app.window.size == (960, 600)


def test_window_width__and_height_are_remembered(home, open_store):
    with running_game(home) as driver:
        driver.app.window.size = 1000, 700
        driver.frame()
        assert driver.app.display.canvas.pixels == (1000, 700)
    app = start(open_store())
    assert app.window.size == (1000, 700)
    app.close()


def test_window_maximised__is_not_the_usual_size(driver, monkeypatch):
    monkeypatch.setattr(displays, "is_maximised", lambda _window: True)
    driver.app.window.size = 1366, 700
    for _ in range(4):
        driver.frame()
    settings = driver.app.settings
    assert (settings.window_maximised, settings.window_width, settings.window_height) == (True, 960, 600)


@pytest.mark.parametrize(
    ("lang", "expected"), [("vi_VN.UTF-8", "vi"), ("en_GB.UTF-8", "en"), ("fr_FR", "en")]
)
def test_the_first_language_is_the_systems(driver, monkeypatch, lang, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", lang)
    assert system_language() == expected
