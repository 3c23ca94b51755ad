"""Choosing a lesson."""

from functools import partial

import pygame
from pygame import FRect

from tienlen.features.lessons.activity import first_match, open_lesson
from tienlen.features.lessons.course import LESSONS
from tienlen.features.lessons.cover import PLACE, TEACHER
from tienlen.features.lessons.lesson import Lesson
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Action, Control, ControlState, Role
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.marks import tick
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import StagePanel

_BADGE, _TILE_WIDTH, _TILE_HEIGHT = 38, 200, 88


def _progress(done: int, count: int) -> str:
    return _("{done} of {count} done").format(done=done, count=count)


def _start_button(label: str, action: Action) -> Button:
    return Button("start", label, action, "gold", pygame.K_RETURN)


class LessonList(StagePanel):
    place = PLACE

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        done, numbered = self.services.save.lessons_done, list(enumerate(LESSONS, 1))
        starts = [
            _start_button(
                _("Start lesson {count}").format(count=number), partial(open_lesson, self.services, lesson)
            )
            for number, lesson in numbered
            if lesson.id not in done
        ]
        with StageSheet(ui, _("Lessons"), _progress(len(LESSONS) - len(starts), len(LESSONS))) as sheet:
            self._write_summary(sheet)
            sheet.pin()
            tiles = sheet.grid(len(LESSONS), _TILE_WIDTH, _TILE_HEIGHT)
            for tile, (number, lesson) in zip(tiles, numbered, strict=True):
                self._draw_lesson(ui, tile, number, lesson)
            sheet.footer([self.back_button()], starts[:1] or [_start_button(*first_match(self.services))])

    def _write_summary(self, flow: Flow) -> None:
        """Say what the lesson under the pointer or the focus teaches, or else the next one."""
        canvas, pointed = flow.canvas, self.controls.hovered or self.controls.focus
        done = self.services.save.lessons_done
        lesson = min(LESSONS, key=lambda each: (each.id != pointed, each.id in done))
        # The room is the same for every lesson, so that the tiles keep still under the pointer.
        face, words = cells(flow.ui, FRect(flow.x, 0, flow.width, 0), _BADGE + gaps.MEDIUM, None)
        height = max(canvas.paragraph_height(_(each.summary), words.w) for each in LESSONS)
        room = flow.space(height + canvas.line_height(styles.STRONG) + gaps.SMALL)
        draw_portrait(canvas, TEACHER, (face.centerx, room.centery), face.w, "pleased")
        with canvas.unread():  # each tile has its summary
            lines = Flow(flow.ui, words.x, room.y + gaps.TIGHT, words.w)
            lines.text(_(lesson.title), styles.STRONG, theme.GOLD)
            lines.text(_(lesson.summary))

    def _draw_lesson(self, ui: Widgets, tile: FRect, number: int, lesson: Lesson) -> None:
        canvas, title, is_done = ui.canvas, _(lesson.title), lesson.id in self.services.save.lessons_done
        action, state = partial(open_lesson, self.services, lesson), ControlState(checked=is_done)
        ui.surface(Control(lesson.id, tile, Role.BUTTON, title, state, action, description=_(lesson.summary)))
        diameter = canvas.grown(_BADGE)
        badge = tile.centerx, tile.y + gaps.MEDIUM + diameter / 2
        canvas.disc(badge, diameter, theme.GOLD if is_done else theme.BANNER, theme.TRIM)
        if is_done:
            tick(canvas, badge, theme.INK)
        else:
            canvas.text(str(number), badge, styles.STRONG, theme.GOLD_LIT, "centre")
        under = tile.centerx, (badge[1] + diameter / 2 + tile.bottom) / 2 - gaps.HAIR
        canvas.text(title, under, styles.STRONG, align="centre", width=tile.w - gaps.LARGE)
