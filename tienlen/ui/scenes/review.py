"""Stepping through a deal with the coach: one that was played here, or one that was pasted in."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from tienlen.coach.grades import Verdict
from tienlen.player import PLAYER
from tienlen.session.review import Review
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.records import FinishedDeal
from tienlen.ui import timing
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.buttons import Button, Entry, button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.keys import Ctrl
from tienlen.ui.kit.sheet import scrolling
from tienlen.ui.kit.text_field import copy_text
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.scenes.retry_table import RetryTable
from tienlen.ui.table.bars import Link, draw_bar, draw_top_bar
from tienlen.ui.table.board import Board
from tienlen.ui.table.commentary import write_comment, write_summary
from tienlen.ui.table.display import TableDisplay, face_up_targets
from tienlen.ui.table.graph import draw_graph
from tienlen.ui.table.hand_view import register_hand
from tienlen.ui.table.layout import Furniture, Layout, layout_for
from tienlen.ui.table.messages import Message, draw_caption, draw_message
from tienlen.ui.table.pile import pile_targets
from tienlen.ui.table.sprites import Target
from tienlen.ui.words.rules import rules_title
from tienlen.ui.words.table import Names, level_names, seat_names

_RAISE = 14


def open_review(app: App, finished: FinishedDeal) -> None:
    try:
        app.push(ReviewScene(app, Review.of_finished(app.store, app.worker, finished)))
    except ValueError:
        app.store.notify(Notice(SaveProblem.CANNOT_REVIEW))


class ReviewScene(Scene):
    def __init__(self, app: App, review: Review) -> None:
        super().__init__(app)
        self.review, self.display = review, TableDisplay(app)
        self.at = review.decisions[0] if review.decisions else review.stops[0]  # the move about to be made
        self.face_up = False
        self._was_copied: bool | None = None  # while the player is being told
        self._copied_at = 0.0

    @property
    def is_busy(self) -> bool:
        return self.display.sprites.are_moving

    @property
    def names(self) -> Names:
        return seat_names(self.review.opponents, self.app.settings)

    @property
    def layout(self) -> Layout:
        canvas, players = self.app.canvas, self.review.deal.rules.players
        clockwise = self.app.settings.clockwise
        return layout_for(canvas.rect.size, canvas.text_scale, players, clockwise, Furniture(review=True))

    def update(self, seconds: float) -> None:
        self.display.update(seconds)
        if self._was_copied is not None and self.app.clock > self._copied_at + timing.COPIED_NOTE:
            self._was_copied = None
            self.app.redraw()

    def close(self) -> None:
        self.review.close()

    def event(self, event: Event) -> None:
        scroll, pointer = self.controls.scroll, self.controls.pointer
        is_reading = scroll.limit and pointer and scroll.window.collidepoint(pointer)
        if event.type == pygame.MOUSEWHEEL and not is_reading:
            self._step(self.review.stops, -1 if event.y > 0 else 1)
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_HOME, pygame.K_END):
            self.go_to(self.review.stops[0 if event.key == pygame.K_HOME else -1])
        else:
            super().event(event)

    def go_to(self, at: int) -> None:
        self.at, self._was_copied, self.controls.scroll.offset = at, None, 0

    def _neighbour(self, stops: Sequence[int], way: int) -> int | None:
        return min(
            (stop for stop in stops if (stop - self.at) * way > 0), key=lambda stop: stop * way, default=None
        )

    def _step(self, stops: Sequence[int], way: int) -> None:
        if (stop := self._neighbour(stops, way)) is not None:
            self.go_to(stop)

    def _turn_hands(self) -> None:
        self.face_up = not self.face_up

    def _copy(self) -> None:
        self._was_copied, self._copied_at = copy_text(self.review.deal.to_text()), self.app.clock

    def _retry(self) -> None:
        result = self.review.result
        points = result.scores[PLAYER] if result else None
        self.app.push(RetryTable(self.app, self.review.retry(self.at), points))

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        review, layout, names = self.review, self.layout, self.names
        board = Board.at_rest(review.positions[self.at], self.face_up)
        details = ["", *(level_names()[each.level] for each in review.opponents)]
        pile, hand = pile_targets(layout, board), self._hand(layout, board)
        self.display.draw_seats(canvas, layout, board, pile, hand, names, details)
        self.display.draw_cards(canvas)
        register_hand(self.controls, hand, [target.pose.y < layout.hand_y for target in hand])
        if self._was_copied is None:
            draw_caption(canvas, layout, board, names)
        elif self._was_copied:
            draw_message(canvas, layout, Message(_("The deal is copied: paste it to a friend")))
        else:
            draw_message(canvas, layout, Message(_("The clipboard would not take the deal")))
        self._draw_foot(ui, layout)
        number = "" if review.number is None else _("Deal number {number}").format(number=review.number)
        subtitle = " · ".join(filter(None, (_("Review"), number, rules_title(review.deal.rules))))
        draw_top_bar(ui, subtitle, [Link("back", _("Back"), self.back, pygame.K_ESCAPE)])

    def _hand(self, layout: Layout, board: Board) -> list[Target]:
        """What was played is raised, and what the coach prefers glows."""
        targets = face_up_targets(PLAYER, board.hand, layout.hand((len(board.hand),)))
        moves, grade = self.review.deal.moves, self.review.grades.get(self.at)
        if board.turn != PLAYER or self.at == len(moves):
            return targets
        played = Counter(moves[self.at])
        better = Counter(
            grade.best.play.cards if grade and grade.best.play and grade.verdict is not Verdict.BEST else ()
        )
        for at, card in enumerate(board.hand):
            pose = targets[at].pose.moved(0, -_RAISE * (played[card] > 0))
            targets[at] = targets[at]._replace(pose=pose, highlight="glow" if better[card] > 0 else "plain")
            played[card] -= 1
            better[card] -= 1
        return targets

    def _draw_foot(self, ui: Widgets, layout: Layout) -> None:
        canvas, foot, content = ui.canvas, layout.foot, layout.content
        draw_bar(canvas, foot)
        height = foot.h - button_height(canvas) - 24
        graph = FRect(content.x, foot.y + 8, content.w * 0.3 / canvas.text_scale**0.5, height)
        words = FRect(graph.right + 10, graph.y, content.w - graph.w - 10, height)
        draw_graph(ui, graph, self.review, self.at, self.go_to)
        canvas.box(words, theme.WELL, 10)
        with scrolling(ui, FRect(words.x + 10, words.y, words.w - 10, height)) as flow:
            comment, summary = flow.split(None, None, gap=24)
            write_comment(comment, self.review, self.at, self.names)
            write_summary(summary, self.review)
        Flow(ui, content.x, words.bottom + 8, content.w).buttons(self._steppers(), self._actions())

    def _steppers(self) -> list[Entry]:
        def arrow(id: str, name: str, stops: Sequence[int], way: int, key: int) -> Button:
            has_more = self._neighbour(stops, way) is not None
            return Button(id, name, partial(self._step, stops, way), key=key, enabled=has_more, arrow=way)

        stops, decisions = self.review.stops, self.review.decisions
        return [
            arrow("earlier", _("Previous move"), stops, -1, pygame.K_LEFT),
            _("Move"),
            arrow("later", _("Next move"), stops, 1, pygame.K_RIGHT),
            "",  # parts the two pairs
            arrow("previous", _("Previous decision"), decisions, -1, pygame.K_UP),
            _("Decision"),
            arrow("following", _("Next decision"), decisions, 1, pygame.K_DOWN),
        ]

    def _actions(self) -> list[Entry]:
        position = self.review.positions[self.at]
        retry = None if position.is_over or position.view(PLAYER).is_out else self._retry
        hands = _("Hide hands") if self.face_up else _("Show hands")
        hands_keys = pygame.K_a, pygame.K_1, pygame.K_KP_1
        copy_keys = Ctrl(pygame.K_c), pygame.K_2, pygame.K_KP_2
        return [
            Button("hands", hands, self._turn_hands, key=hands_keys, size=15, shows_key=False),
            Button("copy", _("Copy this deal"), self._copy, key=copy_keys, size=15, shows_key=False),
            Button("retry", _("Play from here"), retry, "gold", (pygame.K_RETURN, pygame.K_t)),
        ]
