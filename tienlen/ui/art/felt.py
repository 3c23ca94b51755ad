"""The table cloth."""

import random
from functools import cache

import pygame

from tienlen.ui.art.palette import Colour

# The colour under the lamp, where the cloth is lightest.
_LIT: dict[str, Colour] = {
    "jade": (21, 91, 71),
    "indigo": (42, 64, 114),
    "plum": (98, 44, 74),
    "slate": (62, 74, 84),
}
FELTS = tuple(_LIT)

_TILE = 256
_GRAIN = 3


def felt(size: tuple[int, int], style: str) -> pygame.Surface:
    """An opaque cloth, darker toward the edges."""
    surface = pygame.transform.smoothscale(_light(), size)
    # Shading a grainy cloth, rather than adding grain to a shaded one, dithers away the bands.
    cloth = _cloth(style)
    for y in range(0, size[1], _TILE):
        for x in range(0, size[0], _TILE):
            surface.blit(cloth, (x, y), special_flags=pygame.BLEND_RGB_MULT)
    return surface


@cache
def _light() -> pygame.Surface:
    steps = 48
    light = pygame.Surface((steps + 1, steps + 1), depth=32)
    for row in range(steps + 1):
        for column in range(steps + 1):
            spread = (2 * column / steps - 1) ** 2 + 0.8 * (2 * row / steps - 0.94) ** 2
            level = round(255 / (1 + 0.55 * spread))
            light.set_at((column, row), (level, level, level))
    return light


@cache
def _cloth(style: str) -> pygame.Surface:
    grain = pygame.image.frombytes(random.Random(13).randbytes(_TILE * _TILE), (_TILE, _TILE), "P")
    # Two digits of each random byte are summed, so that the extremes are rare.
    shifts = (byte % (_GRAIN + 1) + byte * (_GRAIN + 1) // 256 - _GRAIN for byte in range(256))
    grain.set_palette([[channel + shift for channel in _LIT[style]] for shift in shifts])
    cloth = pygame.Surface((_TILE, _TILE), depth=32)
    cloth.blit(grain, (0, 0))
    return cloth
