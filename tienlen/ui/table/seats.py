"""A seat's name plate, with its portrait, its card count and its state."""

from typing import NamedTuple

from pygame import FRect

from tienlen.player import PLAYER
from tienlen.ui.kit import styles, theme
from tienlen.ui.kit.canvas import Canvas, Point, centred
from tienlen.ui.kit.marks import pill
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.language import _
from tienlen.ui.portraits import Expression, draw_portrait
from tienlen.ui.table.board import Board
from tienlen.ui.table.layout import FAN_SHIFT, PORTRAIT
from tienlen.ui.words.narration import count_text
from tienlen.ui.words.plays import cards_text
from tienlen.ui.words.table import place_name

_ICE = (176, 216, 240)


class SeatFace(NamedTuple):
    character: str
    expression: Expression = "calm"


class Status(NamedTuple):
    text: str
    colour: theme.Colour


def draw_avatar(canvas: Canvas, seat: int, name: str, centre: Point, diameter: float) -> None:
    canvas.disc(centre, diameter, theme.SEAT_COLOURS[seat])
    size = diameter * 0.46 / canvas.text_scale  # the disc does not grow with the text
    initial = next((letter for letter in name if letter.isprintable()), "")  # not a mark of direction
    with canvas.unread():
        canvas.text(initial.upper(), centre, TextStyle(size, "Bold"), align="centre")


def status_of(board: Board, seat: int) -> Status | None:
    if seat in board.frozen:
        return Status(_("Frozen"), _ICE)
    if seat in board.places:
        place = board.places.index(seat)
        return Status(place_name(place, len(board.counts)), theme.SOFT if place else theme.GOLD)
    return Status(_("Passed"), theme.SOFT) if seat in board.passed and board.turn != seat else None


def seat_text(board: Board, seat: int, name: str) -> str:
    """What its plate and its cards show, for reading aloud."""
    status, count = status_of(board, seat), board.counts[seat]
    parts = (
        count_text(count) if count else "",
        status.text if status else _("to play") if board.turn == seat else "",
        cards_text(board.open_hands[seat]) if board.open_hands and seat != PLAYER else "",
    )
    return f"{name}: " + ", ".join(filter(None, parts))


def portrait_rect(plate: FRect, is_small: bool = False) -> FRect:
    """It stands taller than the plate, unless an open hand needs the room."""
    if is_small:
        return centred(plate.x + plate.h / 2, plate.centery, plate.h - 8, plate.h - 8)
    return FRect(plate.x - 2, plate.bottom + 3 - PORTRAIT, PORTRAIT, PORTRAIT)


def count_rect(canvas: Canvas, plate: FRect) -> FRect:
    side = canvas.grown(20) + 12
    return centred(plate.right - side / 2 - 9, plate.centery, side, side)


def draw_count(canvas: Canvas, centre: Point, count: int) -> None:
    if count:
        canvas.disc(centre, canvas.grown(20) + 12, theme.LACQUER if count <= 2 else theme.BUTTON)
        canvas.text(str(count), centre, styles.STRONG, align="centre")


def draw_seat(
    canvas: Canvas, plate: FRect, board: Board, seat: int, name: str, detail: str, face: SeatFace | None
) -> None:
    """With no name the plate is left blank, for its seat to speak on."""
    on_turn, count, status = board.turn == seat, board.counts[seat], status_of(board, seat)
    is_on_last_card = board.has_last_card(seat) and not board.open_hands
    edge = theme.GOLD if on_turn else theme.ROSE if is_on_last_card else theme.TRIM
    canvas.box(plate, theme.PLATE, plate.h / 2, edge, 3 if on_turn else 2 if is_on_last_card else 1)
    picture, colour = portrait_rect(plate, not face or bool(board.open_hands)), theme.SOFT
    if face:
        draw_portrait(canvas, face.character, picture.center, picture.w, face.expression, edge)
    else:
        picture = centred(*picture.center, 40, 40)
        draw_avatar(canvas, seat, name, picture.center, picture.w)
    if status and (seat == PLAYER or (board.open_hands and count)):  # a tag above would hide faces
        detail, colour = " · ".join(filter(None, (status.text, detail * (seat == PLAYER)))), status.colour
    elif status:
        at = plate.centerx + FAN_SHIFT, plate.top - 20
        pill(canvas, status.text, at, styles.NOTICE, theme.INK, status.colour, plate.w)
    if is_on_last_card and seat != PLAYER:
        detail, colour = _("Last card!"), theme.ROSE
    if not name:
        return
    badge = count_rect(canvas, plate)
    x, half = picture.right + 7, canvas.line_height() / 2 - 0.5
    room = (badge.left - 3 if count else plate.right - 16) - x
    canvas.text(name, (x, plate.centery - half * bool(detail)), styles.STRONG, width=room)
    while " · " in detail and canvas.measure(detail) > room:
        detail = detail.partition(" · ")[0 if seat == PLAYER else 2]  # an opponent's level gives way
    canvas.text(detail, (x, plate.centery + half + 1), styles.CAPTION, colour, width=room)
    draw_count(canvas, badge.center, count)
