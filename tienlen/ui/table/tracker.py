"""A grid of the cards that are still out: neither played nor in the player's hand."""

from collections import Counter

from pygame import FRect, Surface

from tienlen.engine.cards import DIAMONDS, RANK_NAMES, Card
from tienlen.engine.kernel import kernel_for
from tienlen.engine.rules import Rules
from tienlen.ui.art.suits import suit_symbol
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.table.board import Board

_ROWS, _TWIN_LINE = 7, 10


def still_out(rules: Rules, board: Board) -> dict[Card, int]:
    """How many of each card, from the weakest up."""
    seen = Counter((*board.played, *board.hand, *board.winning_hand))
    return {card: rules.packs - seen[card] for card in kernel_for(rules).order.cards}


def _sign(canvas: Canvas, suit: int) -> Surface:
    r, g, b = (theme.ROSE if suit >= DIAMONDS else theme.TEXT)[:3]
    side = canvas.px(canvas.text_size() * 0.6 + gaps.TIGHT)
    return canvas.cached(("suit", suit, side), lambda: suit_symbol(suit, side, (r, g, b)))


def draw_tracker(canvas: Canvas, rect: FRect, rules: Rules, board: Board) -> None:
    """A card that has been seen shrinks to a dot. With two packs, a line means that both twins are out."""
    canvas.box(rect, theme.PLATE, gaps.CORNER, theme.TRIM)
    pitch, half = (rect.h - 14) / (_ROWS + 1), (rect.w - 12) / 2
    title_at = rect.centerx, rect.y + 6 + pitch / 2
    canvas.text(_("Still out"), title_at, styles.TAG, theme.GOLD, align="centre", width=rect.w - gaps.LARGE)
    cards, step = list(still_out(rules, board).items()), half / 5.7
    signs = [_sign(canvas, suit) for suit in range(4)]
    for strength in range(len(RANK_NAMES)):
        column, row = divmod(strength, _ROWS)
        x, y = rect.x + 6 + column * half + step * 0.85, rect.y + 8 + (row + 1.5) * pitch
        rank = cards[4 * strength : 4 * strength + 4]
        colour = theme.TEXT if any(copies for _card, copies in rank) else theme.FADED
        canvas.text(RANK_NAMES[rank[0][0].rank], (x, y), styles.TAG, colour, align="centre")
        for card, copies in rank:
            at = x + step * (1.2 + card.suit), y
            if copies:
                canvas.image(signs[card.suit], at)
            else:
                canvas.disc(at, gaps.TIGHT, theme.LINE)
            if copies > 1:
                canvas.box(
                    FRect(at[0] - _TWIN_LINE / 2, y + pitch * 0.38, _TWIN_LINE, gaps.STROKE), theme.GOLD
                )


def tracker_switch(flow: Flow, services: Services) -> None:
    on, note = services.settings.tracker, _("Shows which cards are still out.")
    flow.switch("tracker", _("Card tracker"), on, lambda on: services.prefs.change(tracker=on), note)
