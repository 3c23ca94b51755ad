"""Choosing a lesson or a puzzle."""

from functools import partial

import pygame
from pygame import FRect

from tienlen.learning.lesson import Lesson
from tienlen.learning.lessons import LESSONS
from tienlen.learning.puzzles import Puzzle, load_puzzles
from tienlen.ui.kit import theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Action, Control, Role, State
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.marks import tick
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.theme import SMALL
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.scenes.lesson_table import open_lesson
from tienlen.ui.scenes.puzzle_table import difficulty_names, open_puzzle

_BADGE, _PADDING = 34, 16


def _progress(done: int, count: int) -> str:
    return _("{done} of {count} done").format(done=done, count=count)


def _start_button(label: str, action: Action) -> Button:
    return Button("start", label, action, "gold", pygame.K_RETURN)


class LessonList(Panel):
    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        done, numbered = self.app.store.save.lessons_done, list(enumerate(LESSONS, 1))
        starts = [
            _start_button(
                _("Start lesson {count}").format(count=number), partial(open_lesson, self.app, lesson)
            )
            for number, lesson in numbered
            if lesson.id not in done
        ]
        with Sheet(ui, _("Lessons"), 1160, _progress(len(LESSONS) - len(starts), len(LESSONS))) as sheet:
            columns = sheet.columns(2, 480, gap=12)
            room = columns[0].width - canvas.grown(_BADGE) - 3 * _PADDING
            summary = max(canvas.paragraph_height(_(lesson.summary), room, SMALL) for lesson in LESSONS)
            for number, lesson in numbered:
                column = columns[2 * (number - 1) // len(LESSONS)]
                tile = column.space(canvas.line_height(17) + summary + 22)
                column.space()
                self._draw_lesson(ui, tile, room, number, lesson)
            sheet.footer([self.back_button()], starts[:1])

    def _draw_lesson(self, ui: Widgets, tile: FRect, room: float, number: int, lesson: Lesson) -> None:
        canvas, title, summary = ui.canvas, _(lesson.title), _(lesson.summary)
        is_done, action = (
            lesson.id in self.app.store.save.lessons_done,
            partial(open_lesson, self.app, lesson),
        )
        ui.surface(
            Control(lesson.id, tile, Role.BUTTON, title, State(checked=is_done), action, description=summary)
        )
        height = canvas.line_height(17) + canvas.paragraph_height(summary, room, SMALL)
        words = Flow(ui, tile.right - _PADDING - room, tile.centery - height / 2, room)
        words.text(title, weight="SemiBold")
        words.note(summary)
        badge = tile.x + _PADDING + canvas.grown(_BADGE) / 2, tile.centery
        canvas.disc(badge, canvas.grown(_BADGE), theme.GOLD if is_done else theme.WELL)
        if is_done:
            tick(canvas, badge, theme.INK)
        else:
            canvas.text(str(number), badge, 17, weight="Bold", align="centre")


class PuzzleList(Panel):
    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        puzzles, solved = load_puzzles(), self.app.store.save.puzzles_solved
        starts = [
            _start_button(
                _("Start puzzle {count}").format(count=number), partial(open_puzzle, self.app, puzzle)
            )
            for number, puzzle in enumerate(puzzles, 1)
            if puzzle.id not in solved
        ]
        with Sheet(ui, _("Puzzles"), 900, _progress(len(puzzles) - len(starts), len(puzzles))) as sheet:
            sheet.text(_("Every hand is face up. Go out first, against any defence."), colour=theme.SOFT)
            for difficulty, name in difficulty_names().items():
                sheet.space(12)
                sheet.heading(name)
                numbered = [entry for entry in enumerate(puzzles, 1) if entry[1].difficulty == difficulty]
                for tile, (number, puzzle) in zip(sheet.grid(len(numbered), 72, 46), numbered, strict=True):
                    self._draw_puzzle(ui, tile, number, puzzle, name)
            sheet.footer([self.back_button()], starts[:1])

    def _draw_puzzle(self, ui: Widgets, tile: FRect, number: int, puzzle: Puzzle, difficulty: str) -> None:
        is_solved = puzzle.id in self.app.store.save.puzzles_solved
        name, state = _("Puzzle {count}").format(count=number), State(checked=is_solved)
        action = partial(open_puzzle, self.app, puzzle)
        control = Control(f"puzzle{number}", tile, Role.BUTTON, name, state, action, description=difficulty)
        ink = ui.surface(control, "chosen" if is_solved else "plain")
        drawn = ui.canvas.text(
            str(number), (tile.centerx - 9 * is_solved, tile.centery), 18, ink, "SemiBold", "centre"
        )
        if is_solved:
            tick(ui.canvas, (drawn.right + 12, tile.centery), ink)
