"""How good a dealt hand was, among all hands."""

import random
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle, islice
from statistics import fmean
from typing import NamedTuple

from tienlen.engine.cards import PACK, Card
from tienlen.engine.deal import Deal
from tienlen.engine.rules import Rules
from tienlen.engine.view import View

# Hands to deal, so that a larger table gets fewer deals in about the same time.
HANDS_FOR_ALL, HANDS_FOR_ONE = 1280, 160


@dataclass(frozen=True)
class Luck:
    percentile: float  # the share of hands that are worse, from 0 to 1
    points: float  # expected from this hand
    average: float  # expected from an average hand in the same seat


class _Seating(NamedTuple):
    """What a seat knows of a deal before it looks at its cards."""

    rules: Rules
    counts: tuple[int, ...]
    seat: int
    leads: bool | None  # None when the lowest card opens


def hand_luck(view: View) -> Luck:
    """Raises ValueError unless the view is of the very start of a deal."""
    if view.history:
        raise ValueError("luck is judged before the first play: pass deal.rewound(0).view(seat)")
    seating = _Seating(view.rules, view.counts, view.seat, None if view.opens_lowest else view.my_turn)
    possible = (
        deal
        for deal in _random_deals(seating, view.hand)
        if view.is_over or (deal.turn == view.seat) == view.my_turn
    )
    deals = list(islice(possible, HANDS_FOR_ONE // view.rules.players))
    points, others = fmean(_prospects(deals, view.seat)), all_hands(seating)
    worse = (bisect_left(others, points) + bisect_right(others, points)) / 2
    return Luck(worse / len(others), points, fmean(others))


@lru_cache(maxsize=32)
def all_hands(seating: _Seating) -> list[float]:
    """The expected points of many random hands in this seat, lowest first."""
    deals = islice(_random_deals(seating, ()), HANDS_FOR_ALL // seating.rules.players)
    return sorted(_prospects(list(deals), seating.seat))


def _random_deals(seating: _Seating, hand: tuple[Card, ...]) -> Iterator[Deal]:
    """Endless deals in which the seat holds this hand, if one is given, and no rival wins at once."""
    rules, counts, seat, leads = seating
    rng, stock = random.Random(0), list((Counter(PACK * rules.packs) - Counter(hand)).elements())
    rivals = [other for other in range(rules.players) if other != seat]
    for turned in cycle(range(1 if hand else rules.players)):
        # Each shuffle goes once round the table, so that its good and bad hands cancel in the average.
        if not turned:
            rng.shuffle(stock)
        cards = islice(cycle(stock[: sum(counts) - len(hand)]), sum(counts[:turned]), None)
        hands = [
            hand if hand and at == seat else tuple(islice(cards, count)) for at, count in enumerate(counts)
        ]
        try:
            deal = Deal.start(rules, hands, None if leads is None else seat if leads else rng.choice(rivals))
        except ValueError:
            continue  # some rules cannot start with some very small hands
        if deal.places in ((), (seat,)):
            yield deal


def _prospects(deals: list[Deal], seat: int) -> list[float]:
    """The evaluator's expected points at the seat's first choice in each deal."""
    # Here, because unpickling a result must not load numpy.
    from tienlen.bots.evaluator import shipped_weights
    from tienlen.bots.position import Position
    from tienlen.bots.rollouts import roll_out

    positions = [Position.dealt(deal.state()) for deal in deals if not deal.is_over]
    values, _ = roll_out(positions, seat, 1, shipped_weights())
    return [*values[:, 0, 0].tolist(), *(float(deal.scores()[seat]) for deal in deals if deal.is_over)]
