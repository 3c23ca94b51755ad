"""Prices as tiles: the cards that are paid for, a few words, and a number between two arrows."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from tienlen.engine.cards import Card, parse_cards
from tienlen.engine.options import Scoring
from tienlen.engine.rules import PRICES, Rules, unmet
from tienlen.ui.card_images import row_width
from tienlen.ui.kit import fields, gaps, styles, theme
from tienlen.ui.kit.buttons import button_height
from tienlen.ui.kit.flow import Flow
from tienlen.ui.language import _
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.services import Services
from tienlen.ui.words.rules import count_of_points

PLACE_PRICES = "price_first", "price_second"
CARD_PRICES = (
    *("price_black_two", "price_red_two"),
    *("price_three_pairs", "price_quad", "price_four_pairs", "price_five_pairs"),
)
_CARDS = {
    "price_black_two": "2S",
    "price_red_two": "2H",
    "price_three_pairs": "4S 4D 5C 5H 6S 6D",
    "price_quad": "8S 8C 8D 8H",
    "price_four_pairs": "4S 4D 5C 5H 6S 6D 7C 7H",
    "price_five_pairs": "3C 3H 4S 4D 5C 5H 6S 6D 7C 7H",
    "frozen_times": "3D 4C 6H 7S 9C JD",
    "instant_times": "2S 2C 2D 2H",
}
_PAYER_AND_PAYEE = {"price_first": ("bay", "lan"), "price_second": ("minh", "hoa")}
_LEAST_WIDTH, _MOST_WIDTH, _ARROW_LINE = 176, 320, 3
_SQUEEZE = 1.12  # a long row of cards overlaps this much more than usual before it shrinks


class PriceWords(NamedTuple):
    label: str
    amount: Callable[[int], str] = count_of_points


def price_words(rules: Rules) -> dict[str, PriceWords]:
    def times(count: int) -> str:
        if rules.scoring is Scoring.COUNT_CARDS:
            return _("{count} a card").format(count=count)
        return count_of_points(count * rules.price_first)

    is_by_places = rules.scoring is Scoring.SOUTHERN
    return {
        "price_first": PriceWords(
            _("The loser pays the winner") if is_by_places else _("Everyone pays the winner")
        ),
        "price_second": PriceWords(
            _("Third place pays second") if rules.players == 4 else _("The next worst pays second")
        ),
        "frozen_times": PriceWords(_("Never played a card"), times),
        "instant_times": PriceWords(_("Lost to an instant win"), times),
        "price_black_two": PriceWords(_("A black 2")),
        "price_red_two": PriceWords(_("A red 2")),
        "price_three_pairs": PriceWords(_("Three pairs")),
        "price_quad": PriceWords(_("Four of a kind")),
        "price_four_pairs": PriceWords(_("Four pairs")),
        "price_five_pairs": PriceWords(_("Five pairs or more")),
    }


def draw_cards_in(services: Services, cards: Sequence[Card], room: FRect) -> None:
    """In the middle of the room, and as large as fits."""
    count = len(cards)
    height = round(min(room.h, _SQUEEZE * room.w / row_width(count, 1)))
    width = min(room.w, row_width(count, height))
    step = (width - row_width(1, height)) / max(1, count - 1)
    services.display.cards.row(cards, room.centerx - width / 2, room.centery, height, step)


def draw_prices(
    services: Services,
    flow: Flow,
    rules: Rules,
    names: Sequence[str],
    picture_height: float,
    pick: Callable[[str, int], object],
) -> None:
    """A tile for each of these prices that counts under the rules."""
    canvas, words = flow.canvas, price_words(rules)
    names = [name for name in names if name in rules.prices()]
    margin = max(0, flow.width - len(names) * canvas.grown(_MOST_WIDTH)) / 2
    flow = flow.inset(margin, margin)
    line, field = canvas.line_height(styles.TAG), button_height(canvas)
    height = picture_height + line + field + 2 * gaps.MEDIUM + gaps.SMALL
    tiles = (
        flow.grid(len(names), _LEAST_WIDTH / canvas.text_scale**0.4, height / canvas.text_scale)
        if names
        else []
    )
    for name, tile in zip(names, tiles, strict=True):
        canvas.box(tile, theme.BUTTON, gaps.CORNER, theme.LINE)
        inside, (label, amount) = tile.inflate(-2 * gaps.SMALL, -2 * gaps.MEDIUM), words[name]
        picture = FRect(inside.topleft, (inside.w, picture_height))
        with canvas.unread():
            if name in _CARDS:
                draw_cards_in(services, parse_cards(_CARDS[name]), picture)
            else:
                draw_payment(flow, picture, *_PAYER_AND_PAYEE[name])
            middle = inside.centerx, picture.bottom + gaps.TIGHT + line / 2
            canvas.text(label, middle, styles.TAG, align="centre", width=inside.w)
        allowed = {n: amount(n) for n in PRICES[name].values if not unmet(PRICES[name].needs, n, vars(rules))}
        box = FRect(inside.x, inside.bottom - field, inside.w, field)
        fields.stepper(
            flow.ui,
            name,
            box,
            allowed,
            getattr(rules, name),
            partial(pick, name),
            name=label,
            style=styles.HEADING,
        )


def draw_payment(flow: Flow, room: FRect, payers: str, payee: str) -> None:
    """Glum faces, an arrow, and a happy face. `payers` is ids with spaces between."""
    canvas, (x, y) = flow.canvas, room.center
    size = min(room.h, room.w * 0.38)
    spots = [(0, 0, 1.0)] if " " not in payers else [(0, -0.34, 0.6), (-0.24, 0.22, 0.6), (0.24, 0.22, 0.6)]
    for payer, (across, down, share) in zip(payers.split(), spots, strict=True):
        draw_portrait(canvas, payer, (x + size * (across - 0.8), y + size * down), size * share, "glum")
    draw_portrait(canvas, payee, (x + size * 0.8, y), size, "joyful")
    tip, barb = x + size * 0.2, size * 0.12
    canvas.line([(x - size * 0.2, y), (tip, y)], theme.GOLD, _ARROW_LINE)
    canvas.line([(tip - barb, y - barb), (tip, y), (tip - barb, y + barb)], theme.GOLD, _ARROW_LINE)
