"""Hand planning: the fewest plays that empty a hand.

No play crosses an empty rank, so a hand is cut there and each stretch of ranks is planned alone. There are
few distinct stretches, which makes this far quicker than planning whole hands.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, assert_never

from tienlen.engine import packed
from tienlen.engine.kernel import Kernel
from tienlen.engine.options import Runs
from tienlen.engine.packed import RANKS
from tienlen.engine.shapes import FOLLOWING_SETS, PAIR_RUN, RUN, SET, WINDOWS, Move

MOST_CARDS = 17  # exact planning is exponential, so a stretch with more cards is planned in two halves


class _Cut(NamedTuple):
    """One play, as what it takes from each of some consecutive ranks."""

    first: int
    ranks: int
    each: int  # a number of cards; where suits are followed, the cards themselves, as a rank's byte


class _Plan(NamedTuple):
    singles: int
    cuts: tuple[_Cut, ...]


def fewest_plays(kernel: Kernel, hand: int) -> tuple[int, int]:
    """The fewest plays that empty a packed hand, and the fewest singles among them."""
    plays = singles = 0
    for _, plan in _plans(kernel, hand):
        plays += len(plan.cuts)
        singles += plan.singles
    return plays, singles


def partition(kernel: Kernel, hand: int) -> list[Move]:
    """The hand split into its fewest plays, lowest first."""
    moves = []
    for start, plan in _plans(kernel, hand):
        for first, ranks, each in plan.cuts:
            cards = 0
            for at in range(start + first, start + first + ranks):
                rank = at % RANKS
                cards += each << 8 * rank if kernel.follows_suit else packed.weakest(hand, rank, each)
            size = packed.size(cards)
            moves.append(Move(cards, SET if ranks == 1 else size // ranks, size, packed.highest(cards)))
            hand -= cards
    return moves


def _plans(kernel: Kernel, hand: int) -> list[tuple[int, _Plan]]:
    """A plan for each stretch of the hand, with the rank that it starts at."""
    suited, runs = kernel.follows_suit, kernel.rules.runs
    line = packed.rank_bytes(hand) if suited else packed.rank_counts(hand)
    match runs:
        case Runs.NO_TWOS:
            plans = _stretches(line[:-1], suited)
            if suited and line[-1]:  # any 2s go together
                return [*plans, (RANKS - 1, _Plan(line[-1].bit_count() == 1, (_Cut(0, 1, line[-1]),)))]
            return plans + _stretches(line[-1:], suited, RANKS - 1)
        case Runs.TWO_ON_TOP:
            return _stretches(line, suited)
        case Runs.WRAP:
            return _around(line)
    assert_never(runs)


def _stretches(line: bytes, suited: bool, start: int = 0) -> list[tuple[int, _Plan]]:
    plans = []
    for stretch in line.split(b"\0"):
        if stretch:
            plans.append((start, _plan(stretch, suited)))
        start += len(stretch) + 1
    return plans


def _around(counts: bytes) -> list[tuple[int, _Plan]]:
    """Plan a hand whose runs may wrap, by cutting the ring of ranks at a rank with no cards."""
    gap = counts.find(0)
    if gap < 0 and sum(counts) <= MOST_CARDS:
        return [(0, _plan_ring(counts))]
    gap = max(gap, 0)
    return _stretches(counts[gap:] + counts[:gap], False, gap)


@lru_cache(maxsize=1 << 12)
def _plan(stretch: bytes, suited: bool) -> _Plan:
    if (sum(map(int.bit_count, stretch)) if suited else sum(stretch)) > MOST_CARDS:
        half = len(stretch) // 2
        return _joined([(0, _plan(stretch[:half], suited)), (half, _plan(stretch[half:], suited))])
    cuts = _suited_cuts(stretch) if suited else _cuts(stretch)
    return _best([[_alone(cut, suited), *_stretches(_less(stretch, cut), suited)] for cut in cuts])


@lru_cache(maxsize=1 << 8)
def _plan_ring(counts: bytes) -> _Plan:
    cuts = [cut for cut in _cuts(counts) if cut.ranks == 1]
    for width in (RUN, PAIR_RUN):
        for _, _, ranks in WINDOWS[Runs.WRAP][bytes(count >= width for count in counts)]:
            if ranks[0] == 0:
                first = next((rank for rank in ranks if (rank - 1) % RANKS not in ranks), 0)
                cuts.append(_Cut(first, len(ranks), width))
    return _best([[_alone(cut, False), *_around(_less(counts, cut))] for cut in cuts])


def _cuts(counts: bytes) -> Iterator[_Cut]:
    """The plays worth trying that take from the lowest rank."""
    yield _Cut(0, 1, min(counts[0], 4))
    if counts[0] == 5:  # a triple and a pair, rather than a quad and a single
        yield _Cut(0, 1, 3)
    for width in (RUN, PAIR_RUN):
        for ranks in range(3, len(counts) + 1):
            if min(counts[:ranks]) >= width:
                yield _Cut(0, ranks, width)


def _suited_cuts(stretch: bytes) -> Iterator[_Cut]:
    """The plays that take the lowest card."""
    lowest = stretch[0] & -stretch[0]
    yield from (_Cut(0, 1, move.cards) for move in FOLLOWING_SETS[0][stretch[0]] if move.cards & lowest)
    for ranks in range(3, len(stretch) + 1):
        if all(byte & lowest for byte in stretch[:ranks]):
            yield _Cut(0, ranks, lowest)


def _less(line: bytes, cut: _Cut) -> bytes:
    rest = bytearray(line)
    for at in range(cut.first, cut.first + cut.ranks):
        rest[at % RANKS] -= cut.each
    return bytes(rest)


def _alone(cut: _Cut, suited: bool) -> tuple[int, _Plan]:
    return 0, _Plan(cut.ranks * (cut.each.bit_count() if suited else cut.each) == 1, (cut,))


def _best(ways: list[list[tuple[int, _Plan]]]) -> _Plan:
    def cost(parts: list[tuple[int, _Plan]]) -> tuple[int, int]:
        return sum(len(plan.cuts) for _, plan in parts), sum(plan.singles for _, plan in parts)

    return _joined(min(ways, key=cost))


def _joined(parts: list[tuple[int, _Plan]]) -> _Plan:
    cuts = [_Cut(start + first, ranks, each) for start, plan in parts for first, ranks, each in plan.cuts]
    return _Plan(sum(plan.singles for _, plan in parts), tuple(cuts))
