"""A month of daily deals, with the place of each that was played. A click on a day opens it."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

import pygame
from pygame import FRect

from tienlen.features.daily.mode import begun_on, can_open
from tienlen.features.daily.words import place_text
from tienlen.storage.daily import LATE_DAYS
from tienlen.storage.save import Save
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.marks import tick
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.words.table import date_text, month_text

OpenDay = Callable[[date], None]
_HEIGHT, _MOST_WEEKS = 276, 6  # the height is of all the weeks


class Month:
    """It starts at the month of `day`."""

    def __init__(self, day: date, open_day: OpenDay) -> None:
        self._first, self._open_day = day.replace(day=1), open_day

    def _turn_to(self, first: date) -> None:
        self._first = first

    def draw(self, flow: Flow, save: Save, today: date) -> None:
        ui, canvas = flow.ui, flow.canvas
        self._draw_heading(flow, save, today)
        weekdays = _("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun")
        with canvas.unread():
            for name, cell in zip(
                weekdays, cells(ui, flow.row(gaps.WIDE), *[None] * 7, gap=gaps.TIGHT), strict=True
            ):
                canvas.text(name, cell.center, styles.CAPTION, theme.SOFT, align="centre")
        weeks = Calendar().monthdayscalendar(self._first.year, self._first.month)
        # Every month is as tall, unless large text leaves no room to spare.
        height = max(_HEIGHT / len(weeks), canvas.grown(_HEIGHT) / _MOST_WEEKS)
        for week in weeks:
            row = flow.space(height - gaps.TIGHT)
            flow.space(gaps.TIGHT)
            for number, cell in zip(week, cells(ui, row, *[None] * 7, gap=gaps.TIGHT), strict=True):
                if number:
                    self._draw_day(ui, cell, self._first.replace(day=number), save, today)

    def _draw_heading(self, flow: Flow, save: Save, today: date) -> None:
        open_days = (
            today - timedelta(min(ago, today.toordinal() - 1))
            for ago in (*range(0, LATE_DAYS, 28), LATE_DAYS)
        )
        months = {day.replace(day=1) for day in (*open_days, *(played.day for played in save.daily.days))}
        earlier = max((each for each in months if each < self._first), default=None)
        later = min((each for each in months if each > self._first), default=None)
        row = flow.row(gaps.HUGE)
        flow.canvas.text(month_text(self._first), row.center, styles.STRONG, align="centre")
        for id, name, other, way, x, key in (
            ("earlier", _("Previous month"), earlier, -1, row.x, pygame.K_PAGEUP),
            ("later", _("Next month"), later, 1, row.right - row.h, pygame.K_PAGEDOWN),
        ):
            turn = partial(self._turn_to, other) if other else None
            flow.ui.button(Button(id, name, turn, "flat", key=key, arrow=way), FRect(x, row.y, row.h, row.h))
        flow.space(gaps.TIGHT)

    def _draw_day(self, ui: Widgets, cell: FRect, day: date, save: Save, today: date) -> None:
        """A day that was played on time is filled in, and one that was played late is only outlined."""
        canvas, record, id = ui.canvas, save.daily, f"day{day.day}"
        place, is_played, is_late = record.place_on(day), record.has_played(day), record.is_late(day)
        is_open, is_begun = can_open(save, day, today), bool(begun_on(save, day))
        if is_late:
            fill, ink = theme.WELL, theme.GOLD_LIT if place == 0 else theme.MINT
        elif is_played:
            fill, ink = (theme.GOLD, theme.INK) if place == 0 else (theme.JADE, theme.TEXT)
        else:
            fill, ink = (theme.BUTTON, theme.TEXT) if is_open else (theme.CLEAR, theme.FADED)
        is_lit = ui.controls.hovered == id
        border = theme.GOLD_LIT if is_lit else theme.TEXT if day == today else ink if is_late else None
        canvas.box(cell, fill, gaps.SMALL, border, gaps.HAIR)
        half, result = canvas.line_height(styles.CAPTION) / 2 - 1, "" if place is None else place_text(place)
        spot = cell.centerx, cell.centery + half
        with canvas.unread():
            middle = cell.centery - half * (is_played or is_begun)
            number = _("{day} · late").format(day=day.day) if is_late else str(day.day)
            canvas.text(number, (cell.centerx, middle), styles.CAPTION, ink, "centre")
            canvas.text("…" if is_begun and not is_played else result, spot, styles.TAG, ink, "centre")
        if is_played and not result:  # version 1 kept only the last day's place
            tick(canvas, spot, ink)
        if is_open:
            told = (result or _("Played")) if is_played else _("Begun") if is_begun else _("Not played yet")
            state = ControlState(value=", ".join([told, *[_("played late")] * is_late]))
            ui.register(
                Control(id, cell, Role.BUTTON, date_text(day), state, partial(self._open_day, day)),
                gaps.SMALL,
            )
