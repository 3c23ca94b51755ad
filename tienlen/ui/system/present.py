"""Puts the changed parts of a window on the screen. pygame can only send the whole of it."""

import ctypes
from collections.abc import Sequence

import pygame
from pygame import Rect

from tienlen.ui.system import sdl


def present(window: pygame.Window, patches: Sequence[Rect]) -> None:
    whole = window.get_surface().get_rect()
    sides = [side for patch in patches if (inside := patch.clip(whole)) for side in inside]
    try:
        update = sdl.core().SDL_UpdateWindowSurfaceRects
        has_failed = update(sdl.handle(window), (ctypes.c_int * len(sides))(*sides), len(sides) // 4)
    except (OSError, AttributeError):
        has_failed = True
    if has_failed:
        window.flip()
