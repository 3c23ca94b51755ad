"""The blank card that faces and backs are printed on."""

from functools import lru_cache

import pygame

from tienlen.ui.art import svg
from tienlen.ui.art.palette import EDGE, IVORY

CARD_ASPECT = 5 / 7
CORNER = 0.075


def printed(body: str, size: tuple[int, int]) -> pygame.Surface:
    """An ivory card with an edge line, bearing the SVG `body`, whose unit is the pixel."""
    paper, outline = _blank(size)
    card = paper.copy()
    card.blit(svg.render(body, size), (0, 0))
    # Corners are cut last, so that they keep the edge's colour and leave no dark fringe when scaled.
    card.blit(outline, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return card


@lru_cache(maxsize=4)
def _blank(size: tuple[int, int]) -> tuple[pygame.Surface, pygame.Surface]:
    """The uncut paper, and a white mask in the card's shape."""
    width, height = size
    radius, line = CORNER * width, max(1, round(width / 220))
    paper = pygame.Surface(size, pygame.SRCALPHA)
    paper.fill(EDGE)
    inside = svg.rounded((line, line, width - 2 * line, height - 2 * line), radius - line, svg.filled(IVORY))
    paper.blit(svg.render(inside, size), (0, 0))
    return paper, svg.render_in((255, 255, 255), svg.rounded((0, 0, width, height), radius, ""), size)


def padded(card: pygame.Surface, margin: int = 2) -> pygame.Surface:
    """The card inside a clear margin. Without one, rotozoom leaves its sides jagged."""
    surface = pygame.Surface((card.width + 2 * margin, card.height + 2 * margin), pygame.SRCALPHA)
    surface.fill((*EDGE, 0))
    surface.blit(card, (margin, margin))
    return surface
