"""Every scene is legible, tidy, readable aloud and worked by keys, in both languages and at both text scales.

To check some shots only: SHOTS="settings table-*" pytest tests/ui/test_layout.py
"""

import os
import sys
from collections import defaultdict
from functools import cache, lru_cache
from itertools import product

import pygame
import pytest
from pygame import FRect

from tests.support.painting import paint_grounds
from tests.support.short_searches import think_hastily
from tests.support.shots import WALKS, shots
from tests.support.tour import every_scene, kind_of, tour
from tests.ui.layout_faults import (
    LAPTOP,
    NETBOOK,
    SMALL,
    keyboard_faults,
    layout_faults,
    paging_faults,
    reader_faults,
)
from tienlen.ui import timing
from tienlen.ui.card_images import CardImages
from tienlen.ui.kit import fonts, styles, theme
from tienlen.ui.kit.cache import SurfaceCache
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.language import LANGUAGES, set_language
from tienlen.ui.scene import Panel, Scene

SCREENS = *product((SMALL, LAPTOP, (3840, 2160)), (1, 1.4)), NETBOOK
TIGHTEST = "vi", LAPTOP, 1.4  # where there is most to scroll
BLANK = pygame.Surface((1, 1), pygame.SRCALPHA)
# The game's own are sized for one screen and language.
FONT_CACHES = {
    name: cache(getattr(fonts, name).__wrapped__) for name in ("_font", "text_width", "wrapped", "fitted")
}
KEPT_PIXELS = 12_000_000
ONLY = os.environ.get("SHOTS", "").split()


@lru_cache(maxsize=96)
def painted(painter, *arguments):
    return painter(*arguments)


def refuse_to_save(change):
    raise AssertionError("drawing changed the save")


class Survey:
    """Draws each shot again on every screen, and gathers the faults."""

    def __init__(self, app, patch):
        self.app = app
        self.faults = defaultdict(list)  # each fault, and where it was seen
        self.seen = set()
        self._screens = []
        self._tabbed = set()
        for name, remembered in FONT_CACHES.items():
            patch.setattr(fonts, name, remembered)
        for size, text_scale in SCREENS:
            canvas = Canvas(size, text_scale)
            canvas._cache = SurfaceCache(KEPT_PIXELS if size == SMALL else sys.maxsize)  # the rest are blank
            self._screens.append((canvas, CardImages(canvas, app.settings)))

    def check(self, shot):
        app = self.app
        found = self.faults
        self.seen.add(kind_of(app.scene))
        base = next(scene for scene in reversed(app.nav.stack) if not scene.is_overlay)
        for language, (canvas, cards) in product(LANGUAGES, self._screens):
            set_language(language)
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(app.display, "canvas", canvas)
                patch.setattr(app.display, "cards", cards)
                patch.setattr(app.store, "change", refuse_to_save)
                patch.setattr(app.services.scenery, "picture", self._picture)
                patch.setattr(app.services.scenery, "small_picture", self._small_picture)
                patch.setattr(timing, "RESULT_IGNORES_KEYS", 0)
                if canvas.pixels == SMALL:  # only there is the contrast measured; elsewhere sizes are enough
                    paint_grounds(patch)
                faults = set(layout_faults(canvas, app.scene, base))
                if (language, canvas.pixels, canvas.text_scale) == TIGHTEST and self._has_new_controls():
                    faults.update(keyboard_faults(canvas, app.scene), paging_faults(canvas, app.scene))
            for fault in sorted(faults):
                found[f"{shot}: {fault}"].append((language, canvas.pixels[0], f"x{canvas.text_scale}"))
        for language in LANGUAGES:
            set_language(language)
            for fault in reader_faults(app):
                found[f"{shot}: {fault}"].append((language, app.display.canvas.pixels[0], "read"))
        set_language(app.prefs.language)
        app.display.redraw()
        app.frame(0)  # puts the controls back where the walk expects them

    def _picture(self, canvas, painter, sketcher, *arguments):
        return self._small_picture(canvas, painter, *arguments) or BLANK

    def _small_picture(self, canvas, painter, *arguments):
        """Scenery is painted at once, and only at the size at which contrast is measured."""
        return painted(painter, *arguments) if canvas.pixels == SMALL else None

    def _has_new_controls(self):
        scene, known = self.app.scene, len(self._tabbed)
        self._tabbed.add((type(scene), *(control.id for control in scene.controls.tab_order)))
        return len(self._tabbed) > known


