"""Đà Lạt in the morning mist: Lang Biang, the pines, the old railway station and hydrangeas."""

import math
import random

from tienlen.ui.art.scenery.nature import birds, cloud, grass
from tienlen.ui.art.scenery.pen import (
    both_sides,
    box,
    dot,
    glow,
    line,
    mist,
    mix,
    oval,
    put,
    ridge,
    shape,
    through,
    wash,
    water,
)
from tienlen.ui.art.scenery.things import LAMP

_SHORE, _HAZE, _PINE, _TILE, _WALL = 372, "#d8e6dc", "#12343a", "#c4552f", "#f5cf7a"


def _forest(left: int, right: int, foot: float, rise: float, height: float, colour: str) -> str:
    """Firs over a hill that is highest in the middle."""
    rng, crest, parts = random.Random(left + foot), [], []
    for x in range(left, right, int(height / 3.6)):
        y, tall = (
            foot - rise * math.sin(math.pi * (x - left) / (right - left)),
            height * rng.uniform(0.6, 1.1),
        )
        side = ((0.26, 0), (0.1, 0.36), (0.19, 0.34), (0.06, 0.66), (0.12, 0.64), (0, 1))
        outline = [*side, *((-u, v) for u, v in reversed(side))]
        parts.append(shape(through((x + u * tall, y + 3 - v * tall) for u, v in outline), colour))
        crest.append((x, y))
    return "".join(parts) + shape(through([(left, _SHORE), *crest, (right, _SHORE)]), colour)


def _pine(height: float, seed: int) -> str:
    """The three-needled pine: a bare trunk, and flat tufts at the ends of its boughs."""
    rng, parts = (
        random.Random(seed),
        [shape(f"M-7 0Q0 {-height / 2} -1 {-height}h3Q7 {-height / 2} 7 0Z", "#1c2a2e")],
    )
    for at in range(11):
        y, reach = -height * (1 - at * 0.052), (-1) ** at * (8 + at * 6.5) * rng.uniform(0.7, 1.2)
        parts.append(
            line(f"M2 {y + 18:.0f}Q{reach * 0.6:.0f} {y + 18:.0f} {reach:.0f} {y + 3:.0f}", "#1c2a2e", 2.4)
        )
        for colour, lift in (("#2f6058", 3), (_PINE, 0)):
            for aside in (-15, 0, 15):
                x, v = reach + aside + rng.uniform(-4, 4), y + 5 - lift + abs(aside) / 4
                spikes = ((math.pi * step / 18, 21 if step % 2 else 12) for step in range(19))
                parts.append(
                    shape(
                        through((x + r * math.cos(a), v - r * math.sin(a) * 0.8) for a, r in spikes), colour
                    )
                )
    return "".join(parts)


def _station() -> str:
    def gable(top: float) -> str:
        panes = (
            box(x, y, 8, 11, "#4f8fa8" if (x + y) % 3 else "#e8792f")
            for x in (-19, -9, 1, 11)
            for y in (-66, -53)
        )
        face = shape(f"M-44-36L0 {top}L44-36Z", _WALL) + box(-21, -68, 42, 28, "#fff2cc") + "".join(panes)
        return (
            face
            + line(f"M-46-36L0 {top}L46-36", _TILE, 7)
            + line(f"M-39-38L0 {top + 11}L39-38", "#fff2cc", 1.4)
        )

    wing = box(0, -38, 232, 38, _WALL) + shape("M0-36V-84H206L244-36Z", "#a8452c")
    wing += line("M0-72H214M0-60H224M0-48H233", "#8a3626", 1.2)
    wing += "".join(box(x, -28, 14, 18, "#3f6a78") for x in (150, 176, 202))
    doors = (box(x - 12, -26, 24, 26, LAMP if x % 88 == 0 else "#7a4a30") for x in range(-88, 89, 44))
    clock = dot(0, -88, 10, "#7a4a30") + dot(0, -88, 8.5, "#fffaf0") + line("M0-94v6l4 3", _PINE, 1.2)
    front = both_sides(put(88, 0, gable(-124))) + gable(-138) + clock + box(-140, -37, 280, 6, "#fff2cc")
    return both_sides(wing) + box(-134, -31, 268, 7, "#c99a52") + "".join(doors) + front


