"""The end of a puzzle, and the marks that it can earn."""

from collections.abc import Sequence

import pygame

from tienlen.features.puzzles.progress import Mark
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.marks import star, tick
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.ending import Ending


def draw_mark(canvas: Canvas, at: Point, mark: Mark, scale: float = 1) -> None:
    if mark is Mark.CLEAN:
        star(canvas, at, 17 * scale, theme.GOLD)
    elif mark is Mark.SOLVED:
        tick(canvas, at, theme.TEXT, scale)


class PuzzleEnd(Ending):
    """The last of its buttons is the gold one."""

    def __init__(
        self,
        activity: Activity,
        headline: str,
        text: str,
        buttons: Sequence[Button],
        mark: Mark = Mark.UNSOLVED,
        footnote: str = "",
    ) -> None:
        gold = [each._replace(style="gold", key=pygame.K_RETURN) for each in buttons[-1:]]
        super().__init__(activity, headline, text, [*buttons[:-1], *gold])
        self._mark, self._footnote = mark, footnote

    def write(self, flow: Flow) -> None:
        super().write(flow)
        flow.text(self._footnote, styles.STRONG, theme.GOLD_LIT, "centre")
        if self._mark is Mark.CLEAN:
            draw_mark(flow.canvas, flow.row(gaps.HUGE + gaps.SMALL).center, self._mark, 2)
