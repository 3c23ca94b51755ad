"""Sample cards under a set of rules, for explaining them. The engine decides what is true of each."""

from typing import NamedTuple

from tienlen.engine.cards import Card, parse_cards
from tienlen.engine.kernel import kernel_for
from tienlen.engine.legality import legal_move
from tienlen.engine.options import InstantWinKind
from tienlen.engine.payments import totals
from tienlen.engine.play import Kind, Play, play_of
from tienlen.engine.refusal import IllegalPlay, Refusal
from tienlen.engine.rules import Rules
from tienlen.engine.scoring import Finish, debts, instant_win_debts
from tienlen.engine.stakes import chopped_value
from tienlen.engine.state import State

# Only the first legal sample of each kind is shown, so those that fewer rules allow come first.
_COMBINATIONS = (
    *("7H", "9S 9D", "9D 9H", "QS QC QH", "5S 5C 5D 5H"),
    *("KD AS 2H 3C", "QD KS AH 2C", "8D 9S 10H JC", "8C 9C 10C JC", "4S 4H 5C 5D 6S 6D"),
)
_ANSWERS = (
    *(("9D", "9H"), ("9H", "9C"), ("7S 7H", "8S 8C"), ("7S 7H", "AH")),
    *(("4S 5D 6H", "5C 6C 7S"), ("4S 5D 6H", "7C 8D 9S 10H")),
)
_FOLLOWING_ANSWERS = (
    *(("7S", "9S"), ("7S", "9H"), ("7S", "2H"), ("5D 5H", "8S 8C"), ("5D 5H", "2S 2D")),
    *(("5C 5D 5H", "8S 8D 8H"), ("4C 5C 6C", "7C 8C 9C"), ("4C 5C 6C", "7H 8H 9H")),
)
_TARGETS = (
    *("KD", "KD KH", "2H", "2S 2D", "2S 2C 2H"),
    *("7S 7D 8C 8H 9S 9D", "JS JC JD JH", "8C 8H 9S 9D 10C 10H JS JD"),
)
_PAIRS = ("3S 3H", "4C 4D", "5S 5D", "6C 6H", "7C 7H")
_BOMBS = (" ".join(_PAIRS[:3]), "6S 6C 6D 6H", " ".join(_PAIRS[:4]), " ".join(_PAIRS))
INSTANT_WINS = {
    InstantWinKind.DRAGON: parse_cards("3S 4H 5C 6D 7S 8H 9C 10D JS QH KC AD"),
    InstantWinKind.FOUR_TWOS: parse_cards("2S 2C 2D 2H"),
    InstantWinKind.FIVE_PAIR_RUN: parse_cards("6S 6H 7C 7D 8S 8D 9C 9H 10S 10H"),
    InstantWinKind.SIX_PAIRS: parse_cards("3C 3H 5S 5D 8C 8D 9S 9H QS QH AC AD"),
    InstantWinKind.ONE_COLOUR: parse_cards("3D 4D 4H 6H 7D 8H 9D 9H JD QH KD AD AH"),
    InstantWinKind.FOUR_THREES: parse_cards("3S 3C 3D 3H"),
}
_SPARE = parse_cards("3S")  # so that no sample answer is a last play


class Answer(NamedTuple):
    table: Play
    cards: tuple[Card, ...]
    refusal: Refusal | None


def example(rules: Rules, text: str) -> Play | None:
    kernel = kernel_for(rules)
    move = kernel.classify(kernel.order.pack(parse_cards(text)))
    return play_of(kernel.order, move) if move else None


def _examples(rules: Rules, texts: tuple[str, ...]) -> list[Play]:
    return [play for text in texts if (play := example(rules, text))]


def combinations(rules: Rules) -> list[Play]:
    """A sample of each kind of combination that these rules allow."""
    first: dict[Kind, Play] = {}
    for play in _examples(rules, _COMBINATIONS):
        first.setdefault(play.kind, play)
    return list(first.values())


def answers(rules: Rules) -> list[Answer]:
    """Some tries at beating a play, each with its refusal if it fails."""
    kernel, found = kernel_for(rules), []
    for led, tried in _FOLLOWING_ANSWERS if kernel.follows_suit else _ANSWERS:
        table, cards = _examples(rules, (led,))[0], parse_cards(tried)
        state = State(kernel, [kernel.order.pack(cards + _SPARE)], 0)
        state.table = table.move
        try:
            legal_move(state, cards)
        except IllegalPlay as illegal:
            found.append(Answer(table, cards, illegal.refusal))
        else:
            found.append(Answer(table, cards, None))
    return found


def chop_table(rules: Rules) -> list[tuple[Play, list[Play]]]:
    """A sample of each play that can be chopped, with a sample of each bomb that chops it."""
    kernel, bombs = kernel_for(rules), _examples(rules, _BOMBS)
    table = [
        (target, [bomb for bomb in bombs if bomb.move.form in kernel.choppers(target.move)])
        for target in _examples(rules, _TARGETS)
    ]
    return [(target, choppers) for target, choppers in table if choppers]


def prices(rules: Rules) -> list[tuple[Play, int]]:
    """A black 2, a red 2 and each bomb, with its fine when it is chopped or left in hand. It may be 0."""
    kernel = kernel_for(rules)
    return [
        (play, chopped_value(kernel, play.move))
        for play in _examples(rules, ("2S", "2H", *_BOMBS))
        if kernel.is_twos(play.move) or kernel.is_bomb(play.move)
    ]


def place_points(rules: Rules) -> list[int]:
    """What each place scores, first place first, before any fines. Not for scoring by the card."""
    finish = Finish([0] * rules.players, range(rules.players))
    return list(totals(debts(kernel_for(rules), finish), rules.players))


def loss_with(rules: Rules, hand: tuple[Card, ...], frozen: bool = False) -> int:
    """What the last seat pays if it is left with this hand, after a deal with no chops."""
    kernel, last = kernel_for(rules), rules.players - 1
    finish = Finish([0] * last + [kernel.order.pack(hand)], range(rules.players), (last,) * frozen)
    return -totals(debts(kernel, finish), rules.players)[last]


def instant_win_points(rules: Rules) -> int:
    """What an instant win scores from hands of the usual size, leaving out `twos_cost_extra`."""
    kernel = kernel_for(rules)
    hand = kernel.order.pack(kernel.order.cards[: rules.hand_size])
    return totals(instant_win_debts(kernel, [hand] * rules.players, 0), rules.players)[0]
