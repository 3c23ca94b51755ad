"""A medal for each trophy. An emblem fills a circle of radius 30 about the origin."""

import math
from collections.abc import Callable

import pygame
from pygame import Surface

from tienlen.ui.art import svg
from tienlen.ui.art.drum import star_shape
from tienlen.ui.art.scenery.nature import flower, lotus
from tienlen.ui.art.scenery.pen import both_sides, box, dot, graded, line, mix, oval, put, shape
from tienlen.ui.art.scenery.things import lantern, leaf_hat, sampan
from tienlen.ui.art.suits import suit_shape

MEDAL_ASPECT = 100 / 116
_GOLD, _DARK_GOLD, _CREAM, _INK = "#e9be66", "#a6782c", "#fbf0d8", "#2a1a1c"
_RED, _JADE, _BLUE, _PLUM, _ICE = "#a81c26", "#16684f", "#24447e", "#64284e", "#e2f2ff"
_PINK, _STEEL, _WOOD = "#f7b0b4", "#dfe6ea", "#c98a4a"


def _star(x: float, y: float, size: float, colour: str = _GOLD) -> str:
    return put(x, y, f'<g fill="{colour}">{star_shape(5, 0.45, 1)}</g>', size=size)


def _card(x: float, y: float, turn: float, suit: int, size: float = 1) -> str:
    face = svg.rounded((-13, -19, 26, 38), 3.5, f'fill="{_CREAM}" stroke="{_INK}" stroke-width="0.8"')
    sign = put(0, 0, suit_shape(suit, f'fill="{_RED if suit > 1 else _INK}"'), size=0.19)
    return put(x, y, face, sign, turn=turn, size=size)


def _cleaver() -> str:
    blade = shape("M-26-14H8V12Q-10 16-26 11Z", _STEEL) + shape(
        "M-26 6Q-10 11 8 7V12Q-10 16-26 11Z", "#9fb0ba"
    )
    return (
        line("M8-9H27", _WOOD, 8)
        + blade
        + dot(-20, -8, 2.2, _INK)
        + dot(15, -9, 1.2, _INK)
        + dot(23, -9, 1.2, _INK)
    )


def _pig(eye: str = dot(9, -5, 2.3, _INK)) -> str:
    """A 2 is called a pig."""
    ear = shape("M7-17Q17-28 24-22Q26-14 20-7Z", "#e8848e")
    snout = oval(0, 7, 10.5, 7.5, "#e8848e") + both_sides(oval(3.8, 7, 1.7, 2.8, "#8a3040"))
    return both_sides(ear) + oval(0, 1, 23, 21, _PINK) + snout + both_sides(eye)


def _snowflake() -> str:
    arm = line("M0 0V-26M0-15l-7-7M0-15l7-7", _ICE, 3.2)
    return "".join(put(0, 0, arm, turn=turn) for turn in range(0, 360, 60))


def _dragon() -> str:
    body = "M-26 12Q-22-6-14 4T-2 12T6-4T14-12"
    head = shape("M9-17Q16-23 22-15L29-12Q28-6 21-6L13-6Z", _GOLD) + dot(19, -14, 1.4, _INK)
    horns = line("M13-19L8-26M17-20L15-27M26-7q2 7-4 9", _CREAM, 1.6)
    legs = line("M-16 4l-2 10h-3M7 4l7 6h3", _GOLD, 2.4)
    return legs + line(body, _GOLD, 7.5) + line(body, _CREAM, 1.4) + horns + head


def _bowl() -> str:
    sticks = line("M-12-6L24-24M-6-5L27-17", _WOOD, 2.4)
    bowl = shape("M-24-2H24Q23 15 10 19V23H-10V19Q-23 15-24-2Z", _CREAM)
    return sticks + bowl + line("M-19 6q5-4 9.5 0t9.5 0t9.5 0t9.5 0", _BLUE, 1.8)


def _teapot() -> str:
    """The champion's drink."""
    handle, spout = (
        line("M14-5Q29-8 26 4T14 13", _CREAM, 3.4),
        shape("M-13 12Q-24 10-28-9L-23-9Q-20 1-13 0Z", _CREAM),
    )
    pot = oval(0, 5, 18, 15, _CREAM) + box(-10, 17, 20, 4, _CREAM) + shape("M-10-10Q0-20 10-10Z", _GOLD)
    return handle + spout + pot + dot(0, -18, 3, _GOLD) + put(0, 5, flower(_BLUE, _CREAM), size=0.8)


def _firecracker() -> str:
    tube = box(-9, -10, 18, 36, "#e8402f") + box(-9, -10, 18, 5, _GOLD) + box(-9, 21, 18, 5, _GOLD)
    fuse = line("M0-10q0-7 5-10", _CREAM, 1.8) + put(6, -22, f'<g fill="#ffd84a">{star_shape(8, 3.5, 9)}</g>')
    return put(0, 0, tube, shape("M0 1L6 8L0 15L-6 8Z", _GOLD), fuse, turn=28, size=0.95)


def _broom() -> str:
    straws = line("M-3 6L-8 25M0 6V26M3 6L8 25", _DARK_GOLD, 1)
    head = shape("M-5 0H5Q9 14 16 24Q0 30-16 24Q-9 14-5 0Z", _GOLD) + straws + box(-6, -1, 12, 5, _RED)
    return (
        put(0, 0, line("M0-27V0", _WOOD, 4), head, turn=32)
        + _star(-17, -12, 6, _CREAM)
        + _star(19, 12, 4, _CREAM)
    )


