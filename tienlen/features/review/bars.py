"""The banner along the top of Review, and the bar along its foot."""

from collections.abc import Sequence

from pygame import FRect

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, Link
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.frame import draw_teeth
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.table.bars import draw_quiet_buttons
from tienlen.ui.table.layout import TOP_BAR

_SEPARATOR = " · "


def draw_foot(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.PANEL)
    canvas.box(FRect(rect.topleft, (rect.w, 1)), theme.TRIM)


def draw_banner(ui: Widgets, subtitle: str, links: Sequence[Link], verdict: str = "") -> None:
    """Short of room, it drops the last parts of the subtitle."""
    canvas, banner, title = ui.canvas, FRect(0, 0, ui.canvas.rect.w, TOP_BAR + gaps.HAIR), _("Review")
    canvas.box(banner, theme.BANNER)
    draw_teeth(canvas, banner)
    y, buttons = (
        TOP_BAR / 2 - gaps.HAIR,
        [Button(each.id, each.label, each.action, key=each.key) for each in links],
    )
    right = draw_quiet_buttons(ui, buttons, banner.right - gaps.MEDIUM, y) - gaps.LARGE
    ui.controls.title = title + _SEPARATOR + subtitle
    canvas.describe(sentences(ui.controls.title, verdict), FRect(0, 0, right, TOP_BAR), is_news=False)
    right = canvas.text(verdict, (right, y), styles.NOTICE, theme.GOLD_LIT, align="right").left - gaps.LARGE
    left = canvas.text(title, (gaps.WIDE, y), styles.HEADING, theme.GOLD_LIT).right + gaps.LARGE
    while subtitle and left + canvas.measure(subtitle) > right:
        subtitle = subtitle.rpartition(_SEPARATOR)[0]
    canvas.text(subtitle, (left, y), styles.CAPTION, theme.ON_BANNER)
