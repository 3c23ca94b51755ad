"""Hoàn Kiếm lake on an autumn morning: the Turtle Tower, the red bridge and the willows."""

import random

from tienlen.ui.art.scenery.nature import birds, foliage, grass, treeline
from tienlen.ui.art.scenery.pen import (
    arch,
    both_sides,
    box,
    dot,
    glitter,
    glow,
    line,
    mist,
    oval,
    put,
    shape,
    through,
    wash,
    water,
)
from tienlen.ui.art.scenery.things import LAMP, lady, roof

_SHORE, _RED, _BARK = 362, "#dc3226", "#22261e"
_GREEN, _AUTUMN = ("#27503f", "#3a6a48", "#648a4c"), ("#8a5a2a", "#d08a2e", "#f2bc48")


def _turtle_tower() -> str:
    def storey(foot: int, half: int, height: int, doors: tuple[int, ...]) -> str:
        tip = -height * 0.8
        pointed = f"M-7 0V{tip + 14}Q-6 {tip + 4} 0 {tip}Q6 {tip + 4} 7 {tip + 14}V0Z"
        openings = (put(x, 0, line(pointed, "#f0e8d0", 4), shape(pointed, "#3a4038")) for x in doors)
        moss = shape(
            f"M{-half} {-height}h{2 * half}v6q-8 9-12 1t-14 2t-16-2t-18 3L{-half} {9 - height}Z",
            "#7d8468",
            0.6,
        )
        cornice = box(-half - 4, -height - 4, 2 * half + 8, 5, "#6a6c5a")
        corners = both_sides(line(f"M{half + 2} {-height - 3}q5-1 5-8", "#6a6c5a", 2.6))
        wall = box(-half, -height, 2 * half, height, "#d8d0b4") + box(half - 9, -height, 9, height, "#a8a88e")
        return put(0, foot, wall, moss, *openings, cornice, corners)

    lookout = box(-17, -132, 34, 36, "#d8d0b4") + box(11, -132, 6, 36, "#a8a88e")
    lookout += dot(0, -114, 8, "#f0e8d0") + dot(0, -114, 6, "#3a4038")
    top = put(0, -130, roof(26, 16, "#6a6450", "#8f8c74", 7, 0.5)) + line("M0-146v-9", "#6a6c5a", 2.4)
    balustrade = box(-30, -101, 60, 7, "#bcb89c")
    return lookout + top + balustrade + storey(-52, 38, 38, (-23, 0, 23)) + storey(0, 50, 48, (-30, 0, 30))


def _red_bridge() -> str:
    """Thê Húc, where the morning light rests."""

    def deck(x: float) -> float:
        return -46 + x * x / 1300

    spans = range(-190, 191, 10)
    piles = "".join(
        f"M{x} {deck(x):.0f}V0M{x + 7} {deck(x):.0f}V0M{x - 2} -9h11" for x in range(-172, 172, 30)
    )
    posts = "".join(f"M{x} {deck(x):.0f}v-21" for x in spans[::2])
    crosses = "".join(
        through(((x, deck(x) - rise), (x + 20, deck(x + 20) - 16 + rise)))
        for x in spans[:-2:2]
        for rise in (0, 16)
    )
    walkers = put(-30, -44, lady("#fffaf0"), size=0.56) + put(50, -43, lady("#f7c53b"), size=0.54)
    rails = line(through((x, deck(x) - 16) for x in spans), _RED, 2.8) + line(
        through((x, deck(x)) for x in spans), _RED, 6
    )
    return line(piles, "#a8241e", 3) + walkers + line(crosses, _RED, 1.1) + line(posts, _RED, 3) + rails


def _temple_gate() -> str:
    wall = box(-32, -50, 64, 50, "#e8dcbc") + arch(0, 0, 24, 36, "#7a241e")
    upper = box(-22, -88, 44, 30, "#e8dcbc") + dot(0, -73, 8, "#7a241e") + dot(0, -73, 5, LAMP)
    roofs = put(0, -48, roof(42, 14, "#8a4630", "#d8c4a4", 7)) + put(
        0, -86, roof(34, 20, "#8a4630", "#d8c4a4", 8)
    )
    return wall + upper + both_sides(box(19, -38, 6, 30, _RED)) + roofs


def _old_quarter() -> str:
    rng, parts = random.Random(4), []
    for x in range(0, 1600, 36):
        top = _SHORE - rng.uniform(62, 104)
        parts.append(
            shape(f"M{x} {_SHORE}V{top:.0f}h-3l9-10h22l9 10h-3V{_SHORE}Z", rng.choice(("#b4b48e", "#a8ae8c")))
        )
        parts += [box(x + aside, top + 8, 6, 11, "#dcd4a4") for aside in (7, 21)]
    return "".join(parts)


