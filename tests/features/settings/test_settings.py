"""Every setting changes something, when changed from the Settings screen."""

import sys
from dataclasses import fields
from queue import SimpleQueue
from types import SimpleNamespace

import pygame
import pytest

from tests.support.driver import Driver
from tests.support.scenarios import sit_with
from tests.support.strategies import position
from tienlen.engine.cards import format_cards
from tienlen.features.match.mode import new_match
from tienlen.launch import start
from tienlen.storage.journey import Blossom, JourneyRecord
from tienlen.storage.settings import Settings
from tienlen.ui import sound
from tienlen.ui.language import system_language
from tienlen.ui.scenery import own_place
from tienlen.ui.system import displays, keyboard
from tienlen.ui.window import WindowState, open_window, show_window

DEAL = position("4D 5C 6H 10S 10H QD", "9S 9H 3S KC", "3C 7C JC", leader=1, moves=["9S 9H", ""])


def change(driver, *controls):
    driver.click("menu", "settings", *controls)
    while driver.app.scene is not driver.table:
        driver.press(pygame.K_ESCAPE)


def table_picture(driver):
    sit_with(driver, DEAL)
    driver.settle()
    return pygame.image.tobytes(driver.app.window.get_surface(), "RGB")


def instant_wins_of_a_new_deal(driver):
    return new_match(
        driver.app.store, driver.app.worker, driver.app.store.save.current_setup, 7
    ).deal.rules.instant_wins


def seconds_to_settle(driver):
    sit_with(driver, position("3S 4S", "5S 6S"))
    started = driver.app.clock
    Driver(driver.app, lambda: 0.1).wait_for(lambda: driver.table.director.is_resting)
    return round(driver.app.clock - started, 1)


def cards_fly(driver):
    driver.app.prefs.change(speed="normal")
    sit_with(driver, position("3S 4S", "5S 6S"))
    return driver.table.display.sprites.are_moving


def loudness(driver):
    levels = []
    driver.app.sounds.play = lambda _effect, volume: levels.append(volume)
    driver.click("statistics")
    return levels.copy()


def typed_name(driver):
    driver.click("profile", "name")
    for key in "Ddaj":
        driver.post(pygame.TEXTINPUT, text=key)
    driver.frame()
    name = driver.app.settings.name
    driver.press(*[pygame.K_BACKSPACE] * 4)
    return name


def passes_unasked(driver):
    sit_with(driver, position("4S 9S", "KS 3S 5C 7D", leader=1, moves=["KS"]))
    driver.settle()
    return len(driver.table.session.deal.moves) > 1


def raised_by(clicks):
    def raised(driver):
        sit_with(driver, DEAL)
        driver.settle()
        driver.frame()
        for _ in range(clicks):
            driver.click_at(driver.card_spot(3))
        return format_cards(driver.table.hand.selection)

    return raised


def is_greeted(driver):
    sit_with(driver, position("3S 4S", "5S 6S"))
    words = driver.table.audience.words
    return bool(words) and words in " ".join(driver.texts)


def type_a_name(driver):
    driver.click("settings", "profile", "name")
    driver.post(pygame.TEXTINPUT, text="Thu")
    driver.frame()


def choose_a_place(driver):
    driver.app.store.set(journey=JourneyRecord(blossoms={"home": (Blossom.FIRST,)}))
    driver.click("settings", "place.can_tho")


def resize(size, is_maximised=False):
    def drag(driver):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(displays, "is_maximised", lambda _window: is_maximised)
            driver.app.window.size = size
            for _ in range(4):
                driver.frame()

    return drag


def next_window(driver):
    """The size of the window that these settings open, and whether it is then maximised."""
    calls = []

    class Window(pygame.Window):
        def maximize(self):
            calls.append("maximize")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame, "Window", Window)
        window, spot = open_window(driver.app.settings)
        show_window(window, spot)
        WindowState(window, driver.app.store)
    size = window.size
    window.destroy()
    return size, calls


# For each setting: what the player does to change it, a way to see it at work, and what that shows before
# and after. A picture of the table has no expected values: it only has to differ.
EFFECTS = {
    "language": ("language.vi", table_picture),
    "name": (type_a_name, table_picture),
    "face": ("profile p5", table_picture),
    "four_colour": ("four_colour", table_picture),
    "place": (choose_a_place, table_picture),
    "felt": ("felt.plum", table_picture),
    "card_back": ("card_back.indigo", table_picture),
    "clockwise": ("clockwise.False", table_picture),
    "sort": ("sort.suit", table_picture),
    "tracker": ("tracker", table_picture),
    "large_text": ("large_text", table_picture),
    "four_twos": ("four_twos", instant_wins_of_a_new_deal, set(), {"four_twos"}),
    "speed": ("speed.slow", lambda driver: seconds_to_settle(driver) > 1, False, True),
    "reduced_motion": ("reduced_motion", cards_fly, True, False),
    "volume": ("volume.-1", loudness, [60], [50]),
    "telex": ("profile telex", typed_name, "Ddaj", "Đạ"),
    "auto_pass": ("auto_pass", passes_unasked, True, False),
    "complete_selection": ("complete_selection", raised_by(1), "10S", "10S 10H"),
    "steady_hand": ("steady_hand", raised_by(2), "", "10S"),
    "table_talk": ("table_talk", is_greeted, True, False),
    "fullscreen": ("fullscreen", lambda driver: driver.app.window.size == (960, 600), True, False),
    "window_width": (resize((1000, 600)), next_window, ((960, 600), []), ((1000, 600), [])),
    "window_height": (resize((960, 700)), next_window, ((960, 600), []), ((960, 700), [])),
    "window_maximised": (
        resize((1366, 700), True),
        next_window,
        ((960, 600), []),
        ((960, 600), ["maximize"]),
    ),
}


