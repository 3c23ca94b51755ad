"""Letters that the game's font lacks, and the scan for the system's fonts."""

import threading
from pathlib import Path

import pygame
import pygame.sysfont
import pytest

from tests.support.waiting import eventually
from tienlen.ui.kit import fonts
from tienlen.ui.kit.system_fonts import SystemFonts

CYRILLIC_FONT = str(Path(pygame.__file__).with_name(pygame.font.get_default_font()))


@pytest.fixture(autouse=True)
def unscanned(monkeypatch):
    def forget():
        for remembered in (fonts._source, fonts.text_width, fonts.wrapped, fonts.fitted):
            remembered.cache_clear()

    pygame.font.init()
    monkeypatch.setattr(fonts, "system", SystemFonts())
    forget()
    yield
    forget()


def scan():
    fonts.system.paths()
    eventually(fonts.poll_scan)


def drawn(text):
    return pygame.image.tobytes(fonts.render_line(text, 30, "Bold", (255, 255, 255)), "RGBA")


def test_letters_that_the_games_font_lacks_come_from_the_systems(monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", lambda name: CYRILLIC_FONT)
    scan()
    assert len({drawn(letter) for letter in "ЖЩỠ•"}) == 4


def test_a_letter_that_no_font_has_is_a_dot(monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", lambda name: None)
    scan()
    assert drawn("Ж") == drawn("王") == drawn("🙂") == drawn("•") != drawn(" ")
    assert drawn("Ỡ") != drawn("•")


def test_the_fallback_font_of_macos_is_found_by_pygames_name_for_it(monkeypatch):
    installed = {}
    pygame.sysfont._parse_font_entry_darwin("Arial Unicode", CYRILLIC_FONT, installed)
    for name, value in {"is_init": True, "Sysfonts": installed, "Sysalias": {}}.items():
        monkeypatch.setattr(pygame.sysfont, name, value)
    scan()
    assert fonts.system.paths() == [CYRILLIC_FONT]


@pytest.mark.pixels
def test_frames_go_on_during_a_slow_scan_and_the_name_is_drawn_again_after_it(driver, monkeypatch):
    def name_on_screen():
        label = next(label for label in app.display.canvas.labels if "ЖЩЖ" in label.text)
        area = pygame.Rect([app.display.canvas.px(side) for side in label.rect])
        return pygame.image.tobytes(app.window.get_surface().subsurface(area), "RGB")

    app, may_end = driver.app, threading.Event()
    monkeypatch.setattr(pygame.font, "match_font", lambda name: may_end.wait(30) and CYRILLIC_FONT)
    app.prefs.change(name="ЖЩЖ")
    driver.click("settings")
    as_dots = name_on_screen()
    assert fonts.system.is_scanning and app.is_busy
    may_end.set()
    driver.settle()
    after_the_scan = name_on_screen()
    app.prefs.change(large_text=True)  # another text size and back draws everything afresh
    driver.frame()
    app.prefs.change(large_text=False)
    driver.frame()
    assert as_dots != after_the_scan == name_on_screen()
