"""The habit to work on, and the player's own mistakes as cards."""

from datetime import date
from functools import partial

import pygame

from tienlen.coach.habits import Habit
from tienlen.engine.view import View
from tienlen.features.mistakes.activity import Round, open_round
from tienlen.features.mistakes.card import card_height, draw_card
from tienlen.features.mistakes.habit import habit_to_work_on, practise_button, write_habit, write_trend
from tienlen.features.mistakes.session import HabitFinder, position_of, replace_drill
from tienlen.features.mistakes.words import PLACE, due_count_text
from tienlen.player import PLAYER
from tienlen.storage.drills import Drill
from tienlen.storage.records import SavedDeal
from tienlen.ui.empty_list import write_empty_list
from tienlen.ui.kit import gaps, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import TEACHER
from tienlen.ui.scene import PagedPanel, StagePanel
from tienlen.ui.services import Services

_LEAST_CARD_WIDTH, _TREND_WIDTH = 360, 380
ROUND = 10  # positions at a sitting, at most


class Mistakes(PagedPanel, StagePanel):
    place = PLACE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._views: dict[SavedDeal, View] = {}
        self._finder = HabitFinder(services.store, services.worker)
        self.update(0)

    def update(self, seconds: float) -> None:
        """Replay each new position, and drop any whose saved moves are not legal."""
        for drill in self.services.save.drills:
            if drill.deal not in self._views:
                if deal := position_of(drill):
                    self._views[drill.deal] = deal.view(PLAYER)
                else:
                    replace_drill(self.services.store, drill, None)
                self.services.display.redraw()
        if habit_to_work_on(self.services.save):
            self._finder.update()

    def close(self) -> None:
        self._finder.stop()

    def _practise(self, drills: list[Drill]) -> None:
        open_round(self.services, Round(drills[:ROUND]))

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        today, save = date.today(), self.services.save
        due, habit = save.due_drills(today), habit_to_work_on(save)
        drills = due + sorted((each for each in save.drills if each not in due), key=lambda each: each.due)
        subtitle = due_count_text(len(due)) if due else _("Nothing is due today") if drills else ""
        with StageSheet(ui, _("Your mistakes"), subtitle) as sheet:
            text = _(
                "Mistakes from your own deals come back here, days apart. Get one right five times in a row, "
                "and it is learned."
            )
            if habit:
                self._write_habit(sheet, habit)
            elif drills:
                sheet.note(text)
                sheet.space()
            else:
                write_empty_list(sheet, TEACHER, _("No mistakes to practise"), text)
            self._draw_cards(sheet, drills)
            ways = [Button("start", _("Practise"), partial(self._practise, due))] if due else []
            if habit:
                ways = [each._replace(label=_("Practise those due")) for each in ways]
                ways.append(practise_button(self.services, habit))
            ways[-1:] = [each._replace(style="gold", key=pygame.K_RETURN) for each in ways[-1:]]
            sheet.footer([self.back_button(), *self.page_buttons()], ways)

    def _write_habit(self, sheet: Flow, habit: Habit) -> None:
        with sheet.well(theme.TRIM) as well:
            words, trend = well.split(None, _TREND_WIDTH, gap=gaps.WIDE)
            write_habit(words, self.services.save, habit)
            write_trend(trend, self.services.save, habit)

    def _draw_cards(self, sheet: Flow, drills: list[Drill]) -> None:
        across = int(sheet.width // sheet.canvas.grown(_LEAST_CARD_WIDTH)) or 1
        shown = [drills[at] for at in self.page_of(len(drills), across)]
        rects = cells(sheet.ui, sheet.space(card_height(sheet.canvas) * bool(shown)), *[None] * across)
        for number, (drill, rect) in enumerate(zip(shown, rects, strict=False)):
            if view := self._views.get(drill.deal):
                draw_card(
                    self.services, sheet.ui, rect, number, drill, view, partial(self._practise, [drill])
                )
