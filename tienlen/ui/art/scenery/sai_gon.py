"""Bến Thành market at night, under the towers, with the motorbikes going by."""

import random

from tienlen.ui.art.scenery.nature import foliage, stars
from tienlen.ui.art.scenery.pen import (
    arch,
    both_sides,
    box,
    dot,
    glow,
    graded,
    line,
    mix,
    oval,
    put,
    shape,
    wash,
)
from tienlen.ui.art.scenery.things import LAMP, SKIN, railing, roof, sitter

_STREET, _DARK, _WALL, _TILE = 388, "#14122a", "#f2cf8a", "#b8452e"
_NEON = ("#ff5d8f", "#4fe3d0", "#ffd04f", "#7fb2ff")


def _blocks(seed: int, tallest: float, colour: str, lit: float) -> str:
    rng, x, parts = random.Random(seed), -10.0, []
    while x < 1600:
        width, height = rng.uniform(34, 66), tallest * rng.uniform(0.5, 1) * (0.72 if x < 560 else 1)
        top = _STREET - height
        parts.append(box(x, top, width, height, colour) + box(x + 8, top - 7, width / 3, 8, colour))
        spots = [(u, v) for u in range(6, int(width) - 6, 8) for v in range(8, int(height) - 60, 11)]
        panes = "".join(f"M{x + u:.0f} {top + v:.0f}h4v4h-4Z" for u, v in spots if rng.random() < 0.3)
        parts.append(shape(panes, rng.choice((LAMP, LAMP, "#a8d8ff")), lit))
        x += width + rng.uniform(0, 10)
    return "".join(parts)


def _lotus_tower() -> str:
    """Bitexco, a lotus bud with a landing pad for its lip."""
    outline = "M-30 0Q-42-170-12-290L6-326Q42-200 32 0Z"
    floors = "".join(
        f"M{-30 + max(0, y - 130) ** 2 / 1300:.0f} {-y}H{30 - max(0, y - 130) ** 2 / 1700:.0f}"
        for y in range(40, 280, 11)
    )
    return "".join(
        (
            graded(outline, -326, 0, (0, "#6f8fdc", 1), (1, "#33357a", 1)),
            shape("M6-326Q42-200 32 0H8Q18-190 6-326Z", "#1c1c4c", 0.45) + line(floors, "#bfe0ff", 1, 0.35),
            line("M6-326Q18-190 8 0", "#a8f0ff", 1.6),
            shape("M-62-238H-8V-220Q-38-224-62-238Z", "#4a58a8") + oval(-35, -239, 30, 3.5, "#c8f4ff"),
            glow(6, -326, 14, "#ff5d5d", 1),
        )
    )


def _bamboo_tower() -> str:
    """Landmark 81, a bundle of stalks."""
    stalks = ((-30, 170), (22, 150), (-21, 228), (13, 206), (-13, 268), (5, 250), (-5, 296))
    parts = [line("M0-296v-42", "#d8c8ff", 2)]
    for x, height in stalks:
        parts.append(box(x, -height, 10, height, mix("#3c3884", "#6a62bc", height / 300)))
        parts.append(
            box(x, -height, 10, 7, "#ffb8e0") + line(f"M{x + 5} {14 - height}V0", "#d8c8ff", 0.8, 0.4)
        )
    return "".join(parts)


def _cathedral() -> str:
    brick = "#a8524c"
    tower = box(14, -140, 26, 140, brick) + shape("M13-140L27-198L41-140Z", "#b8b4d4")
    tower += line("M27-198v-11M23-205h8M13-140h28M13-108h28", "#e8d4cc", 1.5)
    tower += arch(22, -114, 5, 18, LAMP) + arch(32, -114, 5, 18, LAMP) + arch(27, -80, 8, 20, LAMP)
    return shape("M-16 0V-100L0-118L16-100V0Z", "#8f4448") + both_sides(tower) + dot(0, -88, 8, LAMP)


def _market() -> str:
    hours = "".join(put(0, -148, line("M0-17v3", _DARK, 1.4), turn=turn) for turn in range(0, 360, 30))
    wing = "".join(
        (
            box(50, -62, 176, 62, "#dcae6c") + put(136, -60, roof(100, 32, _TILE, "#7a2a22", 2, 0.16)),
            *(arch(x, 0, 28, 44, "#8a4a2c") + arch(x, 0, 22, 40, "#ffe2a0") for x in (88, 126, 164, 202)),
            *(dot(x + 5 * at, -5, 4, _NEON[at]) for x in (88, 126, 164, 202) for at in (-1, 0) if x % 3),
        )
    )
    return "".join(
        (
            glow(0, -90, 300, "#ffb86a", 0.5) + both_sides(wing),
            box(-44, -184, 88, 100, _WALL) + box(-44, -184, 88, 9, "#b98a50"),
            both_sides(box(36, -176, 8, 90, "#dcae6c")),
            put(0, -182, roof(60, 30, _TILE, "#7a2a22", 2, 0.9)) + line("M0-212v-16", _WALL, 1.6),
            dot(0, -148, 24, "#8a4a2c")
            + dot(0, -148, 21, "#fffaf0")
            + hours
            + line("M-9-155L0-148L0-163", _DARK, 2),
            *(box(x - 4, -116, 8, 14, "#8a4a2c") for x in (-22, -8, 8, 22)),
            shape("M-66 0V-84L0-104L66-84V0Z", _WALL) + line("M-72-82L0-105L72-82", _TILE, 6),
            box(-40, -80, 80, 11, "#fff2cc") + line("M-33-74.5h14m6 0h14m6 0h26", _TILE, 4),
            shape("M-46 0V-40Q0-80 46-40V0Z", "#8a4a2c") + shape("M-41 0V-38Q0-73 41-38V0Z", "#ffedb8"),
            line("M-41-36H41M-20 0V-51M20 0V-51M0-36V-55", "#b9783c", 1.4),
        )
    )


