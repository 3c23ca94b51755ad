"""Small things that are read but not clicked. They grow with the text."""

from tienlen.ui.kit.canvas import Canvas, Point, centred
from tienlen.ui.kit.theme import Colour


def _stroke(canvas: Canvas, at: Point, path: list[Point], colour: Colour, width: float) -> None:
    points = [(at[0] + canvas.grown(x), at[1] + canvas.grown(y)) for x, y in path]
    canvas.line(points, colour, canvas.grown(width))


def chevron(canvas: Canvas, at: Point, direction: int, colour: Colour) -> None:
    _stroke(canvas, at, [(-3 * direction, -6), (3 * direction, 0), (-3 * direction, 6)], colour, 2)


def tick(canvas: Canvas, at: Point, colour: Colour) -> None:
    _stroke(canvas, at, [(-5, 0), (-1.5, 4), (5, -4)], colour, 2.2)


def pill(
    canvas: Canvas, text: str, at: Point, size: float, colour: Colour, fill: Colour, width: float
) -> None:
    """A line of text on a rounded plate that fits it, at most `width` wide."""
    drawn = canvas.text_size(size)
    inside = min(canvas.measure(text, size, "Medium"), width - 2 * size)
    canvas.box(centred(*at, inside + 2 * size, drawn + size * 0.9), fill, drawn)
    canvas.text(text, at, size, colour, "Medium", "centre", inside)
