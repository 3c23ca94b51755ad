"""Smooth-edged shapes, in pixels."""

from functools import lru_cache

import pygame
from pygame import Surface

from tienlen.ui.art import svg
from tienlen.ui.kit.theme import Colour


@lru_cache(maxsize=64)
def _corners(corner: int, radius: int, fill: Colour, border: Colour | None, line: int) -> Surface:
    """A square that is all corners, with one pixel between them."""
    side, inset = 2 * corner + 1, line / 2 if border else 0
    box = inset, inset, side - 2 * inset, side - 2 * inset
    body = svg.rounded(box, max(0, radius - inset), f"{svg.filled(_rgb(fill))} {_opacity(fill)}")
    if border:
        body += svg.rounded(
            box, max(0, radius - inset), f"{svg.stroked(_rgb(border), line)} {_opacity(border)}"
        )
    return svg.render(body, (side, side))


def _rgb(colour: Colour) -> tuple[int, int, int]:
    return colour[0], colour[1], colour[2]


def _opacity(colour: Colour) -> str:
    return f'opacity="{colour[3] / 255 if colour[3:] else 1:.3f}"'


def rounded_box(
    size: tuple[int, int], radius: int, fill: Colour, border: Colour | None, line: int
) -> Surface:
    """The corners are drawn once, and the straight parts are stretched between them."""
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
        return f'<circle cx="{side / 2}" cy="{side / 2}" r="{radius}" {style} {_opacity(colour)}/>'

    middle = (side - line) / 2  # of the border
    body = circle(middle if border else side / 2, svg.filled(_rgb(fill)), fill)
    if border:
        body += circle(middle, svg.stroked(_rgb(border), line), border)
    return svg.render(body, (side, side))


def polyline(
    size: tuple[int, int], points: tuple[tuple[float, float], ...], colour: Colour, line: float
) -> Surface:
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    stroke = svg.stroked(_rgb(colour), line)
    return svg.render(f'<polyline points="{path}" {stroke}/>', size)
