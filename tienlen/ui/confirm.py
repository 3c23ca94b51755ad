"""The question asked before something is thrown away."""

from collections.abc import Callable

import pygame

from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services

_WIDTH = 600


class Confirm(Panel):
    def __init__(
        self, services: Services, title: str, text: str, verb: str, action: Callable[[], None]
    ) -> None:
        super().__init__(services)
        self._title, self._text, self._verb, self._action = title, text, verb, action

    def _accept(self) -> None:
        self.nav.pop()
        self._action()

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        with Sheet(ui, self._title, _WIDTH) as sheet:
            sheet.text(self._text)
            sheet.space()
            sheet.footer(
                [Button("back", _("Cancel"), self.back, key=pygame.K_ESCAPE)],
                [Button("accept", self._verb, self._accept, "danger", pygame.K_y)],
            )
