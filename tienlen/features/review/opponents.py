"""An opponent's row in Review: who they are, their cards, and where they stand."""

from functools import partial

from pygame import FRect, Surface

from tienlen.bots.opponents import Opponent
from tienlen.engine.cards import RANK_NAMES, Card
from tienlen.ui.art import svg
from tienlen.ui.art.cards import CARD_ASPECT, rank_shape
from tienlen.ui.art.palette import IVORY
from tienlen.ui.art.suits import suit_colour, suit_shape
from tienlen.ui.card_images import CardImages, Picture
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, centred
from tienlen.ui.kit.flow import cells
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.services import Services
from tienlen.ui.table.board import Board
from tienlen.ui.table.plates import seat_text, status_of

GUESS_COLOUR: theme.Colour = (74, 52, 22, 255)  # whatever is only a guess lies on this
_FACE, _ON_TURN = 52, 3
_COLUMNS = 84, 26, None, 70  # the name, the count, the cards and the standing
_TALLEST_CARD, _WIDEST_TILE = 48, 36


def draw_opponent(
    ui: Widgets,
    services: Services,
    row: FRect,
    board: Board,
    seat: int,
    opponent: Opponent,
    name: str,
    is_guess: bool,
) -> None:
    canvas, on_turn, count = ui.canvas, board.turn == seat, board.counts[seat]
    fill, face = GUESS_COLOUR if is_guess else theme.PLATE, min(_FACE, row.h - gaps.TIGHT)
    canvas.box(row, fill, gaps.CORNER, theme.TRIM)
    canvas.describe(sentences(seat_text(board, seat, name), _("A guess") * is_guess), row, is_news=False)
    draw_portrait(canvas, opponent.id, (row.x + gaps.SMALL + face / 2, row.centery), face)
    inside = FRect(row.x + face + gaps.LARGE, row.y, row.w - face - gaps.LARGE - gaps.MEDIUM, row.h)
    who, badge, cards, standing = cells(ui, inside, *_COLUMNS, gap=gaps.SMALL)
    canvas.text(name, who.midleft, styles.STRONG, width=who.w)
    if count:
        canvas.disc(badge.center, min(row.h - 4, badge.w + 4), theme.LACQUER if count <= 2 else theme.BUTTON)
        canvas.text(str(count), badge.center, styles.TAG, align="centre")
        room = centred(*cards.center, cards.w - gaps.SMALL, min(_TALLEST_CARD, cards.h - gaps.TIGHT))
        if board.open_hands:
            _draw_tiles(canvas, room, board, seat, services.settings.four_colour)
        else:
            _draw_backs(canvas, services.display.cards, room, count)
    if on_turn:
        canvas.box(row, theme.CLEAR, gaps.CORNER, theme.GOLD, _ON_TURN)
    if status := status_of(board, seat):
        canvas.text(
            status.text, standing.midright, styles.NOTICE, status.colour, align="right", width=standing.w
        )
    elif is_guess and count:
        canvas.text(
            _("A guess"), standing.midright, styles.CAPTION, theme.SOFT, align="right", width=standing.w
        )


def _draw_backs(canvas: Canvas, images: CardImages, room: FRect, count: int) -> None:
    height = room.h // 4 * 4
    width = height * CARD_ASPECT
    step = min(gaps.MEDIUM, (room.w - width) / count)
    for at in range(count):
        canvas.image(images.get(Picture(None, height)), (room.x + width / 2 + at * step, room.centery))


def _draw_tiles(canvas: Canvas, room: FRect, board: Board, seat: int, four_colour: bool) -> None:
    """Each card is only its rank and suit, and none overlaps another."""
    step = min(_WIDEST_TILE, room.h, room.w / max(13, *board.counts))
    size = canvas.px(step - gaps.HAIR), canvas.px(room.h)
    for at, card in enumerate(board.open_hands[seat]):
        tile = canvas.cached(("tile", card, size, four_colour), partial(_tile, card, size, four_colour))
        canvas.image(tile, (room.x + (at + 0.5) * step, room.centery))


def _tile(card: Card, size: tuple[int, int], four_colour: bool) -> Surface:
    (width, height), ink = size, suit_colour(card.suit, four_colour)
    unit = min(height * 0.41, width * 0.7)
    stock = svg.rounded((0, 0, width, height), height / 9, svg.filled(IVORY))
    rank = svg.placed(rank_shape(RANK_NAMES[card.rank], ink), width / 2, height * 0.48 - unit, unit / 100)
    suit = svg.placed(suit_shape(card.suit, svg.filled(ink)), width / 2, height * 0.53 + unit / 2, unit / 100)
    return svg.render(stock + rank + suit, size)
