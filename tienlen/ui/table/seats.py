"""A seat's name plate, with its card count and its state."""

from pygame import FRect

from tienlen.player import PLAYER
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.kit.widgets import pill
from tienlen.ui.language import _
from tienlen.ui.table.board import Board
from tienlen.ui.words.table import place_name


def draw_avatar(canvas: Canvas, seat: int, name: str, centre: Point, diameter: float) -> None:
    canvas.disc(centre, diameter, theme.SEAT_COLOURS[seat])
    canvas.text(name[:1].upper(), centre, diameter * 0.46, weight="Bold", align="centre")


def draw_seat(canvas: Canvas, plate: FRect, board: Board, seat: int, name: str, detail: str) -> None:
    on_turn, count = board.turn == seat, board.counts[seat]
    canvas.box(plate, theme.PLATE, 27, theme.GOLD if on_turn else theme.TRIM, 3 if on_turn else 1)
    draw_avatar(canvas, seat, name, (plate.x + 27, plate.centery), 40)
    room = plate.w - 54 - (42 if count else 16)
    canvas.text(name, (plate.x + 54, plate.centery - 10 * bool(detail)), 17, weight="SemiBold", width=room)
    canvas.text(detail, (plate.x + 54, plate.centery + 12), 13, theme.SOFT, width=room)
    if count:
        badge = plate.right - 24, plate.centery
        canvas.disc(badge, 32, theme.LACQUER if count <= 2 else theme.BUTTON)
        canvas.text(str(count), badge, 17, weight="Bold", align="centre")
    chip = plate.centerx, plate.top - 19 if seat == PLAYER else plate.bottom + 18
    if seat in board.frozen:
        pill(canvas, _("Frozen"), chip, 14, theme.INK, (176, 216, 240), plate.w)
    elif seat in board.places:
        place = board.places.index(seat)
        label = place_name(place, len(board.counts))
        pill(canvas, label, chip, 14, theme.INK, theme.SOFT if place else theme.GOLD, plate.w)
    elif on_turn:
        pill(canvas, _("To play"), chip, 14, theme.GOLD, theme.PLATE, plate.w)
    elif seat in board.passed:
        pill(canvas, _("Passed"), chip, 14, theme.SOFT, theme.PLATE, plate.w)
