"""The characters' faces, from the drawings that tools/assets/portraits.py prepares."""

from typing import Literal, get_args

import pygame
from pygame import Surface

from tienlen.resources import asset_bytes
from tienlen.ui.art import svg
from tienlen.ui.kit import shapes, theme
from tienlen.ui.kit.canvas import Canvas, Point

Expression = Literal["calm", "pleased", "surprised", "worried", "glum"]
EXPRESSIONS: tuple[Expression, ...] = get_args(Expression)
SIDE = 640  # of each drawing
FACE = '<g id="'  # starts each line of a drawing that belongs to one expression only
HIDDEN = ' display="none"'  # on all but one, so that the file looks right in a viewer


def draw_portrait(
    canvas: Canvas,
    id: str,
    centre: Point,
    diameter: float,
    expression: Expression = "calm",
    ring: theme.Colour = theme.TRIM,
) -> None:
    canvas.image(prepare(canvas, id, diameter, expression), centre)
    canvas.disc(centre, diameter, theme.CLEAR, ring, max(1.5, diameter / 48))


def prepare(canvas: Canvas, id: str, diameter: float, expression: Expression = "calm") -> Surface:
    """Draws it into the canvas's cache, so that a still frame can spare a busy one the work."""
    side = max(2, canvas.px(diameter))
    return canvas.cached(("portrait", id, expression, side), lambda: portrait(id, expression, side))


def portrait(id: str, expression: Expression, side: int) -> Surface:
    """Round, and `side` pixels across."""
    lines = asset_bytes("portraits", f"{id}.svg").decode().splitlines()[1:-1]
    shown = (line for line in lines if not line.startswith(FACE) or line.startswith(FACE + expression))
    body = "".join(shown).replace(HIDDEN, "")
    picture = svg.render(svg.placed(body, 0, 0, side / SIDE), (side, side))
    disc = shapes.rounded_box((side, side), side, (255, 255, 255, 255), None, 0)
    picture.blit(disc, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return picture
