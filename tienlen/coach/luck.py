"""How good a dealt hand was, among all hands."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from tienlen.bots.situation import seat_ratings
from tienlen.bots.turn import require_view
from tienlen.engine.cards import Card
from tienlen.engine.rules import Rules
from tienlen.engine.shuffle import numbered_hands
from tienlen.engine.view import View

# Budgets in hands dealt, so that a larger table gets fewer deals in about the same time.
HANDS_FOR_ALL, HANDS_FOR_ONE = 1200, 160
MOST_DEALS = {13: 320, 17: 120}  # by hand size: a longer hand has many more plays to weigh


@dataclass(frozen=True)
class Luck:
    percentile: float  # the share of hands that are worse, from 0 to 1
    points: float  # expected from this hand
    average: float  # expected from an average hand, with or without the lead as this one was


def hand_luck(view: View) -> Luck:
    """How good the seat's dealt hand is. Raises ValueError unless no move has been made."""
    require_view(view)
    if view.history:
        raise ValueError("luck is judged before the first play: pass deal.rewound(0).view(seat)")
    rules, leads = view.rules, None if view.opens_lowest else view.my_turn
    seats = seat_ratings(view)
    ratings = (*seats[view.seat :], *seats[: view.seat])
    points = fmean(_values(rules, [view.hand] * (HANDS_FOR_ONE // rules.players), leads, ratings))
    others = all_hands(rules, leads, ratings)
    worse = (bisect_left(others, points) + bisect_right(others, points)) / 2
    return Luck(worse / len(others), points, fmean(others))


@lru_cache(maxsize=32)
def all_hands(rules: Rules, leads: bool | None, ratings: tuple[int, ...] = ()) -> tuple[float, ...]:
    """The expected points of many hands, lowest first. `leads` is None when the lowest card opens.

    `ratings` go round the table from the hand's own seat.
    """
    # Every hand of each shuffle is used, so that good and bad hands cancel in the average.
    shuffles = min(HANDS_FOR_ALL // rules.players, MOST_DEALS[rules.hand_size]) // rules.players
    hands = [hand for number in range(shuffles) for hand in numbered_hands(number, rules)]
    return tuple(sorted(_values(rules, hands, leads, ratings)))


def _values(
    rules: Rules, hands: Sequence[Sequence[Card]], leads: bool | None, ratings: Sequence[int]
) -> list[float]:
    # Imported here, because unpickling a result must not load numpy.
    from tienlen.bots.search.hand_value import hand_values

    # A view does not say which rival will lead, so the nearest and the farthest stand in for them all.
    leaders = [None] if leads is None else [0] if leads else sorted({1, rules.players - 1})
    return [
        points
        for at, leader in enumerate(leaders)
        for points in hand_values(rules, hands[at :: len(leaders)], 0, leader, at, ratings)
    ]
