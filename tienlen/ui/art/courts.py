"""The jacks, queens and kings, from the figures that tools/assets/courts.py prepares."""

from functools import cache

import pygame

from tienlen.engine.cards import Card
from tienlen.resources import asset_bytes
from tienlen.ui.art import svg
from tienlen.ui.art.palette import Colour

# Each file holds the upper half of a figure, in a box of this size.
HALF_FIGURE = (1300, 1000)
# The files paint the suit signs on the robes in this colour, for us to replace.
SUIT_PLACEHOLDER = "#ff00ff"


def court_figure(card: Card, size: tuple[int, int], ink: Colour) -> pygame.Surface:
    """The double-headed figure, as tall as `size` and trimmed at the sides to fit."""
    width, height = size
    half = (height + 1) // 2
    scale = half / HALF_FIGURE[1]
    body = _source(card).replace(SUIT_PLACEHOLDER, svg.paint(ink))
    upper = svg.render(svg.placed(body, (width - HALF_FIGURE[0] * scale) / 2, 0, scale), (width, half))
    figure = pygame.Surface(size, pygame.SRCALPHA)
    figure.blit(upper, (0, 0))
    figure.blit(pygame.transform.flip(upper, True, True), (0, height - half))
    return figure


@cache
def _source(card: Card) -> str:
    text = asset_bytes("cards", f"{card}.svg").decode()
    return text[text.index(">") + 1 : text.rindex("</svg>")]
