"""People as busts and as round portraits, from the drawings that tools/assets/portraits.py prepares."""

from typing import Literal, get_args

import pygame
from pygame import Surface

from tienlen.resources import asset_bytes
from tienlen.storage.settings import Face
from tienlen.ui.art import svg
from tienlen.ui.kit import shapes, theme
from tienlen.ui.kit.canvas import Canvas, Point

Expression = Literal[
    "calm", "pleased", "surprised", "worried", "glum", "thinking", "resigned", "sly", "shocked", "joyful"
]
EXPRESSIONS: tuple[Expression, ...] = get_args(Expression)
PLAYER_FACES: tuple[Face, ...] = get_args(Face)
TEACHER = "tu"  # Bà Tư, who speaks in lessons, puzzles and practice

BUST_SIZE = (690, 920)  # in the units of a drawing
BUST_ASPECT = BUST_SIZE[0] / BUST_SIZE[1]
# Shares of a bust's height, from its top. Hats and buns rise above HEAD_TOP.
HEAD_TOP, CHIN = 0.12, 0.61

FACE = '<g class="'  # starts each line of a drawing that belongs to one expression only
HIDDEN = ' display="none"'  # on all but one expression, so that the file looks right in a viewer
HEAD = '<g id="head">'  # opens the group that an expression tilts

# Degrees by which the head leans forward.
_TILTS = {"surprised": -2, "glum": 7, "thinking": 3, "resigned": -4, "sly": 4, "shocked": -6, "joyful": -6}
_NECK = "392 530"  # what the head turns about
_ROUND_LEFT, _ROUND_TOP, _ROUND_SIDE = 25, 40, 640  # the square of a drawing that a round portrait shows


def draw_portrait(
    canvas: Canvas,
    id: str,
    centre: Point,
    diameter: float,
    expression: Expression = "calm",
    ring: theme.Colour = theme.TRIM,
) -> None:
    canvas.image(canvas.picture(portrait, id, expression, max(2, canvas.px(diameter))), centre)
    canvas.disc(centre, diameter, theme.CLEAR, ring, max(1.5, diameter / 48))


def portrait(id: str, expression: Expression, side: int) -> Surface:
    """The head on a coloured disc, `side` pixels across."""
    scale = side / _ROUND_SIDE
    body = svg.placed("".join(_drawing(id, expression)), -_ROUND_LEFT * scale, -_ROUND_TOP * scale, scale)
    picture = svg.render(body, (side, side))
    disc = shapes.rounded_box((side, side), side, (255, 255, 255, 255), None, 0)
    picture.blit(disc, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def bust(id: str, expression: Expression, height: int, mirrored: bool = False) -> Surface:
    """The person from the chest up, on a clear surface `height` pixels tall and BUST_ASPECT as wide.

    They face the viewer's right, or the left if `mirrored`. The neck is midway across.
    """
    _, person = _drawing(id, expression)
    width, scale = max(1, round(height * BUST_ASPECT)), height / BUST_SIZE[1]
    picture = svg.render(svg.placed(person, 0, 0, scale), (width, height))
    return pygame.transform.flip(picture, True, False) if mirrored else picture


def _drawing(id: str, expression: Expression) -> tuple[str, str]:
    """The SVG of the coloured ground, and of the person with that expression."""
    _, ground, *lines, _ = asset_bytes("portraits", f"{id}.svg").decode().splitlines()
    shown = (line for line in lines if not line.startswith(FACE) or line.startswith(FACE + expression))
    tilted = f'<g transform="rotate({_TILTS.get(expression, 0)} {_NECK})">'
    return ground, "".join(shown).replace(HIDDEN, "").replace(HEAD, tilted)