def _tube_house(floors: int, wall: str, neon: str) -> str:
    top, parts = -44 - 34 * floors, []
    for y in range(-44, top, -34):
        panes = box(-22, y - 26, 18, 24, LAMP if y % 3 else "#2a2448") + box(
            4, y - 26, 18, 24, LAMP if y % 4 else "#2a2448"
        )
        parts.append(panes + railing(-28, 28, y, 10, _DARK))
    return "".join(
        (
            box(-32, top, 64, -top, wall) + box(-35, top - 4, 70, 5, mix(wall, "#ffffff", 0.2)),
            *parts,
            box(-26, -28, 52, 28, "#ffe2a0") + glow(0, -34, 56, neon, 0.6),
            box(-29, -41, 58, 12, neon) + line("M-21-35h12m6 0h6m6 0h12", "#ffffff", 2.6),
        )
    )


def _motorbike(paint: str, shirt: str, passenger: str = "") -> str:
    def rider(colour: str) -> str:
        body = line("M-8-33L8-30L6-14", "#262444", 7) + line("M-9-36L-5-54", colour, 12)
        head = dot(-1, -66, 5.5, SKIN) + shape("M-9-65A8 8 0 0 1 7-68Z", mix(colour, "#ffffff", 0.5))
        return body + line("M-3-54L7-45L17-45", colour, 4.4) + head

    beam = graded("M0 0L24 130H-24Z", 0, 130, (0, "#fff2c4", 0.45), (1, "#fff2c4", 0))
    wheels = "".join(dot(x, -10, 10, "#08081a") + dot(x, -10, 4.5, "#8884a8") for x in (-26, 28))
    return "".join(
        (
            oval(0, 1, 46, 3, "#000000", 0.35) + put(24, -40, beam, turn=-76) + wheels,
            shape(
                "M-42-16Q-42-30-26-30H-4L-2-14H10L17-44H24L27-24Q40-24 41-14L22-15L16-8H-12L-16-16Z", paint
            ),
            line("M-34-31H-6", _DARK, 4) + (put(-17, -1, rider(passenger), size=0.92) if passenger else ""),
            rider(shirt) + glow(26, -40, 22, "#fff2c4", 1) + glow(-42, -24, 11, "#ff4040", 1),
        )
    )


def _stall() -> str:
    """Cards on the pavement, on little plastic stools."""
    seat = line("M-9 0L-7-11H7L9 0", "#e8402f", 3)
    left, right = (put(0, -11, sitter(shirt, cards=True), size=0.8) for shirt in ("#f0e6d8", "#4fb0a0"))
    shade = (
        line("M0 0V-76", _DARK, 2)
        + shape("M-56-64Q0-102 56-64Z", "#e8402f")
        + shape("M-20-64Q0-102 20-64Z", "#fff2cc")
    )
    table = line("M-12 0L-10-20H10L12 0", "#3f7fe0", 3.4)
    return (
        glow(0, -40, 90, LAMP, 0.5)
        + shade
        + table
        + put(-32, 0, seat, left)
        + put(32, 0, seat, right, flip=True)
    )


def picture() -> str:
    shops = ((40, 2), (106, 3), (172, 2), (238, 2), (304, 1), (1384, 3), (1450, 4), (1516, 3), (1582, 4))
    walls, leaves = ("#4a3a78", "#3a5578", "#6a3c68"), ("#17283c", "#1f3f48", "#356050")
    lights = ((900, 150, "#ffc978"), (170, 130, "#ff5d8f"), (1480, 120, "#4fe3d0"))
    return "".join(
        (
            wash(0, _STREET, "#10123a", "#241c58", "#5a2c78", "#c4507e", "#f08a6a") + stars(60, 180),
            _blocks(3, 200, "#5c3478", 0.35) + put(1330, _STREET, _bamboo_tower(), size=0.98),
            _blocks(8, 150, "#35265e", 0.8) + put(1160, _STREET, _lotus_tower(), size=1.02),
            put(590, _STREET, glow(0, -110, 130, "#ff9a6a", 0.35), _cathedral()),
            *(
                put(x, _STREET, _tube_house(n, walls[at % 3], _NEON[at % 4]))
                for at, (x, n) in enumerate(shops)
            ),
            *(
                line(f"M{x} 388v-50", _DARK, 6) + foliage(x, 326, 54, 30, leaves, 8)
                for x in (392, 500, 1190, 1300)
            ),
            put(900, _STREET, _market(), size=1.1),
            wash(_STREET, 500, "#4a3458", "#1c1838", "#12122a") + box(0, _STREET, 1600, 5, "#8a6470"),
            *(
                oval(x, 400 + at * 9, wide - at * 14, 2.4, c, 0.3 - at * 0.04)
                for x, wide, c in lights
                for at in range(6)
            ),
            put(1246, 398, _stall(), size=0.9),
            put(250, 418, _motorbike("#4fb0a0", "#f0e6d8"), size=0.8),
            put(1060, 420, _motorbike("#f7c53b", "#7fb2ff"), size=0.8, flip=True),
            put(470, 440, _motorbike("#e8402f", "#f7c53b", "#f08ab0"), size=1.05),
            put(720, 432, _motorbike("#e8e4f0", "#3fae6a"), size=0.95),
            put(1420, 442, _motorbike("#5a8fe8", "#e8792f", "#f0e6d8"), size=1.05, flip=True),
        )
    )
