"""The bars along the top and the foot of a table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.table.layout import TOP_BAR
from tienlen.ui.window import TITLE


class Link(NamedTuple):
    id: str
    label: str
    action: Callable[[], object]
    key: int


def draw_bar(canvas: Canvas, top: float, height: float) -> FRect:
    bar = FRect(0, top, canvas.rect.w, height)
    canvas.box(bar, theme.BAR)
    return bar


def draw_top_bar(ui: Widgets, subtitle: str, links: Sequence[Link], win_count: str = "") -> None:
    canvas = ui.canvas
    y = draw_bar(canvas, 0, TOP_BAR).centery
    left = canvas.text(TITLE, (24, y + 1), 23, theme.GOLD, "Bold").right + 18
    widths = [canvas.measure(link.label, 15, "SemiBold") + 28 for link in links]
    x = canvas.rect.w - 12 - sum(widths)
    right = canvas.text(win_count, (x - 20, y), 15, theme.GOLD, "Medium", "right").left
    canvas.text(subtitle, (left, y), 15, theme.SOFT, width=right - left - 20)
    for link, width in zip(links, widths, strict=True):
        ui.button(link.id, FRect(x, 7, width - 2, 34), link.label, link.action, "flat", link.key, size=15)
        x += width
