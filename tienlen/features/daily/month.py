"""A month of daily deals, with the place of each that was played."""

from calendar import Calendar
from datetime import date

from pygame import FRect

from tienlen.features.daily.words import place_text
from tienlen.storage.daily import DailyRecord
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.marks import tick
from tienlen.ui.language import _
from tienlen.ui.words.table import date_text, month_text

_HEIGHT = 276  # of all the weeks


def draw_month(flow: Flow, month: date, record: DailyRecord, today: date) -> None:
    ui, canvas, top = flow.ui, flow.canvas, flow.y
    weekdays = _("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun")
    for name, cell in zip(weekdays, cells(ui, flow.row(gaps.WIDE), *[None] * 7, gap=gaps.TIGHT), strict=True):
        canvas.text(name, cell.center, styles.CAPTION, theme.SOFT, align="centre")
    weeks, played = Calendar().monthdayscalendar(month.year, month.month), []
    for week in weeks:
        row = flow.space(canvas.grown(_HEIGHT) / len(weeks) - gaps.TIGHT)  # every month is as tall
        flow.space(gaps.TIGHT)
        for number, cell in zip(week, cells(ui, row, *[None] * 7, gap=gaps.TIGHT), strict=True):
            if not number:
                continue
            day = month.replace(day=number)
            _draw_day(canvas, cell, day, record, today)
            if record.has_played(day):
                state = ControlState(value=_place_text(record, day) or _("Played"))
                ui.controls.add(
                    Control(
                        f"day{number}", cell, Role.LIST_ITEM, date_text(day), state, None, part_of="month"
                    )
                )
                played.append(f"{number}: {state.value}")
    whole = FRect(flow.x, top, flow.width, flow.y - top)
    canvas.describe("; ".join(played), whole, is_news=False)
    ui.controls.add(Control("month", whole, Role.LIST, month_text(month), ControlState(), None))


def _place_text(record: DailyRecord, day: date) -> str:
    place = record.place_on(day)
    return "" if place is None else place_text(place)


def _draw_day(canvas: Canvas, cell: FRect, day: date, record: DailyRecord, today: date) -> None:
    is_played, is_won = record.has_played(day), record.place_on(day) == 0
    fill = theme.GOLD if is_won else theme.JADE if is_played else theme.PANEL
    ink = theme.INK if is_won else theme.TEXT if is_played else theme.FADED
    canvas.box(cell, fill, gaps.SMALL, theme.TEXT if day == today else None, gaps.HAIR)
    half = canvas.line_height(styles.CAPTION) / 2 - 1
    canvas.text(str(day.day), (cell.centerx, cell.centery - half), styles.CAPTION, ink, "centre")
    spot = cell.centerx, cell.centery + half
    if place := _place_text(record, day):
        canvas.text(place, spot, styles.TAG, ink, "centre")
    elif is_played:  # version 1 kept only the last day's place
        tick(canvas, spot, ink)
