"""The system's window."""

import os
import sys

import pygame

from tienlen.resources import asset_path
from tienlen.storage.settings import Settings

MINIMUM_SIZE = (960, 600)
TITLE = "Tiến Lên"


class NoDisplay(Exception):
    pass


def open_window(settings: Settings) -> pygame.Window:
    _start_video()
    pygame.font.init()
    desktop = pygame.display.get_desktop_sizes()[0]
    wanted = settings.window_width, settings.window_height
    if pygame.display.get_driver() != "dummy" and (wanted[0] > desktop[0] or wanted[1] > desktop[1]):
        # Leave room for a title bar and a task bar.
        wanted = min(wanted[0], desktop[0]), min(wanted[1], desktop[1] - 80)
    size = max(wanted[0], MINIMUM_SIZE[0]), max(wanted[1], MINIMUM_SIZE[1])
    try:
        window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    window.minimum_size = MINIMUM_SIZE
    window.set_icon(pygame.image.load(asset_path("icon.png")))
    pygame.key.stop_text_input()  # or an input method would swallow the letter keys
    return window


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tienlen")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        # Left to itself, SDL falls back to a window that nobody can see.
        os.environ["SDL_VIDEODRIVER"] = "x11,wayland" if os.environ.get("WAYLAND_DISPLAY") else "x11"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    if pygame.display.get_driver() == "x11":
        # Frames are drawn in software; X11 shows them as they are, with no need to load OpenGL.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
