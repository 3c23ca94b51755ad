"""The end of a lesson, a puzzle or a retry."""

from collections.abc import Callable

import pygame

from tienlen.ui.kit import styles
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import OutcomePanel
from tienlen.ui.services import Services
from tienlen.ui.table.activity import TableLike

Onward = tuple[str, Callable[[], None]]  # a button's label, and what it opens


class PracticeEnd(OutcomePanel):
    def __init__(
        self, services: Services, table: TableLike, title: str, text: str, onward: Onward | None
    ) -> None:
        super().__init__(services)
        self._table, self._title, self._text, self._onward = table, title, text, onward

    def back(self) -> None:
        self.nav.leave(self._table)

    def _go_on(self) -> None:
        self.back()
        if self._onward:
            self._onward[1]()

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        label = self._onward[0] if self._onward else _("Done")
        with Sheet(ui, self._title, 580, within=self._table.show_final_play(canvas)) as sheet:
            sheet.text(self._text, styles.BODY)
            sheet.space()
            sheet.footer(
                [self.back_button()] if self._onward else [],
                [Button("next", label, self._go_on, "gold", pygame.K_RETURN)],
            )
