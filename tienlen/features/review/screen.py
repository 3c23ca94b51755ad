"""Stepping through a deal with the coach: one that was played here, or one that was pasted in."""

import pygame
from pygame import Event, FRect, Surface

from tienlen.coach.choices import Choice
from tienlen.coach.verdicts import ERRORS, Verdict
from tienlen.features.review.bars import draw_banner, draw_foot
from tienlen.features.review.commentary import write_comment, write_summary
from tienlen.features.review.graph import draw_graph
from tienlen.features.review.hand import advised_spot, row_poses, spots_of, tag_advised, tag_played
from tienlen.features.review.layout import RAISE, inside_panel
from tienlen.features.review.retry import Retry
from tienlen.features.review.review import Review
from tienlen.features.review.typical_line import TypicalLine
from tienlen.features.review.viewer import Viewer
from tienlen.features.review.words import review_line
from tienlen.player import PLAYER
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.records import FinishedDeal
from tienlen.ui import timing
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, Link, button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.keys import Ctrl
from tienlen.ui.kit.sheet import scrolling
from tienlen.ui.kit.text_field import copy_text
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.board import Board
from tienlen.ui.table.display import face_up_targets
from tienlen.ui.table.hand_view import register_hand
from tienlen.ui.table.plan import draw_plan_labels, plan_cards, plan_poses
from tienlen.ui.table.table import Table
from tienlen.ui.words.rules import set_title

_STEPS_WIDTH, _ACTIONS_WIDTH = 200, 230


def open_review(services: Services, finished: FinishedDeal) -> None:
    try:
        services.nav.push(
            ReviewScene(
                services, Review.of_finished(services.store, services.worker, services.reviewer, finished)
            )
        )
    except ValueError:
        services.store.notify(Notice(SaveProblem.CANNOT_REVIEW))


