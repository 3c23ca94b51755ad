"""A button before it is laid out, and rows of buttons that are as wide as their words."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import FRect

from tienlen.ui.kit import gaps, styles
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Action
from tienlen.ui.kit.keys import Keys, all_keys, key_name
from tienlen.ui.kit.styles import TextStyle

Style = Literal["plain", "gold", "chosen", "flat", "quiet", "muted"]
PADDING, KEY_GAP, _GAP = gaps.LARGE, gaps.MEDIUM, gaps.MEDIUM
_ROOMY = 130  # the width that a button has when there is room


class Button(NamedTuple):
    id: str
    label: str
    action: Action | None  # None disables it
    style: Style = "plain"
    key: Keys = ()  # the first is shown, where there is room
    note: str = ""  # goes under the label
    text: TextStyle = styles.STRONG
    enabled: bool = True  # if not, it is faded but still answers, to say why
    shows_key: bool = True
    arrow: int = 0  # -1 or 1 draws an arrow in place of the label

    @property
    def key_label(self) -> str:
        keys = all_keys(self.key)
        return key_name(keys[0]) if keys and self.shows_key and self.style not in ("flat", "quiet") else ""

    def width(self, canvas: Canvas) -> float:
        """The least that shows all its words."""
        if self.arrow:
            return button_height(canvas)
        words = max(canvas.measure(self.label, self.text), canvas.measure(self.note))
        return words + 2 * PADDING + (canvas.measure(self.key_label) + KEY_GAP if self.key_label else 0)


Entry = Button | str  # a row of buttons may hold a few words too


def button_height(canvas: Canvas) -> float:
    return canvas.text_size(styles.BODY) + 27


def arrange(
    canvas: Canvas, width: float, left: Sequence[Entry], right: Sequence[Entry], fill: bool = False
) -> list[tuple[Entry, FRect]]:
    """Places from (0, 0), on more lines than one if need be. `fill` stretches each line across the width."""
    entries, widths = _fitted(canvas, width, [*left, *right])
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


def _fitted(canvas: Canvas, width: float, entries: list[Entry]) -> tuple[list[Entry], list[float]]:
    """To keep to one line, buttons give up their spare room, and then their keys' labels."""

    def need(entry: Entry, least: float) -> float:
        if isinstance(entry, str):
            return min(width, canvas.measure(entry, styles.CAPTION) + 12)
        least *= 0 if entry.arrow else 1.6 if entry.style == "gold" else 1
        return min(width, max(least, entry.width(canvas) + 2))

    bare = [entry if isinstance(entry, str) else entry._replace(shows_key=False) for entry in entries]
    for shown, least in ((entries, _ROOMY), (entries, 0), (bare, 0)):
        widths = [need(entry, least) for entry in shown]
        if _span(widths) <= width:
            return shown, widths
    return entries, [need(entry, _ROOMY) for entry in entries]
