"""Sleeping until there is input. pygame's own wait polls, at 3% of a core."""

import ctypes
import select
import time
from contextlib import suppress
from functools import cache

import pygame

from tienlen.ui.system import sdl

_NAP = 0.05  # where there is no better way
_XLIB = "libX11.so.6"  # the system's, which SDL has loaded; PyInstaller would bundle a name given in the call


def wait_for_event(window: pygame.Window, seconds: float) -> None:
    """Leaves the event in the queue."""
    driver = pygame.display.get_driver()
    with suppress(OSError, AttributeError):
        if driver == "x11":
            _wait_for_x11(window, seconds)
            return
        if driver in ("windows", "cocoa", "wayland"):
            sdl.core().SDL_WaitEventTimeout(None, round(seconds * 1000))
            return
    time.sleep(min(seconds, _NAP))


def _wait_for_x11(window: pygame.Window, seconds: float) -> None:
    """SDL's wait sends the window a message, which kills the process if the window closes first."""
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
