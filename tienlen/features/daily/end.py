"""The end of a daily deal: par, the streak, the calendar and a line to share."""

from datetime import date
from functools import partial

import pygame

from tienlen.bots.characters import CAST
from tienlen.features.daily.mode import DAILY_OPPONENTS, PLACE, daily_match, first_try_on, rules_on
from tienlen.features.daily.month import Month, OpenDay
from tienlen.features.daily.par import Par
from tienlen.features.daily.words import (
    against_par_text,
    champion_text,
    daily_name,
    is_better,
    par_text,
    place_text,
    result_title,
    share_line,
)
from tienlen.features.match.door import open_replay
from tienlen.features.review.door import open_review, write_line
from tienlen.player import PLAYER
from tienlen.storage.daily import Place
from tienlen.storage.records import SavedDeal
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.text_field import copy_text
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import Expression, draw_portrait
from tienlen.ui.scene import OutcomePanel, StagePanel
from tienlen.ui.services import Services
from tienlen.ui.words.rules import set_title
from tienlen.ui.words.table import date_text, seat_names, streak_text

_CHAMPION = "tam"  # he plays as Master does, whose place is par
_FACE, _LEAST_COLUMN = 120, 520


class DailyEnd(OutcomePanel, StagePanel):
    """Shown after the daily deal, from Home for the rest of that day, and from the calendar."""

    place = PLACE

    def __init__(self, services: Services, day: date, par: Par, open_day: OpenDay) -> None:
        super().__init__(services)
        self.day, self._par = day, par
        self._finished = first_try_on(services.save, day)
        if self._finished:
            services.reviewer.hurry(self._finished)
        self._month = Month(day, open_day)
        self._is_today = day == date.today()
        self._copied: tuple[str, bool] | None = None  # the line, and whether the clipboard took it
        self._shown: object = None

    @property
    def line(self) -> str:
        save = self.services.save
        deal_id = self._finished.id if self._finished else daily_match(self.day).deal_id
        return share_line(save.daily, self.day, save.summary_of(deal_id))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._par.work()
        shown = self._par.place, self._par.has_failed
        if shown != self._shown:
            self._shown = shown
            self.services.display.redraw()

    def close(self) -> None:
        self._par.pause()

    def _copy(self) -> None:
        self._copied = self.line, copy_text(self.line)

    def _replay(self) -> None:
        named = rules_on(self.services.save, self.day)
        match = daily_match(self.day, named).match
        self.back()
        open_replay(self.services, SavedDeal.of(match.next_deal()), match.number, DAILY_OPPONENTS, named)

    def _try_par_again(self) -> None:
        self._par.pause()
        self.services.worker.start(at_once=True)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        place, finished = self.services.save.daily.place_on(self.day), self._finished
        title = _("Played") if place is None and not self._is_today else result_title(place)
        with StageSheet(ui, title, self._title_line()) as sheet:
            left, right = sheet.columns(2, _LEAST_COLUMN)
            self._draw_pair(left, place)
            self._write_par(left, place)
            if finished:
                write_line(left, self.services, finished)
            self._write_streak(left)
            self._month.draw(right, self.services.save, date.today())
            self._write_line_to_copy(sheet)
            review = partial(open_review, self.services, finished) if finished else None
            sheet.footer(
                [
                    Button(
                        "back",
                        _("Home") if len(self.nav.stack) == 2 else _("Back"),
                        self.back,
                        key=pygame.K_ESCAPE,
                    ),
                    Button("review", _("Review"), review, key=pygame.K_r),
                    Button("again", _("Play it again"), self._replay, key=pygame.K_d),
                ],
                [Button("copy", _("Copy the result"), self._copy, "gold", pygame.K_c)],
            )

    def _draw_pair(self, flow: Flow, place: Place | None) -> None:
        """The player beside the champion, each with the place that they took with these cards."""
        par, settings = self._par.place, self.services.settings
        pair = (
            (settings.face, seat_names(DAILY_OPPONENTS, settings)[PLAYER], place, par),
            (_CHAMPION, CAST[_CHAMPION].name, par, place),
        )
        for column, (id, name, own, other) in zip(flow.split(None, None), pair, strict=True):
            is_ahead = own is not None and other is not None and is_better(own, other)
            look: Expression = "thinking" if own is None else "pleased" if is_ahead else "calm"
            face, words = column.split(_FACE, None, gap=gaps.MEDIUM)
            room = face.row(_FACE)
            draw_portrait(flow.canvas, id, room.center, room.h, look, theme.GOLD if is_ahead else theme.TRIM)
            words.space(gaps.WIDE)
            with flow.canvas.read_together(is_news=False):
                flow.canvas.text(name, words.row(gaps.WIDE).midleft, styles.STRONG, width=words.width)
                if own is not None:
                    words.text(place_text(own), styles.BANNER, theme.GOLD if is_ahead else theme.TEXT)
        flow.space(gaps.MEDIUM)

    def _write_par(self, flow: Flow, place: Place | None) -> None:
        par = self._par.place
        if par is not None:
            flow.text(par_text(par) if place is None else against_par_text(place, par), styles.TITLE)
            flow.note(champion_text(CAST[_CHAMPION].name, par))
        elif self._par.has_failed:
            flow.text(_("The champion could not play your cards"), colour=theme.ROSE)
            flow.space(gaps.TIGHT)
            flow.buttons([Button("par", _("Ask him again"), self._try_par_again)])
        else:
            flow.text(_("The champion is playing your cards…"), styles.LEAD)
        flow.space()

    def _write_streak(self, flow: Flow) -> None:
        record = self.services.save.daily
        if record.is_late(self.day):
            flow.note(_("Played late, so it stays outside your streak."))
        elif days := record.streak_on(self.day) if self._is_today else record.streak_up_to(self.day):
            best = _("best {count}").format(count=record.best_streak)
            flow.text(streak_text(days) + " · " + best, styles.HEADING, theme.GOLD)
        if self._is_today:
            flow.note(_("There is a new deal tomorrow. Missed a day? Pick it to play it late."))

    def _write_line_to_copy(self, flow: Flow) -> None:
        flow.space(gaps.TIGHT)
        written = flow.text(self.line, styles.CAPTION, align="centre")
        flow.canvas.describe(self.line, written, is_news=False)

    def _title_line(self) -> str:
        """The line under the title: the day and its rules or, after Copy, whether the copy worked."""
        if self._copied and self._copied[0] == self.line:
            return (
                _("Copied. Paste it wherever you like.")
                if self._copied[1]
                else _("The clipboard is not available.")
            )
        rules = set_title(rules_on(self.services.save, self.day))
        return " · ".join((daily_name(self._is_today), date_text(self.day), rules))
