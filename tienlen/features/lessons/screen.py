"""Choosing a lesson."""

from functools import partial

import pygame
from pygame import FRect

from tienlen.features.lessons.activity import first_match, open_lesson
from tienlen.features.lessons.course import LESSONS
from tienlen.features.lessons.lesson import Lesson
from tienlen.storage.save import Save
from tienlen.ui.covers import Cover, Illustration
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Action, Control, ControlState, Role
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.marks import tick
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel

_BADGE, _PADDING = 34, 16


def _progress(done: int, count: int) -> str:
    return _("{done} of {count} done").format(done=done, count=count)


def lessons_cover(save: Save) -> Cover:
    done = sum(lesson.id in save.lessons_done for lesson in LESSONS)
    line = _("{done} of {count} lessons done") if done else _("Short deals that teach the game")
    illustration = Illustration("home", (("tu", "pleased"), ("na", "joyful")))
    return Cover(illustration, line.format(done=done, count=len(LESSONS)))


def _start_button(label: str, action: Action) -> Button:
    return Button("start", label, action, "gold", pygame.K_RETURN)


class LessonList(Panel):
    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        done, numbered = self.services.save.lessons_done, list(enumerate(LESSONS, 1))
        starts = [
            _start_button(
                _("Start lesson {count}").format(count=number), partial(open_lesson, self.services, lesson)
            )
            for number, lesson in numbered
            if lesson.id not in done
        ]
        with Sheet(ui, _("Lessons"), 1160, _progress(len(LESSONS) - len(starts), len(LESSONS))) as sheet:
            columns = sheet.columns(2, 480, gap=gaps.MEDIUM)
            room = columns[0].width - canvas.grown(_BADGE) - 3 * _PADDING
            summary = max(
                canvas.paragraph_height(_(lesson.summary), room, styles.CAPTION) for lesson in LESSONS
            )
            for number, lesson in numbered:
                column = columns[2 * (number - 1) // len(LESSONS)]
                tile = column.space(canvas.line_height(styles.BODY) + summary + 22)
                column.space()
                self._draw_lesson(ui, tile, room, number, lesson)
            sheet.footer([self.back_button()], starts[:1] or [_start_button(*first_match(self.services))])

    def _draw_lesson(self, ui: Widgets, tile: FRect, room: float, number: int, lesson: Lesson) -> None:
        canvas, title, summary = ui.canvas, _(lesson.title), _(lesson.summary)
        is_done, action = (
            lesson.id in self.services.save.lessons_done,
            partial(open_lesson, self.services, lesson),
        )
        ui.surface(
            Control(
                lesson.id,
                tile,
                Role.BUTTON,
                title,
                ControlState(checked=is_done),
                action,
                description=summary,
            )
        )
        height = canvas.line_height(styles.BODY) + canvas.paragraph_height(summary, room, styles.CAPTION)
        words = Flow(ui, tile.right - _PADDING - room, tile.centery - height / 2, room)
        words.text(title, styles.STRONG)
        words.note(summary)
        badge = tile.x + _PADDING + canvas.grown(_BADGE) / 2, tile.centery
        canvas.disc(badge, canvas.grown(_BADGE), theme.GOLD if is_done else theme.WELL)
        if is_done:
            tick(canvas, badge, theme.INK)
        else:
            canvas.text(str(number), badge, styles.STRONG, align="centre")
