"""The latest finished deals, to pick one for review."""

from functools import partial

from pygame import FRect

from tienlen.player import PLAYER
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, Role, State
from tienlen.ui.kit.widgets import Widgets, chevron
from tienlen.ui.language import _
from tienlen.ui.scene import PagedPanel
from tienlen.ui.scenes.review import open_review
from tienlen.ui.words.rules import rules_title
from tienlen.ui.words.table import date_text, place_name, points_text


class PastDeals(PagedPanel):
    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        deals = self.app.store.save.recent_deals[::-1]
        body = self.sheet(canvas, _("Past deals"), 1000, 720, _("Pick one to review it"))
        if not deals:
            canvas.text(_("No deal has finished yet"), body.center, 18, theme.SOFT, align="centre")
        for line, at in enumerate(self.page_of(len(deals), 10)):
            finished, row = deals[at], FRect(body.x, body.y + line * 55, body.w, 48)
            rules, place, y = finished.deal.rules, finished.place, row.centery
            ui.surface(
                Control(
                    f"deal{line}",
                    row,
                    Role.BUTTON,
                    date_text(finished.day),
                    State(),
                    partial(open_review, self.app, finished),
                )
            )
            name = "–" if place is None else place_name(place, rules.players)
            canvas.text(name, (row.x + 44, y), 17, theme.TEXT if place != 0 else theme.GOLD, "Bold", "centre")
            canvas.text(
                points_text(finished.result.scores[PLAYER]), (row.x + 96, y), 16, weight="Medium", width=90
            )
            table = rules_title(rules) + " · " + _("{count} players").format(count=rules.players)
            canvas.text(table, (row.x + 196, y), 16, width=290)
            number = _("Deal number {number}").format(number=finished.result.number)
            canvas.text(number, (row.x + 496, y), 15, theme.SOFT, width=280)
            canvas.text(date_text(finished.day), (row.right - 44, y), 15, theme.SOFT, align="right")
            chevron(canvas, (row.right - 22, y), 1, theme.GOLD)
        self.back_button(ui)
        self.pager(ui)
