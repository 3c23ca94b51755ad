"""The card beside a lesson's or a puzzle's table, which says what to do."""

from pygame import FRect

from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import LINE_SPACING, Canvas


def draw_guide(canvas: Canvas, title: str, text: str) -> None:
    lines = canvas.lines(text, 390, 17)
    panel = FRect(20, 64, 430, 58 + len(lines) * 17 * LINE_SPACING)
    canvas.box(panel, theme.PANEL, 14, theme.GOLD)
    canvas.text(title, (panel.x + 20, panel.y + 25), 18, theme.GOLD, "Bold", width=390)
    canvas.paragraph(text, (panel.x + 20, panel.y + 43), 390)
