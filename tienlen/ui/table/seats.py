"""A seat's name plate, with its card count and its state."""

from typing import NamedTuple

from pygame import FRect

from tienlen.player import PLAYER
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.kit.marks import pill
from tienlen.ui.language import _
from tienlen.ui.table.board import Board
from tienlen.ui.words.table import place_name

_ICE = (176, 216, 240)


class _Status(NamedTuple):
    text: str
    colour: theme.Colour


def draw_avatar(canvas: Canvas, seat: int, name: str, centre: Point, diameter: float) -> None:
    canvas.disc(centre, diameter, theme.SEAT_COLOURS[seat])
    size = diameter * 0.46 / canvas.text_scale  # the disc does not grow with the text
    canvas.text(name[:1].upper(), centre, size, weight="Bold", align="centre")


def _status(board: Board, seat: int) -> _Status | None:
    if seat in board.frozen:
        return _Status(_("Frozen"), _ICE)
    if seat in board.places:
        place = board.places.index(seat)
        return _Status(place_name(place, len(board.counts)), theme.SOFT if place else theme.GOLD)
    return _Status(_("Passed"), theme.SOFT) if seat in board.passed and board.turn != seat else None


def draw_seat(canvas: Canvas, plate: FRect, board: Board, seat: int, name: str, detail: str) -> None:
    on_turn, count, status = board.turn == seat, board.counts[seat], _status(board, seat)
    radius, colour = plate.h / 2, theme.SOFT
    canvas.box(plate, theme.PLATE, radius, theme.GOLD if on_turn else theme.TRIM, 3 if on_turn else 1)
    draw_avatar(canvas, seat, name, (plate.x + radius, plate.centery), 40)
    if status and (seat == PLAYER or (board.open_hands and count)):  # a tag above would hide faces
        detail, colour = " · ".join(filter(None, (status.text, detail * (seat == PLAYER)))), status.colour
    elif status:
        pill(canvas, status.text, (plate.centerx, plate.top - 20), 15, theme.INK, status.colour, plate.w)
    badge = canvas.grown(20) + 12
    x, half = plate.x + radius + 27, canvas.line_height() / 2 - 0.5
    room = plate.right - x - (badge + 12 if count else 16)
    canvas.text(name, (x, plate.centery - half * bool(detail)), 17, weight="SemiBold", width=room)
    while " · " in detail and canvas.measure(detail) > room:
        detail = detail.partition(" · ")[0 if seat == PLAYER else 2]  # an opponent's level gives way
    canvas.text(detail, (x, plate.centery + half + 1), 15, colour, width=room)
    if count:
        centre = plate.right - badge / 2 - 9, plate.centery
        canvas.disc(centre, badge, theme.LACQUER if count <= 2 else theme.BUTTON)
        canvas.text(str(count), centre, 17, weight="Bold", align="centre")