class ReviewScene(Scene):
    def __init__(self, services: Services, review: Review) -> None:
        super().__init__(services)
        self.review, self.face_up = review, False
        self.viewer = Viewer(services, self.controls, review.opponents, review.shown_moves, review.opening)
        self._was_copied: bool | None = None  # while the player is being told
        self._copied_at = 0.0
        if review.finished:
            services.reviewer.hurry(review.finished)

    @property
    def at(self) -> int:
        """The move about to be made."""
        return self.viewer.at

    @property
    def is_busy(self) -> bool:
        return self.viewer.sprites.are_moving or self.review.is_working(self.at)

    def update(self, seconds: float) -> None:
        self.viewer.update(seconds)
        self.review.work(self.at)
        if (
            self._was_copied is not None
            and self.services.display.clock > self._copied_at + timing.COPIED_NOTE
        ):
            self._was_copied = None
            self.services.display.redraw()

    def close(self) -> None:
        self.review.close()

    def event(self, event: Event) -> None:
        before = self.at
        if not self.viewer.handle(event):
            super().event(event)
        if self.at != before:
            self._was_copied = None

    def _turn_hands(self) -> None:
        self.face_up = not self.face_up

    def _copy(self) -> None:
        self._was_copied, self._copied_at = copy_text(self.review.deal.to_text()), self.services.display.clock

    def _watch(self, choice: Choice) -> None:
        self.nav.push(TypicalLine(self.services, choice, self.review.opponents))

    def _retry(self) -> None:
        result = self.review.result
        points = result.scores[PLAYER] if result else None
        self.review.close()  # or a computer's first move would wait for the coach
        self.nav.push(Table(self.services, Retry(self.services, self.review.retry(self.at), points)))

    def backdrop(self, canvas: Canvas) -> Surface:
        return self.viewer.backdrop(canvas)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        review, panel = self.review, self.viewer.layout.panel
        self._draw_table(canvas, ui)
        canvas.box(panel, theme.PANEL, gaps.CARD_CORNER, theme.TRIM)
        with scrolling(ui, inside_panel(panel)) as flow:
            write_comment(flow, review, self.at, self.viewer.names, self._watch)
            write_summary(flow, review, self.at)
        self._draw_foot(canvas, ui)
        number = "" if review.number is None else _("Deal number {number}").format(number=review.number)
        subtitle = " · ".join(filter(None, (number, set_title(review.rule_set))))
        summary = review.finished and self.services.save.summary_of(review.finished.id)
        links = [
            Link("copy", _("Copy this deal"), self._copy, (Ctrl(pygame.K_c), pygame.K_2, pygame.K_KP_2)),
            Link("back", _("Back"), self.back, pygame.K_ESCAPE),
        ]
        draw_banner(ui, subtitle, links, review_line(summary) if summary else "")

    def _draw_table(self, canvas: Canvas, ui: Widgets) -> None:
        review, at, room = self.review, self.at, self.viewer.layout.hand
        board, plan = Board.at_rest(review.positions[at], self.face_up), review.plan_at(at)
        cards = plan_cards(plan) if plan else board.hand
        poses = plan_poses(plan, room) if plan else row_poses(len(cards), room)
        if plan:
            draw_plan_labels(canvas, plan, poses, room)
        start = advised_spot(plan) if plan else 0
        is_choosing = board.turn == PLAYER and at < len(review.deal.moves)
        played = spots_of(review.deal.moves[at] if is_choosing else (), cards, start)
        poses = [pose.moved(0, -RAISE * (spot in played)) for spot, pose in enumerate(poses)]
        hand = face_up_targets(PLAYER, cards, poses)
        notes = {
            None: "",
            True: _("The deal is copied: paste it to a friend"),
            False: _("The clipboard would not take the deal"),
        }
        self.viewer.draw(ui, board, hand, notes[self._was_copied])
        register_hand(self.controls, hand, [spot in played for spot in range(len(hand))])
        if self.viewer.sprites.are_moving:
            return
        grade = review.grades.get(at)
        if plan and grade and grade.best.play and grade.verdict is not Verdict.BEST:
            advised = [poses[spot] for spot in spots_of(grade.best.play.cards, cards, start)]
            tag_advised(canvas, advised, room, _("Better") if grade.verdict in ERRORS else _("Coach"))
        tag_played(canvas, [poses[spot] for spot in played], room)

    def _draw_foot(self, canvas: Canvas, ui: Widgets) -> None:
        viewer, review, layout = self.viewer, self.review, self.viewer.layout
        draw_foot(canvas, layout.foot)
        height, left = 2 * button_height(canvas) + gaps.SMALL, layout.rows[0].x
        foot = Flow(ui, left, layout.foot.centery - height / 2, layout.panel.right - left)
        steps, graph, actions = foot.split(_STEPS_WIDTH, None, _ACTIONS_WIDTH, gap=gaps.MEDIUM)
        marks = [*review.decisions, review.shown_moves[-1]]
        earlier = viewer.arrow("previous", _("Previous decision"), marks, -1, pygame.K_UP)
        later = viewer.arrow("following", _("Next decision"), marks, 1, pygame.K_DOWN)
        for before, name, after in ((earlier, _("Decision"), later), viewer.move_arrows()):
            row = steps.space(button_height(canvas))
            steps.space()
            ui.button(before, FRect(row.x, row.y, row.h, row.h))
            with canvas.unread():
                canvas.text(
                    name,
                    row.center,
                    styles.CAPTION,
                    theme.SOFT,
                    align="centre",
                    width=row.w - 2 * row.h - gaps.SMALL,
                )
            ui.button(after, FRect(row.right - row.h, row.y, row.h, row.h))
        draw_graph(ui, graph.space(height), review, self.at, viewer.go_to)
        position = review.positions[self.at]
        retry = None if position.is_over or position.view(PLAYER).is_out else self._retry
        hands = _("Hide hands") if self.face_up else _("Show hands")
        for button in (
            Button("hands", hands, self._turn_hands, key=(pygame.K_a, pygame.K_1, pygame.K_KP_1)),
            Button("retry", _("Play from here"), retry, "gold", (pygame.K_RETURN, pygame.K_t)),
        ):
            actions.buttons([button], fill=True)
            actions.space()
