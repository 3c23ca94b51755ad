"""The moves of this deal so far."""

import pygame
from pygame import FRect

from tienlen.engine.view import View
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import PagedPanel
from tienlen.ui.words.plays import cards_text
from tienlen.ui.words.table import Names

_ROWS, _COLUMNS = 16, 2


class Moves(PagedPanel):
    def __init__(self, app: App, view: View, names: Names) -> None:
        super().__init__(app)
        self.names = names
        self.history, self.page = view.history, len(view.history)  # opens on the last page

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        app = self.app
        body = self.sheet(canvas, _("Moves"), 1100, 680, _("A gold line marks a new trick"))
        if not self.history:
            canvas.text(_("Nobody has played yet"), body.center, 17, theme.SOFT, align="centre")
        width = body.w / _COLUMNS - 16
        for line, at in enumerate(self.page_of(len(self.history), _ROWS * _COLUMNS)):
            step, (column, row) = self.history[at], divmod(line, _ROWS)
            x, y = body.x + column * (width + 32), body.y + 18 + row * 31
            if step.leads:
                canvas.box(FRect(x, y - 16, width, 1), theme.TRIM)
            canvas.text(str(at + 1), (x + 28, y), 14, theme.FADED, align="right")
            canvas.text(self.names[step.seat], (x + 40, y), 16, weight="SemiBold", width=70)
            if step.play:
                colour = theme.GOLD if step.chops else theme.TEXT
                text = cards_text(step.play.in_sequence) + ("  " + _("Chop!") if step.chops else "")
                canvas.text(text, (x + 118, y), 16, colour, "Medium", width=width - 118)
            else:
                canvas.text(_("Passed"), (x + 118, y), 16, theme.FADED)
        self.back_button(ui)
        row_rect = self.from_left(240).move(24, 0)
        ui.switch(
            "tracker",
            row_rect,
            _("Card tracker"),
            app.settings.tracker,
            lambda on: app.change_settings(tracker=on),
        )
        self.pager(ui)

    def event(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_m:
            self.back()
        else:
            super().event(event)
