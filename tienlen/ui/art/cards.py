"""Card faces. Lengths are in hundredths of the card's width, so a card is 100 by 140.

The left 34 hold only the index, because that strip is all that shows of a card in a fan.
"""

import json
from functools import cache

import pygame

from tienlen.engine.cards import ACE, RANK_NAMES, Card
from tienlen.resources import asset_bytes
from tienlen.ui.art import svg
from tienlen.ui.art.backs import BACKS, card_back
from tienlen.ui.art.courts import court_figure
from tienlen.ui.art.drum import teeth_shape
from tienlen.ui.art.palette import IVORY, OLD_GOLD, Colour
from tienlen.ui.art.stock import CARD_ASPECT, CORNER, printed
from tienlen.ui.art.suits import suit_colour, suit_shape

__all__ = ["BACKS", "CARD_ASPECT", "CORNER", "card_back", "card_face", "rank_shape"]

_COURTS = ("J", "Q", "K")
# Below this width in pixels, the second index is a smudge.
_SMALL = 72


def card_face(
    card: Card, size: tuple[int, int], four_colour: bool, large_index: bool = False
) -> pygame.Surface:
    ink = suit_colour(card.suit, four_colour)
    unit = min(size[0] / 100, size[1] / 140)
    if large_index:
        body = svg.placed(_large_index(card, ink), 18.5 * unit, round(6 * unit), unit)
    else:
        body = svg.placed(_index(card, ink), 18.5 * unit, round(7.5 * unit), unit)
    if RANK_NAMES[card.rank] in _COURTS:
        return _with_figure(printed(body, size), card, ink)

    small = size[0] < _SMALL or large_index
    pip = _ace(card.suit, ink) if card.rank == ACE else _pip(card.suit, ink, 52)
    body += svg.placed(pip, size[0] * 0.65, size[1] * (0.7 if small else 0.53), unit)
    if not small:
        body += svg.placed(_index(card, ink), size[0] - 12.5 * unit, size[1] - 6.5 * unit, 0.47 * unit, 180)
    return printed(body, size)


def rank_shape(name: str, ink: Colour) -> str:
    """The rank as SVG, 100 units high, hanging centred from the origin."""
    return f'<path d="{_rank_outlines()[name]}" {svg.filled(ink)}/>'


def _index(card: Card, ink: Colour) -> str:
    """The rank over the suit, hanging from the origin."""
    rank = rank_shape(RANK_NAMES[card.rank], ink)
    return svg.placed(rank, 0, 0, 0.25) + svg.placed(_pip(card.suit, ink, 24), 0, 42.5)


def _large_index(card: Card, ink: Colour) -> str:
    """As large as the strip allows, so the widest ranks are narrowed."""
    name = RANK_NAMES[card.rank]
    wide = {"10": 0.26, "Q": 0.28, "K": 0.29, "A": 0.28}.get(name, 0.32)
    rank = f'<g transform="scale({wide} 0.33)">{rank_shape(name, ink)}</g>'
    return rank + svg.placed(_pip(card.suit, ink, 29), 0, 52)


def _pip(suit: int, ink: Colour, height: float) -> str:
    return svg.placed(suit_shape(suit, svg.filled(ink)), 0, 0, height / 100)


def _ace(suit: int, ink: Colour) -> str:
    """The sign in the rim of a drum, sized and nudged for each suit to look centred."""
    rim = f'<g {svg.stroked(OLD_GOLD, 0.7)}><circle r="29.3"/><circle r="24"/></g>'
    rim += f"<g {svg.filled(OLD_GOLD)}>{teeth_shape(36, 24.6, 28.6)}</g>"
    return rim + svg.placed(_pip(suit, ink, (38, 36, 41, 34)[suit]), 0, (-1.5, -2, 0, 2.6)[suit])


def _with_figure(face: pygame.Surface, card: Card, ink: Colour) -> pygame.Surface:
    width, height = face.get_size()
    margin, line = max(2, round(width * 0.05)), max(1, round(width / 160))
    left = int(width * 0.35) + 1
    panel = pygame.Rect(left, margin, width - margin - left, height - 2 * margin)
    face.fill(OLD_GOLD, panel)
    panel.inflate_ip(-2 * line, -2 * line)
    face.fill(IVORY, panel)
    face.blit(court_figure(card, panel.size, ink), panel)
    return face


@cache
def _rank_outlines() -> dict[str, str]:
    outlines: dict[str, str] = json.loads(asset_bytes("cards", "ranks.json"))
    return outlines
