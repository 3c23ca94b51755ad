"""The four suit signs, which the font lacks."""

import math

import pygame

from tienlen.ui.art import svg
from tienlen.ui.art.palette import INK, LACQUER, Colour

# Each outline is centred on the origin and fits a box 100 high and as wide as its entry in _WIDTHS.
_OUTLINES = (
    "M0-50C9-32 44-14 44 11C44 25 34 33 23 33C15 33 8 29 4 22C5 35 9 44 18 50H-18"
    "C-9 44-5 35-4 22C-8 29-15 33-23 33C-34 33-44 25-44 11C-44-14-9-32 0-50Z",
    "M0-50C13-50 22-40 22-28C22-20 18-14 11-7C16-10 21-12 27-12C40-12 49-2 49 11C49 24 39 34 26 34"
    "C16 34 8 28 4 19C4 34 9 44 18 50H-18C-9 44-4 34-4 19C-8 28-16 34-26 34C-39 34-49 24-49 11"
    "C-49-2-40-12-27-12C-21-12-16-10-11-7C-18-14-22-20-22-28C-22-40-13-50 0-50Z",
    "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
    "M0 48C-10 28-48 6-48-21C-48-36-38-46-25-46C-13-46-4-39 0-27C4-39 13-46 25-46"
    "C38-46 48-36 48-21C48 6 10 28 0 48Z",
)
_WIDTHS = (88, 98, 80, 96)

_TWO_COLOURS = (INK, INK, LACQUER, LACQUER)
_FOUR_COLOURS = (INK, (14, 116, 62), (22, 88, 190), LACQUER)


def suit_colour(suit: int, four_colour: bool) -> Colour:
    """The suit's ink on an ivory card."""
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def suit_shape(suit: int, style: str) -> str:
    """The sign as SVG, 100 units high and centred on the origin."""
    return f'<path d="{_OUTLINES[suit]}" {style}/>'


def suit_symbol(suit: int, height: int, colour: Colour) -> pygame.Surface:
    """The sign alone, as wide as its shape needs."""
    width = math.ceil(_WIDTHS[suit] * height / 100)
    body = svg.placed(suit_shape(suit, ""), width / 2, height / 2, height / 100)
    return svg.render_in(colour, body, (width, height))
