"""The daily deal's result, its streak, and a line to share."""

from collections.abc import Callable
from datetime import date

import pygame
from pygame import FRect

from tienlen.session.match_session import MatchSession, daily_game
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.text_field import copy_text
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, ngettext
from tienlen.ui.scene import Panel
from tienlen.ui.words.table import date_text, finish_text, place_name


def streak_text(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)


class DailyPanel(Panel):
    def __init__(self, app: App, sit_down: Callable[[MatchSession], None]) -> None:
        super().__init__(app)
        self._sit_down, self.record = sit_down, app.store.save.daily
        self.day = self.record.day or date.today()
        self._copied: bool | None = None

    @property
    def result_line(self) -> str:
        return _("Tiến Lên daily deal {date}: {place} of 4 · {streak}").format(
            date=date_text(self.day),
            place=place_name(self.record.place, 4).lower(),
            streak=streak_text(self.record.streak),
        )

    def _copy(self) -> None:
        self._copied = copy_text(self.result_line)

    def _replay(self) -> None:
        self.app.pop()
        self._sit_down(daily_game(self.app.store, self.app.worker, self.day))

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        record = self.record
        body = self.sheet(canvas, _("Daily deal"), 760, 390, date_text(self.day))
        canvas.text(
            finish_text(record.place, 4), (body.centerx, body.y + 30), 32, weight="Bold", align="centre"
        )
        streaks = streak_text(record.streak) + " · " + _("best {count}").format(count=record.best_streak)
        canvas.text(streaks, (body.centerx, body.y + 76), 18, theme.GOLD, "Medium", "centre")
        box = FRect(body.x, body.y + 112, body.w, 52)
        canvas.box(box, theme.WELL, 10)
        canvas.text(self.result_line, box.center, 17, align="centre", width=box.w - 24)
        notes = {
            None: _("Only the first try counts. There is a new deal tomorrow."),
            True: _("Copied. Paste it wherever you like."),
            False: _("The clipboard is not available."),
        }
        canvas.text(notes[self._copied], (body.centerx, body.y + 190), 15, theme.SOFT, align="centre")
        self.back_button(ui)
        copy, again = self.from_right(220), self.from_right(250)
        ui.button("again", again, _("Play this deal again"), self._replay, key=pygame.K_d)
        ui.button("copy", copy, _("Copy the result"), self._copy, "gold", pygame.K_c)
