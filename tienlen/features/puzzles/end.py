"""The end of a puzzle, and the marks that it can earn."""

from collections.abc import Sequence

import pygame

from tienlen.features.puzzles.progress import Mark
from tienlen.ui.kit import styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.kit.marks import star, tick
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import OutcomePanel
from tienlen.ui.services import Services
from tienlen.ui.table.activity import TableLike


def draw_mark(canvas: Canvas, at: Point, mark: Mark, scale: float = 1) -> None:
    if mark is Mark.CLEAN:
        star(canvas, at, 17 * scale, theme.GOLD)
    elif mark is Mark.SOLVED:
        tick(canvas, at, theme.TEXT, scale)


class PuzzleEnd(OutcomePanel):
    """The last of its buttons is the gold one."""

    def __init__(
        self,
        services: Services,
        table: TableLike,
        title: str,
        text: str,
        buttons: Sequence[Button],
        mark: Mark = Mark.UNSOLVED,
    ) -> None:
        super().__init__(services)
        self._table, self._title, self._text, self._buttons, self._mark = table, title, text, buttons, mark

    def back(self) -> None:
        self.nav.leave(self._table)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        *lesser, main = self._buttons or [Button("done", _("Done"), self.back)]
        with Sheet(ui, self._title, 620, within=self._table.show_final_play(canvas)) as sheet:
            if self._mark:
                badge, beside = sheet.split(52, None)
                centre = badge.row(52).center
                canvas.disc(centre, canvas.grown(52), theme.WELL, theme.TRIM)
                draw_mark(canvas, centre, self._mark, 2)
                beside.text(self._text, styles.BODY)
            else:
                sheet.text(self._text, styles.BODY)
            sheet.space()
            sheet.footer(
                [self.back_button()] if self._buttons else [],
                [*lesser, main._replace(style="gold", key=pygame.K_RETURN)],
            )
