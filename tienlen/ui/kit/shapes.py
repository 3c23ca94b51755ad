"""Smooth-edged shapes, in pixels."""

from functools import lru_cache

import pygame
from pygame import Surface

from tienlen.ui.art import svg
from tienlen.ui.kit.theme import Colour

_OVERSAMPLE = 4


@lru_cache(maxsize=64)
def _corners(corner: int, radius: int, fill: Colour, border: Colour | None, line: int) -> Surface:
    side = 2 * corner + 1
    large = Surface((side * _OVERSAMPLE,) * 2, pygame.SRCALPHA)
    edge = border or fill
    large.fill((*edge[:3], 0))
    rect, curve = large.get_rect(), radius * _OVERSAMPLE
    pygame.draw.rect(large, edge, rect, border_radius=curve)
    if border:
        inset = line * _OVERSAMPLE
        inside = fill if fill[3:] != (0,) else (*edge[:3], 0)
        pygame.draw.rect(
            large, inside, rect.inflate(-2 * inset, -2 * inset), border_radius=max(0, curve - inset)
        )
    return pygame.transform.smoothscale(large, (side, side))


def rounded_box(
    size: tuple[int, int], radius: int, fill: Colour, border: Colour | None, line: int
) -> Surface:
    """The corners are drawn once, large, and the straight parts are stretched between them."""
    width, height = size
    corner = min(max(radius, line if border else 0), width // 2, height // 2)
    sample = _corners(corner, min(radius, corner), fill, border, line)
    box = Surface(size, pygame.SRCALPHA)

    def spans(length: int) -> list[tuple[int, int, int, int]]:
        return [
            (0, corner, 0, corner),
            (corner, 1, corner, length - 2 * corner),
            (corner + 1, corner, length - corner, corner),
        ]

    for source_x, source_w, x, w in spans(width):
        for source_y, source_h, y, h in spans(height):
            if w > 0 and h > 0:
                piece = sample.subsurface(source_x, source_y, source_w, source_h)
                pygame.transform.scale(piece, (w, h), box.subsurface(x, y, w, h))
    return box


def disc(side: int, fill: Colour, border: Colour | None, line: int) -> Surface:
    """Many times quicker than a box that is all corners."""

    def circle(radius: float, style: str, colour: Colour) -> str:
        opacity = colour[3] / 255 if colour[3:] else 1
        return f'<circle cx="{side / 2}" cy="{side / 2}" r="{radius}" {style} opacity="{opacity:.3f}"/>'

    middle = (side - line) / 2  # of the border
    body = circle(middle if border else side / 2, svg.filled((fill[0], fill[1], fill[2])), fill)
    if border:
        body += circle(middle, svg.stroked((border[0], border[1], border[2]), line), border)
    return svg.render(body, (side, side))


def polyline(
    size: tuple[int, int], points: tuple[tuple[float, float], ...], colour: Colour, line: float
) -> Surface:
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    red, green, blue = colour[:3]
    stroke = svg.stroked((red, green, blue), line)
    return svg.render(f'<polyline points="{path}" {stroke}/>', size)
