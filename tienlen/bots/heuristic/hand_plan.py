"""A hand's fewest plays. Every bot asks the engine for them through this module.

Unless suits are followed, a plan depends on ranks alone. Runs cannot cross an empty rank, so the hand is cut
there, and the few distinct stretches are remembered.
"""

from functools import lru_cache
from typing import NamedTuple, assert_never

from tienlen.engine import packed
from tienlen.engine.kernel import Kernel, kernel_for
from tienlen.engine.options import Runs
from tienlen.engine.packed import RANKS
from tienlen.engine.partition import partition
from tienlen.engine.rules import Rules
from tienlen.engine.shapes import Move

_LINE = kernel_for(Rules(players=8, runs=Runs.TWO_ON_TOP))  # any thirteen ranks in a line, with twins
_FOLLOWING = kernel_for(Rules.preset("northern"))
_CARDS = [sum(packed.unit(card % 4) for card in range(count)) for count in range(9)]


class HeldPlay(NamedTuple):
    shape: int
    size: int
    last_rank: int


def hand_plan(kernel: Kernel, hand: int) -> list[Move]:
    """The hand's fewest plays. Unless suits are followed, each has a form and a top card but no cards."""
    if kernel.follows_suit:
        return suited_plan(hand)
    ranks = packed.rank_bytes(hand)
    return [
        Move(0, shape, size, 4 * rank + packed.SUITS_IN[ranks[rank]][-1])
        for shape, size, rank in plan_by_rank(packed.rank_counts(hand), kernel.rules.runs)
    ]


def suited_plan(hand: int) -> list[Move]:
    return partition(_FOLLOWING, hand)


def plan_by_rank(counts: bytes, runs: Runs) -> list[HeldPlay]:
    plays = []
    for start, line in lines(counts, runs):
        for stretch in line.split(b"\0"):
            plays += [
                HeldPlay(shape, size, (start + last) % RANKS) for shape, size, last in plan_stretch(stretch)
            ]
            start += len(stretch) + 1
    return plays


def lines(counts: bytes, runs: Runs) -> list[tuple[int, bytes]]:
    """The rank counts in the lines that runs may follow, each with its first rank."""
    match runs:
        case Runs.NO_TWOS:
            return [(0, counts[:-1]), (RANKS - 1, counts[-1:])]
        case Runs.TWO_ON_TOP:
            return [(0, counts)]
        case Runs.WRAP:
            gap = max(counts.find(0), 0)
            return [(gap, counts[gap:] + counts[:gap])]
    assert_never(runs)


@lru_cache(maxsize=1 << 11)
def plan_stretch(counts: bytes) -> tuple[HeldPlay, ...]:
    """The fewest plays for some consecutive ranks, which are numbered from 0."""
    hand = int.from_bytes(bytes(_CARDS[count] for count in counts), "little")
    return tuple(HeldPlay(move.shape, move.size, move.rank) for move in partition(_LINE, hand))
