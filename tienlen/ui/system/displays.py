"""The display's work area, in points, and whether the window is maximised or minimised."""

import ctypes
import logging
import sys

import pygame
from pygame import Rect

from tienlen.ui.system import sdl

_TASK_BAR = 48  # the height assumed when the system does not report its task bar
_MINIMISED, _MAXIMISED = 0x40, 0x80  # SDL's window flags
log = logging.getLogger(__name__)


def work_area(window: pygame.Window | None = None) -> Rect:
    """The display less its task bars: the window's display, or else the one with the pointer."""
    try:
        display = sdl.core().SDL_GetWindowDisplayIndex(sdl.handle(window)) if window else _pointed_display()
        area = _bounds("SDL_GetDisplayUsableBounds", max(0, display))
    except (OSError, AttributeError) as error:
        log.warning("the work area is a guess (%s)", error)
        return _guessed_area()
    if pygame.display.get_driver() == "wayland":  # Wayland does not report its panels
        area.h -= _TASK_BAR
    return area


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_minimised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MINIMISED)


def _flags(window: pygame.Window) -> int:
    try:
        return int(sdl.core().SDL_GetWindowFlags(sdl.handle(window)))
    except (OSError, AttributeError):
        return 0


def _bounds(function: str, display: int) -> Rect:
    sides = (ctypes.c_int * 4)()
    if getattr(sdl.core(), function)(display, sides) or min(sides[2:]) <= 0:
        raise OSError(pygame.get_error())
    return Rect(*sides)


def _pointed_display() -> int:
    x, y = ctypes.c_int(), ctypes.c_int()
    sdl.core().SDL_GetGlobalMouseState(ctypes.byref(x), ctypes.byref(y))
    displays = range(pygame.display.get_num_displays())
    return next(
        (at for at in displays if _bounds("SDL_GetDisplayBounds", at).collidepoint(x.value, y.value)), 0
    )


def _guessed_area() -> Rect:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = 1.0
    if sys.platform == "win32":  # Windows gives the desktop's size in pixels
        scale = ctypes.WinDLL("user32").GetDpiForSystem() / 96
    return Rect(0, 0, width / scale, height / scale - _TASK_BAR)
