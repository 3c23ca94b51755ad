"""The orders in which a deal may finish, as the network numbers them.

A number stands for the seat's own place among those still playing, and for an order of its rivals.
"""

from functools import lru_cache
from itertools import permutations, product

MOST_ORDERED = 4  # with more seats still playing, only the seat's own place is predicted
RIVAL_ORDERS = tuple(permutations(range(MOST_ORDERED - 1)))
ORDERS = MOST_ORDERED * len(RIVAL_ORDERS)

Order = tuple[int, ...]  # seats, first place first


def is_possible(rival_order: tuple[int, ...], rivals: int) -> bool:
    """Whether this order counts with so many rivals: it must leave the missing ones at its end."""
    return rival_order[rivals:] == RIVAL_ORDERS[0][rivals:]


def rivals_of(players: int, seat: int, out: tuple[int, ...]) -> list[int]:
    return [other % players for other in range(seat + 1, seat + players) if other % players not in out]


@lru_cache(maxsize=1 << 10)
def finishing_orders(players: int, seat: int, places: Order, frozen: Order) -> tuple[Order | None, ...]:
    """The whole order that each number stands for, or None if it is not possible here."""
    rivals = rivals_of(players, seat, places + frozen)
    orders: list[Order | None] = []
    for place, rival_order in product(range(MOST_ORDERED), RIVAL_ORDERS):
        if place <= len(rivals) and is_possible(rival_order, len(rivals)):
            others = [rivals[at] for at in rival_order[: len(rivals)]]
            orders.append((*places, *others[:place], seat, *others[place:], *frozen))
        else:
            orders.append(None)
    return tuple(orders)
