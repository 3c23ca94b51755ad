"""Everyone's seat at one table: their names and points, for the eye, the pointer and a screen reader."""

from functools import partial

from pygame import FRect

from tienlen.player import PLAYER
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.table import moments
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.board import Board
from tienlen.ui.table.director import Director
from tienlen.ui.table.introduction import Introduction
from tienlen.ui.table.layout import TOP_BAR, Layout
from tienlen.ui.table.people import SeatFace
from tienlen.ui.table.plates import count_side, count_spot, draw_own_seat, draw_seat, seat_text, status_of
from tienlen.ui.words.narration import standing_text
from tienlen.ui.words.plays import cards_text
from tienlen.ui.words.table import points_text


class Seating:
    def __init__(self, activity: Activity, director: Director) -> None:
        self._activity, self._services, self._director = activity, activity.services, director

    def points(self, seat: int) -> int | None:
        """The match's points during a deal, and the deal's own at its end."""
        director = self._director
        if not director.board.scores:
            return self._activity.total(seat)
        is_in_the_air = moments.paying(director, bool(self._services.prefs.motion)) is not None
        coming = [each.points for each in director.beat.payments if each.payee == seat and is_in_the_air]
        return director.board.scores[seat] - sum(coming)

    def points_text(self, seat: int) -> str:
        points = self.points(seat)
        return "" if points is None else points_text(points)

    def introduce(self, seat: int) -> None:
        activity = self._activity
        self._services.nav.push(
            Introduction(self._services, activity.session.opponents, activity.names[1:], seat - 1)
        )

    def draw(self, canvas: Canvas, layout: Layout, board: Board, own_face: SeatFace) -> None:
        director, names = self._director, self._activity.names
        draw_own_seat(canvas, layout, board, own_face, names[PLAYER], self.points(PLAYER))
        for seat in layout.chairs:
            draw_seat(canvas, layout, board, seat, names[seat], self.points(seat))
        if director.moment == "last_card" and self._services.prefs.motion and (seat := board.pile[-1].seat):
            moments.draw_heartbeat(
                canvas, count_spot(canvas, layout, seat, 1), count_side(canvas), director.progress
            )

    def register(self, ui: Widgets, layout: Layout) -> None:
        """Make each opponent's plate and face a button that introduces them."""
        board, names = self._director.board, self._activity.names
        for seat, chair in layout.chairs.items():
            told = sentences(seat_text(board, seat, names[seat]), self.points_text(seat))
            id, action = f"seat{seat}", partial(self.introduce, seat)
            about, state = _("About {name}").format(name=names[seat]), ControlState()
            ui.register(
                Control(id, chair.plate, Role.BUTTON, told, state, action, description=about),
                chair.plate.h / 2,
            )
            if not ui.controls.is_read:  # to a screen reader, the face would be the same button twice
                face = chair.head.clip(FRect((0, TOP_BAR), layout.rect.size))
                ui.controls.add(Control(f"{id}.face", face, Role.BUTTON, about, state, action, part_of=id))

    def describe(self, canvas: Canvas, layout: Layout) -> None:
        """Tell a screen reader each seat's place, points and cards, as the end of a deal shows them."""
        board, names = self._director.board, self._activity.names
        for seat in dict.fromkeys((*board.places, *range(len(names)))):
            status, points = status_of(board, seat), self.points(seat)
            told = seat_text(board, seat, names[seat])
            if points is not None:
                left = board.open_hands[seat] if board.open_hands else ()
                told = standing_text(status.text if status else "", names[seat], points)
                told = sentences(told, f"{_('Cards left')}: {cards_text(left)}" if left else "")
            canvas.describe(told, layout.plates[seat])
