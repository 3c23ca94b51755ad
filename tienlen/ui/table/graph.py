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
from tienlen.ui.kit.widgets import Widgets, tick
from tienlen.ui.language import _
from tienlen.ui.words.table import number_text

VERDICT_COLOURS = {
    Verdict.BEST: theme.MINT,
    Verdict.GOOD: theme.SOFT,
    Verdict.INACCURACY: theme.GOLD,
    Verdict.MISTAKE: theme.ROSE,
}


def draw_verdict(canvas: Canvas, verdict: Verdict, centre: Point) -> None:
    """Each has its own sign as well as its colour."""
    canvas.disc(centre, 10 if verdict is Verdict.GOOD else 18, VERDICT_COLOURS[verdict])
    if verdict is Verdict.BEST:
        tick(canvas, centre, theme.INK)
    elif verdict is not Verdict.GOOD:
        canvas.text("?" if verdict is Verdict.INACCURACY else "×", centre, 14, theme.INK, "Bold", "centre")


def draw_graph(ui: Widgets, rect: FRect, review: Review, at: int, go_to: Callable[[int], None]) -> None:
    canvas, grades, last = ui.canvas, review.grades, len(review.positions) - 1
    canvas.box(rect, theme.WELL, 10)
    canvas.text(_("Your expected points"), (rect.x + 14, rect.y + 16), 13, theme.SOFT, "Medium")
    values = {move: grade.points for move, grade in grades.items()}
    if review.result and review.progress == 1:
        values[last] = review.result.scores[PLAYER]
    scores = (*(review.result.scores if review.result else (0,)), *values.values())
    low, high = math.floor(min(scores)), max(math.ceil(max(scores)), math.floor(min(scores)) + 1)
    plot = FRect(rect.x + 52, rect.y + 40, rect.w - 70, rect.h - 56)

    step = plot.w / max(1, len(review.stops) - 1)

    def spot(move: int, points: float) -> Point:
        return plot.x + step * review.stops.index(move), plot.bottom - plot.h * (points - low) / (high - low)

    for points in (low, high):
        y = spot(last, points)[1]
        canvas.box(FRect(plot.x, y, plot.w, 1), theme.HAIRLINE)
        canvas.text(number_text(points), (plot.x - 16, y), 13, theme.SOFT, align="right")
    canvas.box(FRect(spot(at, 0)[0] - 1, plot.y - 8, 2, plot.h + 16), theme.TEXT)
    if len(values) > 1:
        canvas.line([spot(*entry) for entry in sorted(values.items())], theme.LINE, 2.5)
    for move, grade in grades.items():
        draw_verdict(canvas, grade.verdict, spot(move, grade.points))
    for move in review.stops:
        strip = centred(spot(move, 0)[0], plot.centery, step, plot.h + 24)
        ui.controls.add(
            Control(
                f"move{move}",
                strip,
                Role.RADIO_BUTTON,
                str(move + 1),
                State(checked=move == at),
                partial(go_to, move),
                part_of="graph",
            )
        )
