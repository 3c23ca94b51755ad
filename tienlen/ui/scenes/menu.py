"""The menu over a table, and the question asked before something is thrown away."""

from collections.abc import Callable

import pygame

from tienlen.engine.rules import Rules
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel, Scene
from tienlen.ui.scenes.keys import Keys
from tienlen.ui.scenes.settings import SettingsPanel, four_twos_switch


class Menu(Panel):
    def __init__(self, app: App, table: Scene, rules: Rules) -> None:
        super().__init__(app)
        self._table, self._rules = table, rules

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        app = self.app
        with Sheet(ui, _("Menu"), 480) as sheet:
            four_twos_switch(sheet, app, self._rules)
            for button in (
                Button(
                    "settings",
                    _("Settings"),
                    lambda: app.push(SettingsPanel(app, self._rules)),
                    key=pygame.K_s,
                ),
                Button("keys", _("Keys and mouse"), lambda: app.push(Keys(app)), key=pygame.K_k),
                Button("leave", _("Leave the table"), lambda: app.leave(self._table), key=pygame.K_l),
            ):
                sheet.space(10)
                sheet.buttons([button], fill=True)
            sheet.footer(
                [Button("back", _("Back to the game"), self.back, "gold", pygame.K_RETURN)], fill=True
            )


class Confirm(Panel):
    def __init__(self, app: App, title: str, text: str, verb: str, action: Callable[[], None]) -> None:
        super().__init__(app)
        self._title, self._text, self._verb, self._action = title, text, verb, action

    def _accept(self) -> None:
        self.app.pop()
        self._action()

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        with Sheet(ui, self._title, 600) as sheet:
            sheet.text(self._text, colour=theme.SOFT)
            sheet.space()
            sheet.footer(
                [Button("back", _("Cancel"), self.back, key=pygame.K_ESCAPE)],
                [Button("accept", self._verb, self._accept, "gold", pygame.K_y)],
            )
