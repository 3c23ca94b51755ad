"""Asking Windows whether a screen reader is running."""

import ctypes
import sys
from functools import cache

_SPI_GETSCREENREADER, _SYNCHRONIZE = 0x46, 0x100000


@cache
def _library(name: str) -> ctypes.CDLL:
    if sys.platform != "win32":
        raise OSError(f"{name} is part of Windows")
    return ctypes.WinDLL(name)


def has_screen_reader() -> bool:
    """NVDA and JAWS set a system flag while they run. Narrator does not, but it holds a named mutex."""
    flag, kernel = ctypes.c_int(), _library("kernel32")
    _library("user32").SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
    kernel.OpenMutexW.restype = ctypes.c_void_p
    if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
        kernel.CloseHandle(ctypes.c_void_p(narrator))
    return bool(flag.value or narrator)
