"""What the people wear from the neck down. Each garment is drawn over `torso`."""

from tools.assets.ink import faint, line, moved, oval, shape

GOLD, WHITE = "#f0c866", "#fbf6ea"
_SCATTERED = (
    (214, 676), (150, 770), (276, 760), (128, 890), (244, 866), (340, 836), (312, 940),
    (480, 770), (570, 690), (540, 856), (640, 790), (450, 910), (650, 910),
)  # fmt: skip


def torso(colour: str, skin: str, garment: str, broad: bool) -> str:
    """The neck, shoulders and upper arms. They run on below the foot of a bust."""
    left, right = (74, 704) if broad else (100, 680)
    top = 632 if broad else 646
    arm = f"M{left} 1010C{left + 10} 830 {left + 22} {top + 50} {left + 78} {top + 8}"
    body = (
        f"{arm}C{left + 112} {top - 18} 256 608 300 588Q396 690 484 594"
        f"C526 614 {right - 104} {top - 12} {right - 72} {top + 14}"
        f"C{right - 20} {top + 56} {right - 8} 830 {right} 1010Z"
    )
    shadow = f"{arm}Q{left + 56} 760 {left + 62} 1010ZM{left + 116} 790q34 90 24 220h-30Z"
    return (
        shape("M316 500Q324 566 296 592L330 720H460L486 596Q464 580 468 520Z", skin)
        + faint(shape("M340 540Q400 606 466 590V540Z", "#8a4020", 0), 0.22)
        + shape(body, colour, 12)
        + faint(shape(shadow, "#10082a", 0), 0.14)
        + garment
        + line(f"M{left + 116} 790q-2 110-8 220M{right - 100} 796q4 110 8 214", width=9)
    )


def crew_neck(colour: str) -> str:
    return shape("M300 586Q396 690 484 592L510 606Q400 738 272 600Z", colour, 8)


def buttons(colour: str = WHITE) -> str:
    return line("M404 646Q414 800 410 1010") + "".join(oval(432, y, 9, 9, colour, 4) for y in (724, 800, 876))


def round_collar(colour: str) -> str:
    return shape("M300 584Q344 636 400 642Q376 716 306 690Q256 660 268 600Z", colour, 8) + shape(
        "M484 590Q450 636 400 642Q426 712 484 686Q522 656 512 604Z", colour, 8
    )


def shirt_collar(colour: str) -> str:
    return shape("M308 562L268 602L334 696L402 646Z", colour, 9) + shape(
        "M476 572L514 606L468 692L402 646Z", colour, 9
    )


def high_collar(colour: str) -> str:
    """The collar and slanting fastening of an áo dài."""
    return (
        shape("M312 552Q390 610 474 574L486 618Q400 676 294 598Z", colour, 9)
        + line("M420 596V644Q380 716 232 756", GOLD, 7)
        + "".join(oval(x, y, 9, 9, GOLD, 4) for x, y in ((388, 682), (330, 720), (266, 746)))
    )


def jacket(under: str, lapels: str) -> str:
    """An open jacket or cardigan, over a top of the colour `under`."""
    return (
        shape("M300 588Q396 690 484 594L476 1010H336Z", under, 8)
        + shape("M302 580L256 606Q286 800 336 900V1010H366V880Q322 740 302 580Z", lapels, 8)
        + shape("M482 586L524 612Q514 800 480 900V1010H452V880Q482 740 482 586Z", lapels, 8)
    )


def hood(colour: str) -> str:
    return line("M366 680L358 800M440 680L448 786", WHITE, 10) + shape(
        "M312 548Q330 620 402 650Q462 622 474 564Q540 574 544 622Q500 690 402 694Q280 690 228 610"
        "Q246 552 312 548ZM402 650V694",
        colour,
        10,
    )


def stripes(colour: str) -> str:
    return line("M150 730Q400 776 634 734M128 806Q400 850 654 810M120 882Q400 922 662 886", colour, 16)


def dots(colour: str) -> str:
    return "".join(oval(x, y, 12, 12, colour) for x, y in _SCATTERED)


def flowers(colour: str) -> str:
    petals = shape("M0 0C-26-34 26-34 0 0C34-26 34 26 0 0C26 34-26 34 0 0C-34 26-34-26 0 0Z", colour, 0)
    return "".join(moved(petals, x, y, x % 90) for x, y in _SCATTERED)


def necklace(colour: str) -> str:
    return "".join(oval(396 + 25 * bead, 704 - 5.2 * bead**2, 13, 13, colour, 4) for bead in range(-4, 5))


POCKET = line("M478 776H552V842Q516 866 478 842Z")
LOTUS = line("M420 760a70 70 0 1 0 1 0", GOLD, 7) + "".join(
    moved(shape("M0-8Q-24-44 0-76Q24-44 0-8Z", GOLD, 0), 420, 866, turn, 1 - abs(turn) / 260)
    for turn in range(-76, 77, 38)
)
APRON = (
    shape("M236 614L272 600L306 770H270ZM512 606L546 620L540 770H506Z", "#30508c", 8)
    + shape("M262 756H548L566 1010H240Z", "#30508c", 9)
    + line("M340 830H476V900Q408 930 340 900Z", "#a9bde4")
)
# A khăn rằn.
CHECKED_SCARF = (
    shape("M308 550Q390 620 476 570L516 610L500 880H430L410 684L372 910H294L262 600Z", WHITE, 9)
    + line("M296 590L320 898M340 600L350 898M446 612L454 868M486 604L480 868", "#444", 11)
    + line(
        "M276 616Q390 676 504 622M280 670L398 694M420 690L502 674M286 730L390 744M424 742L500 732"
        "M292 788L382 796M430 792L498 786M298 846L374 850M434 840H494",
        "#444",
        11,
    )
)
