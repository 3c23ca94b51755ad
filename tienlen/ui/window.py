"""The system's window: opening it where it fits, and remembering how the player left it."""

import locale
import math
import os
import sys
from contextlib import suppress

import pygame
from pygame import Rect

from tienlen.resources import asset_path
from tienlen.storage.settings import MINIMUM_SIZE, Settings
from tienlen.storage.store import Store
from tienlen.ui.kit import styles
from tienlen.ui.kit.canvas import DESIGN_SIZE
from tienlen.ui.system import displays

TITLE = "Tiến Lên"
# A frame's size is unknown until it is shown. These are enough for Windows, macOS, GNOME and KDE.
TITLE_BAR, BORDER = 38, 6
_ORDINARY_HEIGHT = 1200  # on a taller work area, the default window is enlarged in proportion
_READABLE = 14  # pixels
LARGE_TEXT_SCALE = 1.4  # the largest that every screen is laid out for
_SETTLING = 0.5  # seconds before a size is saved, since the event for maximising may follow the resize
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_IME_SHOW_UI": "1",
}


class NoDisplay(Exception):
    pass


def placement(settings: Settings, area: Rect) -> Rect:
    """The rectangle for the window's contents: the saved size, shrunk to fit the work area, and centred."""
    zoom, room = _zoom(area), _room(area)
    width, height = _usual_size(settings)
    if (width, height) == _usual_size(Settings()):
        width, height = round(width * zoom), round(height * zoom)
    inside = Rect(0, 0, min(max(width, MINIMUM_SIZE[0]), room.w), min(max(height, MINIMUM_SIZE[1]), room.h))
    inside.center = room.center
    return inside


def readable_text_scale(window: pygame.Window, pixels_per_point: float) -> float:
    """How much to enlarge text: 1, unless the screen is too small for any window to show it readably."""
    if not _has_screen():
        return 1
    room = _room(displays.work_area(window))
    pixels = styles.SMALLEST * pixels_per_point * min(room.w / DESIGN_SIZE[0], room.h / DESIGN_SIZE[1])
    return 1 if round(pixels) >= _READABLE else min(LARGE_TEXT_SCALE, _READABLE / pixels)


def _zoom(area: Rect) -> float:
    return max(1, area.h / _ORDINARY_HEIGHT)


def _room(area: Rect) -> Rect:
    """The work area, less the window's title bar and borders."""
    top, side = round(TITLE_BAR * _zoom(area)), round(BORDER * _zoom(area))
    return Rect(area.x + side, area.y + top, area.w - 2 * side, area.h - top - side)


def _usual_size(settings: Settings) -> tuple[int, int]:
    return settings.window_width, settings.window_height


def open_window(settings: Settings) -> tuple[pygame.Window, tuple[int, int]]:
    """Create the window, hidden, and return it with the position to give to `show_window`."""
    start_video()
    pygame.font.init()
    place = (
        placement(settings, displays.work_area()) if _has_screen() else Rect((0, 0), _usual_size(settings))
    )
    try:
        window = pygame.Window(
            TITLE, place.size, place.topleft, resizable=True, allow_high_dpi=True, hidden=True
        )
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    window.minimum_size = min(MINIMUM_SIZE[0], place.w), min(MINIMUM_SIZE[1], place.h)
    window.set_icon(pygame.image.load(asset_path("icon.png")))
    return window, place.topleft


def show_window(window: pygame.Window, position: tuple[int, int]) -> None:
    window.show()
    window.position = position  # set again, because X11 applied the first position to the frame


def _has_screen() -> bool:
    return pygame.display.get_driver() != "dummy"


def start_video() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    # The window's class must match the desktop entry. Importing pygame set it to the script's name.
    os.environ.update(SDL_VIDEO_X11_WMCLASS="tienlen", SDL_VIDEO_WAYLAND_WMCLASS="tienlen")
    if sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        # Left to itself, SDL falls back to a window that nobody can see.
        os.environ["SDL_VIDEODRIVER"] = "x11,wayland" if os.environ.get("WAYLAND_DISPLAY") else "x11"
    if sys.platform == "linux" and locale.nl_langinfo(locale.CODESET) != "UTF-8":
        # X11 reads the title in the locale's encoding, and a locale that is not installed means ASCII.
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    if pygame.display.get_driver() == "x11":
        # Frames are drawn in software; X11 shows them as they are, with no need to load OpenGL.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class WindowState:
    """Keeps the window and the settings in step. Only a size that the player chose is saved."""

    def __init__(self, window: pygame.Window, store: Store) -> None:
        self._window, self._store = window, store
        self.is_fullscreen = False
        self._size = window.size  # not saved, because it may have been shrunk to fit this screen
        self._settles_at = math.inf
        if store.save.settings.window_maximised:
            window.maximize()  # after opening at the saved size, so that the system can restore that

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted == self.is_fullscreen:
            return
        self.remember()
        self.is_fullscreen = wanted
        if wanted:
            self._window.set_fullscreen(desktop=True)
            return
        self._window.set_windowed()
        if self._store.save.settings.window_maximised:
            self._window.maximize()  # X11 forgets this during a full screen

    def changed(self, now: float) -> None:
        self._settles_at = now + _SETTLING

    def remember(self, now: float = math.inf) -> None:
        """Save the window's size and whether it is maximised, once they have not changed for a moment."""
        if self._settles_at == math.inf or now < self._settles_at:
            return
        self._settles_at = math.inf
        window = self._window
        if self.is_fullscreen or displays.is_minimised(window):
            return
        is_maximised = displays.is_maximised(window)
        if not is_maximised and self._fills_screen():
            return
        if is_maximised != self._store.save.settings.window_maximised:
            self._store.set_settings(window_maximised=is_maximised)
        if not is_maximised and window.size != self._size:
            self._size = window.size
            width, height = map(max, window.size, MINIMUM_SIZE)
            self._store.set_settings(window_width=width, window_height=height)

    def _fills_screen(self) -> bool:
        """Whether the system made the window full screen. SDL has no flag for that, so this goes by size."""
        area, (width, height) = displays.work_area(self._window), self._window.size
        return _has_screen() and width >= area.w and height > area.h - TITLE_BAR / 2
