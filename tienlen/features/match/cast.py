"""Choosing which of the twelve characters takes a seat."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from tienlen.bots import CHARACTERS
from tienlen.bots.characters import CAST
from tienlen.bots.opponents import Opponent
from tienlen.ui.kit import styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services
from tienlen.ui.words.characters import rating_line, record_text, spoken_rating, style_line, style_tip

_PORTRAIT = 96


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
        with Sheet(ui, _("Choose an opponent"), 1200, rating_line(self.services.save), height=696) as sheet:
            tip = sheet.row(30)
            with canvas.unread():  # each tile has its own
                canvas.text(style_tip(in_view), tip.midleft, styles.CAPTION, width=tip.w)
            sheet.pin()
            height = 84 + 34 / canvas.text_scale  # the margins do not grow with the text
            for id, tile in zip(CHARACTERS, sheet.grid(len(CHARACTERS), 372, height), strict=True):
                self._draw_tile(ui, id, tile, id == in_view)
            sheet.footer([self.back_button()])

    def _draw_tile(self, ui: Widgets, id: str, tile: FRect, is_in_view: bool) -> None:
        canvas, character, is_present = ui.canvas, CAST[id], id == self._present
        record = record_text(self.services.save, id)
        seat = _("At the table") if id in self._seated else ""
        about = (spoken_rating(character.rating), style_line(id), record, seat, style_tip(id))
        control = Control(
            id,
            tile,
            Role.RADIO_BUTTON,
            character.name,
            ControlState(checked=is_present),
            partial(self._choose, id),
            description=". ".join(filter(None, about)),
        )
        ink = ui.surface(control, "chosen" if is_present else "plain")
        centre = tile.x + 12 + _PORTRAIT / 2, tile.centery
        ring = theme.GOLD if is_present else theme.TRIM
        draw_portrait(canvas, id, centre, _PORTRAIT, "pleased" if is_in_view else "calm", ring)
        x, step = tile.x + _PORTRAIT + 26, canvas.grown(27)
        room, top = tile.right - 12 - x, tile.centery - step
        name = canvas.text(character.name, (x, top), styles.HEADING, ink)
        canvas.text(str(character.rating), (name.right + 10, top), styles.LABEL, theme.GOLD_LIT)
        canvas.text(style_line(id), (x, tile.centery), styles.BODY, width=room)
        canvas.text(record, (x, tile.centery + step), styles.CAPTION, theme.SOFT, width=room)
        canvas.text(seat, (tile.right - 12, top), styles.CAPTION, theme.SOFT, align="right")
