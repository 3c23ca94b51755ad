"""Giving the memory of large pictures back to the system."""

import ctypes
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h
_LEAST_LARGE = 1 << 20  # bytes
_TIDIED_UP_TO = 2560 * 1440  # pixels


def return_large_blocks(window: tuple[int, int]) -> None:
    """Once glibc has freed one window-sized block, it keeps later ones in its heap: 10 MB at 1920×1080.

    Large is an eighth of the window. A card's picture is smaller, so frames do not pay for fresh pages.
    """
    large = max(_LEAST_LARGE, window[0] * window[1] * 4 // 8)
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            set_option = ctypes.CDLL(None).mallopt
            set_option(_M_MMAP_THRESHOLD, large)
            # So that the pictures of cards in flight reuse their pages.
            set_option(_M_TRIM_THRESHOLD, 8 * large)


def return_free_pages() -> None:
    """Card pictures come and go, and leave up to 15 MB of holes in glibc's heap. It takes 2 or 3 ms."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


def tidy_between_deals(window: tuple[int, int]) -> None:
    """A larger window would drop frames as the next deal fetched its pages back."""
    if window[0] * window[1] <= _TIDIED_UP_TO:
        return_free_pages()
