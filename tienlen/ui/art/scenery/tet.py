"""New Year's Eve in the village yard: fireworks, apricot and peach in flower, and the pot of bánh chưng."""

import math
import random

from tienlen.ui.art.scenery.nature import flower, foliage, stars, treeline
from tienlen.ui.art.scenery.pen import both_sides, box, dot, glow, line, mix, oval, put, shape, wash
from tienlen.ui.art.scenery.things import LAMP, SILKS, lantern, lantern_string, railing, roof, sitter

_YARD, _RED, _GOLD, _WOOD = 384, "#d1282a", "#f7c948", "#3a1616"


def _firework(x: float, y: float, radius: float, colour: str) -> str:
    parts = [glow(0, 0, 150, colour, 0.35)]
    for count, near, far, tint in (
        (26, 56, 100, colour),
        (18, 30, 64, mix(colour, "#ffffff", 0.4)),
        (10, 8, 32, "#fff6dc"),
    ):
        for at in range(count):
            angle, reach = math.tau * (at + near) / count + near, far * (1 - 0.12 * (at % 2))
            u, v = math.cos(angle), math.sin(angle)
            tip = u * reach, v * reach + reach * reach / 900
            bend = f"{u * reach * 0.85:.0f} {v * reach * 0.85:.0f}"
            path = f"M{u * near:.0f} {v * near:.0f}Q{bend} {tip[0]:.0f} {tip[1]:.0f}"
            parts.append(line(path, tint, 1.7, 0.8) + dot(*tip, 2.6, mix(tint, "#ffffff", 0.5)))
    return put(x, y, *parts, size=radius / 100)


def _flowering_tree(seed: int, petals: tuple[str, ...], heart: str) -> str:
    rng, wood, blooms = random.Random(seed), [], []

    def grow(x: float, y: float, angle: float, length: float, depth: int) -> None:
        u, v = x + math.sin(angle) * length, y - math.cos(angle) * length
        bend = rng.uniform(-0.22, 0.22) * length
        wood.append(
            line(
                f"M{x:.0f} {y:.0f}Q{(x + u) / 2 + bend:.0f} {(y + v) / 2:.0f} {u:.0f} {v:.0f}",
                "#2a1214",
                1.7**depth * 1.3,
            )
        )
        for _ in range((3, 2, 2, 0, 0)[depth]):
            t = rng.uniform(0.2, 1.1)
            spot = x + (u - x) * t + rng.uniform(-8, 8), y + (v - y) * t + rng.uniform(-8, 8)
            blooms.append(
                put(*spot, flower(rng.choice(petals), heart), size=rng.uniform(0.45, 0.85), turn=t * 200)
            )
        if depth:
            for fork in (-0.72, 0.02, 0.72) if depth > 2 else (-0.45, 0.45):
                grow(
                    u, v, angle + fork + rng.uniform(-0.16, 0.16), length * rng.uniform(0.66, 0.88), depth - 1
                )

    grow(0, -30, 0, 58, 4)
    pot = shape("M-40-34H40Q40-6 26 0H-26Q-40-6-40-34Z", "#e8ecf4") + box(-44, -38, 88, 6, "#2f4f9f")
    pattern = line("M-28-17q7-10 14 0t14 0t14 0t14 0", "#2f4f9f", 2.4)
    envelopes = (
        line(f"M{x} {y}v-14", _GOLD, 0.8) + box(x - 5, y, 10, 16, _RED) + dot(x, y + 7, 2.4, _GOLD)
        for x, y in ((-58, -108), (44, -102), (84, -128))
    )
    return glow(0, -150, 190, petals[0], 0.25) + "".join((*wood, *blooms, *envelopes)) + pot + pattern


def _communal_house() -> str:
    couplet = box(62, -92, 18, 74, _RED) + "".join(
        put(71, y, shape("M0-5L5 0L0 5L-5 0Z", _GOLD)) for y in range(-82, -20, 14)
    )
    side = "".join(
        (
            box(0, -104, 206, 90, "#7a2a1e")
            + box(0, -96, 60, 82, LAMP)
            + box(86, -84, 46, 70, "#f7b05c")
            + box(148, -84, 46, 70, "#f7b05c"),
            line("".join(f"M{x} -84v70" for x in (*range(92, 132, 7), *range(154, 194, 7))), "#7a2a1e", 2),
            box(135, -104, 10, 90, _WOOD)
            + box(198, -104, 10, 90, _WOOD)
            + couplet
            + railing(84, 204, -15, 18, _WOOD),
            box(0, -14, 226, 14, "#8a5a4a") + box(0, -7, 96, 7, "#b9805c"),
        )
    )
    dragons = both_sides(
        line("M16-184q10-20 20-8t18-4t18 2t18-8", _GOLD, 4), shape("M10-192l12-12l4 12Z", _GOLD)
    )
    players = (
        both_sides(put(-16, -18, sitter("#2f6fb0", cards=True), size=0.8))
        + put(-38, -14, sitter(_RED, cards=True))
        + put(38, -14, sitter("#3f8f6a", "#e8e2dc", cards=True), flip=True)
    )
    return "".join(
        (
            glow(0, -70, 380, "#ff9a4a", 0.55) + both_sides(side) + players,
            put(0, -98, roof(262, 82, "#7d3024", "#e0a458", 34, 0.42)) + dragons,
            glow(0, -194, 30, _GOLD, 0.8) + dot(0, -194, 9, _GOLD),
            both_sides(*(put(x, -100, lantern(SILKS[0]), size=0.62) for x in (110, 172))),
        )
    )


