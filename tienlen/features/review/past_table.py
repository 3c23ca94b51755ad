"""The table as it stood at some point of a deal, seen from one seat. Nothing on it can be played."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Surface

from tienlen.engine.deal import Cards, Deal
from tienlen.features.review.sitters import Sitters, from_seat
from tienlen.player import PLAYER
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.table.advice_card import AdviceLine, card_height, coach_face, draw_advice
from tienlen.ui.table.board import Board
from tienlen.ui.table.display import TableDisplay, face_up_targets, table_backdrop
from tienlen.ui.table.hand_view import register_hand
from tienlen.ui.table.layout import RAISE, TOP_BAR, Furniture, Layout, layout_for
from tienlen.ui.table.people import SeatFace
from tienlen.ui.table.plates import draw_own_seat, draw_seat, seat_text
from tienlen.ui.table.plays import play_targets
from tienlen.ui.table.sprites import Target
from tienlen.ui.table.talk import settled_look
from tienlen.ui.words.narration import hand_text, to_beat_text

HAND_WIDTH = 580  # the most that the hand takes, so that a move can lie on each side of it
_CARD = 120  # the height of the cards in the hand


def board_from(position: Deal, seat: int, face_up: bool) -> Board:
    """The board with its seats renumbered, so that this one is at the foot of the table."""
    board, players = Board.at_rest(position, face_up, seat), position.rules.players

    def moved(other: int) -> int:
        return (other - seat) % players

    return replace(
        board,
        counts=from_seat(board.counts, seat),
        pile=tuple(step._replace(seat=moved(step.seat)) for step in board.pile),
        passed=frozenset(map(moved, board.passed)),
        places=tuple(map(moved, board.places)),
        frozen=tuple(map(moved, board.frozen)),
        turn=None if board.turn is None else moved(board.turn),
        open_hands=from_seat(board.open_hands, seat),
        instant_win=board.instant_win and board.instant_win._replace(seat=moved(board.instant_win.seat)),
    )


class PastTable:
    def __init__(self, services: Services, sitters: Sitters, seat: int) -> None:
        self._services, self._sitters, self._seat = services, sitters, seat
        self._display = TableDisplay(services)

    @property
    def is_moving(self) -> bool:
        return self._display.sprites.are_moving or self._display.people.is_busy

    def update(self, seconds: float) -> None:
        self._display.update(seconds)

    def layout(self, words: list[AdviceLine] | None = None) -> Layout:
        """With room for these words of the coach's."""
        canvas, clockwise = self._services.display.canvas, self._services.settings.clockwise
        furniture = Furniture(advice=card_height(canvas, words) if words else 0, hand=_CARD)
        return layout_for(canvas.rect.size, canvas.text_scale, len(self._sitters.names), clockwise, furniture)

    def backdrop(self, canvas: Canvas) -> Surface:
        return table_backdrop(self._services, canvas, None, self.layout().oval)

    def draw(self, ui: Widgets, board: Board, words: list[AdviceLine], raised: Cards = ()) -> Layout:
        """Draw the table and the coach's words. The caller gives those words to a screen reader."""
        canvas, display, layout = ui.canvas, self._display, self.layout(words)
        names, hand = from_seat(self._sitters.names, self._seat), _hand_targets(layout, board.hand, raised)
        ids = enumerate(from_seat(self._sitters.faces, self._seat))
        faces = [SeatFace(id, settled_look(board, at), at in board.frozen) for at, id in ids]
        with canvas.unread():
            display.arrange(canvas, layout, board, play_targets(layout, board), hand)
            display.draw_people(canvas, layout, board, faces, 0)
            draw_own_seat(canvas, layout, board, faces[PLAYER], names[PLAYER], None)
            for at in layout.chairs:
                draw_seat(canvas, layout, board, at, names[at], None)
            display.draw_plays(canvas, board, faces, 0)
            if words:
                draw_advice(canvas, layout.advice, words, coach_face(self._sitters.faces))
            display.draw_hand(canvas)
        register_hand(ui.controls, hand, [each.highlight == "glow" for each in hand])
        return layout

    def describe(
        self, ui: Widgets, layout: Layout, board: Board, sit: Callable[[int], None] | None = None
    ) -> None:
        """Give the cards and the seats to a screen reader. With `sit`, each seat is a button."""
        canvas, sitters = ui.canvas, self._sitters
        names, players = from_seat(sitters.as_rivals(self._seat), self._seat), len(sitters.names)
        canvas.describe(to_beat_text(board.pile, names), layout.drop_zone, is_news=False)
        held = hand_text(board.hand) if self._seat == sitters.own else seat_text(board, PLAYER, names[PLAYER])
        canvas.describe(held, layout.plates[PLAYER], is_news=False)
        for at, chair in layout.chairs.items():
            id, told, state = f"seat{at}", seat_text(board, at, names[at]), ControlState()
            if not sit:
                canvas.describe(told, chair.plate, is_news=False)
                continue
            action, offer = partial(sit, (at + self._seat) % players), _("Review from this seat")
            plate = Control(id, chair.plate, Role.BUTTON, told, state, action, description=offer)
            ui.register(plate, chair.plate.h / 2)
            if not ui.controls.is_read:  # to a screen reader, the face would be the same button twice
                face = chair.head.clip(FRect((0, TOP_BAR), layout.rect.size))
                ui.controls.add(Control(f"{id}.face", face, Role.BUTTON, offer, state, action, part_of=id))


def _hand_targets(layout: Layout, hand: Cards, raised: Cards) -> list[Target]:
    poses, middle, wanted = layout.hand((len(hand),)), layout.rect.centerx, Counter(raised)
    span = poses[-1].x - poses[0].x if poses else 0
    squeeze = min(1, (HAND_WIDTH - poses[0].rect.w) / span) if span else 1
    targets = []
    for target in face_up_targets(PLAYER, hand, poses):
        assert target.card
        pose, is_raised = (
            target.pose._replace(x=middle + (target.pose.x - middle) * squeeze),
            wanted[target.card] > 0,
        )
        wanted[target.card] -= 1
        targets.append(
            target._replace(
                pose=pose.moved(0, -RAISE * is_raised), highlight="glow" if is_raised else "plain"
            )
        )
    return targets
