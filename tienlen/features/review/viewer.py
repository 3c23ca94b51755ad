"""A deal to step through, which Review and its typical lines have in common."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, Surface

from tienlen.bots.opponents import Opponent
from tienlen.features.review.layout import ReviewLayout, review_layout
from tienlen.features.review.opponents import draw_opponent
from tienlen.features.review.pile import pile_targets
from tienlen.player import PLAYER
from tienlen.ui.art.table import Oval
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Controls
from tienlen.ui.kit.marks import pill
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.table.board import Board
from tienlen.ui.table.display import table_backdrop
from tienlen.ui.table.messages import stake_text
from tienlen.ui.table.sprites import Sprites, Target
from tienlen.ui.words.narration import hand_text
from tienlen.ui.words.table import Names, finish_text, seat_names, step_text

_TABLE_DEPTH, _RIM = 330, 14


class Viewer:
    """Shows the position before one of the `shown_moves`, and steps among them."""

    def __init__(
        self,
        services: Services,
        controls: Controls,
        opponents: tuple[Opponent, ...],
        shown_moves: Sequence[int],
        at: int,
    ) -> None:
        self._services, self._controls, self._opponents = services, controls, opponents
        self.shown_moves, self.at = shown_moves, at
        self.sprites = Sprites()
        self._canvas: Canvas | None = None

    @property
    def names(self) -> Names:
        return seat_names(self._opponents, self._services.settings)

    @property
    def layout(self) -> ReviewLayout:
        canvas = self._services.display.canvas
        return review_layout(canvas.rect.size, canvas.text_scale, len(self._opponents) + 1)

    def backdrop(self, canvas: Canvas) -> Surface:
        """The player's own table, with the opponents' rows beyond its rim."""
        top = self.layout.rows[-1].bottom - 3 * _RIM  # so that the pile lies on the cloth
        oval = Oval(canvas.rect.centerx, top, canvas.rect.w * 0.62, _TABLE_DEPTH, _RIM)
        return table_backdrop(self._services, canvas, None, oval)

    def update(self, seconds: float) -> None:
        self.sprites.advance(
            seconds / self._services.prefs.motion if self._services.prefs.motion else math.inf
        )

    def handle(self, event: Event) -> bool:
        """Returns whether the event was for it."""
        scroll, pointer = self._controls.scroll, self._controls.pointer
        is_reading = scroll.limit and pointer and scroll.window.collidepoint(pointer)
        if event.type == pygame.MOUSEWHEEL and not is_reading:
            self.step(self.shown_moves, -1 if event.y > 0 else 1)
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_HOME, pygame.K_END):
            self.go_to(self.shown_moves[0 if event.key == pygame.K_HOME else -1])
        else:
            return False
        return True

    def go_to(self, at: int) -> None:
        self.at, self._controls.scroll.offset = at, 0

    def _neighbour(self, shown_moves: Sequence[int], way: int) -> int | None:
        ahead = (move for move in shown_moves if (move - self.at) * way > 0)
        return min(ahead, key=lambda move: move * way, default=None)

    def step(self, shown_moves: Sequence[int], way: int) -> None:
        if (move := self._neighbour(shown_moves, way)) is not None:
            self.go_to(move)

    def arrow(self, id: str, name: str, shown_moves: Sequence[int], way: int, key: int) -> Button:
        has_more = self._neighbour(shown_moves, way) is not None
        return Button(id, name, partial(self.step, shown_moves, way), key=key, enabled=has_more, arrow=way)

    def move_arrows(self) -> tuple[Button, str, Button]:
        return (
            self.arrow("earlier", _("Previous move"), self.shown_moves, -1, pygame.K_LEFT),
            _("Move"),
            self.arrow("later", _("Next move"), self.shown_moves, 1, pygame.K_RIGHT),
        )

    def draw(
        self, ui: Widgets, board: Board, hand: list[Target], note: str = "", is_guess: bool = False
    ) -> None:
        """Draw the rows, the pile and the hand. A `note` replaces the caption under the pile."""
        services, canvas, layout, names = self._services, ui.canvas, self.layout, self.names
        cards = [*pile_targets(layout, board), *hand]
        self.sprites.arrange(cards)
        if not services.prefs.motion or self._canvas is not canvas:
            self.sprites.advance(math.inf)
        self._canvas = canvas
        canvas.box(layout.rows[0].unionall(layout.rows), theme.PANEL, gaps.CORNER)
        for seat, (row, opponent) in enumerate(zip(layout.rows, self._opponents, strict=True), 1):
            draw_opponent(ui, services, row, board, seat, opponent, names[seat], is_guess)
        if not hand and PLAYER in board.places and not board.instant_win:
            words = finish_text(board.places.index(PLAYER), len(names))
            pill(canvas, words, layout.hand.center, styles.LABEL, theme.GOLD, theme.PLATE, layout.hand.w)
        self.sprites.draw_leaving(canvas)
        self.sprites.draw(canvas, services.display.cards, cards)
        if board.pile and not note:
            note = " · ".join(filter(None, (step_text(board.pile[-1], names), stake_text(board.pile, names))))
        elif board.turn is not None and not note:
            note = (
                _("Your lead") if board.turn == PLAYER else _("{name}’s lead").format(name=names[board.turn])
            )
        _draw_caption(canvas, layout, note)
        canvas.describe(note, layout.caption, is_news=not is_guess)  # a guess lists its moves
        if hand:
            canvas.describe(hand_text(board.hand), layout.hand, is_news=False)


def _draw_caption(canvas: Canvas, layout: ReviewLayout, text: str) -> None:
    room = layout.caption
    lines = canvas.lines(text, room.w - gaps.WIDE, styles.NOTICE)
    if not lines:
        return
    width = max(canvas.measure(line, styles.NOTICE) for line in lines) + gaps.WIDE
    plate = pygame.FRect(0, 0, width, len(lines) * canvas.line_height() + gaps.SMALL)
    plate.center = room.center
    plate.bottom = min(plate.bottom, room.bottom)
    canvas.box(plate, theme.PLATE, gaps.CARD_CORNER)
    canvas.paragraph(
        text, (room.x + gaps.MEDIUM, plate.y + gaps.TIGHT), room.w - gaps.WIDE, styles.NOTICE, align="centre"
    )