def _festival_flag() -> str:
    colours = (_RED, _GOLD, "#2f8f6a", "#fff2cc", _RED)
    squares = "".join(
        box(at * 4.5, at * 4.5, 46 - at * 9, 46 - at * 9, colour) for at, colour in enumerate(colours)
    )
    fringe = shape("M46 0" + "l8 4l-8 3.6" * 6 + "l-3.6 8l-4-8" * 6 + "Z", _GOLD)
    return line("M0 0V-190", "#c9945c", 2.4) + put(1, -186, fringe, squares, turn=4)


def _cooking_pot() -> str:
    flames = shape(
        "M-24 0Q-30-14-18-24Q-16-14-10-14Q-10-28 0-32Q2-18 10-16Q14-24 20-26Q30-10 24 0Z", "#ff8a2a"
    )
    heart = shape("M-12 0Q-14-10-4-16Q0-8 6-14Q16-6 12 0Z", "#ffe9a0")
    pot = shape("M-27-66H27Q32-40 25-20H-25Q-32-40-27-66Z", "#34282e") + oval(0, -67, 30, 5, "#5a4a50")
    steam = line("M-10-78q-9-12 0-22t-2-22M10-78q9-12 0-22t2-26", "#ffe9d8", 4, 0.3)
    watchers = put(-62, 2, sitter("#f7c53b"), size=0.85) + put(
        66, 2, sitter("#7a3f6e", "#e8e2dc"), size=1.1, flip=True
    )
    return (
        glow(0, -14, 120, "#ffa84a", 0.75)
        + pot
        + flames
        + heart
        + steam
        + line("M-32 2L10-3M32 2L-8-3", _WOOD, 5)
        + watchers
    )


def _offerings() -> str:
    cake = box(-16, -30, 32, 30, "#3f8f4a") + line("M-6-30V0M6-30V0M-16-20h32M-16-10h32", "#f3e6b0", 1.3)
    cake += shape("M0-23L8-15L0-7L-8-15Z", _RED)
    melon = dot(0, -22, 22, "#1f5a38") + line("M-8-42Q-22-22-8-2M8-42Q22-22 8-2", "#4f9f54", 2.4)
    melon += shape("M0-35L13-22L0-9L-13-22Z", _RED) + dot(0, -22, 4, _GOLD)
    return put(-52, 0, melon) + put(-8, 0, cake) + put(27, 0, cake) + put(10, -31, cake)


def picture() -> str:
    bursts = (
        (690, 96, 72, "#ff7fa8"),
        (1010, 70, 88, _GOLD),
        (1230, 128, 60, "#6fe0d0"),
        (1440, 64, 66, "#ff8a4a"),
        (842, 124, 34, "#b8a0ff"),
    )
    paving = "".join(f"M0 {y}H1600" for y in (398, 418, 446)) + "".join(
        f"M{900 + x} 384L{900 + x * 2} 500" for x in range(-900, 720, 60)
    )
    return "".join(
        (
            wash(0, _YARD, "#1c0e2c", "#3c1236", "#7d1c34", "#c4402e", "#e8783a") + stars(50, 200),
            *(_firework(*burst) for burst in bursts),
            treeline(-60, 1660, _YARD, 104, "#64182c")
            + foliage(1500, 290, 150, 70, ("#3c1226", "#4c1a2c"), 13),
            box(0, 346, 1600, 38, "#7a2c28") + box(0, 341, 1600, 7, "#4a1a1e"),
            lantern_string((-20, 250), (590, 262), 22, 0.5, [SILKS[at % 2] for at in range(11)]),
            wash(_YARD, 500, "#a84a30", "#5a2022", "#2a1218") + line(paving, _WOOD, 1, 0.3),
            put(590, _YARD, _festival_flag(), flip=True, size=0.9)
            + put(1210, _YARD, _festival_flag(), size=0.9),
            put(900, _YARD + 6, _communal_house(), size=1.04),
            put(1390, 430, _flowering_tree(3, ("#ffd22e", "#ffe266", "#f7b820"), "#d9601c"), size=1.28),
            put(200, 436, _flowering_tree(8, ("#f78fb0", "#fbb8cc", "#ee6a98"), "#b82454"), size=0.98),
            put(500, 428, _cooking_pot()) + put(1200, 430, _offerings(), size=0.95),
        )
    )
