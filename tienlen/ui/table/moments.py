"""The big moments: a chop, a last card, going out, a freeze, an instant win and each payment."""

import math
import random
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface

from tienlen.engine.play import Step
from tienlen.player import PLAYER
from tienlen.ui import timing
from tienlen.ui.art.festival import blossom, snowflake
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point, centred
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.language import _, ngettext
from tienlen.ui.table.board import Board
from tienlen.ui.table.director import Director
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.messages import stake_text
from tienlen.ui.table.plates import own_face_rect
from tienlen.ui.table.sprites import Target
from tienlen.ui.words.table import Names, finish_text, instant_win_text, place_name, signed

_BLOSSOMS = [(rng.random(), rng.random(), rng.random()) for rng in map(random.Random, range(26))]
_SPARKS = [(rng.random(), rng.random()) for rng in map(random.Random, range(22))]
WITH_RIBBON = ("chop", "out", "frozen", "instant_win")
_GARLAND = (42, 2, 44, 0), (82, -16, 28, 24), (92, 16, 20, 48), (122, -2, 16, 12)  # out, down, size, turn
_JOLT = 9  # points
_BRIGHTEST = 4  # how many times the drum is laid on itself at the height of a flare
_FROST = (34, 74, 120)


def impact(director: Director, moves: bool) -> float | None:
    """While the table rings from a chop: how far that has died away, from 0 to 1."""
    since = (director.elapsed - timing.SLAM) / timing.IMPACT
    return since if moves and director.moment == "chop" and 0 <= since < 1 else None


def with_slam(pile: Sequence[Target], director: Director) -> Sequence[Target]:
    """A chop is lifted, and brought down hard."""
    if director.moment != "chop" or not (play := director.board.pile[-1].play):
        return pile
    count = len(play.cards)
    return [*pile[:-count], *(target._replace(slams=True) for target in pile[-count:])]


def jolt(since: float | None, board: Board) -> float:
    """How far down the plays are shaken. An over-chop shakes them twice as hard."""
    if since is None:
        return 0
    return _JOLT * (1 + board.pile[-1].over_chop) * math.cos(since * 26) * max(0, 1 - since * 2) ** 2


def drum_flare(since: float | None) -> int:
    return 0 if since is None else math.ceil(_BRIGHTEST * (1 - since) ** 2)


def draw_sparks(canvas: Canvas, pile: Sequence[Target], since: float | None, board: Board) -> None:
    """They fly out from under a chop as it lands, and further from an over-chop."""
    cards = [target.pose.rect for target in pile if target.slams]
    if since is None or not cards:
        return
    play, flown = cards[0].unionall(cards), (1 - (1 - since) ** 3) * (1 + board.pile[-1].over_chop)
    for at, (pace, bulk) in enumerate(_SPARKS):
        turn, reach = at * math.tau / len(_SPARKS), (50 + 110 * pace) * flown
        x = play.centerx + (play.w * 0.55 + 1.3 * reach) * math.cos(turn)
        y = play.centery + (play.h * 0.55 + 0.55 * reach) * math.sin(turn)
        if size := round((12 + 14 * bulk) * min(1, (1 - since) * 2) / 4) * 4:
            canvas.image(_blossom(canvas, size, at % 3 * 24), (x, y))


def draw_heartbeat(canvas: Canvas, centre: Point, diameter: float, progress: float) -> None:
    """Two rings that spread from the count of a seat with one card, in time with the drum."""
    for start in (0.0, 0.27):
        if 0 < (spread := math.ceil((progress - start) / 0.6 * 12) / 12) < 1:
            colour = (*theme.ROSE[:3], round(255 * (1 - spread)))
            canvas.disc(centre, diameter + 72 * (1 - (1 - spread) ** 2), theme.CLEAR, colour, gaps.TIGHT)


def draw_shower(canvas: Canvas, layout: Layout, director: Director) -> None:
    """Blossom over whoever has gone out, or snow over whoever is frozen."""
    board, moment = director.board, director.moment
    if moment == "frozen":
        for seat in board.frozen:
            _draw_snow(canvas, _head(layout, seat), director.progress)
    elif moment in ("out", "instant_win"):
        seat = board.instant_win.seat if board.instant_win else board.pile[-1].seat
        centre = layout.pile if seat == PLAYER else _head(layout, seat)
        _draw_blossoms(canvas, centre, director.progress, is_grand=board.places[0] == seat == PLAYER)


def draw_cry(canvas: Canvas, layout: Layout, director: Director, names: Names, moves: bool) -> None:
    """A ribbon in the place of the table's line."""
    board, moment, since = director.board, director.moment, director.elapsed
    note, fill = "", theme.LACQUER
    if won := board.instant_win:
        text = instant_win_text(won.seat, won.kind, names)
    elif moment == "chop":
        text, note, since = (
            _chop_cry(board.pile[-1], names),
            stake_text(board.pile, names),
            since - timing.SLAM,
        )
    elif moment == "frozen":
        text, fill = _frozen_cry(board.frozen, names), _FROST
    else:
        text = _out_cry(board, names)
    if since >= 0 or not moves:
        _draw_ribbon(canvas, layout, text, note, fill, min(1, since / timing.UNROLLING) if moves else 1)


def _head(layout: Layout, seat: int) -> Point:
    return (own_face_rect(layout) if seat == PLAYER else layout.chairs[seat].head).center


def _chop_cry(step: Step, names: Names) -> str:
    if step.over_chop:
        return _("Over-chop!")
    return _("You chop!") if step.seat == PLAYER else _("{name} chops!").format(name=names[step.seat])


