"""A quick outline of a hand's fewest plays, by rank and without suits.

Runs cannot cross an empty rank, so a hand is cut there and the engine plans each stretch alone. There are
few distinct stretches, which makes this far quicker than planning whole hands.
"""

from functools import lru_cache

from tienlen.engine import packed
from tienlen.engine.kernel import kernel_for
from tienlen.engine.options import Runs
from tienlen.engine.packed import RANKS
from tienlen.engine.partition import partition
from tienlen.engine.rules import Rules

Outline = tuple[int, int, int]  # a play's shape, its number of cards, and its last rank

MOST_CARDS = 17  # exact planning is exponential, so a set position's outsize stretch is halved
_LINE = kernel_for(Rules(players=8, runs=Runs.TWO_ON_TOP))  # any thirteen ranks in a line, with twins
_CARDS = [sum(packed.unit(card % 4) for card in range(count)) for count in range(9)]


@lru_cache(maxsize=1 << 11)
def stretch_plays(counts: bytes) -> tuple[Outline, ...]:
    if sum(counts) > MOST_CARDS:
        half = len(counts) // 2
        upper = ((shape, size, half + last) for shape, size, last in stretch_plays(counts[half:]))
        return *stretch_plays(counts[:half]), *upper
    hand = int.from_bytes(bytes(_CARDS[count] for count in counts), "little")
    return tuple((shape, size, top // 4) for _, shape, size, top in partition(_LINE, hand))


def ring_start(counts: bytes, runs: str) -> int:
    """Where to cut the ranks open: if runs wrap, at an empty one."""
    return max(counts.find(0), 0) if runs == "wrap" else 0


def outline(counts: bytes, runs: str) -> list[Outline]:
    rank = ring_start(counts, runs)
    line = counts[:-1] + b"\0" + counts[-1:] if runs == "no_twos" else counts[rank:] + counts[:rank]
    plays = []
    for stretch in line.split(b"\0"):
        for shape, size, last in stretch_plays(stretch):
            last += rank
            plays.append((shape, size, last % RANKS if runs == "wrap" else min(last, RANKS - 1)))
        rank += len(stretch) + 1
    return plays
