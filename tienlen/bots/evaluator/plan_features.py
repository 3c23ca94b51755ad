"""What each rank of a hand does in the hand's fewest plays, one byte a rank."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from tienlen.bots.evaluator.arrays import Array, byte_sum, columns_of
from tienlen.bots.heuristic.hand_plan import PlannedPlay, lines, plan_stretch, suited_plan
from tienlen.engine.options import Runs
from tienlen.engine.packed import RANKS
from tienlen.engine.shapes import RUN, SET

# Forms of play. A set's form is its size, and runs of six or more share one.
NO_FORM, SINGLE, PAIR, TRIPLE, QUAD, RUN_OF_3, RUN_OF_4, RUN_OF_5, LONG_RUN, PAIRS = range(10)
FORMS = 10
# A rank's code holds the size of its set, then the form of the run that it tops (less QUAD), then a flag.
SET_BITS, RUN_SHIFT, RUN_BITS, ANOTHER_PLAY = 7, 3, 7, 64

# How a hand is planned: by ranks, under one of these `runs` options, or else in suits.
RUNS = tuple(Runs)
NO_TWOS, IN_SUITS = RUNS.index(Runs.NO_TWOS), len(RUNS)


def form_of(shape: int, size: int) -> int:
    if shape == SET:
        return size
    return min(RUN_OF_3 + size - 3, LONG_RUN) if shape == RUN else PAIRS


def _codes(plays: Iterable[PlannedPlay], ranks: int) -> bytes:
    codes = bytearray(ranks)
    for shape, size, rank in plays:
        shift = 0 if shape == SET else RUN_SHIFT
        if codes[rank] >> shift & RUN_BITS:
            codes[rank] |= ANOTHER_PLAY
        else:
            codes[rank] |= size if shape == SET else form_of(shape, size) - QUAD << shift
    return bytes(codes)


@lru_cache(maxsize=1 << 12)
def _stretch_codes(counts: bytes) -> bytes:
    return _codes(plan_stretch(counts), len(counts))


@lru_cache(maxsize=1 << 13)
def _hand_codes(key: bytes) -> bytes:
    """The key is a byte for each rank, then how the hand is planned."""
    ranks, planning = key[:-1], key[-1]
    if planning == IN_SUITS:
        plan = suited_plan(int.from_bytes(ranks, "little"))
        return _codes((PlannedPlay(move.shape, move.size, move.rank) for move in plan), RANKS)
    parts = lines(ranks, RUNS[planning])
    codes = b"".join([b"\0".join(map(_stretch_codes, line.split(b"\0"))) for _, line in parts])
    first_rank, _ = parts[0]
    return codes[RANKS - first_rank :] + codes[: RANKS - first_rank]


class PlanFeatures:
    """Many hands' fewest plays: at each rank, the set's size and the run's form.

    `ranks` holds the counts of a hand's cards, or the packed cards themselves if `planning` is IN_SUITS.
    """

    def __init__(self, ranks: Array, planning: Array) -> None:
        keys = np.concatenate([ranks, planning[None]]).T.copy().view(f"V{RANKS + 1}")
        codes = columns_of(b"".join(map(_hand_codes, keys.ravel().tolist())), len(planning))
        self.sets, self.runs = codes & SET_BITS, codes >> RUN_SHIFT & RUN_BITS
        self.plays = byte_sum(np.concatenate([self.sets, self.runs, codes & ANOTHER_PLAY]) > 0)
