"""The tables for lessons, puzzles and "try again from here". None of them keeps score."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from tienlen.engine.deal import Cards
from tienlen.learning.lessons import LESSONS, Lesson
from tienlen.learning.puzzles import Puzzle, load_puzzles
from tienlen.player import PLAYER
from tienlen.session.deal_session import DealSession
from tienlen.session.practice import LessonSession, PuzzleSession
from tienlen.storage.records import players_place
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import LINE_SPACING, Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import OutcomePanel, Scene
from tienlen.ui.table.scene import Table
from tienlen.ui.words.table import finish_text, points_text

Onward = tuple[str, Callable[[], None]]  # a button's label, and what it opens


def difficulty_names() -> dict[int, str]:
    return {1: _("Easy"), 2: _("Medium"), 3: _("Hard")}


def _draw_guide(canvas: Canvas, title: str, text: str) -> None:
    lines = canvas.lines(text, 390, 17)
    panel = FRect(20, 64, 430, 58 + len(lines) * 17 * LINE_SPACING)
    canvas.box(panel, theme.PANEL, 14, theme.GOLD)
    canvas.text(title, (panel.x + 20, panel.y + 25), 18, theme.GOLD, "Bold", width=390)
    canvas.paragraph(text, (panel.x + 20, panel.y + 43), 390)


class PracticeEnd(OutcomePanel):
    def __init__(self, app: App, table: Table, title: str, text: str, onward: Onward | None) -> None:
        super().__init__(app)
        self._table, self._title, self._text, self._onward = table, title, text, onward

    def back(self) -> None:
        self.app.leave(self._table)

    def _go_on(self) -> None:
        self.back()
        if self._onward:
            self._onward[1]()

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        body = self.sheet(canvas, self._title, 620, 250)
        canvas.paragraph(self._text, body.topleft, body.w, 18)
        if self._onward:
            self.back_button(ui)
        label = self._onward[0] if self._onward else _("Done")
        ui.button("next", self.from_right(260), label, self._go_on, "gold", pygame.K_RETURN)


class LessonTable(Table):
    session: LessonSession

    def subtitle(self) -> str:
        count = LESSONS.index(self.session.lesson) + 1
        return _("Lesson {count} of {length}").format(count=count, length=len(LESSONS))

    def allows(self, cards: Cards) -> bool:
        task = self.session.task
        if task and not task.accepts(cards):
            self.hand.raised.clear()
            self.refuse(partial(_, task.correction))
            return False
        return True

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        super().draw(canvas, ui)
        lesson, task = self.session.lesson, self.session.task
        _draw_guide(
            canvas, _(lesson.title), _(task.prompt if task and self.awaits_player else lesson.summary)
        )

    def outcome(self) -> Scene:
        lesson = self.session.lesson
        later = LESSONS[LESSONS.index(lesson) + 1 :]
        onward = (_("Next lesson"), partial(open_lesson, self.app, later[0])) if later else None
        return PracticeEnd(self.app, self, _("Lesson complete"), _(lesson.summary), onward)


class PuzzleTable(Table):
    session: PuzzleSession

    def subtitle(self) -> str:
        puzzle = self.session.puzzle
        count = _("Puzzle {count}").format(count=load_puzzles().index(puzzle) + 1)
        return count + " · " + difficulty_names()[puzzle.difficulty]

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        super().draw(canvas, ui)
        _draw_guide(
            canvas,
            _("Go out first"),
            _("All the hands are face up, and the others defend together as well as they can."),
        )

    def outcome(self) -> Scene:
        app, puzzle = self.app, self.session.puzzle
        if not self.session.is_solved:
            text = _("Someone else went out first. There is a way to win against any defence.")
            return PracticeEnd(
                app, self, _("Not this time"), text, (_("Try again"), partial(open_puzzle, app, puzzle))
            )
        onward = None
        if following := _next_unsolved(load_puzzles(), puzzle, app.store.save.puzzles_solved):
            onward = _("Next puzzle"), partial(open_puzzle, app, following)
        return PracticeEnd(app, self, _("Solved!"), _("You went out first against the best defence."), onward)


class RetryTable(Table):
    def __init__(self, app: App, session: DealSession, original_points: int) -> None:
        super().__init__(app, session)
        self._original_points = original_points

    def subtitle(self) -> str:
        return _("Trying again: this does not count")

    def outcome(self) -> Scene:
        deal = self.session.deal
        place = players_place(deal.places)
        text = _("This try: {now}. The real deal: {before}. Your statistics are unchanged.").format(
            now=points_text(deal.scores()[PLAYER]), before=points_text(self._original_points)
        )
        return PracticeEnd(self.app, self, finish_text(place, deal.rules.players), text, None)


def _next_unsolved(puzzles: Sequence[Puzzle], current: Puzzle, solved: Sequence[str]) -> Puzzle | None:
    at = puzzles.index(current)
    return next((puzzle for puzzle in (*puzzles[at + 1 :], *puzzles[:at]) if puzzle.id not in solved), None)


def open_lesson(app: App, lesson: Lesson) -> None:
    app.push(LessonTable(app, LessonSession(app.store, app.worker, lesson)))


def open_puzzle(app: App, puzzle: Puzzle) -> None:
    app.push(PuzzleTable(app, PuzzleSession(app.store, app.worker, puzzle)))
