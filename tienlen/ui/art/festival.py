"""What a house is hung with at Tết: apricot blossom and silk lanterns."""

import pygame

from tienlen.ui.art import svg
from tienlen.ui.art.palette import GOLD, LACQUER, OLD_GOLD

LANTERN_ASPECT = 0.6
_SILK, _SILK_LIT, _BARK = (226, 52, 44), (248, 110, 62), (44, 16, 14)
# Each limb of the branch with its thickness, and each flower with its size, in a square of 100.
_LIMBS = (
    ("M-2 102Q14 80 26 68T52 46T84 22", 2.6),
    ("M20 75Q18 56 26 42T30 16", 1.7),
    ("M38 57Q54 62 66 58T90 56", 1.5),
    ("M52 46Q50 32 58 18", 1.1),
    ("M10 87Q30 90 48 82", 1.3),
)
_FLOWERS = (
    *((84, 22, 11), (71, 33, 14), (58, 17, 12), (49, 36, 9), (54, 47, 15), (30, 15, 12), (32, 31, 9)),
    *((22, 46, 14), (90, 56, 9), (74, 56, 13), (59, 63, 9), (36, 60, 11), (20, 70, 15), (48, 82, 13)),
    *((32, 88, 9), (93, 14, 5), (60, 7, 5), (28, 5, 5), (57, 78, 5)),
)


def _flower(x: float, y: float, size: float, turn: float) -> str:
    petal = f'<ellipse cy="-27" rx="17" ry="22" {svg.filled(GOLD)}/>'
    petals = "".join(svg.placed(petal, 0, 0, 1, 72 * at) for at in range(5))
    return svg.placed(petals + f'<circle r="9" {svg.filled(LACQUER)}/>', x, y, size / 100, turn)


def blossom(side: int, turn: int) -> pygame.Surface:
    return svg.render(_flower(side / 2, side / 2, side, turn), (side, side))


def branch(side: int) -> pygame.Surface:
    """In flower, growing from the lower left corner."""
    limbs = "".join(f'<path d="{path}" {svg.stroked(_BARK, width)}/>' for path, width in _LIMBS)
    flowers = "".join(_flower(x, y, size, 7 * x) for x, y, size in _FLOWERS)
    return svg.render(svg.placed(limbs + flowers, 0, 0, side / 100), (side, side))


def lantern(height: int) -> pygame.Surface:
    ribs = "".join(f'<ellipse cy="36" rx="{rx}" ry="29" {svg.stroked(GOLD, 0.7)}/>' for rx in (9, 20, 28))
    tassel = "".join(f'<path d="M{x / 2} 77L{x} 99" {svg.stroked(GOLD, 1.3)}/>' for x in range(-4, 5, 2))
    body = (
        f'<path d="M0 0V78" {svg.stroked(OLD_GOLD, 1.2)}/>{tassel}'
        f'<ellipse cy="36" rx="28" ry="29" {svg.filled(_SILK)}/>'
        f'<ellipse cy="36" rx="15" ry="25" {svg.filled(_SILK_LIT)}/>{ribs}'
        + "".join(svg.rounded((-10, y, 20, 7), 2, svg.filled(GOLD)) for y in (3, 62))
        + f'<circle cy="76" r="3" {svg.filled(GOLD)}/>'
    )
    width = round(height * LANTERN_ASPECT)
    return svg.render(svg.placed(body, width / 2, 0, height / 100), (width, height))


def snowflake(side: int) -> pygame.Surface:
    arm = f'<path d="M0 0V-46M0-26l-13-12M0-26l13-12" {svg.stroked((226, 242, 255), 7)}/>'
    arms = "".join(svg.placed(arm, 0, 0, 1, 60 * at) for at in range(6))
    return svg.render(svg.placed(arms, side / 2, side / 2, side / 100), (side, side))
