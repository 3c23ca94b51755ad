"""The face of a Đông Sơn bronze drum: a star, rings of saw-teeth and dotted circles, and Lạc birds.

Shapes are laid out on a face of radius 100, centred on the origin.
"""

import math

import pygame

from tienlen.ui.art import svg
from tienlen.ui.art.palette import Colour

# The diameters, in pixels, from which each design has room.
_MEDIUM_FROM, _FULL_FROM = 60, 220

# A Lạc bird in flight, heading left: long beak, crest, spread wings and fanned tail. 100 units long.
_BIRD = (
    "M-52 3L-29-3Q-26-7-21-6L-9-16L-16-4Q-11-1-5-2Q2-14 11-21L33-22Q18-14 14-3Q22-1 29-1L50-5L46 3L49 11"
    "L29 4Q22 4 14 5Q17 13 28 20L9 19Q0 14-4 5Q-14 3-21 2Q-25 3-29 1.5Z"
)


def drum(diameter: int, colour: Colour) -> pygame.Surface:
    """Line art on a clear ground."""
    body = drum_shape(diameter / 2, diameter / 2, diameter, colour)
    if diameter < _FULL_FROM:
        return svg.render_in(colour, body, (diameter, diameter))
    # The full design repeats every quarter turn, and turning a quarter is far quicker than drawing it.
    half, far = (diameter + 1) // 2, diameter // 2
    quarter = svg.render_in(colour, body, (half, half))
    face = pygame.Surface((diameter, diameter), pygame.SRCALPHA)
    for turns, corner in enumerate(((0, 0), (0, far), (far, far), (far, 0))):
        face.blit(pygame.transform.rotate(quarter, 90 * turns), corner, special_flags=pygame.BLEND_RGBA_MAX)
    return face


def drum_shape(x: float, y: float, diameter: float, colour: Colour) -> str:
    """The drum as SVG, in pixels. A small one has fewer rings, since fine ones would blur together."""
    pixel = 200 / diameter
    design = _full if diameter >= _FULL_FROM else _medium if diameter >= _MEDIUM_FROM else _small
    lines, solids = design()
    body = f"<g {svg.stroked(colour, max(0.55, 0.9 * pixel))}>{lines}</g><g {svg.filled(colour)}>{solids}</g>"
    return svg.placed(body, x, y, (diameter - 1) / 201)


def bird_shape() -> str:
    return f'<path d="{_BIRD}"/>'


def star_shape(points: int, inner: float, outer: float) -> str:
    corners = (_at(inner if step % 2 else outer, step / points / 2) for step in range(2 * points))
    return f'<path d="M{"L".join(corners)}Z"/>'


def teeth_shape(count: int, base: float, tip: float) -> str:
    teeth = (
        f"M{_at(base, (step - 0.42) / count)}L{_at(tip, step / count)}L{_at(base, (step + 0.42) / count)}Z"
        for step in range(count)
    )
    return f'<path d="{"".join(teeth)}"/>'


def _full() -> tuple[str, str]:
    lines = _rings(100, 97.5, 89.5, 81, 78.5, 55, 52.5, 46, 37.5, 35) + _beads(48, 85.25, 2.5)
    lines += _beads(24, 41.75, 2.5) + _ticks(96, 47.5, 51) + _feathers(12, 19, 32)
    solids = star_shape(12, 11, 33) + teeth_shape(84, 90.5, 96.5) + _birds(8, 66.5, 0.43)
    return lines, solids + _beads(48, 85.25, 0.8) + _beads(24, 41.75, 0.8)


def _medium() -> tuple[str, str]:
    solids = star_shape(12, 13, 36) + teeth_shape(40, 87, 96.5) + _birds(6, 67, 0.6) + _beads(24, 44, 2)
    return _rings(100, 84.5, 50, 38), solids


def _small() -> tuple[str, str]:
    return _rings(99, 60), star_shape(8, 20, 52) + _beads(12, 79.5, 7.5)


def _xy(radius: float, turn: float) -> tuple[float, float]:
    """The point `turn` of the way round, clockwise from the top."""
    return radius * math.sin(turn * math.tau), -radius * math.cos(turn * math.tau)


def _at(radius: float, turn: float) -> str:
    return "{:.2f} {:.2f}".format(*_xy(radius, turn))


def _rings(*radii: float) -> str:
    return "".join(f'<circle r="{radius}"/>' for radius in radii)


def _beads(count: int, radius: float, size: float) -> str:
    centres = (_xy(radius, step / count) for step in range(count))
    return "".join(f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{size}"/>' for x, y in centres)


def _ticks(count: int, inner: float, outer: float) -> str:
    ticks = (f"M{_at(inner, step / count)}L{_at(outer, step / count)}" for step in range(count))
    return f'<path d="{"".join(ticks)}"/>'


def _feathers(count: int, inner: float, outer: float) -> str:
    """The chevrons between the star's rays."""
    chevrons = (
        f"M{_at(outer, (step + 0.24) / count)}L{_at(inner, (step + 0.5) / count)}"
        f"L{_at(outer, (step + 0.76) / count)}"
        for step in range(count)
    )
    return f'<path d="{"".join(chevrons)}"/>'


def _birds(count: int, radius: float, scale: float) -> str:
    """They circle anticlockwise, as on the drums."""
    return "".join(
        svg.placed(bird_shape(), *_xy(radius, step / count), scale, 360 * step / count)
        for step in range(count)
    )
