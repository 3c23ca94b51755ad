"""The review's graph of the player's expected result, with a mark for each graded decision."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from tienlen.coach.grades import Verdict
from tienlen.player import PLAYER
from tienlen.session.review import Review
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas, Point, centred
from tienlen.ui.kit.controls import Control, Role, State
from tienlen.ui.kit.marks import tick
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.words.coach import verdict_names
from tienlen.ui.words.table import number_text

VERDICT_COLOURS = {
    Verdict.BEST: theme.MINT,
    Verdict.GOOD: theme.SOFT,
    Verdict.INACCURACY: theme.GOLD,
    Verdict.MISTAKE: theme.ROSE,
}


def verdict_width(canvas: Canvas) -> float:
    return round(canvas.grown(18))


def draw_verdict(canvas: Canvas, verdict: Verdict, centre: Point) -> None:
    """Each has its own sign as well as its colour."""
    (x, y), width = centre, verdict_width(canvas)
    canvas.disc(centre, width * (0.55 if verdict is Verdict.GOOD else 1), VERDICT_COLOURS[verdict])
    if verdict is Verdict.BEST:
        tick(canvas, centre, theme.INK)
    elif verdict is Verdict.INACCURACY:
        canvas.line([(x, y - 5), (x, y + 1)], theme.INK, 2.4)
        canvas.disc((x, y + 4.5), 3, theme.INK)
    elif verdict is Verdict.MISTAKE:
        for side in (-3.5, 3.5):
            canvas.line([(x - side, y - 3.5), (x + side, y + 3.5)], theme.INK, 2.2)


def draw_graph(ui: Widgets, rect: FRect, review: Review, at: int, go_to: Callable[[int], None]) -> None:
    canvas, grades, last, line = ui.canvas, review.grades, len(review.positions) - 1, ui.canvas.line_height()
    canvas.box(rect, theme.WELL, 10)
    title = _("Your expected points")
    canvas.text(title, (rect.x + 14, rect.y + 6 + line / 2), 15, theme.SOFT, "Medium", width=rect.w - 28)
    values = {move: grade.points for move, grade in grades.items()}
    if review.result and review.progress == 1:
        values[last] = review.result.scores[PLAYER]
    scores = (*(review.result.scores if review.result else (0,)), *values.values())
    low, high = math.floor(min(scores)), max(math.ceil(max(scores)), math.floor(min(scores)) + 1)
    left = 28 + max(canvas.measure(number_text(points)) for points in (low, high))
    plot = FRect(rect.x + left, rect.y + line * 1.5 + 8, rect.w - left - 20, rect.h - line * 2 - 16)
    step = plot.w / max(1, len(review.stops) - 1)

    def spot(move: int, points: float) -> Point:
        return plot.x + step * review.stops.index(move), plot.bottom - plot.h * (points - low) / (high - low)

    for points in (low, high):
        y = spot(last, points)[1]
        canvas.box(FRect(plot.x, y, plot.w, 1), theme.HAIRLINE)
        canvas.text(number_text(points), (plot.x - 16, y), 15, theme.SOFT, align="right")
    canvas.box(FRect(spot(at, 0)[0] - 1, plot.y - 8, 2, plot.h + 16), theme.TEXT)
    if len(values) > 1:
        canvas.line([spot(*entry) for entry in sorted(values.items())], theme.LINE, 2.5)
    for move, grade in grades.items():
        draw_verdict(canvas, grade.verdict, spot(move, grade.points))

    name, verdicts = _("Move {count}"), verdict_names()
    state = State(value=name.format(count=review.stops.index(at) + 1))
    ui.controls.add(Control("graph", rect, Role.LIST, title, state, None))
    for count, move in enumerate(review.stops, 1):
        ui.controls.add(
            Control(
                f"move{move}",
                centred(spot(move, 0)[0], plot.centery, step, plot.h + 24).clip(rect),
                Role.LIST_ITEM,
                name.format(count=count),
                State(checked=move == at, value=verdicts[grades[move].verdict] if move in grades else None),
                partial(go_to, move),
                part_of="graph",
            )
        )
