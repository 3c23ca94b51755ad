"""What reaches a scene from real keyboards, wheels and window managers."""

import sys

import pygame
import pytest

from tienlen.ui.scene import Scene
from tienlen.ui.system import keyboard


class Recorder(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.events, self.calls, self.caption = [], [], "before"

    def event(self, event):
        self.events.append(event)

    def focus_lost(self):
        self.calls.append("lost")

    def focus_gained(self):
        self.calls.append("gained")

    def draw(self, canvas, ui):
        canvas.text(self.caption, (100, 100))


@pytest.fixture
def scene(driver):
    driver.app.nav.push(Recorder(driver.app.services))
    driver.frame()
    return driver.app.scene


def run_for(driver, seconds):
    for _ in range(round(seconds * 50)):
        driver.app.frame(0.02)


@pytest.mark.parametrize(
    ("typed", "scancode", "meant"),
    [
        ("р", pygame.KSCAN_H, "h"),  # Russian
        ("π", pygame.KSCAN_P, "p"),  # Greek
        ("ห", pygame.KSCAN_S, "s"),  # Thai
        ("\0", pygame.KSCAN_U, "u"),  # a key that SDL cannot name
        ("a", pygame.KSCAN_Q, "a"),  # AZERTY
        (",", pygame.KSCAN_M, ","),
        ("h", pygame.KSCAN_J, "h"),  # Dvorak
        ("è", pygame.KSCAN_T, "è"),  # BÉPO, whose T is elsewhere
        ("ж", pygame.KSCAN_SEMICOLON, "ж"),
    ],
)
def test_letter_keys_work_on_any_layout(driver, scene, typed, scancode, meant):
    driver.post(pygame.KEYDOWN, key=ord(typed), scancode=scancode, mod=0)
    driver.frame()
    assert [chr(event.key) for event in scene.events] == [meant]


@pytest.mark.parametrize("ending", [pygame.KEYUP, pygame.WINDOWFOCUSLOST])
def test_a_held_arrow_repeats_until_it_is_let_go(driver, scene, ending):
    driver.post(pygame.KEYDOWN, key=pygame.K_RIGHT, scancode=pygame.KSCAN_RIGHT, mod=0)
    run_for(driver, 0.3)
    assert [event.repeat for event in scene.events] == [False]
    run_for(driver, 0.7)
    presses = len(scene.events)
    assert presses > 6 and scene.events[-1].repeat
    driver.post(ending, key=pygame.K_RIGHT, mod=0)
    run_for(driver, 1)
    assert len(scene.events) == presses


@pytest.mark.parametrize("name", ["RETURN", "SPACE", "P", "BACKSPACE", "ESCAPE"])
def test_a_held_key_that_acts_never_repeats(driver, scene, name):
    key, scancode = pygame.key.key_code(name), getattr(pygame, f"KSCAN_{name}")
    driver.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
    run_for(driver, 2)
    assert (len(scene.events), pygame.key.get_repeat()) == (1, (0, 0))


def test_a_trackpad_swipe_is_one_step_however_long_it_coasts(driver, scene):
    for _swipe in range(2):
        for at in range(70):
            amount = -4.3 * 0.94**at
            driver.post(pygame.MOUSEWHEEL, x=0, y=round(amount), precise_y=amount)
            driver.post(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=pygame.BUTTON_WHEELDOWN)
            driver.app.frame(0.016)
        run_for(driver, 0.2)
    assert [event.y for event in scene.events] == [-1, -1]


def test_each_deliberate_notch_is_a_step_and_a_spinning_wheel_keeps_going(driver, scene):
    for y, pause in [(1, 0.15)] * 3 + [(-1, 0.04)] * 25:
        driver.post(pygame.MOUSEWHEEL, x=0, y=y, precise_y=float(y))
        driver.app.frame(pause)
    assert [event.y for event in scene.events] == [1, 1, 1, -1, -1, -1]


@pytest.mark.parametrize("leaving", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_a_scene_hears_of_the_focus(driver, scene, leaving):
    for kind in (leaving, pygame.WINDOWFOCUSGAINED):
        driver.post(kind)
    driver.frame()
    assert scene.calls == ["lost", "gained"]


def test_losing_the_focus_forgets_a_pressed_button(driver):
    button = next(control for control in driver.app.scene.controls.items if control.id == "settings")
    driver.mouse(pygame.MOUSEBUTTONDOWN, button.rect.center)
    driver.switch_away_and_back()
    driver.mouse(pygame.MOUSEBUTTONUP, button.rect.center)
    driver.frame()
    assert len(driver.app.nav.stack) == 1


def test_a_scene_at_rest_is_drawn_only_when_it_asks(driver, scene):
    driver.settle()
    scene.caption = "after"
    driver.frame()
    assert driver.texts == ["before"]
    scene.update = lambda _seconds: driver.app.display.redraw()
    driver.frame()
    assert driver.texts == ["after"]


def test_on_macos_f11_is_the_systems_and_so_is_entering_full_screen(driver, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    both = pygame.KMOD_LCTRL | pygame.KMOD_LMETA
    driver.press(pygame.K_F11)
    driver.press(pygame.K_f, mod=both)
    assert not driver.app.settings.fullscreen
    driver.app.prefs.change(fullscreen=True)
    driver.press(pygame.K_f, mod=both)
    assert not driver.app.settings.fullscreen
    assert (keyboard.fullscreen_key_name(), keyboard.command_key_name()) == ("Ctrl + Cmd + F", "Cmd")
