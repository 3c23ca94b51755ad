"""The fewest plays that empty a hand."""

from collections.abc import Iterator
from functools import lru_cache

from tienlen.engine import packed
from tienlen.engine.kernel import Kernel
from tienlen.engine.shapes import PAIR_RUN, RUN, Move, windows

_AT_LEAST = {width: bytes(count >= width for count in range(256)) for width in (RUN, PAIR_RUN)}


def _ways_to_shed_lowest(counts: bytes, runs: str) -> Iterator[tuple[bytes, bool]]:
    """What is left after each play that takes from the lowest rank, and whether it was a single."""
    low = len(counts) - len(counts.lstrip(b"\0"))
    yield counts[:low] + bytes([max(counts[low] - 4, 0)]) + counts[low + 1 :], counts[low] == 1
    if counts[low] == 5:  # a triple and a pair, rather than a quad and a single
        yield counts[:low] + b"\2" + counts[low + 1 :], False
    for width, table in _AT_LEAST.items():
        for _, _, ranks in windows(counts.translate(table), runs):
            if ranks[0] == low:
                rest = bytearray(counts)
                for rank in ranks:
                    rest[rank] -= width
                yield bytes(rest), False


@lru_cache(maxsize=1 << 12)
def fewest_plays_of_counts(counts: bytes, runs: str) -> tuple[int, int]:
    """The fewest plays that empty a hand with these rank counts, and the fewest singles among them."""
    options = []
    if any(counts):
        for rest, single in _ways_to_shed_lowest(counts, runs):
            plays, singles = fewest_plays_of_counts(rest, runs)
            options.append((plays + 1, singles + single))
    return min(options, default=(0, 0))


def fewest_plays(kernel: Kernel, hand: int) -> tuple[int, int]:
    return fewest_plays_of_counts(packed.rank_counts(hand), kernel.rules.runs)


def partition(kernel: Kernel, hand: int) -> list[Move]:
    """The hand cut into its fewest plays, lowest first."""
    moves, runs = [], kernel.rules.runs
    while hand:
        counts = packed.rank_counts(hand)
        plays, singles = fewest_plays_of_counts(counts, runs)
        rest = next(
            rest
            for rest, single in _ways_to_shed_lowest(counts, runs)
            if fewest_plays_of_counts(rest, runs) == (plays - 1, singles - single)
        )
        cards = sum(
            packed.unit(4 * rank + suit)
            for rank, byte in enumerate(packed.rank_bytes(hand))
            for suit in packed.SUITS_IN[byte][: counts[rank] - rest[rank]]
        )
        move = kernel.classify(cards)
        assert move is not None
        moves.append(move)
        hand -= cards
    return moves
