"""Stepping through a finished deal with the coach."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from tienlen.coach.grades import Grade, Verdict
from tienlen.player import PLAYER
from tienlen.session.review import Review
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.records import FinishedDeal
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.scenes.retry_table import RetryTable
from tienlen.ui.table.bars import Link, draw_bar, draw_top_bar
from tienlen.ui.table.board import Board
from tienlen.ui.table.display import TableDisplay, face_up_targets
from tienlen.ui.table.graph import VERDICT_COLOURS, draw_graph, draw_verdict
from tienlen.ui.table.layout import Layout, layout_for
from tienlen.ui.table.sprites import Target
from tienlen.ui.words.coach import advice_text, verdict_names
from tienlen.ui.words.plays import cards_text
from tienlen.ui.words.rules import rules_title
from tienlen.ui.words.table import Names, finish_text, instant_win_text, level_names, number_text, seat_names

_FOOT = 216


def open_review(app: App, finished: FinishedDeal) -> None:
    try:
        app.push(ReviewScene(app, Review.of_finished(app.store, app.worker, finished)))
    except ValueError:
        app.store.notices.append(Notice(SaveProblem.CANNOT_REVIEW))


class ReviewScene(Scene):
    def __init__(self, app: App, review: Review) -> None:
        super().__init__(app)
        self.review, self.display = review, TableDisplay(app)
        self.at = review.decisions[0] if review.decisions else 0  # the move about to be made
        self.face_up = False

    @property
    def is_busy(self) -> bool:
        return self.display.sprites.are_moving

    @property
    def names(self) -> Names:
        return seat_names(self.review.opponents, self.app.settings)

    def update(self, seconds: float) -> None:
        self.display.update(seconds)

    def close(self) -> None:
        self.review.close()

    def event(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self._step(self.review.stops, -1 if event.y > 0 else 1)
        super().event(event)

    def go_to(self, at: int) -> None:
        self.at = at

    def _neighbour(self, stops: Sequence[int], way: int) -> int | None:
        return min(
            (stop for stop in stops if (stop - self.at) * way > 0), key=lambda stop: stop * way, default=None
        )

    def _step(self, stops: Sequence[int], way: int) -> None:
        if (stop := self._neighbour(stops, way)) is not None:
            self.at = stop

    def _turn_hands(self) -> None:
        self.face_up = not self.face_up

    def _retry(self) -> None:
        points = self.review.result.scores[PLAYER] if self.review.result else 0
        self.app.push(RetryTable(self.app, self.review.retry(self.at), points))

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        review = self.review
        rules, board = review.deal.rules, Board.at_rest(review.positions[self.at], self.face_up)
        layout = layout_for(canvas.rect.size, rules.players, self.app.settings.clockwise, _FOOT, 104)
        details = ["", *(level_names()[each.level] for each in review.opponents)]
        self.display.draw(canvas, layout, board, self._hand(layout, board), self.names, details)
        bar = draw_bar(canvas, canvas.rect.h - _FOOT, _FOOT)
        left, top = bar.centerx - 624, bar.y + 12
        draw_graph(ui, FRect(left, top, 420, 136), review, self.at, self.go_to)
        self._draw_comment(canvas, FRect(left + 432, top, 440, 136), board)
        self._draw_summary(canvas, FRect(left + 884, top, 364, 136))
        self._draw_buttons(ui, left, bar.bottom - 58)
        number = _("Deal number {number}").format(number=review.number)
        subtitle = " · ".join((_("Review"), number, rules_title(rules)))
        draw_top_bar(ui, subtitle, [Link("back", _("Back"), self.back, pygame.K_ESCAPE)])

    def _hand(self, layout: Layout, board: Board) -> list[Target]:
        """What was played is raised, and what the coach prefers glows."""
        targets = face_up_targets(PLAYER, board.hand, layout.hand(len(board.hand)))
        if board.turn != PLAYER:
            return targets
        grade = self.review.grades.get(self.at)
        played = Counter(self.review.deal.moves[self.at])
        better = Counter(
            grade.best.play.cards if grade and grade.best.play and grade.verdict is not Verdict.BEST else ()
        )
        for at, card in enumerate(board.hand):
            pose = targets[at].pose._replace(y=targets[at].pose.y - 14 * (played[card] > 0))
            targets[at] = targets[at]._replace(pose=pose, highlight="glow" if better[card] > 0 else "plain")
            played[card] -= 1
            better[card] -= 1
        return targets

    def _draw_comment(self, canvas: Canvas, rect: FRect, board: Board) -> None:
        review = self.review
        canvas.box(rect, theme.WELL, 10)
        x, width = rect.x + 16, rect.w - 32
        turn = review.positions[self.at].turn
        if turn is None:
            won = board.instant_win
            text = finish_text(review.deal.view(PLAYER).place, len(board.counts))
            text = instant_win_text(won.seat, won.kind, self.names) if won else text
            canvas.text(text, rect.center, 19, weight="SemiBold", align="centre", width=width)
            return
        cards, name = cards_text(review.deal.moves[self.at]), self.names[turn]
        if turn == PLAYER:
            move = _("You played {play}").format(play=cards) if cards else _("You passed")
        else:
            move = _("{name} is to play").format(name=name)
        canvas.text(move, (x, rect.y + 22), 16, weight="SemiBold", width=width)
        if grade := review.grades.get(self.at):
            self._draw_grade(canvas, FRect(x, rect.y + 40, width, rect.h - 40), grade)
        elif self.at in review.decisions:
            text = (
                _("The coach is thinking…")
                if review.progress < 1
                else _("The coach could not grade this move.")
            )
            canvas.text(text, (x, rect.y + 52), 15, theme.SOFT, width=width)
        elif turn == PLAYER:
            canvas.text(_("There was no real choice here."), (x, rect.y + 52), 15, theme.SOFT, width=width)

    def _draw_grade(self, canvas: Canvas, rect: FRect, grade: Grade) -> None:
        draw_verdict(canvas, grade.verdict, (rect.x + 9, rect.y + 10))
        name = verdict_names()[grade.verdict]
        drawn = canvas.text(name, (rect.x + 26, rect.y + 10), 17, VERDICT_COLOURS[grade.verdict], "Bold")
        note = _("{points} points expected").format(points=number_text(grade.points, 1))
        if grade.verdict in (Verdict.INACCURACY, Verdict.MISTAKE):  # a good move's loss may be only noise
            note = _("gave up {points} points").format(points=number_text(grade.loss, 2))
        canvas.text(
            note, (drawn.right + 12, rect.y + 11), 15, theme.SOFT, width=rect.right - drawn.right - 12
        )
        advice = _("Coach") + " · " + advice_text(grade.best, self.names)
        canvas.paragraph(advice, (rect.x, rect.y + 26), rect.w, 15)

    def _draw_summary(self, canvas: Canvas, rect: FRect) -> None:
        review, x, width = self.review, rect.x + 16, rect.w - 32
        canvas.box(rect, theme.WELL, 10)
        if review.progress < 1:
            canvas.text(_("Analysing the deal…"), (x, rect.y + 48), 16, weight="SemiBold")
            canvas.box(FRect(x, rect.y + 74, width, 12), theme.BUTTON, 6)
            canvas.box(FRect(x, rect.y + 74, max(12, width * review.progress), 12), theme.GOLD, 6)
            return
        grades = review.grades.values()
        luck = _("Luck: an instant win decided this deal")
        if review.luck:
            luck = _("Luck: better than {share}% of hands").format(share=round(100 * review.luck.percentile))
            worth = _("Worth {points} points; an average hand, {average}").format(
                points=number_text(review.luck.points, 1), average=number_text(review.luck.average, 1)
            )
            canvas.text(worth, (x, rect.y + 44), 14, theme.SOFT, width=width)
        if review.luck or review.deal.origin.instant_win:
            canvas.text(luck, (x, rect.y + 22), 16, weight="SemiBold", width=width)
        cost = _("Skill: your choices cost {points} points").format(
            points=number_text(sum(g.loss for g in grades), 2)
        )
        canvas.text(cost, (x, rect.y + 72), 16, weight="SemiBold", width=width)
        for at, (verdict, name) in enumerate(verdict_names().items()):
            left, y = x + at // 2 * 150, rect.y + 96 + at % 2 * 22
            draw_verdict(canvas, verdict, (left + 9, y))
            count = sum(grade.verdict is verdict for grade in grades)
            canvas.text(f"{name}: {count}", (left + 26, y), 14, theme.SOFT)

    def _draw_buttons(self, ui: Widgets, x: float, y: float) -> None:
        review = self.review
        ways = (
            ("earlier", review.stops, -1, pygame.K_LEFT, x, _("Move")),
            ("later", review.stops, 1, pygame.K_RIGHT, x + 154, ""),
            ("previous", review.decisions, -1, pygame.K_UP, x + 220, _("Decision")),
            ("following", review.decisions, 1, pygame.K_DOWN, x + 374, ""),
        )
        for name, stops, way, key, left, label in ways:
            has_more = self._neighbour(stops, way) is not None
            ui.arrow(
                name,
                FRect(left, y, 46, 46),
                way,
                partial(self._step, stops, way),
                has_more,
                key,
                name=_("Previous") if way < 0 else _("Next"),
            )
            ui.canvas.text(label, (left + 100, y + 23), 15, theme.SOFT, align="centre", width=100)
        label = _("Hide hands") if self.face_up else _("Show hands")
        ui.button("hands", FRect(x + 432, y, 200, 46), label, self._turn_hands, key=pygame.K_a)
        retry = self._retry if self.at in review.decisions else None
        ui.button("retry", FRect(x + 968, y, 280, 46), _("Try again from here"), retry, "gold", pygame.K_t)
