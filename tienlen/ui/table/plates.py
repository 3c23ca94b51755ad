"""A seat's name plate, its count of cards and its state."""

from typing import NamedTuple

from pygame import FRect

from tienlen.player import PLAYER
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point, centred
from tienlen.ui.kit.marks import pill, pill_width
from tienlen.ui.language import _, pgettext
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.table.board import Board
from tienlen.ui.table.layout import BACK, OWN_FACE, Layout
from tienlen.ui.table.people import SeatFace
from tienlen.ui.words.narration import count_text
from tienlen.ui.words.plays import cards_text
from tienlen.ui.words.table import place_name, signed

_COUNT = 20
ICE = (176, 216, 240)


class Status(NamedTuple):
    text: str
    colour: theme.Colour


def status_of(board: Board, seat: int) -> Status | None:
    if seat in board.frozen:
        return Status(_("Frozen"), ICE)
    if seat in board.places:
        place = board.places.index(seat)
        # Beside a name, a bare place can read as part of the name in Vietnamese.
        text = pgettext("at a seat", "{place}").format(place=place_name(place, len(board.counts)).lower())
        return Status(text.capitalize(), theme.SOFT if place else theme.GOLD)
    return (
        Status(_("Passed"), theme.SOFT)
        if seat in board.passed and board.turn != seat and not board.is_over
        else None
    )


def seat_text(board: Board, seat: int, name: str) -> str:
    """What its plate and its cards show, for reading aloud."""
    status, count = status_of(board, seat), board.counts[seat]
    parts = (
        count_text(count) if count else "",
        status.text if status else _("to play") if board.turn == seat else "",
        cards_text(board.open_hands[seat]) if board.open_hands and seat != PLAYER else "",
    )
    return f"{name}: " + ", ".join(filter(None, parts))


def count_spot(canvas: Canvas, layout: Layout, seat: int, count: int) -> Point:
    """At the right end of an opponent's cards."""
    cards = layout.backs(seat, count) or [layout.at_seat(seat)]
    return cards[-1].x + BACK * (0.42 if count > 6 else 0.6), layout.plates[seat].top - count_side(canvas) / 2


def count_side(canvas: Canvas) -> float:
    return canvas.grown(_COUNT) + gaps.MEDIUM


def draw_count(canvas: Canvas, centre: Point, count: int) -> None:
    is_low = count <= 2
    canvas.disc(centre, count_side(canvas), theme.LACQUER if is_low else theme.TEXT, theme.INK)
    canvas.text(str(count), centre, styles.STRONG, theme.TEXT if is_low else theme.INK, align="centre")


def _plate_width(canvas: Canvas, name: str, points: int | None) -> float:
    figure = 0 if points is None else canvas.measure(signed(points), styles.STRONG) + gaps.SMALL
    return canvas.measure(name, styles.STRONG) + figure + 2 * gaps.LARGE


def draw_plate(
    canvas: Canvas, room: FRect, name: str, points: int | None, edge: theme.Colour | None = None
) -> None:
    """A name and its points, on a plate that is as wide as they need. A long name crowds the points out."""
    figure, inside = "" if points is None else signed(points), room.w - 2 * gaps.MEDIUM
    words = canvas.measure(name, styles.STRONG)
    beside = canvas.measure(figure, styles.STRONG) + gaps.SMALL if figure else 0
    words = min(words, inside - beside)
    plate = centred(*room.center, min(room.w, _plate_width(canvas, name, points)), room.h)
    canvas.box(plate, theme.PLATE, room.h / 2, edge or theme.TRIM, gaps.BOLD_STROKE if edge else 1)
    left = plate.centerx - (words + beside) / 2
    canvas.text(name, (left, plate.centery), styles.STRONG, width=words)
    canvas.text(
        figure, (left + words + beside, plate.centery), styles.STRONG, points_colour(points), align="right"
    )


def points_colour(points: int | None) -> theme.Colour:
    return theme.SOFT if not points else theme.GOLD_LIT if points > 0 else theme.ROSE


def draw_status(canvas: Canvas, at: Point, status: Status, width: float) -> None:
    pill(canvas, status.text, at, styles.TAG, theme.INK, status.colour, width)


def draw_seat(canvas: Canvas, layout: Layout, board: Board, seat: int, name: str, points: int | None) -> None:
    """An opponent's plate, their count of cards, and whether they have passed or gone out."""
    chair, count, status = layout.chairs[seat], board.counts[seat], status_of(board, seat)
    if board.open_hands:
        _draw_open_seat(canvas, layout, board, seat, name, points)
        return
    is_on_last_card = board.has_last_card(seat)
    edge = theme.GOLD if board.turn == seat else theme.ROSE if is_on_last_card else None
    draw_plate(canvas, chair.plate, name, points, edge)
    if board.instant_win and board.instant_win.seat == seat:
        count = 0  # the cards are on the table
    if count:
        draw_count(canvas, count_spot(canvas, layout, seat, count), count)
    if is_on_last_card and not status:
        status = Status(_("Last card!"), theme.ROSE)
    if status:
        lift = (count_side(canvas) if count else gaps.TIGHT) + canvas.line_height() * 0.66
        draw_status(canvas, (chair.plate.centerx, chair.plate.top - lift), status, chair.room)


def _draw_open_seat(
    canvas: Canvas, layout: Layout, board: Board, seat: int, name: str, points: int | None
) -> None:
    """The status must not hide face-up cards. It goes beside the plate, or else over the head."""
    chair, status = layout.chairs[seat], status_of(board, seat)
    plate = chair.plate
    if status:
        tag = pill_width(canvas, status.text, styles.TAG) + gaps.TIGHT
        whole = tag + min(plate.w, _plate_width(canvas, name, points))
        at = chair.bust.centerx, max(canvas.line_height() * 0.8, chair.head.top - gaps.TIGHT)
        if whole <= chair.room and not layout.is_crowded:
            at = plate.centerx - (whole - tag + gaps.TIGHT) / 2, plate.centery
            plate = plate.move(tag / 2, 0)
        draw_status(canvas, at, status, chair.room)
    draw_plate(canvas, plate, name, points, theme.GOLD if board.turn == seat else None)


def own_face_rect(layout: Layout) -> FRect:
    plate = layout.plates[PLAYER]
    return FRect(plate.x, plate.bottom - OWN_FACE - gaps.SMALL, OWN_FACE, OWN_FACE)


def draw_own_seat(
    canvas: Canvas, layout: Layout, board: Board, face: SeatFace, name: str, points: int | None
) -> None:
    plate, picture, status = layout.plates[PLAYER], own_face_rect(layout), status_of(board, PLAYER)
    draw_portrait(canvas, face.id, picture.center, picture.w, face.expression)
    if board.turn == PLAYER:
        canvas.disc(picture.center, picture.w + gaps.SMALL, theme.CLEAR, theme.GOLD, gaps.TIGHT)
    x, half = picture.right + gaps.MEDIUM, canvas.line_height() / 2 * (points is not None or bool(status))
    canvas.text(name, (x, plate.centery - half), styles.STRONG, width=plate.right - x)
    if points is not None:
        x = (
            canvas.text(signed(points), (x, plate.centery + half), styles.STRONG, points_colour(points)).right
            + gaps.SMALL
        )
    if status:
        canvas.text(status.text, (x, plate.centery + half), styles.TAG, status.colour, width=plate.right - x)
