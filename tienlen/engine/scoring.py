"""What each seat owes when a deal is over, under each way of scoring."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, assert_never

from tienlen.engine import packed
from tienlen.engine.kernel import Kernel
from tienlen.engine.options import LeftoversTo, Scoring
from tienlen.engine.payments import Debt, PaymentKind, totals
from tienlen.engine.rules import Rules
from tienlen.engine.shapes import Move
from tienlen.engine.stakes import ChopLedger, leftovers, priced_twos, twos_value

SPADE_THREE = packed.unit(0)

# Round figures for a seat that loses: the cards that it is left with, and how often it pays each fine.
_CARDS_LEFT = 5
_FROZEN_CHANCE, _TWO_CHANCE, _BOMB_CHANCE = 0.03, 0.1, 0.01


class Finish(NamedTuple):
    """How a deal that was played out ended."""

    hands: Sequence[int]
    places: Sequence[int]
    frozen: Sequence[int] = ()
    ledger: ChopLedger = ChopLedger()
    winning_move: Move | None = None
    unanswered: Sequence[Move] = ()  # the winner's plays, if no other seat made one


class ScoreRange(NamedTuple):
    floor: float
    span: float  # the usual gap between winning a deal and losing it


def losing_price(rules: Rules) -> float:
    """What a seat that loses typically pays, before any fines. Always above 0."""
    match rules.scoring:
        case Scoring.PLACES | Scoring.LOSER_PAYS:
            return 1
        case Scoring.PER_CARD | Scoring.COUNT_CARDS:
            return _CARDS_LEFT
        case Scoring.SOUTHERN:
            payers = rules.players // 2
            return (rules.price_first + (payers - 1) * rules.price_second) / payers
        case Scoring.WINNER_TAKES_ALL:
            return rules.price_first
    assert_never(rules.scoring)


def frozen_price(rules: Rules, cards: int) -> int:
    """What a frozen seat pays for a hand of this many cards, where freezing is fined."""
    return rules.frozen_times * (cards if rules.scoring is Scoring.COUNT_CARDS else rules.price_first)


def _typical_loss(rules: Rules) -> float:
    prices = rules.prices()
    twos = sum(prices.get(name, 0) for name in ("price_black_two", "price_red_two"))
    bombs = sum(prices.get(name, 0) for name in ("price_three_pairs", "price_quad"))  # the others are rare
    frozen = frozen_price(rules, rules.hand_size) if "frozen_times" in prices else 0
    return losing_price(rules) + _FROZEN_CHANCE * frozen + _TWO_CHANCE * twos + _BOMB_CHANCE * bombs


@lru_cache(maxsize=512)
def price_level(rules: Rules) -> float:
    """How many times larger scores typically are here than at the default prices. Always above 0."""
    return _typical_loss(rules) / _typical_loss(rules.at_default_prices())


def score_range(rules: Rules) -> ScoreRange:
    """The range of a seat's score: exact under `places` and `loser_pays`, and otherwise a typical one."""
    scoring, players = rules.scoring, rules.players
    match scoring:
        case Scoring.PLACES:
            return ScoreRange(0, players - 1)
        case Scoring.LOSER_PAYS:
            return ScoreRange(1 - players, players)
        case Scoring.PER_CARD:
            span = 7 * players
        case Scoring.SOUTHERN:
            span = 6 + players
        case Scoring.WINNER_TAKES_ALL:
            span = 3 * players
        case Scoring.COUNT_CARDS:
            span = 8 * players
        case _:
            assert_never(scoring)
    priced = span * price_level(rules)
    return ScoreRange(-priced / 2, priced)


