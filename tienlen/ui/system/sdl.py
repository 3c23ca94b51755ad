"""The SDL libraries that pygame has loaded, for the few calls that it does not offer."""

import ctypes
import sys
from functools import cache
from types import ModuleType

import pygame


def _loaded(name: str, user: ModuleType) -> ctypes.CDLL:
    """Find the copy that pygame loaded. A bundle may hold a second copy, which does not have our window."""
    if sys.platform == "win32":
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        if handle := find(name):
            return ctypes.CDLL(name, handle=handle)
        raise OSError(f"{name} is not loaded")
    return ctypes.CDLL(user.__file__)  # a symbol is looked for in what the module links to as well


@cache
def core() -> ctypes.CDLL:
    """SDL itself. Like `mixer`, raises OSError or AttributeError if pygame does not link to it as usual."""
    library = _loaded("SDL2.dll", pygame.display)
    library.SDL_GetWindowFromID.restype = library.SDL_RWFromConstMem.restype = ctypes.c_void_p
    return library


@cache
def mixer() -> ctypes.CDLL:
    library = _loaded("SDL2_mixer.dll", pygame.mixer)
    library.Mix_LoadWAV_RW.restype = ctypes.c_void_p
    return library


def handle(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(core().SDL_GetWindowFromID(window.id))
