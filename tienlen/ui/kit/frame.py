"""What a sheet is drawn on: a jade board under a lacquer banner, trimmed in gold."""

from functools import partial

from pygame import FRect, Surface

from tienlen.ui.art import palette, svg
from tienlen.ui.kit import gaps, theme
from tienlen.ui.kit.canvas import Canvas

_TEETH_HEIGHT = 7


def draw_frame(canvas: Canvas, rect: FRect, banner_height: float) -> None:
    canvas.box(rect, theme.PANEL, gaps.SHEET_CORNER, theme.TRIM)
    banner, mark = FRect(rect.topleft, (rect.w, banner_height)), canvas.mark()
    # The box is drawn too tall and then cut, so that only its top corners are round.
    tall = FRect(rect.topleft, (rect.w, banner_height + gaps.SHEET_CORNER))
    canvas.box(tall, theme.BANNER, gaps.SHEET_CORNER, theme.TRIM)
    canvas.put(canvas.lift(mark), clip=banner)
    draw_teeth(canvas, banner)


def draw_teeth(canvas: Canvas, banner: FRect) -> None:
    """Trim the lower edge of a banner."""
    size = canvas.px(banner.right) - canvas.px(banner.left), canvas.px(_TEETH_HEIGHT)
    teeth = canvas.cached(("teeth", size), partial(_teeth, size))
    canvas.add((teeth, (canvas.px(banner.left), canvas.px(banner.bottom) - teeth.height)))


def _teeth(size: tuple[int, int]) -> Surface:
    """The saw-tooth border of a Đông Sơn drum, standing on a gold line."""
    width, height = size
    count, line = max(1, round(width / height / 1.7)), max(1, round(height / 5))
    half = width / count / 2
    teeth = f"M0 {height}" + f"l{half:.3f} {-height}l{half:.3f} {height}" * count + "Z"
    gold = svg.filled(palette.OLD_GOLD)
    body = f'<path d="{teeth}" {gold} opacity="0.4"/>' + svg.rounded((0, height - line, width, line), 0, gold)
    return svg.render(body, size)
