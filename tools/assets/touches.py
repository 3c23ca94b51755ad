"""What we add to the heads of the Open Peeps: hair, hats, glasses, whiskers and signs of age."""

import math

from tools.assets.ink import faint, line, moved, oval, shape


def earring(colour: str) -> str:
    return oval(268, 436, 14, 14, colour, 6)


def moustache(colour: str) -> str:
    """A thin moustache that leaves the mouth, and so the expression, in view."""
    return shape("M474 434Q434 420 396 452Q438 460 474 446Q510 456 542 444Q514 420 474 434Z", colour, 6)


def glasses(colour: str, square: bool = False) -> str:
    """Frames that are wide and thin enough to leave the eyes and brows in view."""
    lenses = (
        "M362 332H452Q458 402 408 402Q358 402 362 332ZM488 329H570Q574 398 530 398Q486 398 488 329Z"
        if square
        else "M406 324a45 42 0 1 0 1 0ZM528 321a39 42 0 1 0 1 0Z"
    )
    return line(f"{lenses}M454 354Q470 344 486 352M360 352L286 356", colour, 8)


def sunglasses(across: float, down: float, turn: float) -> str:
    """Sunglasses, moved from their place over the eyes. Their arm stays on the ear."""
    lenses = "M-112-26H-12Q-10 34-62 34Q-112 34-112-26ZM16-28H106Q110 30 62 30Q16 30 16-28Z"
    front = (
        shape(lenses, "#1d2c48", 9)
        + line("M-12-16H16", width=10)
        + line("M-88 8L-66-12M40 6L60-14", "#8fb4e0", 7)
    )
    hinge = 342 + down - 112 * math.sin(math.radians(turn))
    return line(f"M284 358L{358 + across} {hinge:.0f}", width=10) + moved(
        front, 468 + across, 360 + down, turn
    )


def perm(colour: str, shine: str) -> str:
    """Short, set curls, to go on a bald head."""
    edge = (
        (290, 372), (232, 366), (226, 440), (172, 384), (158, 304), (178, 222), (228, 152), (306, 108),
        (396, 96), (482, 114), (550, 162), (578, 232), (548, 284), (494, 244), (426, 236), (362, 256),
        (318, 308), (290, 372),
    )  # fmt: skip
    outline = "M290 372L232 366" + "".join(f"A52 52 0 0 1 {x} {y}" for x, y in edge[2:])
    curls = "".join(
        f"M{x} {y}q4-30 36-26"
        for x, y in ((206, 310), (236, 232), (304, 174), (388, 156), (468, 186), (318, 236))
    )
    return shape(outline + "Z", colour, 10) + line(curls, shine, 7)


def swept_hair(colour: str, shine: str) -> str:
    """Short, soft hair with a fringe swept to one side, to go on a bald head."""
    return shape(
        "M304 384L278 362Q240 350 216 384Q170 300 196 222Q214 168 262 140L250 112Q284 110 306 120"
        "Q400 76 492 124Q584 170 578 290Q548 276 528 236Q500 272 440 278Q462 256 466 236Q410 290 326 290"
        "Q308 330 304 384Z",
        colour,
        10,
    ) + line("M250 250Q280 180 360 158M340 236Q400 214 430 166", shine, 8)


def cap(colour: str) -> str:
    return (
        shape("M204 300Q186 112 376 100Q526 102 548 236Q370 226 204 300Z", colour)
        + line("M376 102Q312 150 312 258")
        + shape("M340 252Q470 196 560 216Q634 232 662 272Q520 250 340 252Z", "#fbf6ea", 10)
        + oval(452, 170, 24, 22, "#fbf6ea")
    )


BLUSH = faint(oval(380, 430, 33, 22, "#f0707a"), 0.4)
CROWS_FEET = line("M366 366L348 358M366 382L348 388", "#7a4a2c", 5)
SMILE_LINE = line("M420 428Q394 448 398 480", "#7a4a2c", 6)

BUNCHES = oval(212, 178, 72, 68, "#000") + oval(540, 140, 66, 62, "#000")
RIBBONS = "".join(
    f'<g transform="translate({x} {y}) rotate({turn})">'
    + shape("M0 0L-52-30V30ZM0 0L52-30V30Z", "#e8384f", 7)
    + oval(0, 0, 13, 13, "#e8384f", 7)
    + "</g>"
    for x, y, turn in ((262, 212, -48), (500, 182, 38))
)
FLOWER = "".join(
    oval(
        262 + 36 * math.cos(petal * math.tau / 5),
        250 + 36 * math.sin(petal * math.tau / 5),
        27,
        27,
        "#ffd23f",
        6,
    )
    for petal in range(5)
) + oval(262, 250, 17, 17, "#e2762d", 6)
HEADBAND = shape("M236 262Q390 196 540 222L552 272Q390 250 232 314Z", "#d23a32", 9) + shape(
    "M236 286L164 262L178 308L232 296L176 352L218 366Z", "#d23a32", 9
)
# A nón lá.
CONICAL_HAT = shape("M376 22L96 300Q380 318 690 252Z", "#f1d991") + line(
    "M300 104Q380 108 462 90M232 170Q380 178 540 146M166 236Q380 248 614 202", "#b8934a"
)
# A khăn đóng.
TURBAN = shape("M222 326Q186 270 204 212Q330 92 530 140Q580 190 566 272Q400 222 222 326Z", "#283870") + line(
    "M212 284Q380 180 562 228M208 244Q360 134 550 182", "#e9be66"
)
LONG_BEARD = shape("M410 530Q464 552 520 520Q524 616 464 688Q414 616 410 530Z", "#f4f2ee", 6) + line(
    "M448 572L456 628M484 568L476 622", "#9a9a9a", 5
)
GOATEE = shape("M420 538Q470 552 518 524Q508 580 462 584Q430 578 420 538Z", "#4a3c38", 6)
CLIPPED_SIDES = shape("M226 200L372 186Q312 250 310 384L290 382Q262 350 226 366Q206 290 226 200Z", "#000", 6)
FOREHEAD_LINES = line("M400 236Q456 220 506 232M414 262Q458 250 498 258", "#b07a50", 5)
HAIRBAND = line("M268 330Q280 170 470 150", width=38) + line("M268 330Q280 170 470 150", "#f4efe2", 24)
# A khăn vấn.
VELVET_WRAP = shape(
    "M206 340Q150 180 300 112Q440 62 548 150Q590 196 570 252Q510 160 400 176Q270 204 256 342Z",
    "#7c2140",
) + line("M206 260L262 270M246 172L302 212M340 114L368 168M450 112L450 164M530 154L514 186", "#b8506e", 7)
