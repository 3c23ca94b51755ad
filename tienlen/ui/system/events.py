"""Getting the window's events, and sleeping until there is one. pygame's own wait polls, at 3% of a core."""

import ctypes
import select
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

import pygame
from pygame import Event

from tienlen.ui.system import sdl
from tienlen.ui.system.resizing import ResizeWatch

_NAP = 0.05  # seconds; the longest sleep when no event can end it
_XLIB = "libX11.so.6"  # a constant, because PyInstaller bundles any library that is named in a CDLL call


class EventQueue:
    """On Windows and macOS, `get` and `wait` call `redraw` while the player drags the window's edge."""

    def __init__(self, window: pygame.Window, redraw: Callable[[], None]) -> None:
        self._window, self._driver = window, pygame.display.get_driver()
        self._resizing: ResizeWatch | None = None
        if self._driver in ("windows", "cocoa"):
            with suppress(OSError, AttributeError):
                sdl.core()
                self._resizing = ResizeWatch(redraw)

    def get(self) -> list[Event]:
        if self._resizing:
            self._resizing.run(sdl.core().SDL_PumpEvents)
        return pygame.event.get(pump=not self._resizing)

    def wait(self, seconds: float) -> None:
        """Sleep until an event arrives or the time is up. The event stays in the queue."""
        if self._resizing:
            self._resizing.run(partial(_wait_in_sdl, seconds))
            return
        with suppress(OSError, AttributeError):
            if self._driver == "x11":
                _wait_for_x11(self._window, seconds)
                return
            if self._driver == "wayland":
                _wait_in_sdl(seconds)
                return
        time.sleep(min(seconds, _NAP))


def _wait_in_sdl(seconds: float) -> None:
    sdl.core().SDL_WaitEventTimeout(None, round(seconds * 1000))


def _wait_for_x11(window: pygame.Window, seconds: float) -> None:
    """SDL's wait is unsafe here: it sends the window a message, which is fatal if the window has closed."""
    info = (ctypes.c_void_p * 16)()  # an SDL_SysWMinfo: a version and a kind, then the connection
    sdl.core().SDL_GetVersion(info)
    if not sdl.core().SDL_GetWindowWMInfo(sdl.handle(window), info):
        raise OSError(pygame.get_error())
    connection = ctypes.c_void_p(info[8 // ctypes.sizeof(ctypes.c_void_p)])
    if not _xlib().XPending(connection):
        select.select([_xlib().XConnectionNumber(connection)], [], [], seconds)


@cache
def _xlib() -> ctypes.CDLL:
    return ctypes.CDLL(_XLIB)
