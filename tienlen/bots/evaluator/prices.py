"""What a table pays for each outcome that the network predicts.

Beyond places, the network predicts four *amounts*, each as what a seat receives less what it pays: for
losing, for being frozen, for 2s and for bombs. Each is counted in a unit that grows with its price.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import log2
from statistics import fmean

from tienlen.engine.kernel import Kernel, kernel_for
from tienlen.engine.payments import Debt, PaymentKind
from tienlen.engine.scoring import frozen_price, losing_price, score_range
from tienlen.engine.stakes import twos_value

AMOUNTS = 4
LOSING, FROZEN, TWOS, BOMBS = range(AMOUNTS)
FINES = AMOUNTS - 1
_MOST_DOUBLINGS = 5
_BY_CARDS_HELD = (PaymentKind.TWOS, PaymentKind.LEFTOVERS, PaymentKind.CHOP)


@lru_cache(maxsize=512)
def units(kernel: Kernel) -> tuple[float, ...]:
    """The points in one unit of each amount; 0 for one that is never paid here."""
    rules, prices = kernel.rules, kernel.rules.prices()
    if rules.scoring.is_by_place_alone:
        return (0.0,) * AMOUNTS
    usual = rules.at_default_prices()
    losing = score_range(usual).span * losing_price(rules) / losing_price(usual)
    frozen = frozen_price(rules, rules.hand_size) if kernel.is_staked else 0
    twos = fmean(prices.get(name, 0) for name in ("price_black_two", "price_red_two"))
    bombs = fmean(kernel.bomb_prices.values()) if kernel.is_staked else 0
    # The fractions give the network's outputs about the same spread.
    return losing / 4, frozen / 4, twos / 2, bombs / 4


def fine_doublings(kernel: Kernel) -> list[float]:
    """How often each fine has doubled against the price of losing, from the default prices."""
    ours, usual = units(kernel), units(kernel_for(kernel.rules.at_default_prices()))
    times = [
        ours[fine] / usual[fine] * usual[LOSING] / ours[LOSING] if usual[fine] else 1
        for fine in (FROZEN, TWOS, BOMBS)
    ]
    return [min(log2(max(each, 2**-_MOST_DOUBLINGS)), _MOST_DOUBLINGS) for each in times]


def amounts_of(kernel: Kernel, owed: Iterable[Debt], seat: int) -> list[float]:
    """The seat's amounts in these payments, in units."""
    points = [0] * AMOUNTS
    for debt in owed:
        if not (sign := (debt.payee == seat) - (debt.payer == seat)):
            continue
        if debt.kind in _BY_CARDS_HELD:
            twos = sum(twos_value(kernel.rules, cards) for cards in debt.cards) * (1 + debt.doubled)
            points[TWOS] += sign * twos
            points[BOMBS] += sign * (debt.points - twos)
        else:
            points[FROZEN if debt.kind is PaymentKind.FROZEN else LOSING] += sign * debt.points
    return [paid / unit if unit else 0.0 for paid, unit in zip(points, units(kernel), strict=True)]
