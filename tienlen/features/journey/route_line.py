"""The route as a line of stops, each with its blossoms."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tienlen.features.journey.blossoms import draw_blossom
from tienlen.features.journey.route import ROUTE, Stop, is_open
from tienlen.features.journey.words import blossom_count_text, stop_words
from tienlen.storage.journey import Blossom, JourneyRecord
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.flow import cells
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _

_AHEAD, _HOVER = (84, 96, 104, 255), (255, 255, 255, 22)
_LINE_Y, _ROAD = 14, 3
_DOT, _SHOWN_DOT, _BLOSSOM = 15, 26, 17


def neighbour(stop: Stop, by: int) -> Stop:
    return ROUTE[max(0, min(len(ROUTE) - 1, ROUTE.index(stop) + by))]


def draw_route(ui: Widgets, rect: FRect, record: JourneyRecord, shown: Stop) -> None:
    canvas, parts = ui.canvas, cells(ui, rect, *[None] * len(ROUTE), gap=0)
    for stop, cell in zip(ROUTE[1:], parts[1:], strict=True):
        road = FRect(cell.centerx - cell.w, rect.y + _LINE_Y - _ROAD / 2, cell.w, _ROAD)
        canvas.box(road, theme.GOLD if is_open(record, stop) else _AHEAD)
    for stop, cell in zip(ROUTE, parts, strict=True):
        if ui.controls.hovered == f"stop.{stop.id}":
            canvas.box(cell.inflate(-gaps.WIDE, 0), _HOVER, gaps.CORNER)
        with canvas.unread():
            _draw_stop(canvas, cell, record, stop, stop == shown)


def register_route(
    ui: Widgets, rect: FRect, record: JourneyRecord, shown: Stop, show: Callable[[Stop], object]
) -> None:
    """Lets the player choose a stop. One that is not open yet can still be looked at."""
    following = ROUTE[(ROUTE.index(shown) + 1) % len(ROUTE)]
    state = ControlState(value=stop_words(shown).name)
    ui.register(
        Control(
            "stop",
            rect,
            Role.RADIO_GROUP,
            _("Journey"),
            state,
            partial(show, following),
            step=lambda by: show(neighbour(shown, by)),
        )
    )
    for stop, cell in zip(ROUTE, cells(ui, rect, *[None] * len(ROUTE), gap=0), strict=True):
        count = blossom_count_text(len(record.blossoms_at(stop.id)), len(Blossom))
        ui.controls.add(
            Control(
                f"stop.{stop.id}",
                cell,
                Role.RADIO_BUTTON,
                stop_words(stop).name,
                ControlState(checked=stop == shown),
                partial(show, stop),
                description=count if is_open(record, stop) else _("Not open yet"),
                part_of="stop",
            )
        )


def _draw_stop(canvas: Canvas, cell: FRect, record: JourneyRecord, stop: Stop, is_shown: bool) -> None:
    spot, is_reached = (cell.centerx, cell.y + _LINE_Y), is_open(record, stop)
    if is_shown:
        canvas.disc(
            spot,
            _SHOWN_DOT,
            theme.LACQUER if is_reached else _AHEAD,
            theme.GOLD if is_reached else theme.SOFT,
            gaps.TIGHT,
        )
    else:
        canvas.disc(spot, _DOT, theme.GOLD if is_reached else _AHEAD)
    y = spot[1] + _DOT + canvas.line_height() / 2
    colour = theme.GOLD_LIT if is_shown else theme.TEXT if is_reached else theme.SOFT
    canvas.text(
        stop_words(stop).name, (spot[0], y), styles.STRONG if is_shown else styles.LABEL, colour, "centre"
    )
    for at, each in enumerate(Blossom):
        draw_blossom(
            canvas,
            (spot[0] + (_BLOSSOM + gaps.TIGHT) * (at - 1), cell.bottom - gaps.MEDIUM),
            _BLOSSOM,
            each in record.blossoms_at(stop.id),
        )
