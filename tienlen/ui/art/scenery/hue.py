"""Huế in its violet dusk: the Noon Gate over the lotus moat, and Thiên Mụ's tower."""

import random

from tienlen.ui.art.scenery.nature import birds, cloud, foliage, lotus, treeline
from tienlen.ui.art.scenery.pen import (
    arch,
    both_sides,
    box,
    dot,
    glow,
    line,
    mix,
    oval,
    put,
    ridge,
    shape,
    wash,
    water,
)
from tienlen.ui.art.scenery.things import LAMP, lady, railing, roof

_SHORE, _RED, _STONE, _GOLD, _JADE = 384, "#a82c2c", "#8f7478", "#eeb040", "#3f7f6c"


def _pavilion(half: int, tiles: str) -> str:
    """Two tiers of roof on red columns."""
    trim, upper = mix(tiles, "#fff2cc", 0.55), half * 0.72
    columns = "".join(f"M{x} 0v-30" for x in range(8, half - 4, 16))
    panes = "".join(box(x - 3, -59, 6, 9, LAMP) for x in range(6, int(upper) - 10, 12))
    return "".join(
        (
            box(8 - half, -30, 2 * half - 16, 30, "#5a2428") + glow(0, -10, half * 0.9, LAMP, 0.8),
            both_sides(line(columns, _RED, 4), box(0, -64, upper - 6, 20, _RED), panes),
            put(0, -28, roof(half + 6, 18, tiles, trim, 7, 0.3)),
            put(0, -62, roof(upper + 10, 26, tiles, trim, 9, 0.34)),
        )
    )