def in_short(where):
    """The languages, widths and text scales at which a fault was seen."""
    return " ".join("/".join(map(str, dict.fromkeys(part))) for part in zip(*where, strict=True))


@pytest.mark.long
@pytest.mark.parametrize(
    "walks", [WALKS] if ONLY else [(walk,) for walk in WALKS], ids=lambda walks: walks[0].__name__
)
def test_layout(driver, monkeypatch, walks):
    think_hastily(monkeypatch)
    survey = Survey(driver.app, monkeypatch)
    try:
        for shot in shots(driver, ONLY, walks):
            survey.check(shot)
    finally:  # so that a walk which breaks still shows what it found
        print(*(f"{fault}  [{in_short(where)}]" for fault, where in survey.faults.items()), sep="\n")
    assert not list(survey.faults)
    if walks == (tour,):
        unseen = sorted(scene.__name__ for scene in set(every_scene()) - survey.seen)
        assert not unseen, "no shot of the tour shows these scenes"


def night_with_a_moon(canvas):
    night = pygame.Surface(canvas.pixels)
    pygame.draw.circle(night, "ivory", (canvas.px(610), canvas.px(300)), canvas.px(12))
    return night


def two_lines(canvas, ui):
    canvas.text("One", (100, 100))
    canvas.text("Two", (100, 110))


def register(ui, id, x=100, name=None, role=Role.BUTTON, action=print, **details):
    ui.register(Control(id, FRect(x, 100, 80, 40), role, name or id, ControlState(), action, **details))


FLAWS = {
    "cut": lambda canvas, ui: canvas.text("Far too many words", (100, 100), width=60),
    "off screen": lambda canvas, ui: canvas.text("Over the edge", (1260, 100)),
    "text over text": two_lines,
    "faint": lambda canvas, ui: canvas.text("Dark on dark", (100, 100), colour=theme.LINE),
    "faint: Only its first": lambda canvas, ui: canvas.text(
        "Only its first letter is on the moon", (600, 300)
    ),
    "controls clash": lambda canvas, ui: (register(ui, "one"), register(ui, "two", 150)),
    "text across the edge": lambda canvas, ui: (register(ui, "one"), canvas.text("Astride", (160, 120))),
    "no role, name or state": lambda canvas, ui: register(ui, "one", name="›"),
    "its state does not suit": lambda canvas, ui: register(ui, "one", role=Role.SWITCH),
    "enabled, but does nothing": lambda canvas, ui: register(ui, "one", action=None),
    "part of nothing": lambda canvas, ui: register(ui, "one", part_of="two"),
    "name used twice": lambda canvas, ui: (register(ui, "one"), register(ui, "two", 300, "one")),
    "Tab never reaches": lambda canvas, ui: register(ui, "one"),
}


@pytest.mark.parametrize("flaw", FLAWS)
def test_the_checks_find_a_flaw_made_on_purpose(flaw):
    class Flawed(Scene):
        def backdrop(self, canvas):
            return night_with_a_moon(canvas)

        def draw(self, canvas, ui):
            FLAWS[flaw](canvas, ui)

        def event(self, event):
            if flaw != "Tab never reaches":
                super().event(event)

    pygame.font.init()
    canvas, scene = Canvas(SMALL), Flawed(None)
    faults = [*layout_faults(canvas, scene), *keyboard_faults(canvas, scene)]
    assert faults
    assert all(fault.startswith(flaw) for fault in faults)


def test_text_on_a_dialog_is_measured_against_the_screen_under_it():
    class Bright(Scene):
        backdrop = staticmethod(night_with_a_moon)

        def draw(self, canvas, ui):
            canvas.box(FRect(0, 0, 300, 200), theme.TEXT)

    class Dialog(Panel):
        def draw(self, canvas, ui):
            canvas.text("Over the box", (100, 100))
            canvas.text("Over the night", (100, 400))

    pygame.font.init()
    (fault,) = layout_faults(Canvas(SMALL), Dialog(None), Bright(None))
    assert fault.startswith("faint: Over the box")


def test_the_checks_find_text_that_is_too_small(monkeypatch):
    class Small(Scene):
        def draw(self, canvas, ui):
            canvas.text("Score", (100, 100), TextStyle(11, "Regular"))

    pygame.font.init()
    assert not list(layout_faults(Canvas(LAPTOP), Small(None)))
    monkeypatch.setattr(styles, "SMALLEST", 11)
    assert list(layout_faults(Canvas(LAPTOP), Small(None))) == ["only 11 px: Score"]