def _out_cry(board: Board, names: Names) -> str:
    seat = board.pile[-1].seat
    place = board.places.index(seat)
    if seat == PLAYER:
        return finish_text(place, len(names))
    text = _("{name} finishes {place}") if place else _("{name} wins the deal")
    return text.format(name=names[seat], place=place_name(place, len(names)).lower())


def _frozen_cry(seats: Sequence[int], names: Names) -> str:
    if PLAYER in seats:
        return _("You are frozen!")
    if len(seats) > 2:
        return _("{count} players are frozen!").format(count=len(seats))
    text = ngettext("{names} is frozen!", "{names} are frozen!", len(seats))
    return text.format(names=" & ".join(names[seat] for seat in seats))


def _draw_ribbon(
    canvas: Canvas, layout: Layout, text: str, note: str, fill: theme.Colour, opened: float
) -> None:
    """A banner that unrolls."""
    words = canvas.measure(text, styles.TITLE)
    after = canvas.measure(note, styles.LABEL) + gaps.LARGE if note else 0
    width, height = words + after + 2 * gaps.HUGE + gaps.LARGE, canvas.text_size(styles.TITLE) + gaps.WIDE
    x, y = layout.line.centerx, layout.line.top + height / 2
    canvas.box(
        centred(x, y, max(height, width * math.ceil(opened * 6) / 6), height),
        fill,
        height / 2,
        theme.GOLD,
        gaps.STROKE,
    )
    if opened == 1:
        left = x - (words + after) / 2
        canvas.text(text, (left, y), styles.TITLE)
        canvas.text(note, (left + words + after, y), styles.LABEL, align="right")
        for side in (-1, 1):
            canvas.image(_blossom(canvas, 22, 0), (x + side * (width / 2 - gaps.WIDE), y))


def _draw_blossoms(canvas: Canvas, centre: Point, progress: float, is_grand: bool) -> None:
    """Apricot blossom, as at Tết, thrown up into the air."""
    reach = 1 if is_grand else 0.4
    for across, lift, spin in _BLOSSOMS[: None if is_grand else 12]:
        x = centre[0] + reach * (across - 0.5) * 760 * (1 - (1 - progress) ** 2)
        y = centre[1] + reach * (640 * progress**2 - (160 + 360 * lift) * progress)
        if size := round((18 + 14 * spin) * min(1, (1 - progress) * 5) / 4) * 4:
            canvas.image(_blossom(canvas, size, round(spin * 6 + progress * 14) % 6 * 12), (x, y))


def _draw_snow(canvas: Canvas, centre: Point, progress: float) -> None:
    for across, start, bulk in _BLOSSOMS[:14]:
        x = centre[0] + (across - 0.5) * 190 + 8 * math.sin(progress * 6 + bulk * 6)
        y = centre[1] - 100 + 90 * start + 110 * progress
        if size := round((14 + 14 * bulk) * min(1, progress * 6, (1 - progress) * 5) / 4) * 4:
            canvas.image(canvas.cached(("snowflake", size), partial(snowflake, canvas.px(size))), (x, y))


def paying(director: Director, moves: bool) -> float | None:
    """While points are in the air: how far they have flown, from 0 to 1."""
    flown = director.elapsed / timing.PAYING
    return flown if moves and director.moment == "payment" and flown < 1 else None


def draw_payments(canvas: Canvas, layout: Layout, director: Director, moves: bool) -> None:
    """Points fly from payer to payee, with a trail of blossom, and stay there until the next payment."""
    flown = paying(director, moves)
    for payment in director.beat.payments if director.moment == "payment" else ():
        start = layout.pile if payment.payer is None else _purse(layout, payment.payer)
        end = _purse(layout, payment.payee)
        if flown is not None:
            for behind, size in ((0.18, 12), (0.12, 16), (0.06, 20)):
                canvas.image(_blossom(canvas, size, 0), _along(start, end, max(0, flown - behind)))
        at = _along(start, end, 1 if flown is None else flown)
        draw_points_tag(canvas, at, signed(payment.points), styles.TITLE)


def points_tag_width(canvas: Canvas, figure: str, style: TextStyle) -> float:
    return canvas.measure(figure, style) + gaps.WIDE


def draw_points_tag(canvas: Canvas, at: Point, figure: str, style: TextStyle) -> None:
    """A gain is gold, and a loss is red."""
    tag = centred(*at, points_tag_width(canvas, figure, style), canvas.line_height(style))
    fill, ink = (theme.GOLD, theme.INK) if "+" in figure else (theme.LACQUER, theme.TEXT)
    canvas.box(tag, fill, gaps.CORNER, theme.GOLD, gaps.STROKE)
    canvas.text(figure, at, style, ink, "centre")


def draw_garland(canvas: Canvas, words: FRect) -> None:
    """Blossoms on both sides of a headline."""
    for side, edge in ((-1, words.left), (1, words.right)):
        for out, down, size, turn in _GARLAND:
            canvas.image(_blossom(canvas, size, turn), (edge + side * out, words.centery + down))


def _purse(layout: Layout, seat: int) -> Point:
    """Where a seat's points leave from and arrive."""
    if seat == PLAYER:
        face = own_face_rect(layout)
        return face.right + gaps.LARGE, face.top - gaps.WIDE
    plate = layout.plates[seat]
    return plate.centerx + plate.w * 0.4, plate.bottom + gaps.WIDE


def _along(start: Point, end: Point, flown: float) -> Point:
    eased = flown * flown * (3 - 2 * flown)
    x, y = (first + (last - first) * eased for first, last in zip(start, end, strict=True))
    return x, y - 50 * math.sin(math.pi * eased)


def _blossom(canvas: Canvas, size: float, turn: int) -> Surface:
    return canvas.cached(("blossom", size, turn), partial(blossom, canvas.px(size), turn))
