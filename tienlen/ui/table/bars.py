"""The bars along the top and the foot of a table."""

from collections.abc import Sequence

from pygame import FRect

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, Link
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import sentences
from tienlen.ui.table.layout import TOP_BAR

_SEPARATOR = " · "
_HEADROOM = 84  # on each side of the middle


def quiet_width(canvas: Canvas, label: str) -> float:
    return canvas.measure(label, styles.TAG) + 22


def draw_quiet_buttons(ui: Widgets, buttons: Sequence[Button], right: float, y: float) -> float:
    """Words with no frame, which end at `right`. Returns where they begin."""
    widths, height = (
        [quiet_width(ui.canvas, button.label) for button in buttons],
        ui.canvas.line_height() + 12,
    )
    x = left = right - sum(widths)
    for button, width in zip(buttons, widths, strict=True):
        ui.button(
            button._replace(style="gold" if button.style == "gold" else "quiet", text=styles.TAG),
            FRect(x, y - height / 2, width - gaps.HAIR, height),
        )
        x += width
    return left


def draw_heading(ui: Widgets, title: str, links: Sequence[Link], win_count: str) -> None:
    """Words along the top of a table, straight on the sky. They leave the middle to whoever sits there."""
    canvas, y, left = ui.canvas, TOP_BAR / 2, gaps.WIDE
    buttons = [Button(link.id, link.label, link.action, key=link.key) for link in links]
    right = draw_quiet_buttons(ui, buttons, canvas.rect.w - gaps.MEDIUM, y) - gaps.MEDIUM
    ui.controls.title, room = title, canvas.rect.centerx - _HEADROOM - left
    canvas.describe(
        sentences(title, win_count),
        FRect(left, gaps.TIGHT, right - left, TOP_BAR - gaps.SMALL),
        is_news=False,
    )
    canvas.text(win_count, (right, y), styles.TAG, theme.GOLD_LIT, align="right")
    while _SEPARATOR in title and canvas.measure(title, styles.NOTICE) > room:
        title = title.rpartition(_SEPARATOR)[0]
    canvas.text(title, (left, y), styles.NOTICE, width=room)
