"""A verdict's mark. Each has its own sign as well as its colour."""

from pygame import FRect

from tienlen.coach.verdicts import Verdict
from tienlen.ui.kit import gaps, theme
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.kit.styles import TextStyle

VERDICT_COLOURS = {
    Verdict.BEST: theme.MINT,
    Verdict.GOOD: theme.SOFT,
    Verdict.INACCURACY: theme.GOLD,
    Verdict.MISTAKE: theme.ROSE,
}
_WIDTH = 20
# The strokes of each sign, on a disc that is 18 wide.
_SIGNS: dict[Verdict, tuple[tuple[Point, ...], ...]] = {
    Verdict.BEST: (((-4.5, 0), (-1.5, 3.5), (4.5, -3.5)),),
    Verdict.GOOD: (),
    Verdict.INACCURACY: (((0, -5.5), (0, 1.5)), ((0, 3.2), (0, 5.6))),
    Verdict.MISTAKE: (((-3.5, -3.5), (3.5, 3.5)), ((3.5, -3.5), (-3.5, 3.5))),
}


def verdict_width(canvas: Canvas) -> float:
    return round(canvas.grown(_WIDTH))


def draw_verdict(canvas: Canvas, verdict: Verdict, centre: Point, width: float) -> None:
    unit = width / 18
    canvas.disc(centre, width * (0.55 if verdict is Verdict.GOOD else 1), VERDICT_COLOURS[verdict])
    for stroke in _SIGNS[verdict]:
        canvas.line([(centre[0] + x * unit, centre[1] + y * unit) for x, y in stroke], theme.INK, 2.2 * unit)


def write_verdict(
    canvas: Canvas, line: FRect, verdict: Verdict, text: str, style: TextStyle, colour: theme.Colour
) -> FRect:
    """Draw the verdict's mark and then the text, from the left of `line`."""
    width = verdict_width(canvas)
    left = line.x + width + gaps.SMALL
    draw_verdict(canvas, verdict, (line.x + width / 2, line.centery), width)
    return canvas.text(text, (left, line.centery), style, colour, width=line.right - left + 1)