def _willow() -> str:
    rng, parts = random.Random(7), []
    boughs = "M1640 250Q1540 130 1420 60Q1300 0 1130 16M1560 160Q1540 60 1470-10M1420 60Q1330 60 1270 44"
    for colour in ("#7d9c4a", "#3f6e3c", "#1f4432"):
        for x in range(1110, 1620, 30):
            x += rng.randrange(-12, 12)
            length, leaves = rng.uniform(0.5, 1) * (70 + (x - 1100) * 0.38), ""
            strand = [(x - (y / 60) ** 2 * 1.4, y - 6) for y in range(0, int(length), 8)]
            for at, (u, v) in enumerate(strand):
                side = (-1) ** at
                leaves += f"M{u:.0f} {v}q{side * 8} 5 {side * 7} 18q{-side * 7}-7 {-side * 7}-18"
            parts.append(line(through(strand), colour, 0.9) + shape(leaves, colour))
    third = len(parts) // 3
    return "".join(
        (
            *parts[:third],
            line(boughs, _BARK, 7),
            line("M1650 290Q1560 140 1470 88", _BARK, 16),
            *parts[third:],
        )
    )


def _flower_bicycle() -> str:
    rng, blooms = random.Random(3), []
    for x, y, colour in ((-52, -70, "#f7c53b"), (-14, -74, "#ee7fa0"), (-34, -88, "#fffaf0")):
        blooms.append(oval(x, y + 4, 21, 14, "#27503f"))
        for _ in range(24):
            u, v = x + rng.uniform(-18, 18), y + rng.uniform(-11, 9)
            blooms.append(dot(u, v, 4.2, colour) + dot(u, v, 1.3, "#d08a2e"))
    wheels = "".join(
        line(f"M{x} -44a22 22 0 1 0 .1 0", "#12201e", 3)
        + line(f"M{x - 21} -22h42M{x} -43v42M{x - 15} -37l30 30M{x + 15} -37l-30 30", "#12201e", 0.6)
        for x in (-34, 38)
    )
    frame = line(
        "M-34-22L-4-20L26-52L38-22M-34-22L-12-48L-4-20M-12-48l-2-8h8M26-52L22-68L10-70", "#12201e", 3
    )
    return (
        wheels
        + frame
        + "".join(blooms)
        + shape("M-72-62H4L-4-46H-64Z", "#b9853c")
        + line("M-68-56H0M-66-51H-2", "#7a5224", 1)
    )


def picture() -> str:
    bank = "".join(
        (
            _old_quarter()
            + treeline(-60, 1660, _SHORE, 62, "#84a07c")
            + treeline(-60, 560, _SHORE, 50, "#5f866a")
            + treeline(500, 960, _SHORE, 92, "#527a60"),
            line("M110 362v-40M170 362v-40M420 362v-30", _BARK, 5) + box(0, 357, 900, 5, "#4a6a50"),
            foliage(130, 312, 110, 40, _GREEN, 9) + foliage(420, 326, 70, 28, _AUTUMN, 7),
            foliage(1470, 280, 130, 72, _GREEN, 10) + foliage(1350, 300, 66, 48, _AUTUMN, 7),
            foliage(950, 336, 44, 24, _GREEN, 7)
            + box(896, 354, 96, 8, "#5a6450")
            + box(1320, 348, 280, 14, "#5a6450"),
            put(1160, _SHORE, _red_bridge()) + put(1390, 350, _temple_gate(), size=1.05),
        )
    )
    islet = (
        oval(0, 2, 112, 12, "#3f6e3c")
        + put(0, -4, _turtle_tower(), size=1.3)
        + grass(-96, 96, 2, 12, "#648a4c")
    )
    image = f'<g transform="scale(1 -0.5)" opacity="0.2">{islet}</g>'
    falling = ((1040, 130, 20), (930, 90, 80), (990, 210, -30), (1110, 230, 50))
    return "".join(
        (
            wash(0, _SHORE, "#1f4a50", "#44746c", "#b0b888", "#f7dc9c", "#f7dc9c"),
            glow(880, 196, 380, "#ffe9b0", 0.8)
            + dot(880, 196, 46, "#fff6d8")
            + birds(640, 110, 5, "#f7f0dc"),
            water(_SHORE, bank, "#17443e", "#8fb088", 0.4) + bank + mist(330, 392, "#fff2cc", 0.16),
            glitter(890, 368, 460, 44, "#fff2cc") + put(730, 396, image, islet) + _willow(),
            *(put(x, y, shape("M-8 0Q0-7 9 0Q0 6-8 0Z", "#f2a83a"), turn=turn) for x, y, turn in falling),
            shape("M0 420Q440 420 560 500H0Z", "#3f6e48") + grass(0, 190, 426, 22, "#3f6e48"),
            put(290, 446, _flower_bicycle(), size=1.2, turn=5),
        )
    )
