"""Choosing which of the twelve characters takes a seat."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from tienlen.bots import CHARACTERS
from tienlen.bots.characters import CAST
from tienlen.bots.opponents import COMPANIES, Opponent, as_themself
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.marks import tick
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services
from tienlen.ui.words.characters import company_names, record_text, strength_text, style_line, style_tip

_PORTRAIT, _WIDTH, _ROOM_FOR_FOUR = 88, 1220, 1100
_TALL_TILE, _WIDE_TILE = 136, 96  # their heights, with four columns and with two


class Cast(Panel):
    """`present` has the seat now. Picking someone else who is `seated` swaps the two."""

    def __init__(
        self, services: Services, present: Opponent, seated: Sequence[Opponent], pick: Callable[[str], None]
    ) -> None:
        super().__init__(services)
        self._present, self._seated, self._pick = present.id, {each.id for each in seated}, pick
        self.controls.focus = present.id if services.nav.scene.controls.focus else None  # opened by keyboard

    def _choose(self, id: str) -> None:
        self._pick(id)
        self.back()

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        pointed = (self.controls.hovered, self.controls.focus, self._present)
        in_view = next(id for id in pointed if id in CHARACTERS)
        with Sheet(ui, _("Choose an opponent"), _WIDTH) as sheet:
            tip = sheet.space(canvas.line_height() + gaps.SMALL)
            with canvas.unread():  # each tile has its own
                canvas.text(style_tip(in_view), tip.midleft, styles.CAPTION, width=tip.w)
            sheet.pin()
            across = 4 if sheet.width >= canvas.grown(_ROOM_FOR_FOUR) else 2
            for first in range(0, len(COMPANIES), across):
                columns = sheet.split(*[None] * across, gap=gaps.MEDIUM)
                for company, column in zip(list(COMPANIES)[first:], columns, strict=False):
                    column.heading(company_names()[company])
                    for id in sorted((each.id for each in COMPANIES[company][:3]), key=CHARACTERS.index):
                        self._draw_tile(
                            ui, id, column.row(_TALL_TILE if across == 4 else _WIDE_TILE), id == in_view
                        )
                        column.space()
            sheet.footer([self.back_button()])

    def _draw_tile(self, ui: Widgets, id: str, tile: FRect, is_in_view: bool) -> None:
        canvas, name, is_present = ui.canvas, CAST[id].name, id == self._present
        met = self.services.save.record_against(id)
        record = record_text(self.services.save, id) if met.deals else ""
        seat = _("At the table") if id in self._seated else ""
        about = sentences(strength_text(as_themself(id)), style_line(id), record, seat, style_tip(id))
        state, choose = ControlState(checked=is_present), partial(self._choose, id)
        control = Control(id, tile, Role.RADIO_BUTTON, name, state, choose, description=about)
        ink = ui.surface(control, "chosen" if is_present else "plain")
        centre = tile.x + gaps.SMALL + _PORTRAIT / 2, tile.centery
        draw_portrait(canvas, id, centre, _PORTRAIT, "pleased" if is_in_view else "calm")
        if seat:
            badge = centre[0] + _PORTRAIT * 0.36, centre[1] + _PORTRAIT * 0.36
            canvas.disc(badge, canvas.grown(gaps.WIDE), theme.GOLD)
            tick(canvas, badge, theme.INK)
        left = tile.x + _PORTRAIT + gaps.LARGE
        top = tile.centery - canvas.line_height(styles.HEADING) / 2 - canvas.line_height(styles.CAPTION)
        words = Flow(ui, left, top, tile.right - left - gaps.TIGHT)
        words.text(name, styles.HEADING, ink)
        words.text(style_line(id), styles.CAPTION)
        if met.deals:
            words.note(_("You finish ahead {share}").format(share=f"{met.ahead / met.deals:.0%}"))
