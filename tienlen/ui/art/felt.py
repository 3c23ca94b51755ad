"""The table cloth."""

import random
from functools import cache, lru_cache
from itertools import product

import pygame

from tienlen.ui.art import svg
from tienlen.ui.art.palette import GOLD, Colour

# The colour under the lamp, where the cloth is lightest.
_LIT: dict[str, Colour] = {
    "jade": (21, 91, 71),
    "indigo": (42, 64, 114),
    "plum": (98, 44, 74),
    "slate": (62, 74, 84),
    "mat": (136, 66, 26),
    "river": (16, 84, 102),
    "pine": (48, 86, 46),
    "brocade": (76, 16, 34),
}
# The pattern woven into a cloth, as strokes in a square of 32 units that repeats.
_WEAVES = {
    "river": "M0 8q8-7 16 0t16 0M0 24q8 7 16 0t16 0",
    "pine": "M0 0l16 12L32 0M0 16l16 12l16-12M16 0v32",
    "brocade": "M16 0a16 16 0 1 0 .01 0M0 16Q14 14 16 0Q18 14 32 16Q18 18 16 32Q14 18 0 16",
}
FELTS = tuple(_LIT)

_TILE, _REPEAT = 256, 64
_GRAIN = 3
_STRAND = _REPEAT // 8  # pixels across a strand of sedge


def felt(size: tuple[int, int], style: str) -> pygame.Surface:
    """Draw an opaque cloth that is darker toward the edges."""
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


@lru_cache(maxsize=2)
def _cloth(style: str) -> pygame.Surface:
    grain = pygame.image.frombytes(random.Random(13).randbytes(_TILE * _TILE), (_TILE, _TILE), "P")
    # Two digits of each random byte are summed, so that the extremes are rare.
    shifts = (byte % (_GRAIN + 1) + byte * (_GRAIN + 1) // 256 - _GRAIN for byte in range(256))
    grain.set_palette([[channel + shift for channel in _LIT[style]] for shift in shifts])
    cloth = pygame.Surface((_TILE, _TILE), depth=32)
    cloth.blit(grain, (0, 0))
    if pattern := _pattern(style):
        weave = svg.render(pattern, (_REPEAT, _REPEAT))
        cloth.fblits((weave, spot) for spot in product(range(0, _TILE, _REPEAT), repeat=2))
    return cloth


def _pattern(style: str) -> str:
    """One repeat of what is woven into the cloth, as SVG. It is empty for a plain cloth."""
    if style == "mat":
        return _plait()
    if style not in _WEAVES:
        return ""
    thread, opacity = (GOLD, 0.11) if style == "brocade" else ((0, 0, 0), 0.13)
    strokes = f'<path d="{_WEAVES[style]}" {svg.stroked(thread, 1)} stroke-opacity="{opacity}"/>'
    return svg.placed(strokes, 0, 0, _REPEAT / 32)


def _plait() -> str:
    """One repeat of a sedge mat: strands that pass over four and under four, each shaded at its ends."""
    shading = "".join(
        f'<stop offset="{offset}" stop-color="#2a0800" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 0.3), (0.3, 0), (0.7, 0), (1, 0.3))
    )
    length = 4 * _STRAND
    gradient = f'<linearGradient id="ends" gradientUnits="userSpaceOnUse" x1="0" x2="{length}" y1="0" y2="0">'
    style = 'fill="url(#ends)" stroke="#2a0800" stroke-opacity="0.14"'
    strand = svg.rounded((0, 0, length, _STRAND), 0, style)
    strands = (
        svg.placed(strand, (row + shift) * _STRAND, row * _STRAND)
        + svg.placed(strand, (row + shift + 1) * _STRAND, (row + 1) * _STRAND, turn=90)
        for row, shift in product(range(-4, 8), (-8, 0, 8))
    )
    return f"{gradient}{shading}</linearGradient>{''.join(strands)}"
