"""The small picture beside each option: cards, or who pays whom."""

from typing import Any, NamedTuple

from pygame import FRect

from tienlen.bots.characters import CHARACTERS
from tienlen.engine.cards import Card, parse_cards
from tienlen.engine.examples import INSTANT_WINS
from tienlen.engine.options import (
    ChopAfterPass,
    Chops,
    ChopStacking,
    LeftoversTo,
    QuadBeats,
    Runs,
    Scoring,
    Suits,
)
from tienlen.engine.rules import CHOICES
from tienlen.features.rules.prices import draw_cards_in, draw_payment
from tienlen.ui.card_images import row_width
from tienlen.ui.kit import gaps, theme
from tienlen.ui.kit.flow import Flow
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.services import Services

_SIGN_ROOM, _SIGN = 36, 7  # between two plays, and half the height of the sign there


class CardsShown(NamedTuple):
    cards: tuple[Card, ...]


class PlayAnswered(NamedTuple):
    table: str
    answer: str
    is_allowed: bool = True


class WhoPays(NamedTuple):
    payers: str
    payee: str = "lan"


class FacesShown(NamedTuple):
    seats: int


OptionExample = CardsShown | PlayAnswered | WhoPays | FacesShown


def _cards(text: str) -> CardsShown:
    return CardsShown(parse_cards(text))


def _on_or_off(example: OptionExample) -> dict[Any, OptionExample]:
    return {False: example, True: example}


_QUAD, _THREE_PAIRS = "8S 8C 8D 8H", "4S 4D 5C 5H 6S 6D"
_FOUR_PAIRS, _FIVE_PAIRS = f"{_THREE_PAIRS} 7C 7H", f"3C 3H {_THREE_PAIRS} 7C 7H"
_EVERYONE = WhoPays("bay minh hoa")

EXAMPLES: dict[str, dict[Any, OptionExample]] = {
    "players": {count: FacesShown(count) for count in CHOICES["players"]},
    "hand_size": {
        13: _cards("3S 4H 5C 5D 7S 8H 9C 10D JS QH KC AD 2S"),
        17: _cards("3S 3D 4H 5C 5D 6C 7S 8H 9C 9H 10D JS QH KC KD AD 2S"),
    },
    "twos_low": {False: PlayAnswered("AH", "2S"), True: PlayAnswered("2H", "3S")},
    "suits": {Suits.ANY: PlayAnswered("7S", "9H"), Suits.FOLLOW: PlayAnswered("7S", "9S")},
    "runs": {
        Runs.NO_TWOS: _cards("QH KH AH"),
        Runs.TWO_ON_TOP: _cards("KS AH 2C"),
        Runs.WRAP: _cards("KS AH 2C 3D"),
    },
    "finish_on_two": _on_or_off(_cards("2H")),
    "winner_leads": {True: FacesShown(1), False: _cards("3S")},
    "chops": {
        Chops.NONE: PlayAnswered("2H", _QUAD, is_allowed=False),
        Chops.STANDARD: PlayAnswered("2H", _THREE_PAIRS),
        Chops.SOUTHERN: PlayAnswered(_THREE_PAIRS, _QUAD),
        Chops.QUADS: PlayAnswered("2H", _QUAD),
    },
    "quad_beats": {
        QuadBeats.ONE_TWO: PlayAnswered("2H", _QUAD),
        QuadBeats.TWO_TWOS: PlayAnswered("2S 2H", _QUAD),
        QuadBeats.ANY_SINGLE_OR_PAIR: PlayAnswered("KD KH", _QUAD),
    },
    "chop_after_pass": {
        ChopAfterPass.NEVER: PlayAnswered("2H", _QUAD, is_allowed=False),
        ChopAfterPass.ANY_BOMB: PlayAnswered("2H", _QUAD),
        ChopAfterPass.FOUR_PAIRS: PlayAnswered("2H", _FOUR_PAIRS),
    },
    "five_pairs_chop": {on: PlayAnswered("2S 2D 2H", _FIVE_PAIRS, on) for on in (False, True)},
    "scoring": {
        Scoring.PLACES: FacesShown(4),
        Scoring.LOSER_PAYS: WhoPays("bay"),
        Scoring.PER_CARD: _cards("5C 9D KS"),
        Scoring.SOUTHERN: WhoPays("bay"),
        Scoring.WINNER_TAKES_ALL: _EVERYONE,
        Scoring.COUNT_CARDS: _cards("5C 9D KS"),
    },
    "twos_cost_extra": _on_or_off(_cards("2S 2H")),
    "leftovers_to": dict.fromkeys(LeftoversTo, _cards("2S 2H")),
    "chop_stacking": dict.fromkeys(ChopStacking, PlayAnswered(_QUAD, "9S 9C 9D 9H")),
    "pays_for_all": {False: _EVERYONE, True: WhoPays("minh")},
    "spade_three_finish": _on_or_off(_cards("3S")),
    **{str(kind): _on_or_off(CardsShown(cards)) for kind, cards in INSTANT_WINS.items()},
}


def draw_example(services: Services, flow: Flow, room: FRect, example: OptionExample) -> None:
    match example:
        case CardsShown(cards):
            draw_cards_in(services, cards, room)
        case PlayAnswered():
            _draw_answer(services, flow, room, example)
        case WhoPays(payers, payee):
            draw_payment(flow, room, payers, payee)
        case FacesShown(seats):
            size = min(room.h, room.w / seats)
            for at in range(seats):
                centre = room.centerx + (at - (seats - 1) / 2) * size, room.centery
                draw_portrait(flow.canvas, CHARACTERS[at], centre, size, "pleased")


def _draw_answer(services: Services, flow: Flow, room: FRect, example: PlayAnswered) -> None:
    """Two plays, with an arrow between them, or a cross if the second may not be played."""
    table, answer = parse_cards(example.table), parse_cards(example.answer)
    width = row_width(len(table), 1) + row_width(len(answer), 1)
    height = round(min(room.h, (room.w - _SIGN_ROOM) / width))
    left, y, cards = room.centerx - (width * height + _SIGN_ROOM) / 2, room.centery, services.display.cards
    x = cards.row(table, left, y, height).right + _SIGN_ROOM / 2
    cards.row(answer, x + _SIGN_ROOM / 2, y, height)
    arrow = [(-1.4, 0), (1.4, 0)], [(0.4, -1), (1.4, 0), (0.4, 1)]
    cross = [(-1.0, -1), (1.0, 1)], [(-1.0, 1), (1.0, -1)]
    strokes, ink = (arrow, theme.GOLD) if example.is_allowed else (cross, theme.ROSE)
    for stroke in strokes:
        points = [(x + across * _SIGN, y + down * _SIGN) for across, down in stroke]
        flow.canvas.line(points, ink, gaps.BOLD_STROKE)