def _kite() -> str:
    sail = shape("M6-27L23-12L2 10L-9-15Z", _CREAM) + shape("M6-27L5-13L-9-15ZM5-13L23-12L2 10Z", "#f2772e")
    return sail + line("M2 10Q0 22-10 16T-22 16", _GOLD, 2)


def _round_table() -> str:
    turns = (math.tau * at / 6 for at in range(6))
    stools = (dot(22 * math.sin(turn), 22 * math.cos(turn), 5.5, _CREAM) for turn in turns)
    return "".join(stools) + dot(0, 0, 14, _GOLD) + dot(0, 0, 11, _JADE)


def _pairs() -> str:
    spots = ((-11, -12), (11, -12), (-11, 12), (11, 12))
    return "".join(_card(x - 3, y, -10, 0, 0.48) + _card(x + 3, y, 10, 3, 0.48) for x, y in spots)


# By trophy: the enamel's colour, and the emblem.
EMBLEMS: dict[str, tuple[str, Callable[[], str]]] = {
    "first_win": (_JADE, lambda: put(0, 15, lotus(), size=0.78)),
    "chop": (_RED, lambda: put(0, 1, _cleaver(), turn=24, size=0.92)),
    "caught_two": (_PLUM, lambda: _pig(line("M6-8l6 6m0-6l-6 6", _INK, 1.8))),
    "no_pass": (
        _BLUE,
        lambda: (
            put(0, 8, sampan(_WOOD, _CREAM, shape("M-30-10V-110Q50-80 50-16Z", _CREAM)), size=0.29)
            + line("M-20 18q5-4 10 0t10 0t10 0t10 0", _ICE, 2)
        ),
    ),
    "long_run": (_RED, _dragon),
    "escape": (_BLUE, _kite),
    "no_twos": (_JADE, _bowl),
    "freeze": (_BLUE, _snowflake),
    "hat_trick": (
        _PLUM,
        lambda: "".join(put(x, y, leaf_hat(), size=0.85) for x, y in ((0, -10), (-13, 11), (13, 11))),
    ),
    "champion_beaten": (_RED, _teapot),
    "full_table": (_PLUM, _round_table),
    "spade_three": (
        _JADE,
        lambda: "".join(
            put(x, y, suit_shape(0, f'fill="{_CREAM}"'), size=0.23) for x, y in ((0, -13), (-13, 9), (13, 9))
        ),
    ),
    "comeback": (
        _BLUE,
        lambda: (
            _pig()
            + put(
                11,
                -13,
                svg.rounded((-11, -3.5, 22, 7), 3, f'fill="{_CREAM}"'),
                box(-3, -3.5, 6, 7, _WOOD),
                turn=35,
            )
        ),
    ),
    "four_pairs": (_RED, _pairs),
    "bomb_finish": (_PLUM, _firecracker),
    "instant_win": (_BLUE, lambda: shape("M7-27L-15 5H-2L-7 27L16-7H3Z", "#ffd84a")),
    "clean_sweep": (_JADE, _broom),
    "over_chop": (_RED, lambda: both_sides(put(-5, -1, _cleaver(), turn=52, size=0.8))),
    "freeze_all": (
        _BLUE,
        lambda: "".join(put(x, y, _snowflake(), size=0.47) for x, y in ((0, -14), (-13, 9), (13, 9))),
    ),
    "finalist": (_PLUM, lambda: put(0, -31, lantern("#e8402f"), size=0.92)),
}


def medal(id: str, height: int, is_won: bool = True) -> Surface:
    """The medal with its ribbons. One that is not won is only a shadow of itself."""
    enamel, emblem = EMBLEMS[id]
    ribbon = shape("M4 30L26 22L38 58L25 55L18 66Z", "#c8282e") + line("M15 28L26 54", _GOLD, 2)
    turns = (math.tau * at / 20 for at in range(20))
    scallops = "".join(dot(42 * math.sin(turn), 42 * math.cos(turn), 7, _DARK_GOLD) for turn in turns)
    ring = graded(_circle(44), -44, 44, (0, "#fbe3a4", 1), (0.5, _GOLD, 1), (1, "#c4933c", 1))
    face = graded(
        _circle(36), -36, 36, (0, mix(enamel, "#ffffff", 0.12), 1), (1, mix(enamel, "#000000", 0.25), 1)
    )
    body = (
        both_sides(ribbon)
        + scallops
        + ring
        + dot(0, 0, 37.5, _DARK_GOLD)
        + face
        + put(0, 0, emblem(), size=1.05)
    )
    scale, width = height / 116, round(height * MEDAL_ASPECT)
    picture = svg.render(svg.placed(body, width / 2, 49.5 * scale, scale), (width, height))
    return picture if is_won else shadow_of(picture)


def _circle(radius: float) -> str:
    return f"M{-radius} 0a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0Z"


def shadow_of(picture: Surface) -> Surface:
    """Grey and faint, for a prize that is still to be won."""
    grey = pygame.transform.grayscale(picture)
    grey.fill((200, 170, 160, 110), special_flags=pygame.BLEND_RGBA_MULT)
    return grey
