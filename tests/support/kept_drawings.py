"""Keeps SDL's large drawings in pytest's cache, from one run to the next. `--cache-clear` empties it.

The game still writes each drawing's SVG in every run. Only the same text, at the same size and with the
same SDL, is given the kept pixels.
"""

import hashlib
import os
import zlib
from functools import lru_cache

from pygame.image import frombytes, get_sdl_image_version, tobytes

from tienlen.ui.art import svg

LARGE = 10_000  # pixels; a smaller drawing is quicker to make than to read
_draw = svg._loaded


@lru_cache(maxsize=4096)
def kept_drawing(folder, body, size):
    if folder is None or size[0] * size[1] < LARGE:
        return _draw(body, size)
    key = get_sdl_image_version(), size, body
    path = folder / hashlib.sha256(repr(key).encode()).hexdigest()
    if path.exists():
        return frombytes(zlib.decompress(path.read_bytes()), size, "RGBA")
    drawing = _draw(body, size)
    unfinished = path.with_suffix(f".{os.getpid()}")  # the other worker must never read half a file
    unfinished.write_bytes(zlib.compress(tobytes(drawing, "RGBA"), 1))
    unfinished.replace(path)
    return drawing
