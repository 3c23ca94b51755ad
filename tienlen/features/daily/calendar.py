"""The daily deal's calendar, from which a missed day can be played late."""

from datetime import date
from functools import partial

import pygame

from tienlen.features.daily.mode import PLACE, streak_today
from tienlen.features.daily.month import Month, OpenDay
from tienlen.features.daily.words import daily_name
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import StagePanel
from tienlen.ui.services import Services
from tienlen.ui.words.table import streak_text

_WORDS_WIDTH = 300


class DailyCalendar(StagePanel):
    place = PLACE

    def __init__(self, services: Services, day: date, open_day: OpenDay) -> None:
        super().__init__(services)
        self._month, self._open_day = Month(day, open_day), open_day

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        if not self.is_on_top:
            return  # a sheet looks calmer over the bare place
        save, today = self.services.save, date.today()
        with StageSheet(ui, _("Calendar"), daily_name(is_today=False)) as sheet:
            words, month = sheet.split(_WORDS_WIDTH, None, gap=gaps.HUGE)
            words.space()
            if days := streak_today(save, today):
                words.text(streak_text(days), styles.TITLE, theme.GOLD)
                words.space()
            words.text(_("Missed a day? Pick it to play it late."), styles.LEAD)
            words.space()
            words.note(_("A day played late is marked so, and stays outside your streak."))
            self._month.draw(month, save, today)
            label = _("Today’s result") if save.daily.has_played(today) else _("Today’s deal")
            sheet.footer(
                [self.back_button()],
                [Button("today", label, partial(self._open_day, today), "gold", pygame.K_RETURN)],
            )
