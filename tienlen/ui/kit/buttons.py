"""A button before it is laid out, and rows of buttons that are as wide as their words."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import FRect

from tienlen.ui.kit import gaps, styles
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Action
from tienlen.ui.kit.keys import Keys
from tienlen.ui.kit.styles import TextStyle

Style = Literal["plain", "gold", "danger", "chosen", "flat", "quiet", "muted"]
PADDING, _GAP = gaps.LARGE, gaps.MEDIUM
_ROOMY = 130  # the width that a button has when there is room


class Button(NamedTuple):
    id: str
    label: str
    action: Action | None  # None disables it
    style: Style = "plain"
    key: Keys = ()  # the first is shown in a tip, on hover or focus
    note: str = ""  # goes under the label
    text: TextStyle = styles.STRONG
    enabled: bool = True  # if not, it is faded but still answers, to say why
    arrow: int = 0  # -1 or 1 draws an arrow in place of the label

    def width(self, canvas: Canvas) -> float:
        """The smallest width that shows all its words."""
        if self.arrow:
            return button_height(canvas)
        words = max(canvas.measure(self.label, self.text), canvas.measure(self.note))
        return words + 2 * PADDING


class Link(NamedTuple):
    """A way to another screen, before it is given a style."""

    id: str
    label: str
    action: Action
    key: Keys


Entry = Button | str  # a row of buttons may hold a few words too


def button_height(canvas: Canvas) -> float:
    return canvas.text_size(styles.BODY) + 27


def arrange(
    canvas: Canvas, width: float, left: Sequence[Entry], right: Sequence[Entry], fill: bool = False
) -> list[tuple[Entry, FRect]]:
    """Lay the entries out from (0, 0), wrapping if need be. `fill` stretches each line across the width."""
    entries = [*left, *right]
    widths = _fitted(canvas, width, entries)
    lines: list[list[int]] = []
    for at, need in enumerate(widths):
        if not lines or _span([*(widths[other] for other in lines[-1]), need]) > width:
            lines.append([])
        lines[-1].append(at)
    rects, height = [], button_height(canvas)
    for row, line in enumerate(lines):
        spare, x = width - _span([widths[at] for at in line]), 0.0
        for at in line:
            rect = FRect(x, row * (height + _GAP), widths[at] + fill * spare / len(line), height)
            x = rect.right + _GAP
            rects.append((entries[at], rect.move(spare * (at >= len(left) and not fill), 0)))
    return rects


def _span(widths: Sequence[float]) -> float:
    return sum(widths) + _GAP * (len(widths) - 1)


def _fitted(canvas: Canvas, width: float, entries: list[Entry]) -> list[float]:
    """Each entry's width. Buttons give up their spare room if that keeps the row on one line."""

    def need(entry: Entry, least: float) -> float:
        if isinstance(entry, str):
            return min(width, canvas.measure(entry, styles.CAPTION) + 12)
        is_bare = entry.arrow or entry.style in ("flat", "quiet")
        least *= 0 if is_bare else 1.6 if entry.style == "gold" else 1
        return min(width, max(least, entry.width(canvas) + 2))

    for least in (_ROOMY, 0):
        widths = [need(entry, least) for entry in entries]
        if _span(widths) <= width:
            return widths
    return [need(entry, _ROOMY) for entry in entries]
