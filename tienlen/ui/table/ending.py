"""The end of a deal. The table stays as it is, and this adds a headline, a few words and the ways on."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from tienlen.player import PLAYER
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, Link, button_height
from tienlen.ui.kit.canvas import Canvas, centred
from tienlen.ui.kit.controls import Action
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import OutcomePanel
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.bars import draw_heading
from tienlen.ui.table.layout import Layout

_TEXT_WIDTH = 980


class Ending(OutcomePanel):
    """Enter is the gold button's key, and Esc leaves the table."""

    darkens = False

    def __init__(self, activity: Activity, headline: str, text: str, buttons: Sequence[Button] = ()) -> None:
        super().__init__(activity.services)
        self._activity, self.headline, self._text, self._buttons = activity, headline, text, buttons

    def back(self) -> None:
        self._activity.leave()

    def buttons(self) -> Sequence[Button]:
        return self._buttons or [onward(_("Done"), self.back)]

    def links(self) -> list[Link]:
        return [Link("back", _("Leave"), self.back, pygame.K_ESCAPE)]

    def write(self, flow: Flow) -> None:
        """The words under the headline."""
        flow.text(self._text, align="centre")

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        table = self._activity.table
        layout, has_cards = table.layout, bool(table.commands.hand.held)
        style = (
            styles.BANNER
            if has_cards or canvas.measure(self.headline, styles.DISPLAY) > _TEXT_WIDTH
            else styles.DISPLAY
        )
        room = centred(layout.rect.centerx, 0, min(canvas.grown(_TEXT_WIDTH), layout.content.w), 0)
        flow = Flow(ui, room.x, layout.line.top + (gaps.TIGHT if has_cards else gaps.WIDE), room.w)
        middle = flow.space(canvas.text_size(style) + gaps.LARGE).center
        canvas.text(self.headline, middle, style, theme.GOLD_LIT, align="centre", width=room.w)
        flow.space(0 if has_cards else gaps.SMALL)
        self.write(flow)
        table.describe_seats(canvas)
        self._draw_buttons(ui, layout)
        draw_heading(ui, self._activity.title(), self.links(), table.win_count())
        ui.controls.title = self.headline

    def _draw_buttons(self, ui: Widgets, layout: Layout) -> None:
        canvas, buttons = ui.canvas, self.buttons()
        widths = [
            max(button.width(canvas) + gaps.SMALL, 250 if button.style == "gold" else 148)
            for button in buttons
        ]
        whole, height = sum(widths) + gaps.MEDIUM * (len(widths) - 1), button_height(canvas) + gaps.TIGHT
        x = max(layout.plates[PLAYER].right + gaps.LARGE, layout.foot.centerx - whole / 2)
        for button, width in zip(buttons, widths, strict=True):
            ui.button(button, FRect(x, layout.foot.centery - height / 2, width, height))
            x += width + gaps.MEDIUM


def onward(label: str, action: Action) -> Button:
    """An ending's gold button."""
    return Button("next", label, action, "gold", pygame.K_RETURN)
