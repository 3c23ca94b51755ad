"""The menu over a table."""

import pygame

from tienlen.engine.rules import Rules
from tienlen.features.settings.keys import Keys
from tienlen.features.settings.screen import SettingsPanel, four_twos_switch
from tienlen.ui.app import App
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel, Scene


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
