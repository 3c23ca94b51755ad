"""The family's house among the rice fields, as the sun goes down."""

from tienlen.ui.art.scenery.nature import banana, birds, cloud, foliage, grass, palm, treeline
from tienlen.ui.art.scenery.pen import both_sides, box, dot, glow, graded, line, oval, put, shape, wash
from tienlen.ui.art.scenery.things import LAMP, leaf_hat, railing, roof, sitter

_DARK, _LEAF, _WOOD = "#16302c", "#23483a", "#4a2820"


def _house() -> str:
    shutters = "".join(f"M{x} -92v46" for x in range(122, 172, 8))
    return "".join(
        (
            box(-216, -122, 432, 108, "#d99a52") + box(-216, -122, 432, 24, "#8a4e30", 0.7),
            box(-76, -104, 152, 90, LAMP) + glow(0, -70, 190, "#ffe9a8", 0.75),
            both_sides(
                box(114, -94, 62, 50, LAMP) + line(shutters, _WOOD, 2) + line("M114-94h62v50h-62Z", _WOOD, 3),
                box(100, -95, 13, 52, "#2f6f68") + box(177, -95, 13, 52, "#2f6f68"),
                box(80, -122, 10, 108, _WOOD) + box(206, -122, 10, 108, _WOOD),
                railing(90, 206, -15, 20, _WOOD) + shape("M80-104Q76-114 56-116H80Z", _WOOD),
            ),
            box(-232, -14, 464, 14, "#7d5540") + box(-232, -15, 464, 3, "#c9945c"),
            box(-100, -7, 200, 7, "#a87650") + box(-116, 0, 232, 7, "#8f6446"),
            put(0, -116, roof(262, 82, "#a8432c", "#6b281f", 9, 0.36)),
            line("M0-114v12", _WOOD, 1.5) + dot(0, -95, 5, "#ffffff") + shape("M-13-96Q0-110 13-96Z", _WOOD),
            put(0, -15, _family(), size=1.22),
        )
    )


def _family() -> str:
    played = "".join(put(x, -4, box(-4, -2, 8, 3, "#fffaf0"), turn=x * 2) for x in (-7, 1, 8))
    return "".join(
        (
            put(-22, -4, sitter("#3f8f86", cards=True), size=0.72),
            put(24, -4, sitter("#e8792f", cards=True), size=0.86, flip=True),
            shape("M-62 0L-54-5H54L62 0Z", "#b8332a") + played,
            put(-48, 0, dot(-5, -44, 4, "#e8e2dc"), sitter("#7a3f6e", "#e8e2dc", cards=True)),
            put(50, 0, sitter("#35598f", cards=True), flip=True),
        )
    )


def _buffalo() -> str:
    """With a child on its back, flying a kite."""
    body = (
        "M-44-44Q-30-56-4-52Q14-58 30-50L44-48Q54-50 58-42L68-28Q68-22 61-22L46-28Q38-26 32-20L30 0H23L21-18"
        "L16-17L13 0H7L7-17Q-10-13-24-19L-27-10L-24 0H-31L-35-14L-39 0H-46L-45-20Q-50-32-44-44Z"
    )
    return "".join(
        (
            shape(body, _DARK) + shape("M52-46Q30-50 32-70Q38-55 55-52Q66-56 64-70Q74-52 56-44Z", _DARK),
            line("M-45-42Q-54-32-51-16", _DARK, 2.2),
            line("M-8-54L2-48L0-36M-7-72L4-76L11-86", _DARK, 4) + line("M-9-54L-8-72", _DARK, 10),
            dot(-7, -83, 5.5, _DARK) + put(-9, -87, leaf_hat(_DARK), size=0.75, turn=-18),
        )
    )


def _jar() -> str:
    pot = shape("M-11 0Q-26-26-13-38H13Q26-26 11 0Z", "#5a3024") + oval(0, -39, 15, 3, "#7d4630")
    return pot + line("M-12-30Q-16-22-12-12", "#c9844c", 2, 0.7)


def _kite() -> str:
    tails = line("M0 16Q14 34 4 48T16 78M0 16Q24 28 22 44T38 66", "#f7d154", 1.6)
    return tails + shape("M0-20L19-2L0 18L-19-2Z", "#e8402f") + shape("M0-20L19-2H-19L0 18Z", "#f7d154")


def picture() -> str:
    rows = "".join(f"M0 {y}Q380 {y - 5} 860 {y + 3}" for y in (356, 368, 386, 412))
    hay = shape("M-44 0Q-50-50-14-74L0-84L14-74Q50-50 44 0Z", "#b9853c") + line("M0-82v-16", _WOOD, 2.4)
    straws = line("M-12-66Q-30-44-30-14M2-70Q0-40-4-22M14-64Q30-40 28-8M-18-28v22M12-34v26", "#8a5c2a", 1.6)
    return "".join(
        (
            wash(0, 350, "#18324a", "#284860", "#806c6c", "#f0a35c", "#ffd486"),
            glow(610, 312, 330, "#ffd98a", 0.75) + dot(610, 306, 46, "#fff1c2"),
            cloud(760, 212, 1.1, "#f6b57e")
            + cloud(330, 262, 0.9, "#f9c58a")
            + cloud(1290, 92, 1.4, "#8d8688", 0.35),
            birds(850, 130, 5, "#22384a"),
            treeline(-60, 1660, 350, 34, "#c48f62"),
            *(
                put(x, 346, palm(h, lean, "#b07f5c", 22))
                for x, h, lean in ((250, 56, 6), (282, 44, -5), (720, 52, 4))
            ),
            treeline(-60, 440, 351, 24, "#8a7a4e"),
            wash(349, 500, "#d9b252", "#7c8f3c", "#2f5a36", "#1a3a2e"),
            oval(610, 361, 130, 4, "#ffe6a4", 0.9) + oval(560, 377, 170, 5, "#f9d288", 0.7),
            line(rows, "#4f6e34", 2.2, 0.6),
            line("M479 322Q610 270 690 110", "#fbe9c0", 0.8, 0.7) + put(690, 106, _kite(), turn=16),
            put(468, 404, _buffalo(), size=0.96) + grass(400, 560, 408, 12, "#2f5a36"),
            foliage(900, 290, 90, 66, ("#2b4c40", "#3c5f45"))
            + foliage(1400, 262, 150, 100, ("#203f38", "#2d5242")),
            put(862, 380, palm(226, -26, _LEAF, 74)) + put(1330, 380, palm(286, 8, _DARK, 52)),
            put(1376, 380, palm(244, 14, _DARK, 48)) + put(1500, 410, palm(300, -34, _DARK, 96)),
            graded("M640 500Q690 400 800 376H1600V500Z", 376, 480, (0, "#7a5a3a", 1), (1, "#2a3a2c", 1))
            + glow(1110, 400, 240, "#f7b25c", 0.5),
            put(1110, 392, _house()),
            put(790, 398, hay, straws) + put(868, 408, _jar()) + put(838, 414, _jar(), size=0.75),
            put(1420, 420, banana("#3b6b3c", "#7fa351"), size=1.25)
            + put(1560, 440, banana(_LEAF, "#4f7a44"), size=1.2),
            foliage(1336, 398, 36, 18, (_LEAF, "#3b6b3c", "#e85d75"), 5),
            put(90, 470, banana(_DARK, "#2f5a36"), size=1.35),
            grass(0, 760, 470, 46, "#1f4531")
            + box(0, 469, 760, 31, "#1f4531")
            + grass(0, 1600, 502, 50, _DARK),
        )
    )
