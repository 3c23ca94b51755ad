"""The table standing in a place: scenery, a lacquer rim, and the cloth. Pictures are drawn in pixels."""

import math
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from tienlen.ui.art import svg
from tienlen.ui.art.drum import drum
from tienlen.ui.art.felt import felt
from tienlen.ui.art.palette import GOLD, OLD_GOLD, Colour
from tienlen.ui.art.scenery.backdrops import SCENERIES, Size, covering

_RIM = (132, 20, 30)
_NIGHT = "#060a18"
_DRUM_SQUASH = 0.46  # the drum lies flat, and is seen from a seat


class Oval(NamedTuple):
    """The outer edge of the table, of which only the far side is in the window."""

    middle: float
    top: float
    half_width: float
    half_height: float
    rim: float  # its thickness

    def y_at(self, x: float) -> float:
        across = min(1, abs(x - self.middle) / self.half_width)
        return self.top + self.half_height * (1 - math.sqrt(1 - across**2))

    def reach_at(self, y: float) -> float:
        """Half the table's width at this height."""
        up = max(0, min(1, 1 - (y - self.top) / self.half_height))
        return self.half_width * math.sqrt(1 - up**2)

    def scaled(self, by: float) -> "Oval":
        return Oval(*(length * by for length in self))

    def ring(self, inset: float, style: str) -> str:
        """An ellipse this far inside the edge, as SVG."""
        centre = f'cx="{self.middle:.2f}" cy="{self.top + self.half_height:.2f}"'
        radii = f'rx="{self.half_width - inset:.2f}" ry="{self.half_height - inset:.2f}"'
        return f"<ellipse {centre} {radii} {style}/>"


def table_picture(place: str, size: Size, cloth: str, oval: Oval) -> Surface:
    """It takes a few tenths of a second, so never call it in a frame."""
    surface, depth = felt(size, cloth), min(size[1], math.ceil(oval.y_at(0) + 6 * oval.rim))
    _lay_drum(surface, oval)
    _lay_around(surface, svg.render(_room(place, size[0], depth, oval), (size[0], depth)), oval)
    rim = svg.render(_rim(oval), (size[0], depth))
    for y in range(0, depth, 32):  # in strips, because a blit keeps the frame loop waiting
        surface.blit(rim, (0, y), (0, y, size[0], 32))
    return surface


def table_sketch(place: str, size: Size, cloth: str, oval: Oval) -> Surface:
    """The same in flat colours, to show until the picture is ready."""
    surface = Surface(size, depth=32)
    surface.fill(SCENERIES[place][1])
    edge = FRect(oval.middle - oval.half_width, oval.top, 2 * oval.half_width, 2 * oval.half_height)
    colour = felt((3, 3), cloth).get_at((1, 1))
    pygame.draw.ellipse(surface, _RIM, edge)
    pygame.draw.ellipse(surface, colour, edge.inflate(-2 * oval.rim, -2 * oval.rim))
    surface.fill(colour, (0, edge.centery, *size))
    return surface


def cut_at_rim(picture: Surface, corner: tuple[int, int], oval: Oval) -> Surface:
    """The part of a picture that shows beyond the table, if its top left corner is here."""
    mask = _beyond(picture.size, corner, oval)
    part = picture.subsurface(mask.get_rect()).copy()
    part.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return part


def _beyond(size: Size, corner: tuple[int, int], oval: Oval) -> Surface:
    (width, height), (left, top) = size, corner
    edge = [(x, oval.y_at(left + x) - top) for x in (width * at / 16 for at in range(17))]
    points = " ".join(f"{x:.1f},{y:.2f}" for x, y in [(width, 0), (0, 0), *edge])
    shown = max(1, min(height, math.ceil(max(y for _, y in edge))))
    return svg.render_in((255, 255, 255), f'<polygon points="{points}" fill="#fff"/>', (width, shown))


def _room(place: str, width: int, depth: int, oval: Oval) -> str:
    """The place in low light, darkest at the top, where words are written."""
    picture, ground = SCENERIES[place]
    foot = round(oval.top + (oval.y_at(0) - oval.top) * 0.9)
    sky, fade = 6.5 * oval.rim, 5 * oval.rim
    return (
        svg.rounded((0, 0, width, depth), 0, svg.filled(ground))
        + covering(picture(), width, foot)
        + _shade(
            "foot", width, foot - fade, depth, svg.paint(ground), (0, 0), (fade / (depth - foot + fade), 1)
        )
        + svg.rounded((0, 0, width, depth), 0, f'fill="{_NIGHT}" fill-opacity="0.2"')
        + _shade("sky", width, 0, sky, _NIGHT, (0, 0.8), (0.35, 0.66), (1, 0))
    )


def _shade(id: str, width: int, top: float, bottom: float, colour: str, *steps: tuple[float, float]) -> str:
    """A band of one colour, whose opacity changes in these steps from top to bottom."""
    shades = "".join(
        f'<stop offset="{at:.3f}" stop-color="{colour}" stop-opacity="{opacity}"/>' for at, opacity in steps
    )
    line = f'gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{top:.1f}" y2="{bottom:.1f}"'
    gradient = f'<linearGradient id="table-{id}" {line}>{shades}</linearGradient>'
    return gradient + svg.rounded((0, top, width, bottom - top), 0, f'fill="url(#table-{id})"')


def _lay_around(surface: Surface, room: Surface, oval: Oval) -> None:
    """Row by row. The rim will cover the rough edge."""
    for y in range(0, room.height, 2):
        reach = oval.reach_at(y - oval.rim / 2) - oval.rim / 2
        side = room.width if reach <= 0 else round(oval.middle - reach)
        for x in (0, room.width - side) * (side > 0):
            surface.blit(room, (x, y), (x, y, side, 2))


def _lay_drum(surface: Surface, oval: Oval) -> None:
    rect = drum_rect(oval)
    face = flat_drum(round(rect.w), GOLD, 20)
    surface.blit(face, face.get_rect(center=rect.center))


def drum_rect(oval: Oval) -> FRect:
    width = oval.rim * 32
    return FRect(oval.middle - width / 2, oval.top + oval.rim * 3.6, width, width * _DRUM_SQUASH)


def flat_drum(width: int, colour: Colour, opacity: int) -> Surface:
    face = pygame.transform.smoothscale(drum(width, colour), (width, round(width * _DRUM_SQUASH)))
    face.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return face


def _rim(oval: Oval) -> str:
    unit = oval.rim

    def stroke(inset: float, width: float, colour: Colour, opacity: float = 1) -> str:
        return oval.ring(inset * unit, f'{svg.stroked(colour, width * unit)} stroke-opacity="{opacity}"')

    shadow = "".join(stroke(1 + width / 2, width, (0, 0, 0), 0.07) for width in (0.25, 0.5, 0.8, 1.2, 1.7))
    lacquer = (
        stroke(0.5, 1, _RIM) + stroke(0.32, 0.34, (176, 36, 42), 0.8) + stroke(0.84, 0.24, (84, 10, 20), 0.8)
    )
    return shadow + lacquer + stroke(0.03, 0.11, GOLD) + stroke(1, 0.09, OLD_GOLD)
