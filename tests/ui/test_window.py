"""Where the window opens, and how it closes."""

import pygame
import pytest
from pygame import Rect

from tests.storage.saves import until
from tienlen.launch import start
from tienlen.storage.settings import Settings
from tienlen.ui import window
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.system import displays

# Work areas in points, and the pixels in a point.
SCREENS = {
    "1092×614": (Rect(0, 0, 1092, 566), 1),
    "1366×768": (Rect(0, 0, 1366, 720), 1),
    "1366×768 at 125%": (Rect(0, 0, 1092, 566), 1.25),
    "1920×1080 at 150%": (Rect(0, 0, 1280, 672), 1.5),
    "1920×1080 at 200%": (Rect(0, 0, 960, 492), 2),
    "a MacBook": (Rect(0, 25, 1440, 795), 2),
    "a screen to the left, with its bar at the side": (Rect(-1850, 0, 1850, 1080), 1),
    "4K, unscaled": (Rect(0, 0, 3840, 2112), 1),
}


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("settings", [Settings(), Settings(window_width=5000, window_height=3000)])
def test_the_window_and_its_frame_are_centred_in_the_work_area(screen, settings):
    area = SCREENS[screen][0]
    inside = window.placement(settings, area)
    frame = Rect(inside.x - 1, inside.y - 32, inside.w + 2, inside.h + 33)  # Windows 11's
    assert area.contains(frame)
    assert abs(frame.centerx - area.centerx) <= 1 and abs(frame.centery - area.centery) <= area.h / 100


def test_a_chosen_size_that_fits_is_kept():
    chosen = Settings(window_width=1000, window_height=700)
    assert window.placement(chosen, SCREENS["4K, unscaled"][0]).size == (1000, 700)


@pytest.mark.parametrize("screen", SCREENS)
def test_the_first_window_has_no_text_under_14_pixels(driver, monkeypatch, screen):
    area, density = SCREENS[screen]
    monkeypatch.setattr(displays, "work_area", lambda _window: area)
    monkeypatch.setattr(window, "_has_screen", lambda: True)
    pixels = tuple(round(side * density) for side in window.placement(Settings(), area).size)
    canvas = Canvas(pixels, window.readable_text_scale(driver.app.window, density))
    assert canvas.px(canvas.text_size()) >= 14
    assert (canvas.text_scale > 1) == (screen == "1092×614")


def test_the_window_is_gone_before_the_save_is_waited_for(open_store, monkeypatch):
    app, events = start(open_store()), []
    pygame.event.clear()
    with monkeypatch.context() as patch:
        patch.setattr(app.store, "close", lambda: events.extend(pygame.event.get()))
        app.close()
    assert pygame.WINDOWHIDDEN in [event.type for event in events]


@pytest.mark.saving_thread
def test_coming_back_takes_in_what_was_saved_elsewhere(driver, open_store):
    driver.app.store.flush()
    other = open_store()
    other.set_settings(name="Lan")
    other.flush()
    driver.switch_away_and_back()
    until(lambda: driver.app.settings.name == "Lan")
