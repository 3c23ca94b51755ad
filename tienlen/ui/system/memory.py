"""Giving the memory of large pictures back to the system."""

import ctypes
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h
_LEAST_LARGE = 1 << 20  # bytes
_TIDIED_UP_TO = 2560 * 1440  # pixels


def return_large_blocks(window: tuple[int, int]) -> None:
    """Make glibc give window-sized pictures back to the system when they are freed, and not keep them.

    At 1920×1080, this saves 8 MB, without which hours of play would pass the game's limit
    of 200 MB. A block counts as large from an eighth of the window's size, so the
    pictures of cards still reuse their memory from frame to frame.
    """
    large = max(_LEAST_LARGE, window[0] * window[1] * 4 // 8)
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            set_option = ctypes.CDLL(None).mallopt
            set_option(_M_MMAP_THRESHOLD, large)
            # So that the pictures of cards in flight reuse their pages.
            set_option(_M_TRIM_THRESHOLD, 8 * large)


def return_free_pages() -> None:
    """Release the holes, up to 15 MB, that discarded pictures leave in glibc's heap. It takes 2 or 3 ms."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)


def tidy_between_deals(window: tuple[int, int]) -> None:
    """Release free memory, except in a large window, where taking it back would make frames late."""
    if window[0] * window[1] <= _TIDIED_UP_TO:
        return_free_pages()
