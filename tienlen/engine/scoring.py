"""The four ways of scoring a deal."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tienlen.engine import packed
from tienlen.engine.kernel import FOUR_PAIRS, LOWEST_TWO, QUAD, THREE_PAIRS, Kernel
from tienlen.engine.rules import Rules
from tienlen.engine.shapes import Move

BOMB_VALUES = {THREE_PAIRS: 3, QUAD: 4, FOUR_PAIRS: 5}
FROZEN_FINE = 2
SOUTHERN_INSTANT_WIN = 4


class Payments(NamedTuple):
    """One seat's points from a deal. Only Southern scoring fills more than `places`."""

    places: int = 0
    chops: int = 0
    leftovers: int = 0
    frozen: int = 0


class ChopLedger(NamedTuple):
    """Southern chop stakes: this trick's, still open, and the (payer, payee, points) already due."""

    stake: int = 0
    payer: int | None = None
    payee: int = 0
    due: tuple[tuple[int, int, int], ...] = ()

    def chopped(self, value: int, victim: int, chopper: int, went_out: bool) -> "ChopLedger":
        return ChopLedger(self.stake + value, None if went_out else victim, chopper, self.due)

    def settled(self) -> "ChopLedger":
        if not self.stake:
            return self
        return ChopLedger(
            due=self.due + (() if self.payer is None else ((self.payer, self.payee, self.stake),))
        )


def twos_value(hand: int) -> int:
    """A black 2 is worth 1, a red one 2."""
    return sum(1 + (strength - LOWEST_TWO) // 2 for strength in packed.strengths(hand & packed.TOP_RANK))


def chopped_value(kernel: Kernel, table: Move) -> int:
    return twos_value(table.cards) if kernel.is_twos(table) else BOMB_VALUES.get(table.form, 0)


def leftovers_value(hand: int) -> int:
    return twos_value(hand) + _costliest_bombs(tuple(packed.rank_counts(hand)[:-1]))


@lru_cache(maxsize=1 << 12)
def _costliest_bombs(counts: tuple[int, ...]) -> int:
    if max(counts, default=0) < 2:
        return 0
    best = _costliest_bombs(counts[1:])
    for form, ranks, width in ((QUAD, 1, 4), (THREE_PAIRS, 3, 2), (FOUR_PAIRS, 4, 2)):
        if len(counts) >= ranks and min(counts[:ranks]) >= width:
            rest = tuple(count - width for count in counts[:ranks]) + counts[ranks:]
            best = max(best, BOMB_VALUES[form] + _costliest_bombs(rest))
    return best


def _paid_to(payee: int, owed: Sequence[int]) -> list[int]:
    points = [-amount for amount in owed]
    points[payee] = sum(owed) - owed[payee]
    return points


def _per_card(rules: Rules, hands: Sequence[int], winner: int) -> list[int]:
    return _paid_to(winner, [packed.size(hand) + rules.twos_cost_extra * twos_value(hand) for hand in hands])


def payments(
    rules: Rules, hands: Sequence[int], places: Sequence[int], frozen: Sequence[int], ledger: ChopLedger
) -> tuple[Payments, ...]:
    """Each seat's points from a deal that was played out."""
    seats, winner = range(rules.players), places[0]
    if rules.scoring == "places":
        return tuple(Payments(rules.players - 1 - places.index(seat)) for seat in seats)
    if rules.scoring == "loser_pays":
        return tuple(map(Payments, _paid_to(places[-1], [-1] * rules.players)))
    if rules.scoring == "per_card":
        return tuple(map(Payments, _per_card(rules, hands, winner)))
    for_places, for_chops = [0] * rules.players, [0] * rules.players
    for place in range(rules.players // 2):
        amount = 2 if place == 0 else 1
        for_places[places[place]], for_places[places[-1 - place]] = amount, -amount
    for payer, payee, stake in ledger.due:
        for_chops[payer] -= stake
        for_chops[payee] += stake
    leftovers = _paid_to(winner, [leftovers_value(hand) if hand else 0 for hand in hands])
    fines = _paid_to(winner, [FROZEN_FINE * (seat in frozen) for seat in seats])
    return tuple(map(Payments, for_places, for_chops, leftovers, fines))


def instant_win_payments(rules: Rules, hands: Sequence[int], winner: int) -> tuple[Payments, ...]:
    if rules.scoring == "places":
        points = [(rules.players - 1) * (seat == winner) for seat in range(rules.players)]
    elif rules.scoring == "per_card":
        points = _per_card(rules, hands, winner)
    else:
        points = _paid_to(
            winner, [SOUTHERN_INSTANT_WIN if rules.scoring == "southern" else 1] * rules.players
        )
    return tuple(map(Payments, points))
