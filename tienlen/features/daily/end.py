"""The end of a daily deal: par, the streak, the calendar and a line to share."""

from datetime import date
from functools import partial

import pygame

from tienlen.features.daily.mode import DAILY_OPPONENTS, daily_record, first_try_on, rules_on
from tienlen.features.daily.month import draw_month, month_text
from tienlen.features.daily.par import Par
from tienlen.features.daily.words import against_par_text, par_text, result_title, share_line
from tienlen.features.match.door import open_replay
from tienlen.features.review.door import open_review, write_line
from tienlen.storage.daily import Place
from tienlen.storage.records import FinishedDeal, SavedDeal
from tienlen.ui.finishers import expression_after, face_of, finishing_order
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.text_field import copy_text
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import OutcomePanel
from tienlen.ui.services import Services
from tienlen.ui.words.rules import set_title
from tienlen.ui.words.table import date_text, seat_names, standing_name, streak_text


class DailyEnd(OutcomePanel):
    """It follows the deal's result, and Home opens it for the rest of the day."""

    def __init__(self, services: Services, day: date, par: Par) -> None:
        super().__init__(services)
        self.day, self._par = day, par
        self._finished = first_try_on(services.save, day)
        if self._finished:
            services.reviewer.hurry(self._finished)
        self._month = day.replace(day=1)
        self._copied: tuple[str, bool] | None = None  # the line, and whether the clipboard took it
        self._shown: object = None

    @property
    def line(self) -> str:
        save = self.services.save
        deal_id = self._finished.id if self._finished else daily_record(self.day).deal_id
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
        match = daily_record(self.day, named).match
        self.back()
        open_replay(self.services, SavedDeal.of(match.next_deal()), match.number, DAILY_OPPONENTS, named)

    def _try_par_again(self) -> None:
        self._par.pause()
        self.services.worker.start(at_once=True)

    def _turn_to(self, month: date) -> None:
        self._month = month

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        place, finished = self.services.save.daily.place_on(self.day), self._finished
        title = result_title(place)
        about = _("Daily deal"), date_text(self.day), set_title(rules_on(self.services.save, self.day))
        with Sheet(ui, title, 960, " · ".join(about)) as sheet:
            left, right = sheet.split(None, None, gap=gaps.WIDE)
            if finished:
                self._draw_places(left, finished)
                with left.well() as well:
                    write_line(well, self.services, finished)
            self._write_par(left, place)
            self._write_streak(left)
            self._draw_calendar(right)
            self._write_line_to_copy(sheet)
            review = partial(open_review, self.services, finished) if finished else None
            sheet.footer(
                [
                    Button("back", _("Home"), self.back, key=pygame.K_ESCAPE),
                    Button("review", _("Review"), review, key=pygame.K_r),
                    Button("again", _("Play it again"), self._replay, key=pygame.K_d),
                ],
                [Button("copy", _("Copy the result"), self._copy, "gold", pygame.K_c)],
            )

    def _draw_places(self, flow: Flow, finished: FinishedDeal) -> None:
        canvas, result, names = (
            flow.canvas,
            finished.result,
            seat_names(finished.opponents, self.services.settings),
        )
        rows = flow.space(62), flow.row(23), flow.row(23)
        flow.space(gaps.MEDIUM)
        columns = zip(
            *(cells(flow.ui, row, *[None] * len(names), gap=gaps.TIGHT) for row in rows), strict=True
        )
        for seat, (face, name, place) in zip(finishing_order(result), columns, strict=True):
            look, colour = (
                expression_after(result, seat),
                theme.GOLD if seat == result.places[0] else theme.SOFT,
            )
            draw_portrait(
                canvas, face_of(seat, finished.opponents, self.services.settings), face.center, 56, look
            )
            canvas.text(names[seat], name.center, styles.TAG, align="centre", width=name.w)
            canvas.text(standing_name(result, seat), place.center, styles.CAPTION, colour, align="centre")
            canvas.describe(f"{standing_name(result, seat)}, {names[seat]}", face.union(place))

    def _write_par(self, flow: Flow, place: Place | None) -> None:
        par = self._par.place
        with flow.well() as well:
            if par is not None:
                verdict = "" if place is None else against_par_text(place, par)
                well.text(" · ".join(filter(None, (par_text(par), verdict))), styles.LABEL)
            elif self._par.has_failed:
                well.text(_("Par could not be worked out"), colour=theme.ROSE)
                well.space(gaps.TIGHT)
                well.buttons([Button("par", _("Ask the coach again"), self._try_par_again)])
                well.space(gaps.TIGHT)
            else:
                well.text(_("Working out par…"), colour=theme.SOFT)
            well.note(_("Par is where Master finishes with your cards, against the same opponents."))

    def _write_streak(self, flow: Flow) -> None:
        record = self.services.save.daily
        with flow.well() as well:
            if days := record.streak_on(self.day):
                best = _("best {count}").format(count=record.best_streak)
                well.text(streak_text(days) + " · " + best, styles.STRONG, theme.GOLD)
            well.note(_("Only the first try counts. There is a new deal tomorrow."))

    def _draw_calendar(self, flow: Flow) -> None:
        record, month, ui = self.services.save.daily, self._month, flow.ui
        months = {played.day.replace(day=1) for played in record.days} | {self.day.replace(day=1)}
        earlier = max((each for each in months if each < month), default=None)
        later = min((each for each in months if each > month), default=None)
        row = flow.space(button_height(flow.canvas))
        flow.canvas.text(month_text(month), row.center, styles.STRONG, align="centre")
        for id, name, other, way, x, key in (
            ("earlier", _("Previous month"), earlier, -1, row.x, pygame.K_PAGEUP),
            ("later", _("Next month"), later, 1, row.right - row.h, pygame.K_PAGEDOWN),
        ):
            turn = partial(self._turn_to, other) if other else None
            ui.button(Button(id, name, turn, key=key, arrow=way), pygame.FRect(x, row.y, row.h, row.h))
        flow.space(gaps.TIGHT)
        draw_month(flow, month, record, self.day)

    def _write_line_to_copy(self, flow: Flow) -> None:
        line = self.line
        flow.space(gaps.SMALL)
        flow.canvas.describe(line, flow.text(line, styles.CAPTION, theme.SOFT, align="centre"), is_news=False)
        if self._copied and self._copied[0] == line:
            note = (
                _("Copied. Paste it wherever you like.")
                if self._copied[1]
                else _("The clipboard is not available.")
            )
            flow.text(note, styles.CAPTION, theme.GOLD, align="centre")
        else:
            flow.space(flow.canvas.line_height())