def _swan_boat() -> str:
    body = "M-34-20Q-20-10 10-12Q22-12 18-26Q12-44 24-46Q33-46 33-38L26-37Q24-34 28-24Q36-2 18 2H-24Z"
    canopy = line("M-18-12v-20M6-12v-20", "#fffaf0", 1.6) + shape("M-24-31Q-6-41 12-31Z", "#e85d75")
    riders = dot(-10, -23, 3.4, "#2a2430") + dot(0, -23, 3.4, "#2a2430") + box(-14, -20, 18, 9, "#35598f")
    return (
        oval(0, 5, 34, 3, "#ffffff", 0.3)
        + riders
        + canopy
        + shape(body, "#fffaf0")
        + shape("M32-42l9 5l-10 1Z", "#f2862e")
    )


def _hydrangea(x: float, y: float, radius: float, colour: str) -> str:
    leaf = shape("M0 0Q20-18 46 0Q20 18 0 0Z", "#1f5244") + line("M4 0H40", "#3f7f5c", 1)
    parts = [put(x, y + radius / 2, leaf, turn=turn, size=radius / 26) for turn in (-8, 40, 140, 188)]
    parts.append(dot(x, y, radius * 0.94, mix(colour, "#1c2450", 0.45)))
    for at in range(44):
        reach, angle = radius * 0.88 * math.sqrt(at / 44), at * 2.4
        u, v = reach * math.cos(angle), reach * math.sin(angle)
        tint = mix(colour, "#ffffff", max(0, 0.22 - (u + v) / radius * 0.26))
        floret = shape("M0 0C-6-7 6-7 0 0C7-6 7 6 0 0C6 7-6 7 0 0C-7 6-7-6 0 0Z", tint)
        parts.append(put(x + u, y + v, floret, turn=at * 37, size=radius / 21))
    return "".join(parts)


def picture() -> str:
    peaks = [
        (0, 290),
        (300, 240),
        (520, 262),
        (700, 190),
        (790, 96),
        (870, 190),
        (960, 112),
        (1060, 200),
        (1300, 236),
        (1600, 170),
    ]
    hills = [(0, 240), (180, 232), (420, 310), (700, 250), (900, 286), (1240, 226), (1600, 290)]
    bank = "".join(
        (
            _forest(-200, 640, 366, 44, 44, "#3f7474") + _forest(1060, 1900, 366, 70, 50, "#35686a"),
            shape("M520 372Q700 350 940 352T1420 372Z", "#6f9f5c") + put(950, 360, _station(), size=1.05),
        )
    )
    blue, pink, lilac = "#6f9be8", "#ee8fb8", "#a88ae0"
    blooms = (
        *(
            (70, 408, 30, lilac),
            (196, 420, 27, pink),
            (132, 432, 34, blue),
            (262, 446, 26, blue),
            (330, 456, 20, lilac),
        ),
        *(
            (1530, 404, 30, blue),
            (1404, 416, 28, lilac),
            (1466, 432, 35, pink),
            (1336, 440, 27, blue),
            (1270, 456, 21, pink),
        ),
    )
    return "".join(
        (
            wash(0, _SHORE, "#1f4a66", "#3f7490", "#8fb8bc", "#f5e6c4", "#f5e6c4"),
            glow(1130, 168, 330, "#fff2cc", 0.8) + dot(1130, 168, 34, "#fffbe8"),
            cloud(640, 130, 1, "#cfe2e0", 0.4) + cloud(1260, 110, 1.2, "#f0f0dc", 0.4),
            ridge([(x, y) for x, y in peaks], 330, "#3f6c88", "#b8d2cc") + birds(1010, 100, 4, "#27506a"),
            ridge([(x, y) for x, y in hills], _SHORE, "#5a8f94", _HAZE),
            _forest(300, 1300, 336, 36, 24, "#79a5a0") + mist(290, 372, "#f0f4e8", 0.7),
            water(_SHORE, bank, "#1c4a56", "#a8ccc4", 0.4) + bank + mist(350, 390, "#f0f4e8", 0.25),
            put(580, 410, _swan_boat(), size=1.05),
            shape("M1180 500Q1300 410 1600 380V500Z", _PINE) + shape("M440 500Q300 410 0 390V500Z", _PINE),
            put(1390, 440, _pine(320, 2)) + put(1530, 440, _pine(340, 5), size=1.12),
            grass(300, 470, 490, 50, _PINE) + grass(1150, 1300, 490, 50, _PINE),
            *(_hydrangea(*bloom) for bloom in blooms),
        )
    )