def _wall(left: int, width: int, height: int, colour: str) -> str:
    rng = random.Random(left)
    bricks = "".join(
        f"M{left + rng.uniform(4, width - 18):.0f} {-rng.randrange(6, height - 4, 6)}h12"
        for _ in range(width // 4)
    )
    face = shape(f"M{left - 3} 0L{left} {-height}h{width}L{left + width + 3} 0Z", colour)
    coping = box(left - 2, -height - 9, width + 4, 9, "#d8b48c")
    piercing = "".join(box(x, -height - 6.5, 5, 4, _JADE) for x in range(left + 3, left + width - 4, 10))
    return face + line(bricks, mix(colour, "#2a1838", 0.25), 2) + coping + piercing


def _noon_gate() -> str:
    def doorway(x: float, width: float, height: float) -> str:
        frame = box(x - width / 2 - 4, -height - 5, width + 8, height + 5, "#c4a898")
        return (
            frame
            + box(x - width / 2, -height, width, height, "#3a1c2c")
            + box(x - width / 2 + 4, 6 - height, width - 8, height - 6, "#f7b866")
        )

    dragons = both_sides(line("M6-92q6-10 12-4t11-2t12 0", "#ffe2a0", 2.4)) + dot(0, -95, 4.5, "#ffe2a0")
    return "".join(
        (
            glow(0, -110, 330, "#ffb88a", 0.4),
            both_sides(put(128, -76, _pavilion(58, _JADE), size=0.9)),
            put(0, -76, _pavilion(88, _GOLD), dragons, size=1.16) + _wall(-180, 360, 70, _STONE),
            doorway(0, 34, 48) + both_sides(doorway(54, 26, 40)) + box(-15, -66, 30, 9, _GOLD),
            both_sides(put(222, -74, _pavilion(50, _JADE)), _wall(164, 116, 68, "#7a6070")),
            both_sides(arch(222, 0, 34, 46, "#a88c88"), arch(222, 0, 26, 42, "#3a1c2c")),
        )
    )


def _tower() -> str:
    """Seven storeys, each with eight sides."""
    parts, y = [], 0.0
    for storey in range(7):
        half, height = 29 - storey * 2.7, 29 - storey * 1.2
        parts += [
            box(-half, y - height, 2 * half, height, "#b8746c")
            + box(-half * 0.45, y - height, half * 0.9, height, "#dc9a80"),
            box(half * 0.45, y - height, half * 0.55, height, "#8a5462")
            + arch(0, y - 3, 8, height * 0.5, "#4a2840"),
            put(0, y - height + 5, roof(half + 6, 6, "#5a3a50", "#e8b890", 4, 0.25)),
        ]
        y -= height
    return (
        "".join(parts)
        + dot(0, y - 5, 5, "#e8b890")
        + dot(0, y - 12, 3, "#e8b890")
        + line(f"M0 {y}v-22", "#e8b890", 1.5)
    )


def _lotus(x: float, y: float, size: float, is_open: bool = True) -> str:
    return put(x, y, line("M0 0Q-8 70 2 200", "#2a5a50", 3), lotus(is_open), size=size)


def _leaf(x: float, y: float, size: float, turn: float) -> str:
    veins = line("M0 3L-44-2M0 3L-26-11M0 3V-14M0 3L28-11M0 3L44 0M0 3L24 12M0 3L-22 12", "#5a9a78", 1)
    blade = shape("M-52 0Q-46-14-24-14Q-6-21 14-15Q44-17 53-1Q44 14 22 14Q0 21-20 14Q-46 14-52 0Z", "#2f6e5c")
    return put(
        x,
        y,
        line("M0 0Q4 50-2 120", "#1f4a44", 3),
        oval(0, 5, 48, 15, "#1c4442"),
        blade,
        veins,
        size=size,
        turn=turn,
    )


def picture() -> str:
    far: list[tuple[float, float]] = [
        (0, 290),
        (200, 250),
        (420, 290),
        (640, 226),
        (900, 280),
        (1180, 216),
        (1600, 270),
    ]
    leaves = ("#2c2850", "#3a3860", "#4a4a6c")
    bank = "".join(
        (
            treeline(-60, 1660, _SHORE, 84, "#6a4880")
            + shape("M1170 384Q1270 312 1380 312T1640 330V384Z", leaves[0]),
            put(1360, 322, _tower(), size=1.12)
            + foliage(1270, 330, 62, 36, leaves, 9)
            + foliage(1480, 306, 84, 54, leaves, 9),
            foliage(1370, 346, 70, 20, leaves, 9)
            + foliage(400, 326, 100, 34, leaves, 9)
            + foliage(130, 326, 110, 36, leaves, 9),
            put(0, 372, _wall(-4, 560, 30, "#64506c"), _wall(1120, 110, 30, "#64506c")),
            put(860, 372, _noon_gate(), size=1.14) + box(0, 372, 1600, 12, "#54405c"),
            railing(0, 760, 373, 9, "#a88c94") + railing(960, 1600, 373, 9, "#a88c94"),
            put(832, 380, lady("#7a3fb0"), size=0.62) + put(884, 381, lady("#f6efe6"), size=0.6),
        )
    )
    pads = (
        (60, 430, 1.2, -8),
        (200, 446, 1.1, 7),
        (340, 440, 0.8, -5),
        (470, 456, 0.8, 4),
        (1190, 452, 0.8, -4),
        (1320, 440, 1, 8),
        (1480, 436, 1.25, -7),
        (1590, 410, 1, -12),
    )
    return "".join(
        (
            wash(0, _SHORE, "#2a1c54", "#54347e", "#a8589a", "#f5a08c", "#ffd0a0"),
            glow(1256, 226, 320, "#ffd8b0", 0.6) + dot(1256, 226, 44, "#ffe9c8"),
            cloud(1120, 120, 1.5, "#c478a8")
            + cloud(300, 250, 0.9, "#f7b4a8")
            + cloud(1500, 170, 0.8, "#e090a8"),
            birds(660, 120, 5, "#f9e0e8") + ridge(far, _SHORE, "#94609c", "#d890a0"),
            water(_SHORE, bank, "#241c48", "#a8689c", 0.42) + bank,
            _lotus(140, 392, 1.15)
            + _lotus(276, 410, 0.85)
            + _lotus(216, 374, 0.7, False)
            + _lotus(410, 428, 0.55, False),
            _lotus(1410, 404, 1.1) + _lotus(1252, 422, 0.75) + _lotus(1530, 384, 0.7, False),
            *(_leaf(*pad) for pad in pads),
        )
    )
