"""Hội An on the night of the full moon: yellow houses, the covered bridge and silk lanterns."""

import random

from tienlen.ui.art.scenery.nature import cloud, foliage, stars
from tienlen.ui.art.scenery.pen import (
    arch,
    both_sides,
    box,
    dot,
    glitter,
    glow,
    graded,
    line,
    mix,
    put,
    shape,
    wash,
    water,
)
from tienlen.ui.art.scenery.things import (
    LAMP,
    SILKS,
    lantern,
    lantern_string,
    railing,
    roof,
    rower,
    sampan,
    sitter,
)

_SHORE, _WOOD, _TILE, _RIDGE = 366, "#3a1e1c", "#5a3430", "#8a6654"
_BLOOMS = ("#1c3430", "#8f2462", "#d9408c", "#f585b8")


def _house(half: int, is_tall: bool, wall: str, silk: int) -> str:
    top = -122 if is_tall else -66
    parts = [graded(f"M{-half} 0V{top}H{half}V0Z", top, 0, (0, mix(wall, "#5a2430", 0.5), 1), (0.6, wall, 1))]
    if is_tall:
        for x in (-half // 2, half // 2):
            parts.append(box(x - 17, -110, 34, 32, "#2a6a6c") + box(x - 9, -110, 18, 32, LAMP))
        parts.append(
            railing(-half + 5, half - 5, -72, 13, _WOOD)
            + put(0, -56, roof(half + 5, 14, _TILE, _RIDGE, 3, 0.08))
        )
    bars = "".join(f"M{x} -40v26" for x in range(27, half - 7, 5))
    parts += [
        box(-19, -48, 38, 48, _WOOD) + box(-15, -44, 30, 44, "#ffe2a0"),
        both_sides(box(26, -40, half - 34, 26, LAMP), line(bars, _WOOD, 1.8)),
        put(0, top + 2, roof(half + 9, 36, _TILE, _RIDGE, 7, 0.16)),
        *(put(x, -58, lantern(SILKS[(silk + (x > 0)) % 6]), size=0.36) for x in (-22, 22)),
    ]
    return "".join(parts)


def _covered_bridge() -> str:
    """Chùa Cầu: a humped wooden bridge on stone piers, with a small temple in its middle."""
    pink, posts = "#d9786a", "".join(f"M{x} -42V-92" for x in (16, 46, 76, 104))
    side = "".join(
        (
            shape("M0-92L106-84V-36L0-46Z", "#ffc46a") + line(posts, "#6a2420", 4.5),
            put(0, -45, railing(0, 106, 0, 16, "#6a2420"), turn=5) + shape("M0-47L108-37V-29L0-38Z", _WOOD),
            put(66, -84, roof(58, 26, _TILE, "#b89a80", 6, 0.14), turn=5),
            box(106, -88, 46, 88, pink) + arch(129, -26, 22, 44, "#8a3a34") + arch(129, -26, 16, 40, LAMP),
            box(104, -26, 50, 26, "#6a5a5c") + put(129, -86, roof(32, 24, _TILE, "#b89a80", 8)),
            box(20, -38, 15, 38, "#7d6c68") + box(66, -34, 15, 34, "#7d6c68"),
            line("M0-140q8-10 14-3t12-3t12 1", "#d8c4a4", 2.4),
        )
    )
    temple = put(0, -98, roof(66, 36, "#68403a", "#d8c4a4", 12, 0.28)) + box(-40, -99, 80, 8, _WOOD)
    lights = put(0, -92, lantern(SILKS[0]), size=0.46)
    return glow(0, -60, 230, "#ff9a4a", 0.5) + both_sides(side) + temple + dot(0, -143, 5, "#f7d154") + lights


def _bougainvillea(x: float, y: float) -> str:
    """It climbs between two houses, and spills over both."""
    sprays = (
        (0, 0, 30, 15),
        (-32, 12, 18, 9),
        (30, 10, 22, 9),
        (-8, 26, 10, 14),
        (44, 22, 6, 9),
        (6, 44, 5, 10),
    )
    stem = line(f"M{x} {_SHORE - 12}q7-20 0-36t2-34", _WOOD, 3)
    return stem + "".join(foliage(x + u, y + v, across, down, _BLOOMS, 3.2) for u, v, across, down in sprays)


def _candles() -> str:
    """Paper lotuses, set afloat for luck."""
    rng, parts = random.Random(5), []
    for at in range(17):
        x, y, colour = 70 + at * 91 + rng.uniform(-30, 30), rng.uniform(386, 452), SILKS[at % 5]
        cup = shape("M-12-9L-6-5L-4-12L0-6L4-12L6-5L12-9L7 1H-7Z", mix(colour, "#ffffff", 0.25))
        light = glow(0, -6, 34, LAMP, 0.6) + glitter(0, 5, 22, 9, colour) + dot(0, -9, 3, "#fffbe8")
        parts.append(put(x, y, light, cup, size=(y - 320) / 115))
    return "".join(parts)


def picture() -> str:
    ochre, lemon, amber = "#eaa838", "#f2c04e", "#dc9238"
    houses = (
        *((50, 62, False, amber), (186, 66, False, lemon), (326, 64, False, ochre), (470, 70, False, lemon)),
        *((618, 68, True, ochre), (1170, 66, True, lemon), (1308, 62, False, amber), (1440, 62, True, ochre)),
        (1572, 62, False, lemon),
    )
    behind = (
        put(x, y, box(-52, 0, 104, 90, "#3a2444"), roof(64, 30, "#2c1c38", "#4a3454", 7, 0.2))
        for x, y in ((120, 276), (400, 270), (740, 262), (1070, 258), (1310, 250), (1540, 244))
    )
    bank = "".join(
        (
            box(0, 296, 1600, 70, "#241830"),
            *behind,
            foliage(900, 290, 150, 56, ("#1c2238", "#242e44"), 14),
            *(
                put(x, _SHORE - 12, _house(half, tall, wall, at))
                for at, (x, half, tall, wall) in enumerate(houses)
            ),
            box(0, _SHORE - 12, 720, 12, "#54404a") + box(1070, _SHORE - 12, 530, 12, "#54404a"),
            put(895, _SHORE, _covered_bridge(), size=1.26),
            _bougainvillea(545, 272) + _bougainvillea(1242, 268) + _bougainvillea(256, 284),
        )
    )
    pole = line("M66-12V-66h14", _WOOD, 1.8) + put(80, -66, lantern(SILKS[0]), size=0.55)
    load = (
        put(-54, -6, rower("#4a6a9a", "#1c1420"))
        + put(4, -2, sitter("#f6efe6"))
        + put(34, -2, sitter("#e85d75"))
        + pole
    )
    reds = [SILKS[at] for at in (1, 0, 5, 2, 3, 4, 0, 1, 2)]
    return "".join(
        (
            wash(0, _SHORE, "#0e1638", "#1c2452", "#47306a", "#a8486a", "#e8805a") + stars(70, 220),
            glow(720, 140, 190, "#ffe9c0", 0.45) + dot(720, 140, 38, "#fff2cc"),
            dot(708, 131, 8, "#f0dfb4") + dot(732, 153, 5, "#f0dfb4") + cloud(300, 236, 1.1, "#a8507c", 0.4),
            water(_SHORE, bank, "#101a34", "#3a2850", 0.4) + bank,
            *(glitter(x, 372, 440, 16, LAMP) for x, *_rest in houses),
            _candles() + put(1150, 428, sampan("#24141c", "#a8683c", load), size=1.1),
            lantern_string((1110, 196), (1640, 110), 12, 0.5, reds[:1:-1]),
            lantern_string((690, -10), (1640, -10), 66, 1.2, reds[:8]),
        )
    )
