"""An opponent's row in Review: who they are, their cards, and where they stand."""

from functools import partial

from pygame import FRect, Surface

from tienlen.bots.opponents import Opponent
from tienlen.engine.cards import RANK_NAMES, Card
from tienlen.ui.art import svg
from tienlen.ui.art.cards import CARD_ASPECT, rank_shape
from tienlen.ui.art.palette import IVORY
from tienlen.ui.art.suits import suit_colour, suit_shape
from tienlen.ui.card_images import INDEX_STRIP, CardImages, Picture
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import cells
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.services import Services
from tienlen.ui.table.board import Board
from tienlen.ui.table.plates import seat_text, status_of

GUESS_COLOUR: theme.Colour = (40, 56, 112, 255)  # whatever is only a guess lies on this
_INDEX_DEPTH = 0.52  # of a card's height: enough to show its rank and suit
_TOP, _FACE, _ON_TURN = 3, 52, 3
_COLUMNS = 84, 26, None, 70  # the name, the count, the cards and the standing
_RACK_FROM = 50  # in a lower row, whole cards would be too small to read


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
        if board.open_hands and row.h < _RACK_FROM:
            _draw_tiles(
                canvas, cards.inflate(-gaps.SMALL, -gaps.TIGHT), board, seat, services.settings.four_colour
            )
        else:
            _draw_rack(canvas, services.display.cards, cards.inflate(-gaps.MEDIUM, -gaps.HAIR), board, seat)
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


def _draw_rack(canvas: Canvas, images: CardImages, room: FRect, board: Board, seat: int) -> None:
    """Draw only the top of each card, so that the cards can be larger than the row."""
    count, most = board.counts[seat], max(13, *board.counts)
    tall = (room.h - _TOP) / _INDEX_DEPTH
    height = min(88, tall, room.w / (CARD_ASPECT + 1.06 * INDEX_STRIP * (most - 1))) // 4 * 4
    width, mark = height * CARD_ASPECT, canvas.mark()
    step = min(height * INDEX_STRIP * 1.5, (room.w - width) / (most - 1)) if board.open_hands else 14
    for at, card in enumerate(board.open_hands[seat] if board.open_hands else [None] * count):
        spot = room.x + width / 2 + at * step, room.y + _TOP + height / 2
        canvas.image(images.get(Picture(card, height)), spot)
    canvas.put(canvas.lift(mark), clip=room)


def _draw_tiles(canvas: Canvas, room: FRect, board: Board, seat: int, four_colour: bool) -> None:
    """Each card is only its rank and suit, and none overlaps another."""
    step = min(room.h, room.w / max(13, *board.counts))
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
