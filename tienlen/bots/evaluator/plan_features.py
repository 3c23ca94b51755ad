"""What each rank of a hand does in the hand's fewest plays, one byte a rank."""

from functools import lru_cache

import numpy as np

from tienlen.bots.evaluator.arrays import Array, byte_sum, columns_of
from tienlen.bots.heuristic.hand_plan import ring_start, stretch_plays
from tienlen.engine import packed
from tienlen.engine.rules import CHOICES
from tienlen.engine.shapes import RUN, SET

# Forms of play. A set's form is its size, and runs of six or more share one.
NO_FORM, SINGLE, PAIR, TRIPLE, QUAD, RUN_OF_3, RUN_OF_4, RUN_OF_5, LONG_RUN, PAIRS = range(10)
FORMS = 10
# A role holds the size of the rank's set, then the form of the run that it tops (less QUAD), then a flag.
SET_BITS, RUN_SHIFT, RUN_BITS, ANOTHER_PLAY = 7, 3, 7, 64

NO_TWOS = CHOICES["runs"].index("no_twos")


def form_of(shape: int, size: int) -> int:
    if shape == SET:
        return size
    return min(RUN_OF_3 + size - 3, LONG_RUN) if shape == RUN else PAIRS


@lru_cache(maxsize=1 << 12)
def _stretch_roles(counts: bytes) -> bytes:
    roles = bytearray(len(counts))
    for shape, size, rank in stretch_plays(counts):
        shift = 0 if shape == SET else RUN_SHIFT
        if roles[rank] >> shift & RUN_BITS:
            roles[rank] |= ANOTHER_PLAY
        else:
            roles[rank] |= size if shape == SET else form_of(shape, size) - QUAD << shift
    return bytes(roles)


def _line_roles(counts: bytes) -> bytes:
    return b"\0".join(map(_stretch_roles, counts.split(b"\0")))


@lru_cache(maxsize=1 << 13)
def _roles_of(key: bytes) -> bytes:
    """The key is a hand's count at each rank, then the index of its `runs` option."""
    counts, runs = key[:-1], key[-1]
    if runs == NO_TWOS:
        return _line_roles(counts[:-1]) + _stretch_roles(counts[-1:])
    gap = ring_start(counts, CHOICES["runs"][runs])
    roles = _line_roles(counts[gap:] + counts[:gap])
    return roles[packed.RANKS - gap :] + roles[: packed.RANKS - gap]


class PlanFeatures:
    """Many hands' fewest plays, from their rank counts: at each rank, the set's size and the run's form."""

    def __init__(self, counts: Array, runs: Array) -> None:
        keys = np.concatenate([counts, runs[None]]).T.copy().view(f"V{packed.RANKS + 1}")
        roles = columns_of(b"".join(map(_roles_of, keys.ravel().tolist())), len(runs))
        self.sets, self.runs = roles & SET_BITS, roles >> RUN_SHIFT & RUN_BITS
        self.plays = byte_sum(np.concatenate([self.sets, self.runs, roles & ANOTHER_PLAY]) > 0)
