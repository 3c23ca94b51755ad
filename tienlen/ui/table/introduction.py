"""Who an opponent is: their habit, what to do about it, and the player's record against them."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from tienlen.bots.opponents import Opponent
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.portraits import BUST_ASPECT, bust
from tienlen.ui.scene import PagedPanel
from tienlen.ui.services import Services
from tienlen.ui.words.characters import record_text, style_line, style_tip
from tienlen.ui.words.table import Names

WHO_KEYS = pygame.K_w, pygame.K_9, pygame.K_KP_9, pygame.K_F9
_BUST = 250
_WIDTH = 720


class Introduction(PagedPanel):
    """A page for each opponent at the table."""

    def __init__(self, services: Services, opponents: Sequence[Opponent], names: Names, page: int) -> None:
        super().__init__(services)
        self._opponents, self._names = opponents, names
        self.page, self.pages = page, len(opponents)

    def event(self, event: Event) -> None:
        """The key that opened it goes on to the next person, and closes it after the last."""
        if event.type != pygame.KEYDOWN or event.key not in WHO_KEYS:
            super().event(event)
        elif self.page + 1 < self.pages:
            self.turn_page(1)
        else:
            self.back()

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        opponent = self._opponents[self.page]
        with Sheet(ui, self._names[self.page], _WIDTH) as sheet:
            picture, words = sheet.split(_BUST * BUST_ASPECT / canvas.text_scale, None, gap=gaps.WIDE)
            self._draw_bust(canvas, picture.space(_BUST), opponent.id)
            words.space(gaps.LARGE)
            words.text(style_line(opponent.id), styles.HEADING)
            words.space(gaps.SMALL)
            words.text(style_tip(opponent.id))
            words.space(gaps.LARGE)
            with words.well() as well:
                well.text(record_text(self.services.save, opponent.id), styles.LABEL, theme.GOLD_LIT)
            sheet.footer([self.back_button()], self.page_buttons())

    def _draw_bust(self, canvas: Canvas, room: FRect, id: str) -> None:
        canvas.box(room, theme.BUTTON, gaps.CARD_CORNER)
        height = canvas.px(room.h)
        canvas.image(canvas.cached(("bust", id, height), partial(bust, id, "pleased", height)), room.center)