def debts(kernel: Kernel, finish: Finish) -> list[Debt]:
    """Every payment of a deal that was played out."""
    rules, hands, places = kernel.rules, finish.hands, finish.places
    winner, last, place = places[0], rules.players - 1, PaymentKind.PLACE
    match rules.scoring:
        case Scoring.PLACES:
            return [Debt(place, None, seat, last - at) for at, seat in enumerate(places[:last])]
        case Scoring.LOSER_PAYS:
            return [Debt(place, places[-1], seat, 1) for seat in places[:-1]]
        case Scoring.PER_CARD:
            return list(_per_card(kernel, PaymentKind.CARDS, hands, winner))
        case Scoring.SOUTHERN:
            owed = [Debt(place, places[-1], winner, rules.price_first)]
            inner = range(1, rules.players // 2) if rules.price_second else ()
            owed += [Debt(place, places[-1 - at], places[at], rules.price_second) for at in inner]
        case Scoring.WINNER_TAKES_ALL:
            owed = [
                Debt(PaymentKind.LOSS, seat, winner, rules.price_first) for seat in kernel.seats_after[winner]
            ]
        case Scoring.COUNT_CARDS:
            owed = [_by_card(PaymentKind.CARDS, seat, winner, hands) for seat in kernel.seats_after[winner]]
        case _:
            assert_never(rules.scoring)
    owed = [debt for debt in owed if debt.payer not in finish.frozen]
    owed += [_as_frozen(kernel, PaymentKind.FROZEN, seat, winner, hands) for seat in finish.frozen]
    owed += _leftovers(kernel, finish)
    if rules.pays_for_all and (payer := _pays_for_all(kernel, finish)) is not None:
        owed = [d if d.payer == payer else d._replace(payer=payer, on_behalf_of=d.payer) for d in owed]
    if rules.spade_three_finish and finish.winning_move and finish.winning_move.cards == SPADE_THREE:
        owed = [d._replace(points=2 * d.points, doubled=True) if d.payee == winner else d for d in owed]
    return [*owed, *finish.ledger.due]


def place_scores(kernel: Kernel, order: Sequence[int], frozen: Sequence[int] = ()) -> tuple[int, ...]:
    """Each seat's score for finishing in this order, leaving out whatever is paid for cards."""
    return totals(debts(kernel, Finish([0] * len(order), order, frozen)), len(order))


def instant_win_debts(kernel: Kernel, hands: Sequence[int], winner: int) -> list[Debt]:
    scoring, others, kind = kernel.rules.scoring, kernel.seats_after[winner], PaymentKind.INSTANT_WIN
    match scoring:
        case Scoring.PLACES:
            return [Debt(kind, None, winner, len(others))]
        case Scoring.LOSER_PAYS:
            return [Debt(kind, seat, winner, 1) for seat in others]
        case Scoring.PER_CARD:
            return list(_per_card(kernel, kind, hands, winner))
        case Scoring.SOUTHERN | Scoring.WINNER_TAKES_ALL | Scoring.COUNT_CARDS:
            return [_as_frozen(kernel, kind, seat, winner, hands) for seat in others]
    assert_never(scoring)


def _by_card(kind: PaymentKind, seat: int, winner: int, hands: Sequence[int], each: int = 1) -> Debt:
    return Debt(kind, seat, winner, each * packed.size(hands[seat]), (hands[seat],))


def _per_card(kernel: Kernel, kind: PaymentKind, hands: Sequence[int], winner: int) -> Iterator[Debt]:
    for seat in kernel.seats_after[winner]:
        yield _by_card(kind, seat, winner, hands)
        if kernel.rules.twos_cost_extra and (twos := priced_twos(kernel.rules, hands[seat])):
            yield Debt(PaymentKind.TWOS, seat, winner, twos_value(kernel.rules, twos), (twos,))


def _as_frozen(kernel: Kernel, kind: PaymentKind, seat: int, winner: int, hands: Sequence[int]) -> Debt:
    rules = kernel.rules
    times = rules.frozen_times if kind is PaymentKind.FROZEN else rules.instant_times
    if rules.scoring is Scoring.COUNT_CARDS:
        return _by_card(kind, seat, winner, hands, times)
    return Debt(kind, seat, winner, times * rules.price_first)


def _leftovers(kernel: Kernel, finish: Finish) -> Iterator[Debt]:
    places, frozen = finish.places, finish.frozen
    for seat in kernel.seats_after[places[0]]:
        if not finish.hands[seat]:
            continue
        payee = places[0]
        if kernel.rules.scoring is Scoring.SOUTHERN and seat not in frozen:
            if frozen and seat == places[1]:  # it was left second, with no chance to play on
                continue
            match kernel.rules.leftovers_to:
                case LeftoversTo.WINNER:
                    pass
                case LeftoversTo.NEXT_PLACE:
                    payee = places[places.index(seat) - 1]
                case _:
                    assert_never(kernel.rules.leftovers_to)
        value, cards = leftovers(kernel, finish.hands[seat])
        if value:
            yield Debt(PaymentKind.LEFTOVERS, seat, payee, value, (cards,))


def _pays_for_all(kernel: Kernel, finish: Finish) -> int | None:
    """The seat that pays for everyone if all losers are frozen: the first to pass when it could have played.

    Frozen hands are as they were dealt, so this needs no record of hidden cards during the deal.
    """
    for move in finish.unanswered[:-1]:  # nobody gets a turn after the last
        for seat in kernel.seats_after[finish.places[0]]:
            if kernel.answers(finish.hands[seat], move):
                return seat
    return None
