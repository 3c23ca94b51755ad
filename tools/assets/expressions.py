"""The brows, eyes and mouth of every expression but calm, which is each person's own."""

from typing import NamedTuple

from tienlen.ui.portraits import Expression
from tools.assets.ink import faint, line, moved, oval, shape

_THROAT, _TONGUE = "#5a1418", "#ff8181"


class Features(NamedTuple):
    face: str
    signs: str = ""  # drawn over glasses and hats, such as a drop of sweat
    sunglasses: tuple[float, float, float] = (0, 52, 0)  # moved across and down, and turned, to show the eyes


def _brows(data: str) -> str:
    return line(data, width=12)


def _dot_eyes(across: float, down: float) -> str:
    return oval(406, 361, across, down, "#000") + oval(523, 358, across, down, "#000")


def _open_eyes(down: float, pupil: float, aside: float = 0, lowered: float = 0) -> str:
    return "".join(
        oval(x, y, across, down, "#fff", 6) + oval(x + aside, y + lowered, pupil, pupil * 1.15, "#000")
        for x, y, across in ((406, 362, 27), (522, 359, 23))
    )


def _sparkle(x: float, y: float, scale: float) -> str:
    return moved(shape("M0-40Q6-6 32 0Q6 6 0 40Q-6 6-32 0Q-6-6 0-40Z", "#ffd95a", 5), x, y, 0, scale)


CALM_BROWS = _brows("M380 320Q402 306 428 312M502 309Q524 302 543 315")

FEATURES: dict[Expression, Features] = {
    "pleased": Features(
        _brows("M378 322Q400 302 428 308M502 304Q526 300 544 316")
        + line("M386 368Q406 340 426 366M505 364Q523 338 540 362", width=11)
        + shape("M426 466Q474 480 520 460Q512 504 474 506Q438 504 426 466Z", "#fff", 9),
        sunglasses=(0, 0, 0),
    ),
    "surprised": Features(
        _brows("M378 308Q400 282 428 294M502 290Q526 278 542 302")
        + _dot_eyes(14, 22)
        + oval(411, 352, 5, 6, "#fff")
        + oval(528, 349, 5, 6, "#fff")
        + oval(472, 490, 18, 22, _THROAT, 8)
    ),
    "worried": Features(
        _brows("M376 330Q408 328 428 302M500 298Q518 322 546 324")
        + _dot_eyes(10, 16)
        + line("M430 492Q444 472 459 487T490 485T514 488", width=11),
        shape("M334 296Q298 348 314 366Q334 380 350 362Q360 342 334 296Z", "#bfe6ff", 6),
    ),
    "glum": Features(
        _brows("M374 342Q408 338 428 318M500 314Q518 334 546 338")
        + shape("M394 366L418 358Q422 388 406 388Q394 386 394 366Z", "#000", 0)
        + shape("M511 355L534 363Q534 384 522 385Q508 384 511 355Z", "#000", 0)
        + line("M382 372L426 356M504 353L544 368", width=8)
        + line("M434 504Q472 458 508 498", width=12),
        sunglasses=(0, 58, 3),
    ),
    "thinking": Features(
        _brows("M378 320Q402 314 428 316M500 298Q522 280 544 298")
        + _open_eyes(24, 14, 7, -8)
        + line("M462 482Q480 486 498 478", width=11)
    ),
    "resigned": Features(
        _brows("M376 320Q404 316 426 302M502 298Q522 310 544 314")
        + line("M384 360Q404 382 428 360M503 357Q522 378 542 356", width=10)
        + line("M438 490L498 480", width=11),
        shape(
            "M548 498Q584 496 596 482Q616 462 636 482Q666 486 658 514Q660 544 630 542Q604 554 594 530"
            "Q578 508 548 498Z",
            "#f4f8fb",
            6,
        ),
    ),
    "sly": Features(
        _brows("M378 322Q404 318 430 328M500 310Q518 280 546 298")
        + shape("M380 354H432Q430 380 406 380Q384 378 380 354Z", "#fff", 5)
        + shape("M500 351H545Q543 377 522 377Q502 375 500 351Z", "#fff", 5)
        + oval(418, 365, 11, 13, "#000")
        + oval(533, 362, 10, 13, "#000")
        + line("M376 353H434M498 350H547", width=10)
        + line("M432 480Q486 506 520 462M510 454L530 466", width=10),
        _sparkle(622, 330, 0.9),
    ),
    "shocked": Features(
        _brows("M372 308Q396 304 420 280M504 276Q522 298 546 300")
        + _open_eyes(32, 7)
        + shape("M436 526Q428 456 472 456Q514 456 506 522Q472 540 436 526Z", _THROAT, 9)
        + shape("M446 522Q472 494 498 519Q472 532 446 522Z", _TONGUE, 0),
        shape("M600 322L640 250L662 272ZM614 358L686 330L690 360ZM612 398L680 410L668 436Z", "#ffd95a", 5),
        (-4, -104, -13),
    ),
    "joyful": Features(
        faint(oval(376, 424, 36, 24, "#f0606a") + oval(540, 412, 15, 20, "#f0606a"), 0.5)
        + _brows("M376 312Q400 288 428 298M502 294Q526 286 544 306")
        + line("M382 368Q406 326 430 364M502 362Q523 324 543 358", width=12)
        + shape("M408 452Q474 466 532 446Q526 532 470 534Q418 530 408 452Z", _THROAT, 9)
        + shape("M414 458Q474 471 527 452L523 474Q474 490 420 478Z", "#fff", 0)
        + shape("M440 518Q470 490 502 515Q472 540 440 518Z", _TONGUE, 0),
        _sparkle(640, 330, 1.1) + _sparkle(622, 446, 0.65) + _sparkle(130, 400, 0.9),
        (-8, -128, -4),
    ),
}  # fmt: skip


def hand_on_chin(skin: str, sleeve: str) -> str:
    """A raised forearm, with the chin resting between the thumb and the first finger."""
    hand = (
        "M474 720L468 664Q436 640 430 604L404 562Q398 540 416 538Q430 540 452 574"
        "L556 540Q582 534 584 552Q584 566 564 574Q586 586 576 606Q588 628 570 642Q568 664 552 676L562 716Z"
    )
    return (
        shape(hand, skin, 10)
        + line("M564 574L512 592M574 606L520 622M568 642L528 650", width=7)
        + shape("M458 712L572 698Q630 850 648 1010H484Z", sleeve)
        + line("M464 750L584 736", width=7)
    )
