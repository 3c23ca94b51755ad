"""The card beside a lesson's or a puzzle's table, which says what to do."""

from typing import NamedTuple

from pygame import FRect

from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas

_PADDING = 18


class Guide(NamedTuple):
    title: str
    text: str


def draw_guide(canvas: Canvas, room: FRect, guide: Guide) -> None:
    x, width = room.x + _PADDING, room.w - 2 * _PADDING
    title_height = canvas.paragraph_height(guide.title, width, 18, "Bold") + 4
    height = title_height + canvas.paragraph_height(guide.text, width, 16) + 26
    canvas.box(FRect(room.topleft, (room.w, height)), theme.PANEL, 14, theme.GOLD)
    canvas.paragraph(guide.title, (x, room.y + 12), width, 18, theme.GOLD, weight="Bold")
    canvas.paragraph(guide.text, (x, room.y + 12 + title_height), width, 16)
