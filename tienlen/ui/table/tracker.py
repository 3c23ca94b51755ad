"""A grid of the cards that have been played."""

from collections import Counter
from collections.abc import Iterable

from pygame import FRect

from tienlen.engine.cards import RANK_NAMES, SUIT_SIGNS, Card
from tienlen.engine.packed import CardOrder
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.language import _


def draw_tracker(canvas: Canvas, rect: FRect, order: CardOrder, played: Iterable[Card]) -> None:
    """A dot is a card not yet played. With two packs, a line under a sign means that both twins have gone."""
    canvas.box(rect, theme.PLATE, 12, theme.TRIM)
    canvas.text(
        _("Cards played"), (rect.centerx, rect.y + 16), 13, theme.GOLD, "SemiBold", "centre", rect.w - 16
    )
    copies = Counter(played)
    for strength, card in enumerate(order.cards):
        column, row = divmod(strength // 4, 7)
        x, y = rect.x + 18 + column * 94, rect.y + 40 + row * 22
        if card.suit == 0:
            canvas.text(RANK_NAMES[card.rank], (x, y), 14, theme.SOFT, "SemiBold", "centre")
        x += 20 + 16 * card.suit
        if copies[card]:
            canvas.text(SUIT_SIGNS[card.suit], (x, y), 16, align="centre")
        else:
            canvas.disc((x, y), 4, theme.LINE)
        if copies[card] > 1:
            canvas.box(FRect(x - 5, y + 8, 11, 2), theme.GOLD)
