"""Card backs: a gold drum on lacquer, or a keepsake from the journey, inside an ivory border."""

import math

import pygame

from tienlen.ui.art import svg
from tienlen.ui.art.drum import bird_shape, drum_shape
from tienlen.ui.art.keepsakes import KEEPSAKES
from tienlen.ui.art.palette import GOLD, Colour
from tienlen.ui.art.stock import CORNER, printed

# The ground at the centre and in the corners.
_GROUNDS: dict[str, tuple[Colour, Colour]] = {
    "lacquer": ((204, 38, 44), (160, 22, 34)),
    "indigo": ((62, 98, 196), (40, 66, 152)),
    "jade": ((26, 152, 116), (14, 118, 92)),
    "tile": ((26, 96, 116), (16, 66, 88)),
    "lantern": ((58, 36, 92), (18, 20, 58)),
    "lotus": ((112, 58, 140), (58, 28, 96)),
    "apricot": ((196, 34, 36), (134, 16, 28)),
}
BACKS = tuple(_GROUNDS)


def card_back(size: tuple[int, int], style: str) -> pygame.Surface:
    width, height = size
    centre, corner = _GROUNDS[style]
    # Straight lines sit on whole pixels, which keeps a small back crisp.
    border = max(2, math.ceil(width * 0.05))
    line = max(1, round(width / 150))
    inset = border + max(2, round(width * 0.035)) + line / 2
    body = (
        f'<radialGradient id="ground" gradientUnits="userSpaceOnUse" cx="{width / 2}" cy="{height / 2}" '
        f'r="{height * 0.6}"><stop offset="0.2" stop-color="{svg.paint(centre)}"/>'
        f'<stop offset="1" stop-color="{svg.paint(corner)}"/></radialGradient>'
    )
    body += svg.rounded(_inside(size, border), CORNER * width * 0.55, 'fill="url(#ground)"')
    body += svg.rounded(_inside(size, inset), CORNER * width * 0.25, svg.stroked(GOLD, line))
    if style in KEEPSAKES:
        return printed(
            body + svg.placed(KEEPSAKES[style](), width / 2, height / 2, (width - 2 * inset) / 100), size
        )
    body += drum_shape(width / 2, height / 2, width - 2 * inset - max(3, width * 0.06), GOLD)
    end = _end_ornament(width, height / 2 - inset, width / 2 - inset)
    body += "".join(svg.placed(end, width / 2, height / 2, turn=turn) for turn in (0, 180))
    return printed(body, size)


def _inside(size: tuple[int, int], inset: float) -> svg.Box:
    return inset, inset, size[0] - 2 * inset, size[1] - 2 * inset


def _end_ornament(width: int, top: float, side: float) -> str:
    """Draw the ornament above the drum. `top` and `side` are the frame's distances from the centre."""
    unit = width / 100
    if width < 90:
        shapes = svg.placed('<path d="M0-5L4 0L0 5L-4 0Z"/>', 0, -(top + side) / 2 + unit, unit)
    else:
        count = 13
        pitch = (2 * side - 4 * unit) / count
        tooth = f"l{pitch / 2:.2f} {5 * unit:.2f}l{pitch / 2:.2f} {-5 * unit:.2f}"
        shapes = f'<path d="M{2 * unit - side:.2f} {2 * unit - top:.2f}{tooth * count}Z"/>'
        bird = svg.placed(bird_shape(), 21 * unit, 17 * unit - top, 0.29 * unit, 20)
        shapes += f'{bird}<g transform="scale(-1 1)">{bird}</g>'
        shapes += svg.placed('<path d="M0-3.4L2.6 0L0 3.4L-2.6 0Z"/>', 0, 14 * unit - top, unit)
    return f"<g {svg.filled(GOLD)}>{shapes}</g>"
