"""What we add to the Open Peeps: Vietnamese dress, age and two mouths, in their units and thick line."""

import math


def _shape(data: str, fill: str, line: int = 11) -> str:
    return f'<path d="{data}" fill="{fill}" stroke="#000" stroke-width="{line}" stroke-linejoin="round"/>'


def _line(data: str, colour: str = "#000", width: int = 6) -> str:
    return f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def _oval(x: float, y: float, across: float, down: float, fill: str, line: int = 0) -> str:
    outline = f' stroke="#000" stroke-width="{line}"' if line else ""
    return f'<ellipse cx="{x:.0f}" cy="{y:.0f}" rx="{across}" ry="{down}" fill="{fill}"{outline}/>'


def earring(colour: str) -> str:
    return _oval(268, 436, 14, 14, colour, 6)


def moustache(colour: str) -> str:
    """His own hide the mouth, and the expression with it."""
    return _shape("M474 436Q430 424 388 462Q436 466 474 448Q510 460 546 452Q516 424 474 436Z", colour, 6)


def shirt_collar(colour: str) -> str:
    return _shape("M300 562L250 600L322 690L402 640Z", colour) + _shape(
        "M482 566L522 600L478 684L402 640Z", colour
    )


def high_collar(colour: str) -> str:
    """An áo dài's."""
    body = f'<path d="M236 600L300 570H490L528 604L480 720H290Z" fill="{colour}"/>'
    collar = _shape("M310 535Q390 600 478 560L494 612Q400 668 284 590Z", colour)
    return (
        body
        + _line("M236 594L286 580M494 596L526 602", width=12)
        + collar
        + _line("M424 584V634Q390 680 310 690")
    )


ROUND_MOUTH = _oval(470, 482, 21, 26, "#000") + _oval(470, 494, 11, 8, "#ff8181")
WAVERING_MOUTH = _line("M432 484Q445 466 460 480T492 478T508 480", width=12)
SWEAT = _shape("M344 318Q316 362 330 374Q346 384 358 370Q366 356 344 318Z", "#bfe6ff", 6)
BLUSH = '<g opacity=".45">' + _oval(384, 430, 33, 22, "#f0707a") + "</g>"
CROWS_FEET = _line("M368 366L348 358M368 382L348 388M392 398Q408 406 424 398", "#7a4a2c", 5)
SMILE_LINE = _line("M432 428Q404 448 408 484", "#7a4a2c", 6)

BUNCHES = _oval(212, 178, 72, 68, "#000") + _oval(540, 140, 66, 62, "#000")
RIBBONS = "".join(
    f'<g transform="translate({x} {y}) rotate({turn})">'
    + _shape("M0 0L-52-30V30ZM0 0L52-30V30Z", "#e8384f", 7)
    + _oval(0, 0, 13, 13, "#e8384f", 7)
    + "</g>"
    for x, y, turn in ((262, 212, -48), (500, 182, 38))
)
FLOWER = "".join(
    _oval(
        262 + 36 * math.cos(petal * math.tau / 5),
        250 + 36 * math.sin(petal * math.tau / 5),
        27,
        27,
        "#ffd23f",
        6,
    )
    for petal in range(5)
) + _oval(262, 250, 17, 17, "#e2762d", 6)
HEADBAND = _shape("M236 262Q390 196 540 222L552 272Q390 250 232 314Z", "#d23a32", 9) + _shape(
    "M236 286L164 262L178 308L232 296L176 352L218 366Z", "#d23a32", 9
)
APRON = _shape("M206 598L244 588L290 740H246Z", "#30508c", 8) + _shape(
    "M522 600L556 618L548 740H508Z", "#30508c", 8
)

# A nón lá.
CONICAL_HAT = _shape("M376 22L96 300Q380 318 690 252Z", "#f1d991") + _line(
    "M300 104Q380 108 462 90M232 170Q380 178 540 146M166 236Q380 248 614 202", "#b8934a"
)
# A khăn rằn.
CHECKED_SCARF = (
    _shape("M306 540Q390 610 480 560L526 604L500 760H424L420 660L372 760H290L244 596Z", "#fbf6ea")
    + _line("M290 572L326 750M336 586L356 750M384 602L388 700M452 596L448 750M494 592L482 750", "#333", 13)
    + _line(
        "M262 606Q390 662 514 612M272 650L402 680M428 668L510 656M284 694L382 716M430 708H504", "#333", 13
    )
)
# A khăn đóng.
TURBAN = _shape(
    "M222 326Q186 270 204 212Q330 92 530 140Q580 190 566 272Q400 222 222 326Z", "#283870"
) + _line("M212 284Q380 180 562 228M208 244Q360 134 550 182", "#e9be66")
LONG_BEARD = _shape("M412 516Q462 534 512 506Q520 600 462 672Q414 600 412 516Z", "#f4f2ee", 8) + _line(
    "M448 556L456 612M482 552L474 606", "#9a9a9a", 5
)
