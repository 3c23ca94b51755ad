"""Small things that are read but not clicked. They grow with the text."""

from pygame import FRect, Surface

from tienlen.ui.art import svg
from tienlen.ui.art.drum import star_shape
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point, centred
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.kit.theme import Colour


def _stroke(canvas: Canvas, at: Point, path: list[Point], colour: Colour, width: float) -> None:
    points = [(at[0] + canvas.grown(x), at[1] + canvas.grown(y)) for x, y in path]
    canvas.line(points, colour, canvas.grown(width))


def chevron(canvas: Canvas, at: Point, direction: int, colour: Colour) -> None:
    _stroke(canvas, at, [(-3 * direction, -6), (3 * direction, 0), (-3 * direction, 6)], colour, 2)


def tick(canvas: Canvas, at: Point, colour: Colour, scale: float = 1) -> None:
    _stroke(
        canvas, at, [(x * scale, y * scale) for x, y in ((-5, 0), (-1.5, 4), (5, -4))], colour, 2.2 * scale
    )


def pill_width(canvas: Canvas, text: str, style: TextStyle) -> float:
    return canvas.measure(text, style) + 2 * style.size


def pill(
    canvas: Canvas, text: str, at: Point, style: TextStyle, colour: Colour, fill: Colour, width: float
) -> FRect:
    """A line of text on a rounded plate that fits it, at most `width` wide. Returns the plate."""
    size, drawn = style.size, canvas.text_size(style)
    plate = centred(*at, min(pill_width(canvas, text, style), width), drawn + size * 0.9)
    inside = min(canvas.measure(text, style), width - 2 * size)
    canvas.box(plate, fill, drawn)
    canvas.text(text, at, style, colour, "centre", inside)
    return plate


def keycap_width(canvas: Canvas, key: str) -> float:
    return max(canvas.line_height(styles.TAG) + gaps.TIGHT, canvas.measure(key, styles.TAG) + gaps.LARGE)


def star(canvas: Canvas, at: Point, size: float, colour: Colour) -> None:
    side, (red, green, blue) = canvas.px(canvas.grown(size)), colour[:3]

    def draw() -> Surface:
        shape = f"<g {svg.filled((red, green, blue))}>{star_shape(5, 0.45, 1)}</g>"
        return svg.render(svg.placed(shape, side / 2, side * 0.54, side / 2), (side, side))

    canvas.image(canvas.cached(("star", side, colour), draw), at)


def meter(canvas: Canvas, track: FRect, share: float) -> None:
    """A bar, filled so far from the left."""
    canvas.box(track, theme.WELL, track.h / 2)
    if share > 0:
        canvas.box(FRect(track.topleft, (max(track.h, track.w * share), track.h)), theme.GOLD, track.h / 2)
