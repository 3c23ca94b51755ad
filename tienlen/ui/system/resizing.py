"""Redrawing the window while the player drags its edge.

Windows and macOS do not return from SDL's event pump until the drag ends. SDL calls its event watches
meanwhile, and allows them to draw when the window is exposed.
"""

import ctypes
import threading
from collections.abc import Callable
from typing import Any

from tienlen.ui.system import sdl

# From SDL_events.h and SDL_video.h.
_WINDOW_EVENT = 0x200
_EXPOSED, _SIZE_CHANGED = 3, 6


class _WindowEvent(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("window", ctypes.c_uint32),
        ("change", ctypes.c_uint8),
    )


_Watch = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.POINTER(_WindowEvent))


class ResizeWatch:
    """Calls `redraw` after each change of size, but only during `run` and only in the main thread."""

    def __init__(self, redraw: Callable[[], None]) -> None:
        self._redraw = redraw
        self._watch = _Watch(self._on_event)
        self._is_resized = self._is_drawing = False
        self._error: BaseException | None = None

    def run(self, pump: Callable[[], object]) -> None:
        """`pump` must call SDL through ctypes, which releases Python's interpreter lock.

        pygame's own pump keeps that lock. It would deadlock with a thread that holds SDL's lock on the
        watches and waits to run this one, as the sound thread can when it reports an audio device.
        """
        self._is_resized = False
        sdl.core().SDL_AddEventWatch(self._watch, None)
        try:
            pump()
        finally:
            sdl.core().SDL_DelEventWatch(self._watch, None)
        error, self._error = self._error, None
        if error:
            raise error

    def _on_event(self, _data: int | None, pointer: Any) -> int:
        event = pointer.contents
        if event.type != _WINDOW_EVENT or threading.current_thread() is not threading.main_thread():
            return 0
        self._is_resized |= event.change == _SIZE_CHANGED
        if event.change == _EXPOSED and self._is_resized and not (self._is_drawing or self._error):
            self._is_resized, self._is_drawing = False, True
            try:
                self._redraw()
            except BaseException as error:  # it cannot pass through SDL, so `run` raises it
                self._error = error
            self._is_drawing = False
        return 0
