"""The graph of the player's expected result, with a mark for each graded decision."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from tienlen.features.review.review import Review
from tienlen.features.review.verdicts import draw_verdict, verdict_width
from tienlen.player import PLAYER
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Point, centred
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.words.coach import verdict_names
from tienlen.ui.words.table import number_text


def _along(landmarks: Sequence[int], move: int) -> float:
    """The index of a move among the landmarks, with a fraction if it lies between two."""
    at = bisect_right(landmarks, move) - 1
    if move == landmarks[at]:
        return at
    return at + (move - landmarks[at]) / (landmarks[at + 1] - landmarks[at])


def draw_graph(ui: Widgets, rect: FRect, review: Review, at: int, go_to: Callable[[int], None]) -> None:
    """Decisions are evenly spaced, however many moves lie between them, so that no marks overlap."""
    canvas, grades, landmarks, line = ui.canvas, review.grades, review.landmarks, ui.canvas.line_height()
    canvas.box(rect, theme.WELL, gaps.CORNER)
    title = _("The points you were heading for")
    canvas.text(
        title,
        (rect.x + gaps.MEDIUM, rect.y + gaps.HAIR + line / 2),
        styles.NOTICE,
        theme.SOFT,
        width=rect.w - gaps.WIDE,
    )
    values = {move: grade.points for move, grade in grades.items()}
    if review.result and review.progress == 1:
        values[landmarks[-1]] = review.result.scores[PLAYER]
    scores = [*values.values(), *([review.result.scores[PLAYER]] if review.result else [])] or [0]
    low, high = math.floor(min(scores)), max(math.ceil(max(scores)), math.floor(min(scores)) + 1)
    course = ", ".join(number_text(points, 1) for _move, points in sorted(values.items()))
    canvas.describe(f"{title}: {course}" if course else "", rect, is_news=False)
    mark = verdict_width(canvas)
    left = gaps.WIDE + mark / 2 + max(canvas.measure(number_text(points)) for points in (low, high))
    plot = FRect(
        rect.x + left,
        rect.y + line + mark / 2 + gaps.TIGHT,
        rect.w - left - mark,
        rect.h - line - mark - gaps.SMALL,
    )
    pitch = plot.w / max(1, len(landmarks) - 1)

    def spot(move: int, points: float) -> Point:
        return plot.x + pitch * _along(landmarks, move), plot.bottom - plot.h * (points - low) / (high - low)

    canvas.box(
        centred(spot(at, 0)[0], plot.centery, min(pitch, mark + gaps.SMALL), plot.h + mark),
        theme.BUTTON_LIT,
        gaps.SMALL,
    )
    for points in (low, high):
        y = spot(at, points)[1]
        canvas.box(FRect(plot.x, y, plot.w, 1), theme.HAIRLINE)
        canvas.text(
            number_text(points),
            (plot.x - mark / 2 - gaps.MEDIUM, y),
            styles.CAPTION,
            theme.SOFT,
            align="right",
        )
    if len(values) > 1:
        canvas.line([spot(*entry) for entry in sorted(values.items())], theme.FADED)
    for move, grade in grades.items():
        draw_verdict(canvas, grade.verdict, spot(move, grade.points), min(mark, pitch - 2))

    name, verdicts = _("Move {count}"), verdict_names()
    state = ControlState(value=name.format(count=review.shown_moves.index(at) + 1))
    ui.controls.add(Control("graph", rect, Role.LIST, title, state, None))
    for move in landmarks:
        ui.controls.add(
            Control(
                f"move{move}",
                centred(spot(move, 0)[0], rect.centery, pitch, rect.h).clip(rect),
                Role.LIST_ITEM,
                name.format(count=review.shown_moves.index(move) + 1),
                ControlState(
                    checked=move == at, value=verdicts[grades[move].verdict] if move in grades else None
                ),
                partial(go_to, move),
                part_of="graph",
            )
        )
