"""A screen that stands in a place: a large title on the sky, and a dark sheet across the foot."""

from pygame import FRect

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.kit.marks import pill
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets

_WIDEST = 1400
_VISTA_SHARE, _WIDEST_VISTA = 0.5, 0.44  # its height, as shares of the window's height and width


def vista_height(canvas: Canvas) -> float:
    return min(canvas.rect.h * _VISTA_SHARE, canvas.rect.w * _WIDEST_VISTA)


def write_screen_title(canvas: Canvas, corner: Point, title: str, line: str, above: str = "") -> FRect:
    """Write a title on the sky, with a line on a plate under it. Returns the room that they take."""
    x, y = corner
    widest = canvas.rect.w * 0.8 - x  # a name in a line can be long, and Back may be at the right
    with canvas.read_together():
        if above:
            canvas.text(above, (x, y + canvas.line_height() / 2), styles.TAG, theme.GOLD_LIT, width=widest)
            y += canvas.line_height()
        height = canvas.line_height(styles.DISPLAY)
        room = canvas.text(title, (x - gaps.HAIR, y + height / 2), styles.DISPLAY)
    if line:
        room = room.union(write_on_plate(canvas, (x, y + height + gaps.SMALL), line))
    return room


def write_on_plate(canvas: Canvas, corner: Point, line: str) -> FRect:
    """Write a line that can be read over any scenery. Returns its plate."""
    width = min(canvas.measure(line, styles.LABEL) + 2 * styles.LABEL.size, canvas.rect.w - 2 * corner[0])
    centre = corner[0] - gaps.TIGHT + width / 2, corner[1] + canvas.line_height(styles.LABEL) / 2
    return pill(canvas, line, centre, styles.LABEL, theme.TEXT, theme.GLASS, width)


class StageSheet(Sheet):
    """It rises from the foot of the window as far as its content needs, and scrolls at the title."""

    def __init__(self, ui: Widgets, title: str, line: str = "") -> None:
        canvas = ui.canvas
        room = canvas.rect.inflate(-2 * gaps.WIDE, -2 * gaps.MEDIUM)
        left = room.centerx - min(room.w, canvas.grown(_WIDEST)) / 2 + gaps.WIDE
        top = write_screen_title(canvas, (left, gaps.LARGE), title, line).bottom + gaps.MEDIUM
        super().__init__(ui, title, _WIDEST, within=FRect(room.x, top, room.w, room.bottom - top))
        self._least_height = room.bottom - vista_height(canvas)

    def _write_title(self, title: str, subtitle: str) -> float:
        self.ui.controls.title = title
        self.space(gaps.MEDIUM)
        return 0

    def _draw_board(self, rect: FRect, room: FRect) -> None:
        rect.bottom = room.bottom
        self.canvas.box(rect, theme.GLASS, gaps.SHEET_CORNER, theme.TRIM)
