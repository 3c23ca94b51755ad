"""The shapes that cards can form, and the tables that find them in a packed hand."""

from functools import cache
from itertools import combinations
from typing import NamedTuple, assert_never

from tienlen.engine import packed
from tienlen.engine.options import Runs
from tienlen.engine.packed import RANKS, SUITS_IN

SET, RUN, PAIR_RUN = 0, 1, 2  # a run's shape is also how many cards it takes from each rank

Form = tuple[int, int]  # a shape and a number of cards
SINGLE, PAIR, TRIPLE, QUAD = (SET, 1), (SET, 2), (SET, 3), (SET, 4)
THREE_PAIRS, FOUR_PAIRS = (PAIR_RUN, 6), (PAIR_RUN, 8)


class Move(NamedTuple):
    """A combination as the kernel sees it."""

    cards: int  # packed
    shape: int
    size: int
    top: int  # the top card's strength

    @property
    def form(self) -> Form:
        return self.shape, self.size

    @property
    def rank(self) -> int:
        """The top card's rank, from 0 for the weakest."""
        return self.top >> 2


# Consecutive ranks: a mask over all but the top one, the top rank, and every rank, lowest first.
Window = tuple[int, int, tuple[int, ...]]


class _Sets(dict[int, list[Move]]):
    """The sets of some sizes that one rank's byte holds, worked out on first use."""

    def __init__(self, rank: int, sizes: tuple[int, ...], above: int = -1, mixed_pairs: bool = True) -> None:
        self.rank, self.sizes, self.above, self.mixed_pairs = rank, sizes, above, mixed_pairs

    def __missing__(self, byte: int) -> list[Move]:
        self[byte] = [
            Move(sum(1 << 8 * self.rank + 2 * suit for suit in suits), SET, count, 4 * self.rank + suits[-1])
            for count in self.sizes
            for suits in sorted(set(combinations(SUITS_IN[byte], count)), key=lambda suits: suits[::-1])
            if 4 * self.rank + suits[-1] > self.above
            and (self.mixed_pairs or count != 2 or suits[0] // 2 == suits[1] // 2)
        ]
        return self[byte]


ALL_SETS = [_Sets(rank, (1, 2, 3, 4)) for rank in range(RANKS)]
# Where suits are followed, a pair is of one colour unless it is of 2s.
FOLLOWING_SETS = [_Sets(rank, (1, 2, 3, 4), mixed_pairs=rank == RANKS - 1) for rank in range(RANKS)]
SETS_OF_SIZE = {count: [_Sets(rank, (count,)) for rank in range(RANKS)] for count in (1, 2, 3, 4)}


@cache
def sets_above(count: int, top: int) -> list[tuple[int, _Sets]]:
    """Each rank that can hold a set of this size with a higher top card, and its table."""
    rank = top + 1 >> 2
    higher = list(enumerate(SETS_OF_SIZE[count]))[rank + 1 :]
    return [(rank, _Sets(rank, (count,), top)), *higher] if rank < RANKS else []


# Tables for bytes.translate, by run shape: whether a rank has enough cards, and its cheapest ones.
ENOUGH = {shape: bytes(len(suits) >= shape for suits in SUITS_IN) for shape in (RUN, PAIR_RUN)}
CHEAPEST = {
    shape: bytes(sum(1 << 2 * suit for suit in suits[:shape]) & 0xFF for suits in SUITS_IN)
    for shape in (RUN, PAIR_RUN)
}
OF_SUIT = [bytes(suit in suits for suits in SUITS_IN) for suit in range(4)]  # whether a rank has each suit


@cache
def _windows_from(start: int, longest: int) -> tuple[Window, ...]:
    stretches = [sorted((start + step) % RANKS for step in range(n)) for n in range(3, longest + 1)]
    return tuple((sum(0xFF << 8 * rank for rank in s[:-1]), s[-1], tuple(s)) for s in stretches)


def _find_windows(present: bytes, runs: Runs) -> tuple[Window, ...]:
    match runs:
        case Runs.NO_TWOS:
            line = present[:-1] + b"\0"
        case Runs.TWO_ON_TOP:
            line = present + b"\0"
        case Runs.WRAP:
            line = present * 2 + b"\0"
        case _:
            assert_never(runs)
    found: tuple[Window, ...] = ()
    start = line.find(b"\1\1\1")
    while 0 <= start < RANKS:
        # The whole ring is one run, wherever it starts.
        found += _windows_from(start, min(line.index(0, start) - start, RANKS - bool(start)))
        start = line.find(b"\1\1\1", start + 1)
    return found


class _Windows(dict[bytes, tuple[Window, ...]]):
    """By which ranks are present, every stretch of three or more of them; worked out on first use."""

    def __init__(self, runs: Runs) -> None:
        self.runs = runs

    def __missing__(self, present: bytes) -> tuple[Window, ...]:
        found = self[present] = _find_windows(present, self.runs)
        return found


WINDOWS = {runs: _Windows(runs) for runs in Runs}  # each grows to 8,192 keys at most


def combination(cards: int, runs: Runs) -> Move | None:
    """What these packed cards form, if their suits do not matter."""
    counts = packed.rank_counts(cards)
    total, ranks = sum(counts), RANKS - counts.count(0)
    if ranks == 1:
        return Move(cards, SET, total, packed.highest(cards)) if total <= 4 else None
    shape = max(counts)
    if shape in (RUN, PAIR_RUN) and total == shape * ranks:
        present = packed.rank_bytes(cards).translate(ENOUGH[shape])
        if any(len(stretch) == ranks for _, _, stretch in WINDOWS[runs][present]):
            return Move(cards, shape, total, packed.highest(cards))
    return None
