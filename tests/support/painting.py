"""Makes painting cheap for tests. The benchmarks and the screenshots use none of this."""

import sys
from functools import cache, lru_cache, partial
from types import SimpleNamespace

import pygame

from tests.support.kept_drawings import kept_drawing
from tests.support.plain_game import PLAIN_SCENERIES
from tienlen.ui import app, card_images, portraits, scenery, tableside
from tienlen.ui.art import svg
from tienlen.ui.art.scenery.backdrops import SCENERIES
from tienlen.ui.card_images import CardImages
from tienlen.ui.kit import fonts, shapes
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.scenery import Scenery
from tienlen.ui.system import memory
from tienlen.ui.table import display, people

_shared_person = cache(portraits._drawing)
_SHARED_SCENERIES = {name: (cache(picture), ground) for name, (picture, ground) in SCENERIES.items()}


def share_drawings(patch, folder=None):
    """Every game draws the same art, so each drawing is made once. The large ones are kept in `folder`."""
    patch.setattr(svg, "_loaded", partial(kept_drawing, folder))
    patch.setattr(portraits, "_drawing", _shared_person)
    for name, place in _SHARED_SCENERIES.items():
        patch.setitem(SCENERIES, name, place)


def paint_plain_places(patch):
    """Each place is only its ground's colour, for a test that paints but does not look at the scenery."""
    for name, place in PLAIN_SCENERIES.items():
        patch.setitem(SCENERIES, name, place)


def keep_freed_memory(patch):
    """The game gives it back to the system, which then has to clear it again for the next picture."""
    patch.setattr(app, "return_large_blocks", lambda _window: memory.return_large_blocks((8000, 8000)))
    for module in (memory, scenery):
        patch.setattr(module, "return_free_pages", lambda: None)


@lru_cache(maxsize=1)
def _sheet():
    return pygame.Surface((4096, 2304), pygame.SRCALPHA)


def blank(size, *_style):
    """A clear picture of this size. All of them share their pixels."""
    if _sheet().get_rect().contains((0, 0), size):
        return _sheet().subsurface((0, 0), size)
    return pygame.Surface(size, pygame.SRCALPHA)


def _blank_drawing(_body, size):
    """It has pixels of its own, because a portrait's disc is cut out of it."""
    return pygame.Surface(size, pygame.SRCALPHA)


def _blank_line(text, pixels, weight, _colour):
    return blank((max(1, fonts.text_width(text, pixels, weight)), round(pixels * 1.55)))


@lru_cache(maxsize=4096)
def _card_room(size, angle):
    return pygame.transform.rotate(pygame.Surface(_shadow_size(size), depth=8), -angle).size


@lru_cache(maxsize=256)
def _shadow_size(size):
    return card_images._halo(size, False).size


def _blank_card(images, picture):
    return blank(_card_room(images._size(picture.height), picture.angle))


def is_blank(picture):
    return picture.get_abs_parent() is _sheet()


# What can lie behind text.
_GROUNDS = {
    (shapes, "rounded_box"): blank,
    (shapes, "polyline"): blank,
    (shapes, "disc"): lambda side, *_: blank((side, side)),
    (portraits, "svg"): SimpleNamespace(placed=svg.placed, render=_blank_drawing),
    (display, "flat_drum"): lambda width, *_: blank((width, width // 2)),
    (people, "cut_at_rim"): lambda picture, *_: blank(picture.size),
    (tableside, "cut_at_rim"): lambda picture, *_: blank(picture.size),
}
_REAL_GROUNDS = {place: getattr(*place) for place in _GROUNDS}


def leave_unpainted(patch):
    """Scenes are laid out and drawn as ever, but their pictures are blank and never reach the window."""
    patch.setattr(Canvas, "paint", lambda *_: [])
    patch.setattr(Scenery, "picture", lambda _self, canvas, *_: blank(canvas.pixels))
    patch.setattr(Scenery, "small_picture", lambda *_: None)
    patch.setattr(CardImages, "_draw", _blank_card)
    patch.setattr(CardImages, "_face", lambda images, _card, height: blank(images._size(height)))
    patch.setattr(CardImages, "_turned_glow", lambda *_: None)
    patch.setattr(fonts, "render_line", _blank_line)
    for place, stub in _GROUNDS.items():
        patch.setattr(*place, stub)


def paint_grounds(patch):
    """After `leave_unpainted`, brings back the shapes and the people."""
    for place, real in _REAL_GROUNDS.items():
        patch.setattr(*place, real)


def refuse_to_read_pixels(patch):
    """Or a test that compares two blank pictures would pass."""

    def read_for_the_game_only(read, *arguments):
        caller = sys._getframe(1).f_globals["__name__"]
        assert caller.startswith("tienlen."), "nothing is painted: mark this test with @pytest.mark.pixels"
        return read(*arguments)

    for owner, name in (
        (pygame.image, "tobytes"),
        (pygame.mask, "from_surface"),
        (pygame.mask, "from_threshold"),
    ):
        patch.setattr(owner, name, partial(read_for_the_game_only, getattr(owner, name)))
