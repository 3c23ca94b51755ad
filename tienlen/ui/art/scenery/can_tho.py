"""The floating market at Cái Răng at dawn, with the great bridge in the haze."""

from tienlen.ui.art.scenery.nature import birds, cloud, palm, treeline
from tienlen.ui.art.scenery.pen import box, dot, glitter, glow, line, mix, oval, put, shape, wash, water
from tienlen.ui.art.scenery.things import LAMP, rower, sampan, sitter

_SHORE, _HULL, _DARK = 332, "#4b2c25", "#24202c"
_MELON, _MANGO, _ORANGE, _DRAGON = "#3f8f4a", "#f7c53b", "#f2862e", "#e2447a"


def _bridge() -> str:
    colour, parts = "#b4828c", []
    for x in (700, 960):
        stays = "".join(
            f"M{x} {196 + at * 5}L{x + side * (126 - at * 17)} 294" for at in range(7) for side in (-1, 1)
        )
        parts += [
            line(stays, colour, 0.8),
            line(f"M{x} 188V232L{x - 10} 298L{x - 4} 330M{x} 232l10 66l-6 32", colour, 3.6),
        ]
    piers = "".join(
        f"M{x} {297 + abs(x - 830) ** 2 / 9000:.0f}V330" for x in (440, 490, 540, 590, 1070, 1120, 1170)
    )
    return "".join(parts) + line("M360 320Q830 268 1300 320", colour, 4) + line(piers, colour, 2.6)


def _stilt_house(wall: str, tin: str) -> str:
    return "".join(
        (
            line("M-30 0v-18M-14 0v-18M4 0v-18M28 0v-18M-38-17H38", "#4a3c4c", 2.2),
            box(-31, -50, 62, 33, wall) + box(-20, -42, 12, 24, "#3a3040") + box(4, -42, 16, 11, LAMP),
            shape("M-39-48L-24-66H26L39-48Z", tin),
        )
    )


def _heap(x: float, y: float, across: int, radius: float, colour: str) -> str:
    parts = []
    for row in reversed(range(min(across, 3))):
        for at in range(across - row):
            u, v = x + (at - (across - row - 1) / 2) * radius * 1.9, y - row * radius * 1.45
            parts.append(
                dot(u, v, radius, mix(colour, "#301810", 0.3)) + dot(u - 0.7, v - 0.9, radius * 0.84, colour)
            )
            if colour == _MELON:
                parts.append(line(f"M{u - 6} {v - 3}q6-3 11 0M{u - 7} {v + 1}q7-2 13 0", "#9fd27a", 1))
    return "".join(parts)


def _pole() -> str:
    """A boat hangs up one of whatever it sells."""
    pineapple = oval(0, 9, 6, 9, _MANGO) + shape("M0 1L-7-9L-2-6L0-13L2-6L7-9Z", _MELON)
    pineapple += line("M-5 5l9 9M5 5l-9 9", "#b9782a", 0.8)
    wares = put(20, -168, pineapple) + oval(17, -134, 9, 7, _ORANGE) + oval(15, -110, 8, 10, _MELON)
    return line("M0 0Q2-110 12-192", "#3a2a24", 2.6) + line("M12-186L20-178L14-100", "#3a2a24", 0.8) + wares


def _trader(cabin: str, fruit: str, more: str) -> str:
    """A big boat, with eyes on its red prow to find the way."""
    deck = "M-170-40Q-60-24 40-30Q130-36 186-74"
    windows = (box(x, -80, 20, 20, LAMP if x == -108 else "#2a2430") for x in (-138, -108, -78))
    return "".join(
        (
            oval(0, 10, 160, 11, "#1c2436", 0.35),
            put(112, -40, _pole()),
            box(-150, -92, 104, 64, cabin) + line("M-150-54h104M-150-45h104", "#000000", 1, 0.2),
            *windows,
            shape("M-162-90Q-100-106-32-90v4H-162Z", "#6a4a44"),
            _heap(4, -35, 5, 9, fruit) + _heap(84, -42, 5, 6.5, more),
            put(-100, -97, sitter("#f0e6d8", hat=True), size=0.85),
            shape(f"{deck}Q170-20 128 6H-140Q-162-10-170-40Z", _HULL),
            line("M-162-22Q-20-4 112-26M-152-8Q-20 6 108-10", "#2f1b1a", 1.3),
            shape("M116-44Q156-54 186-74Q176-40 156-18Q132-18 118-14Q108-28 116-44Z", "#d1352b"),
            line(deck, "#e3a857", 4),
            put(
                146, -39, shape("M-19 1Q2-14 16 0Q2 10-19 1Z", "#fffaf0"), dot(4, -1, 5, "#16121a"), turn=-20
            ),
            line("M-60-28v8M20-28v8", _DARK, 1.4)
            + line("M-60-20a8 8 0 1 0 .1 0M20-20a8 8 0 1 0 .1 0", _DARK, 4.5),
        )
    )


def _seller(shirt: str, fruit: str, more: str) -> str:
    load = _heap(2, -9, 4, 5.5, fruit) + _heap(46, -12, 4, 5, more) + put(-52, -6, rower(shirt, _DARK))
    return sampan("#3a2420", "#c98f4e", load)


def picture() -> str:
    houses = ((1290, "#7f9aa0", "#8a5a58"), (1366, "#b98a70", "#5d6478"), (1446, "#6f8f86", "#94605a"))
    palms = (
        (1240, 96, -18),
        (1330, 128, 10),
        (1410, 112, -10),
        (1520, 150, -22),
        (1580, 110, 8),
        (70, 76, 14),
    )
    bank = "".join(
        (
            _bridge() + treeline(-60, 1660, _SHORE, 20, "#a87c86"),
            treeline(-60, 470, _SHORE, 44, "#6c6078") + treeline(1150, 1680, _SHORE, 76, "#5a566e"),
            *(
                put(x, _SHORE - 8, palm(height, lean, "#46485f", 22 + height / 5))
                for x, height, lean in palms
            ),
            *(put(x, _SHORE, _stilt_house(wall, tin)) for x, wall, tin in houses),
        )
    )
    far = sampan("#6a5468", "#6a5468", put(-40, -4, rower("#6a5468", "#6a5468")))
    return "".join(
        (
            wash(0, _SHORE, "#24365e", "#4a4f7e", "#a8708a", "#f59f86", "#ffd9a0"),
            glow(830, 250, 420, "#ffd9a0", 0.7) + dot(830, 246, 58, "#fff0c8"),
            cloud(1100, 150, 1.5, "#f0a094") + cloud(560, 232, 1, "#ffc4a0") + cloud(1420, 84, 1, "#9a7494"),
            birds(850, 120, 6, "#fbe9dc"),
            water(_SHORE, bank, "#23386a", "#f5a088", 0.45) + bank,
            glitter(830, 338, 470, 60, "#fff0c8"),
            put(610, 346, far, size=0.34) + put(930, 344, far, size=0.28, flip=True),
            put(330, 378, _trader("#b9775a", _ORANGE, _MELON), size=0.66),
            put(1180, 412, _trader("#3f8a94", _MELON, _MANGO), size=1.2, flip=True),
            put(560, 392, _seller("#f0e6d8", _MANGO, _DRAGON), size=0.72, flip=True),
            put(780, 428, _seller("#8a4fa0", _DRAGON, _MANGO), size=1.3),
            put(1490, 424, _seller("#e8792f", _ORANGE, _MANGO), size=0.95, flip=True),
        )
    )
