"""Every setting changes something, when changed from the Settings screen."""

from dataclasses import fields

import pygame
import pytest

from tests.strategies import position
from tienlen.engine.cards import format_cards
from tienlen.storage.settings import Settings
from tienlen.ui.language import system_language
from tienlen.ui.launch import start
from tienlen.ui.selftest.driver import Pilot
from tools.headless import running_game
from tools.scenarios import sit_with

DEAL = position("4D 5C 6H 10S 10H QD", "9S 9H 3S KC", "3C 7C JC", leader=1, moves=["9S 9H", ""])
VISIBLE = {
    "language": "language.vi",
    "four_colour": "four_colour",
    "felt": "felt.plum",
    "card_back": "card_back.indigo",
    "clockwise": "clockwise.False",
    "sort": "sort.suit",
    "tracker": "tracker",
}


def change(pilot, *controls):
    pilot.click("menu", "settings", *controls)
    pilot.press(pygame.K_ESCAPE, pygame.K_ESCAPE)


def test_every_setting_has_a_test_here():
    tested = {name.removeprefix("test_").split("__")[0] for name in globals() if "__" in name} | set(VISIBLE)
    assert {field.name for field in fields(Settings)} - tested == {"unknown", "window_height"}


@pytest.mark.parametrize("setting", VISIBLE)
def test_a_visible_setting_changes_the_table(pilot, setting):
    def picture():
        pilot.settle()
        return pygame.image.tobytes(pilot.app.window.get_surface(), "RGB")

    sit_with(pilot, DEAL)
    change(pilot)
    before = picture()
    change(pilot)
    assert picture() == before
    change(pilot, VISIBLE[setting])
    assert picture() != before


def test_four_twos__reaches_the_next_deal(pilot):
    sit_with(pilot, DEAL)
    change(pilot, "four_twos")
    pilot.play_deal()
    assert not pilot.table.sitting.deal.rules.instant_wins
    pilot.click("next")
    assert pilot.table.sitting.deal.rules.instant_wins == {"four_twos"}


def test_the_four_twos_switch_is_disabled_under_classic_rules(pilot):
    sit_with(pilot, position("3S", "4S", preset="classic"))
    pilot.click("menu")
    assert "four_twos" not in [control.id for control in pilot.app.scene.controls.items]
    assert "Not available while 2s are low." in pilot.texts


def test_name__is_typed_through_an_input_method(pilot):
    sit_with(pilot, DEAL)
    pilot.click("menu", "settings", "name")
    pilot.post(pygame.TEXTINPUT, text="Nguy")
    pilot.post(pygame.TEXTEDITING, text="ê")
    pilot.press(pygame.K_BACKSPACE)  # belongs to the input method
    assert "Nguyê" in pilot.texts
    pilot.post(pygame.TEXTINPUT, text="e\u0302\u0303nn")
    pilot.press(pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert "Nguyễn" in pilot.texts


def seconds_to_settle(pilot):
    sit_with(pilot, position("3S 4S", "5S 6S"))
    started = pilot.app.clock
    Pilot(pilot.app, lambda: 0.1).wait_for(lambda: pilot.table.director.is_resting)
    return pilot.app.clock - started


def test_speed__governs_the_pauses(pilot):
    times = []
    for speed in ("instant", "fast", "normal", "slow"):
        pilot.app.go_home()
        pilot.click("settings", f"speed.{speed}")
        times.append(round(seconds_to_settle(pilot), 1))
    assert times == sorted(set(times))


def test_reduced_motion__stops_the_flying_but_keeps_the_pauses(pilot):
    pilot.click("settings", "speed.normal", "reduced_motion")
    sit_with(pilot, position("3S 4S", "5S 6S"))
    assert not pilot.table.display.sprites.are_moving
    assert seconds_to_settle(pilot) > 1


def test_volume__reaches_the_mixer(pilot):
    pilot.app.sounds.open()
    sound, levels = pilot.app.sounds.loaded["play"], []
    pilot.click("settings")
    for _ in range(2):
        pilot.click("volume.-1")
        levels.append(sound.get_volume())
    assert 0 < levels[1] < levels[0] < 1


def test_without_an_audio_device_the_game_is_silent(pilot, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    pilot.app.sounds.open()
    pilot.click("play")
    pilot.play_deal()
    assert (pilot.app.sounds.loaded, pilot.app.store.save.deals_played) == ({}, 1)


def test_auto_pass__passes_only_when_nothing_can_be_played(pilot):
    sit_with(pilot, position("4S 9S", "KS 3S 5C 7D", leader=1, moves=["KS"]))
    pilot.settle()
    assert len(pilot.table.sitting.deal.moves) == 1
    change(pilot, "auto_pass")
    pilot.settle()
    assert pilot.table.sitting.deal.moves[1] == ()
    assert pilot.table.turn.choices


def test_complete_selection__raises_the_rest_of_the_only_answer(pilot):
    sit_with(pilot, DEAL)
    change(pilot, "complete_selection")
    pilot.settle()
    pilot.click_at(pilot.card_spot(3))
    assert format_cards(pilot.table.hand.selection) == "10S 10H"


def test_fullscreen__follows_f11(pilot):
    pilot.press(pygame.K_F11)
    assert pilot.app.window.size == pygame.display.get_desktop_sizes()[0]
    pilot.press(pygame.K_F11)
    assert pilot.app.window.size == (960, 600)


def test_window_width__and_height_are_remembered(home, open_store):
    with running_game(home) as pilot:
        pilot.app.window.size = 1000, 700
        pilot.frame()
        assert pilot.app.canvas.pixels == (1000, 700)
    app = start(open_store())
    assert app.window.size == (1000, 700)
    app.close()


@pytest.mark.parametrize(
    ("lang", "expected"), [("vi_VN.UTF-8", "vi"), ("en_GB.UTF-8", "en"), ("fr_FR", "en")]
)
def test_the_first_language_is_the_systems(pilot, monkeypatch, lang, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", lang)
    assert system_language() == expected
