"""The daily deal: its table, and then its result, its streak and a line to share."""

from datetime import date

import pygame

from tienlen.session.match_session import MatchSession
from tienlen.session.modes.daily import DAILY_RULES, first_try
from tienlen.session.modes.replay import replay_daily
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.text_field import copy_text
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.scenes.scored_table import ReplayTable, ScoredTable
from tienlen.ui.words.rules import rules_title
from tienlen.ui.words.table import date_text, finish_text, place_name, streak_text


def open_daily(app: App) -> None:
    def open_for_today() -> None:
        today = date.today()
        session = first_try(app.store, app.worker, today)
        app.push(DailyTable(app, session, today) if session else DailyPanel(app, today))

    app.after_refresh(open_for_today)


def _day_and_rules(day: date) -> str:
    return date_text(day) + " · " + rules_title(DAILY_RULES)


class DailyTable(ScoredTable):
    def __init__(self, app: App, session: MatchSession, day: date) -> None:
        self.day = day
        super().__init__(app, session)

    def subtitle(self) -> str:
        return _("Daily deal") + " · " + _day_and_rules(self.day)

    def finish(self) -> None:
        self.leave()
        self.app.push(DailyPanel(self.app, self.day))


class DailyPanel(Panel):
    def __init__(self, app: App, day: date) -> None:
        super().__init__(app)
        self.day, self.record = day, app.store.save.daily
        self._place = self.record.place_on(day)  # version 1 kept only the last day's
        self._copied: bool | None = None

    @property
    def _streak(self) -> str:
        days = self.record.streak_on(self.day)
        return streak_text(days) if days else ""

    @property
    def result_line(self) -> str:
        place = _("Played")
        if self._place is not None:
            place = _("{place} of 4").format(place=place_name(self._place, DAILY_RULES.players))
        line = _("Tiến Lên daily deal {date}: {place}").format(date=date_text(self.day), place=place.lower())
        return " · ".join(filter(None, (line, self._streak)))

    def _copy(self) -> None:
        self._copied = copy_text(self.result_line)

    def _replay(self) -> None:
        app = self.app
        app.pop()
        app.push(ReplayTable(app, replay_daily(app.store, app.worker, self.day)))

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        best = _("best {count}").format(count=self.record.best_streak)
        notes = {
            None: _("Only the first try counts. There is a new deal tomorrow."),
            True: _("Copied. Paste it wherever you like."),
            False: _("The clipboard is not available."),
        }
        with Sheet(ui, _("Daily deal"), 760, _day_and_rules(self.day)) as sheet:
            sheet.space()
            if self._place is not None:
                sheet.text(finish_text(self._place, DAILY_RULES.players), 32, weight="Bold", align="centre")
            if self._streak:
                sheet.text(self._streak + " · " + best, 18, theme.GOLD, "Medium", "centre")
            sheet.space(18)
            with sheet.well(padding=14) as well:
                well.text(self.result_line, align="centre")
            sheet.text(notes[self._copied], theme.SMALL, theme.SOFT, align="centre")
            sheet.space()
            again = Button("again", _("Play this deal again"), self._replay, key=pygame.K_d)
            copy = Button("copy", _("Copy the result"), self._copy, "gold", pygame.K_c)
            sheet.footer([self.back_button()], [again, copy])