def case_of(setting):
    is_seen = table_picture in EFFECTS.get(setting, ())
    return pytest.param(setting, marks=[pytest.mark.pixels] * is_seen)


@pytest.mark.parametrize(
    "setting", [case_of(each.name) for each in fields(Settings) if each.name != "unknown"]
)
def test_a_setting_changes_something(driver, setting):
    act, observe, *expected = EFFECTS[setting]
    driver.app.prefs.change(table_talk=setting == "table_talk")  # a greeting differs from table to table

    def seen():
        result = observe(driver)
        driver.app.nav.go_home()
        driver.frame()
        return result

    before = seen()
    assert expected or seen() == before, "it changes by itself"
    settings = driver.app.settings
    if callable(act):
        act(driver)
    else:
        driver.click("settings", *act.split())
    driver.app.nav.go_home()
    driver.frame()
    assert [name for name, value in vars(driver.app.settings).items() if value != vars(settings)[name]] == [
        setting
    ]
    after = seen()
    assert before != after
    assert not expected or [before, after] == expected


def test_a_place_that_the_journey_has_not_reached_cannot_be_chosen(driver):
    driver.click("settings", "place.can_tho")
    driver.app.scene.controls.focus = "place"
    driver.press(pygame.K_RIGHT)
    assert own_place(driver.app.settings) == "home"


def test_four_twos_reaches_the_next_deal(driver):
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


def test_a_name_is_typed_through_an_input_method(driver):
    sit_with(driver, DEAL)
    driver.click("menu", "settings", "profile", "name")
    driver.post(pygame.TEXTINPUT, text="Nguy")
    driver.post(pygame.TEXTEDITING, text="ê")
    driver.press(pygame.K_BACKSPACE)  # belongs to the input method
    assert "Nguyê" in driver.texts
    driver.post(pygame.TEXTINPUT, text="e\u0302\u0303nn")
    driver.press(pygame.K_BACKSPACE, pygame.K_RETURN, *[pygame.K_ESCAPE] * 3)
    assert "Nguyễn" in driver.texts


def test_speed_governs_the_pauses(driver):
    times = []
    for speed in ("instant", "fast", "normal", "slow"):
        driver.app.nav.go_home()
        driver.click("settings", f"speed.{speed}")
        times.append(round(seconds_to_settle(driver), 1))
    assert times == sorted(set(times))


def test_reduced_motion_stops_the_flying_but_keeps_the_pauses(driver):
    driver.click("settings", "speed.normal", "reduced_motion")
    sit_with(driver, position("3S 4S", "5S 6S"))
    assert not driver.table.display.sprites.are_moving
    assert seconds_to_settle(driver) > 1


def test_volume_reaches_the_speaker(driver, monkeypatch):
    levels = SimpleQueue()
    monkeypatch.setattr(driver.app.sounds.speaker, "play", lambda *sound: levels.put(sound[1]))
    monkeypatch.setattr(sound, "TOO_LATE", 60)
    driver.click("settings")
    driver.app.sounds.start()
    driver.click("volume.-1", "volume.-1")
    _click, first, _click, second = (levels.get(timeout=60) for _ in range(4))
    assert 0 < second < first < 1


def test_auto_pass_passes_only_when_nothing_can_be_played(driver):
    driver.click("settings", "auto_pass")  # on for a new player
    sit_with(driver, position("4S 9S", "KS 3S 5C 7D", leader=1, moves=["KS"]))
    driver.settle()
    assert len(driver.table.session.deal.moves) == 1
    change(driver, "auto_pass")
    driver.settle()
    assert driver.table.session.deal.moves[1] == ()
    assert driver.table.turn.legal_plays


def test_fullscreen_follows_f11(driver, monkeypatch):
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform="linux", maxunicode=sys.maxunicode))
    driver.press(pygame.K_F11)
    assert driver.app.window.size == pygame.display.get_desktop_sizes()[0]
    driver.press(pygame.K_F11)
    assert driver.app.window.size == (960, 600)


def test_window_width_and_height_are_remembered(open_game, open_store):
    with open_game() as driver:
        driver.app.window.size = 1000, 700
        driver.frame()
        assert driver.app.display.canvas.pixels == (1000, 700)
    app = start(open_store())
    assert app.window.size == (1000, 700)
    app.close()


@pytest.mark.parametrize(
    ("lang", "expected"), [("vi_VN.UTF-8", "vi"), ("en_GB.UTF-8", "en"), ("fr_FR", "en")]
)
def test_the_first_language_is_the_systems(driver, monkeypatch, lang, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", lang)
    assert system_language() == expected


def test_reset_asks_first(driver):
    driver.app.store.set(wins=3, deals_played=5)
    driver.app.display.redraw()
    driver.click("settings", "reset", "back")
    assert driver.app.store.save.wins == 3
    driver.click("reset", "accept")
    assert (driver.app.store.save.wins, driver.app.store.save.deals_played) == (0, 0)
