"""The blank card that faces and backs are printed on."""

import pygame

from tienlen.ui.art import svg
from tienlen.ui.art.palette import EDGE, IVORY

CARD_ASPECT = 5 / 7
CORNER = 0.075


def printed(body: str, size: tuple[int, int]) -> pygame.Surface:
    """An ivory card with an edge line, bearing the SVG `body`, whose unit is the pixel."""
    width, height = size
    radius, line = CORNER * width, max(1, round(width / 220))
    blank = svg.rounded((-1, -1, width + 2, height + 2), 0, svg.filled(EDGE))
    blank += svg.rounded((line, line, width - 2 * line, height - 2 * line), radius - line, svg.filled(IVORY))
    return svg.render_rounded(blank + body, size, radius)
