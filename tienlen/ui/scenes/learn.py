"""Choosing a lesson or a puzzle."""

from functools import partial

from pygame import FRect

from tienlen.learning.lessons import LESSONS, Lesson
from tienlen.learning.puzzles import Puzzle, load_puzzles
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, Role, State
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets, tick
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.scenes.lesson_table import open_lesson
from tienlen.ui.scenes.puzzle_table import difficulty_names, open_puzzle


def _progress(done: int, count: int) -> str:
    return _("{done} of {count} done").format(done=done, count=count)


class LessonList(Panel):
    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        done = [lesson.id in self.app.store.save.lessons_done for lesson in LESSONS]
        with Sheet(ui, _("Lessons"), 1160, _progress(sum(done), len(done))) as sheet:
            columns = sheet.columns(2, 480, gap=12)
            for at, lesson in enumerate(LESSONS):
                self._draw_lesson(columns[2 * at // len(LESSONS)], at + 1, lesson, done[at])
            sheet.footer([self.back_button()])

    def _draw_lesson(self, flow: Flow, number: int, lesson: Lesson, is_done: bool) -> None:
        canvas, title, summary = flow.canvas, _(lesson.title), _(lesson.summary)
        action, size = partial(open_lesson, self.app, lesson), canvas.grown(34)
        with flow.item(lesson.id, title, action, checked=is_done, description=summary, padding=12) as item:
            top, words = item.y, item.inset(size + 14)
            words.text(title, weight="SemiBold")
            words.note(summary)
            badge = item.x + size / 2, (top + item.y) / 2
            canvas.disc(badge, size, theme.GOLD if is_done else theme.WELL)
            if is_done:
                tick(canvas, badge, theme.INK)
            else:
                canvas.text(str(number), badge, 17, weight="Bold", align="centre")


class PuzzleList(Panel):
    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        puzzles, solved = load_puzzles(), self.app.store.save.puzzles_solved
        count = sum(puzzle.id in solved for puzzle in puzzles)
        with Sheet(ui, _("Puzzles"), 900, _progress(count, len(puzzles))) as sheet:
            sheet.text(_("Every hand is face up. Go out first, against any defence."), colour=theme.SOFT)
            for difficulty, name in difficulty_names().items():
                sheet.space(12)
                sheet.heading(name)
                numbered = [entry for entry in enumerate(puzzles, 1) if entry[1].difficulty == difficulty]
                for tile, (number, puzzle) in zip(sheet.grid(len(numbered), 72, 46), numbered, strict=True):
                    self._draw_puzzle(ui, tile, number, puzzle, name)
            sheet.footer([self.back_button()])

    def _draw_puzzle(self, ui: Widgets, tile: FRect, number: int, puzzle: Puzzle, difficulty: str) -> None:
        is_solved = puzzle.id in self.app.store.save.puzzles_solved
        name, state = _("Puzzle {count}").format(count=number), State(checked=is_solved)
        action = partial(open_puzzle, self.app, puzzle)
        control = Control(f"puzzle{number}", tile, Role.BUTTON, name, state, action, description=difficulty)
        ink = ui.surface(control, "gold" if is_solved else "plain")
        drawn = ui.canvas.text(
            str(number), (tile.centerx - 9 * is_solved, tile.centery), 18, ink, "SemiBold", "centre"
        )
        if is_solved:
            tick(ui.canvas, (drawn.right + 12, tile.centery), ink)
