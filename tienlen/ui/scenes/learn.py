"""Choosing a lesson or a puzzle."""

from functools import partial

from pygame import FRect

from tienlen.learning.lessons import LESSONS
from tienlen.learning.puzzles import load_puzzles
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control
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
        body = self.sheet(canvas, _("Lessons"), 900, 740, _progress(sum(done), len(done)))
        for at, lesson in enumerate(LESSONS):
            row = FRect(body.x, body.y + at * 71, body.w, 63)
            ui.surface(Control(lesson.id, row, partial(open_lesson, self.app, lesson)))
            badge = row.x + 34, row.centery
            canvas.disc(badge, 34, theme.GOLD if done[at] else theme.WELL)
            if done[at]:
                tick(canvas, badge, theme.INK)
            else:
                canvas.text(str(at + 1), badge, 17, weight="Bold", align="centre")
            ui.caption(FRect(row.x + 66, row.y, row.w - 82, row.h), _(lesson.title), _(lesson.summary))
        self.back_button(ui)


class PuzzleList(Panel):
    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        puzzles, solved = load_puzzles(), self.app.store.save.puzzles_solved
        count = sum(puzzle.id in solved for puzzle in puzzles)
        body = self.sheet(canvas, _("Puzzles"), 900, 700, _progress(count, len(puzzles)))
        canvas.text(
            _("Every hand is face up. Go out first, against any defence."),
            (body.x, body.y + 8),
            17,
            theme.SOFT,
        )
        for band, (difficulty, name) in enumerate(difficulty_names().items()):
            top = body.y + 50 + band * 160
            canvas.text(name, (body.x, top), 17, theme.GOLD, "SemiBold")
            numbered = [entry for entry in enumerate(puzzles, 1) if entry[1].difficulty == difficulty]
            for at, (number, puzzle) in enumerate(numbered):
                tile = FRect(body.x + at % 10 * 84.4, top + 20 + at // 10 * 56, 76, 48)
                is_solved = puzzle.id in solved
                control = Control(f"puzzle{number}", tile, partial(open_puzzle, self.app, puzzle))
                ink = ui.surface(control, "gold" if is_solved else "plain")
                canvas.text(
                    str(number), (tile.centerx - 9 * is_solved, tile.centery), 18, ink, "SemiBold", "centre"
                )
                if is_solved:
                    tick(canvas, (tile.centerx + 16, tile.centery), ink)
        self.back_button(ui)
