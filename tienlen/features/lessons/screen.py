"""Choosing a lesson. They may be taken in any order."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from tienlen.engine.cards import parse_cards
from tienlen.features.lessons.activity import next_lesson, open_lesson, way_on
from tienlen.features.lessons.course import BASICS, FURTHER
from tienlen.features.lessons.cover import PLACE
from tienlen.features.lessons.lesson import Lesson
from tienlen.storage.save import FIRST_DEAL
from tienlen.ui.card_images import row_width
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Action, Control, ControlState, Role
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.marks import tick
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import TEACHER, draw_portrait
from tienlen.ui.scene import StagePanel
from tienlen.ui.services import Services

_TICK, _PICTURE, _TILE_WIDTH, _TILE_HEIGHT = 26, 72, 180, 124


class _Chapter(NamedTuple):
    id: str
    title: str
    summary: str
    picture: str  # its cards; with none, it shows the teacher
    open: Action


class LessonList(StagePanel):
    place = PLACE

    def __init__(self, services: Services, open_first_deal: Action) -> None:
        super().__init__(services)
        self._open_first_deal = open_first_deal

    def _chapter(self, lesson: Lesson) -> _Chapter:
        action = partial(open_lesson, self.services, lesson)
        return _Chapter(lesson.id, _(lesson.title), _(lesson.summary), lesson.picture, action)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        save, summary = self.services.save, _("One whole deal with Bà Tư teaches you the game.")
        first = _Chapter(FIRST_DEAL, _("A first deal"), summary, "", self._open_first_deal)
        basics, further = [first, *map(self._chapter, BASICS)], [*map(self._chapter, FURTHER)]
        label, action = way_on(self.services)
        if save.is_new_to_the_game:
            label, action = _("Start: {lesson}").format(lesson=first.title), first.open
        line = (
            _("A minute each. Take any that you like.") if next_lesson(save) else _("You have done them all.")
        )
        with StageSheet(ui, _("Lessons"), line) as sheet:
            for heading, chapters in ((_("The basics"), basics), (_("Going further"), further)):
                sheet.heading(heading)
                self._draw_chapters(sheet, chapters)
            pointed = self.controls.hovered or self.controls.focus
            with canvas.unread():  # each tile has its summary
                about = "".join(each.summary for each in (*basics, *further) if each.id == pointed)
                row = sheet.space(canvas.line_height())
                canvas.text(about, row.midleft, styles.BODY, theme.SOFT, width=row.w)
            sheet.footer([self.back_button()], [Button("start", label, action, "gold", pygame.K_RETURN)])

    def _draw_chapters(self, flow: Flow, chapters: list[_Chapter]) -> None:
        # The pictures keep their size in large text, so a tile grows only by its title.
        height = _TILE_HEIGHT / flow.canvas.text_scale ** (3 / 4)
        for tile, chapter in zip(flow.grid(len(chapters), _TILE_WIDTH, height), chapters, strict=True):
            self._draw_chapter(flow.ui, tile, chapter)

    def _draw_chapter(self, ui: Widgets, tile: FRect, chapter: _Chapter) -> None:
        canvas, (id, title, summary, picture, action) = ui.canvas, chapter
        is_done = id in self.services.save.lessons_done
        state = ControlState(checked=is_done)
        ui.surface(Control(id, tile, Role.BUTTON, title, state, action, description=summary))
        y = tile.y + gaps.MEDIUM + _PICTURE / 2
        with canvas.unread():
            if cards := parse_cards(picture):
                left = tile.centerx - row_width(len(cards), _PICTURE) / 2
                self.services.display.cards.row(cards, left, y, _PICTURE)
            else:
                draw_portrait(canvas, TEACHER, (tile.centerx, y), _PICTURE, "pleased", theme.GOLD)
        if is_done:
            side = canvas.grown(_TICK)
            corner = tile.right - gaps.SMALL - side / 2, tile.y + gaps.SMALL + side / 2
            canvas.disc(corner, side, theme.GOLD)
            tick(canvas, corner, theme.INK)
        under = tile.centerx, (y + _PICTURE / 2 + tile.bottom) / 2
        canvas.text(title, under, styles.STRONG, align="centre", width=tile.w - gaps.SMALL)
