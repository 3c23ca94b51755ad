"""The end of a deal. The table stays as it is, and this adds a headline, a few words and the ways on."""

from collections.abc import Sequence
from typing import Literal

import pygame
from pygame import FRect

from tienlen.player import PLAYER
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, Link, button_height
from tienlen.ui.kit.canvas import Canvas, centred
from tienlen.ui.kit.controls import Action
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import OutcomePanel
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.bars import draw_heading
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.moments import draw_garland, draw_points_tag, points_tag_width

_TEXT_WIDTH, _ORNAMENTS = 980, 120


class Ending(OutcomePanel):
    """Enter is the gold button's key, and Esc leaves the table."""

    darkens = False
    mood: Literal["plain", "done", "won"] = "done"
    points = ""  # the player's, shown beside the headline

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
        is_long = canvas.measure(self.headline, styles.DISPLAY) > _TEXT_WIDTH - _ORNAMENTS
        room = centred(layout.rect.centerx, 0, min(canvas.grown(_TEXT_WIDTH), layout.content.w), 0)
        flow = Flow(ui, room.x, layout.line.top + (gaps.TIGHT if has_cards else gaps.WIDE), room.w)
        self._write_headline(flow, styles.BANNER if has_cards or is_long else styles.DISPLAY)
        flow.space(0 if has_cards else gaps.SMALL)
        self.write(flow)
        table.describe_seats(canvas)
        self._draw_buttons(ui, layout)
        draw_heading(ui, self._activity.title(), self.links(), table.win_count())
        ui.controls.title = self.headline

    def _write_headline(self, flow: Flow, style: TextStyle) -> None:
        canvas, figure = flow.canvas, self.points
        row = flow.space(canvas.text_size(style) + gaps.LARGE)
        figures = styles.BANNER if style is styles.DISPLAY else styles.TITLE
        tag = points_tag_width(canvas, figure, figures) + gaps.WIDE if figure else 0
        width = min(canvas.measure(self.headline, style), row.w - tag)
        whole = centred(*row.center, width + tag, row.h)
        colour = theme.TEXT if self.mood == "plain" else theme.GOLD_LIT
        canvas.text(self.headline, whole.midleft, style, colour, width=width)
        if figure:
            with canvas.unread():  # the seats' points are read with the seats
                draw_points_tag(canvas, (whole.right - (tag - gaps.WIDE) / 2, row.centery), figure, figures)
        if self.mood == "won":
            draw_garland(canvas, whole)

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
