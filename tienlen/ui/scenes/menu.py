"""The menu over a table, and the question asked before something is thrown away."""

from collections.abc import Callable

import pygame
from pygame import FRect

from tienlen.engine.rules import Rules
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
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
        body = self.sheet(canvas, _("Menu"), 480, 424)
        four_twos_switch(ui, app, FRect(body.x + 6, body.y, body.w - 12, 62), self._rules)
        entries = (
            ("settings", _("Settings"), lambda: app.push(SettingsPanel(app, self._rules)), pygame.K_s),
            ("keys", _("Keys and mouse"), lambda: app.push(Keys(app)), pygame.K_k),
            ("leave", _("Leave the table"), lambda: app.leave(self._table), pygame.K_l),
        )
        for at, (name, label, action, key) in enumerate(entries):
            ui.button(name, FRect(body.x, body.y + 80 + 58 * at, body.w, 46), label, action, key=key)
        ui.button("back", self.footer, _("Back to the game"), self.back, "gold", pygame.K_RETURN)


class Confirm(Panel):
    def __init__(self, app: App, title: str, text: str, verb: str, action: Callable[[], None]) -> None:
        super().__init__(app)
        self._title, self._text, self._verb, self._action = title, text, verb, action

    def _accept(self) -> None:
        self.app.pop()
        self._action()

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        body = self.sheet(canvas, self._title, 600, 250)
        canvas.paragraph(self._text, body.topleft, body.w, 17, theme.SOFT)
        ui.button("back", self.from_left(170), _("Cancel"), self.back, key=pygame.K_ESCAPE)
        ui.button("accept", self.from_right(240), self._verb, self._accept, "gold", pygame.K_y)
