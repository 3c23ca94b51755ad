"""The graph of a seat's expected result, with a mark for each graded decision."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from tienlen.features.review.review import Review
from tienlen.features.review.verdicts import draw_verdict, verdict_width
from tienlen.features.review.words import worth_text
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Point, centred
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.fields import stepping
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.words.coach import verdict_names
from tienlen.ui.words.table import number_text


def _decision_text(review: Review, at: int) -> str:
    name = _("Move {count}").format(count=review.shown_moves.index(at) + 1)
    grade = review.grades.get(at)
    return f"{name}, {verdict_names()[grade.verdict]}, {worth_text(grade.points)}" if grade else name


def draw_graph(ui: Widgets, rect: FRect, review: Review, at: int, go_to: Callable[[int], None]) -> None:
    """Decisions are evenly spaced, however many moves lie between them. The line ends at the real result."""
    canvas, decisions, line = ui.canvas, review.decisions, ui.canvas.line_height()
    title, mark = _("The points to expect after each choice"), verdict_width(canvas)
    cycle, step = stepping(decisions, at, go_to)
    state = ControlState(value=_decision_text(review, at))
    canvas.box(rect, theme.WELL, gaps.CORNER)
    ui.register(Control("graph", rect, Role.SPIN_BUTTON, title, state, cycle, step=step))
    corner = rect.x + gaps.MEDIUM, rect.y + gaps.TIGHT + line / 2
    canvas.text(title, corner, styles.NOTICE, theme.SOFT, width=rect.w - gaps.WIDE)
    values = {
        count: review.grades[move].points for count, move in enumerate(decisions) if move in review.grades
    }
    if review.is_told and review.score is not None and not review.deal.may_have_unseen_fines:
        values[len(decisions)] = review.score
    low = math.floor(min(values.values(), default=0))
    high = max(math.ceil(max(values.values(), default=0)), low + 1)
    left = gaps.WIDE + mark / 2 + max(canvas.measure(number_text(points)) for points in (low, high))
    plot = FRect(rect.x + left, rect.y + line + mark / 2 + gaps.MEDIUM, rect.w - left - mark, 0)
    plot.h = rect.bottom - mark / 2 - gaps.SMALL - plot.y
    pitch = plot.w / len(decisions)

    def spot(count: int, points: float) -> Point:
        return plot.x + pitch * count, plot.bottom - plot.h * (points - low) / (high - low)

    chosen = centred(
        spot(decisions.index(at), 0)[0], plot.centery, min(pitch, mark + gaps.SMALL), plot.h + mark
    )
    canvas.box(chosen, theme.BUTTON_LIT, gaps.SMALL)
    for points in (low, high):
        x, y = spot(0, points)
        canvas.box(FRect(x, y, plot.w, 1), theme.HAIRLINE)
        canvas.text(number_text(points), (x - mark / 2 - gaps.MEDIUM, y), styles.CAPTION, theme.SOFT, "right")
    if len(values) > 1:
        canvas.line([spot(*entry) for entry in values.items()], theme.FADED)
    for count, move in enumerate(decisions):
        if grade := review.grades.get(move):
            draw_verdict(canvas, grade.verdict, spot(count, grade.points), min(mark, pitch - 1))
        column, name = (
            centred(spot(count, 0)[0], rect.centery, pitch, rect.h).clip(rect),
            _decision_text(review, move),
        )
        action = partial(go_to, move)
        ui.controls.add(
            Control(f"move{move}", column, Role.BUTTON, name, ControlState(), action, part_of="graph")
        )
