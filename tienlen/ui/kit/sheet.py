"""A titled sheet that is as tall as its content, and scrolls when the canvas is too short for that."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pygame import FRect

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Entry
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.frame import draw_frame
from tienlen.ui.kit.widgets import Layer, Widgets
from tienlen.ui.language import _

MARGIN = 30
_EDGE = gaps.MEDIUM  # between a sheet and the window's edge
_PADDING = 6  # above and below scrolling content, for the focus ring


class Sheet(Flow):
    """Used in a `with` block: the content is laid out first, and put in its place at the end.

    `width` grows with the text scale. `height` is the least, for a sheet that should keep its size from
    page to page. `within` is the room that it may take.
    """

    def __init__(
        self,
        ui: Widgets,
        title: str,
        width: float,
        subtitle: str = "",
        *,
        height: float = 0,
        within: FRect | None = None,
    ) -> None:
        self._room = within or ui.canvas.rect.inflate(-2 * _EDGE, -2 * _EDGE)
        self._least_height = ui.canvas.grown(height)
        width = min(ui.canvas.grown(width), self._room.w)
        self.rect = FRect(self._room.centerx - width / 2, 0, width, 0)
        super().__init__(ui, self.rect.x + MARGIN, 0, width - 2 * MARGIN)
        self._head: list[tuple[Layer, float]] = []  # each with its height
        self._footer: tuple[Sequence[Entry], Sequence[Entry], bool] = (), (), False
        self._mark = ui.mark()
        self._banner_height = self._write_title(title, subtitle)
        self.pin()

    def __enter__(self) -> "Sheet":
        return self

    def _write_title(self, title: str, subtitle: str) -> float:
        """Returns the height of the banner that goes behind it."""
        canvas, soft = self.canvas, theme.ON_BANNER
        self.space(gaps.MEDIUM)
        line = self.text(title, styles.TITLE, theme.GOLD_LIT)
        if canvas.measure(title, styles.TITLE) + gaps.WIDE + canvas.measure(subtitle) <= self.width:
            canvas.text(subtitle, (line.right, line.centery + gaps.HAIR), styles.CAPTION, soft, align="right")
        else:
            line.union_ip(self.text(subtitle, styles.CAPTION, soft))
        self.ui.controls.title = title
        canvas.describe(f"{title} · {subtitle}" if subtitle else title, line, is_news=False)
        height = self.space(gaps.MEDIUM).bottom
        self.space(gaps.MEDIUM)
        return height

    def _draw_board(self, rect: FRect, room: FRect) -> None:
        """Move `rect` to its place in the room, and draw what the content lies on."""
        rect.centery = room.centery
        rect.top = max(rect.top, self.canvas.headroom)
        rect.h = min(rect.h, room.bottom - rect.top)
        draw_frame(self.canvas, rect, self._banner_height)

    def pin(self) -> None:
        """What has been laid out so far stays at the top, and does not scroll."""
        self._head.append((self.ui.lift(self._mark), self.y))
        self._columns, self._y = [], 0

    def footer(self, left: Sequence[Entry] = (), right: Sequence[Entry] = (), fill: bool = False) -> None:
        self._footer = left, right, fill

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        if error:
            return
        ui, rect, room = self.ui, self.rect, self._room
        body, foot = ui.lift(self._mark), Flow(ui, self.x, gaps.SMALL, self.width)
        foot.buttons(*self._footer)
        foot.space(gaps.LARGE if foot.y > gaps.SMALL else gaps.SMALL)
        footer, head_height = ui.lift(self._mark), sum(height for _layer, height in self._head)
        rect.h = min(room.h, max(self._least_height, head_height + self.y + 2 * _PADDING + foot.y))
        self._draw_board(rect, room)
        y = rect.y
        for layer, height in self._head:
            ui.put(layer, y)
            y += height
        _show(
            ui, body, self.y, FRect(rect.x + gaps.HAIR, y, rect.w - 2 * gaps.HAIR, rect.bottom - foot.y - y)
        )
        ui.put(footer, rect.bottom - foot.y)


@contextmanager
def scrolling(ui: Widgets, window: FRect) -> Iterator[Flow]:
    """A flow that scrolls in a window, for a scene with no sheet. A scene has one such part at most."""
    mark, flow = ui.mark(), Flow(ui, window.x + _PADDING, 0, window.w - _PADDING - MARGIN)
    yield flow
    _show(ui, ui.lift(mark), flow.y, window)


def _show(ui: Widgets, content: Layer, height: float, window: FRect) -> None:
    canvas, controls, scroll = ui.canvas, ui.controls, ui.controls.scroll
    scroll.fit(window, height + 2 * _PADDING)
    top = window.y + _PADDING
    if controls.focus_has_moved():
        for control in content.controls:
            if control.id == controls.focus:
                scroll.reveal(control.rect.move(0, top - scroll.offset))
    ui.put(content, top - scroll.offset, window if scroll.limit else None)
    if scroll.limit:
        track = scroll.track
        for y in (window.top - 1, window.bottom):
            canvas.box(FRect(window.x, y, window.w, 1), theme.HAIRLINE)
        is_lit = scroll.grip is not None or bool(controls.pointer and track.collidepoint(controls.pointer))
        canvas.box(track.inflate(-gaps.MEDIUM, 0), theme.WELL, gaps.TIGHT)
        canvas.box(scroll.thumb.inflate(-gaps.MEDIUM, 0), theme.GOLD if is_lit else theme.FADED, gaps.TIGHT)
        state = ControlState(value=f"{scroll.offset / scroll.limit:.0%}")
        controls.add(Control("scroll", track, Role.SCROLL_BAR, _("Scroll bar"), state, None))
