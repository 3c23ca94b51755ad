"""What each rank of a hand does in the hand's fewest plays, one byte a rank."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import product

import numpy as np

from tienlen.bots.evaluator.arrays import Array, byte_sum, columns_of
from tienlen.bots.heuristic.hand_plan import HeldPlay, lines, plan_stretch, suited_plan
from tienlen.engine import packed
from tienlen.engine.options import Runs
from tienlen.engine.packed import RANKS
from tienlen.engine.shapes import RUN, SET

# Forms of play. A set's form is its size, and runs of six or more share one.
NO_FORM, SINGLE, PAIR, TRIPLE, QUAD, RUN_OF_3, RUN_OF_4, RUN_OF_5, LONG_RUN, PAIRS = range(10)
FORMS = 10
# A rank's code holds the size of its set, then the form of the run that it tops (less QUAD), then a flag.
SET_BITS, RUN_SHIFT, RUN_BITS, ANOTHER_PLAY = 7, 3, 7, 64

RUNS = tuple(Runs)
NO_TWOS = RUNS.index(Runs.NO_TWOS)


def form_of(shape: int, size: int) -> int:
    if shape == SET:
        return size
    return min(RUN_OF_3 + size - 3, LONG_RUN) if shape == RUN else PAIRS


def _codes(plays: Iterable[HeldPlay], ranks: int) -> bytes:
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


@lru_cache(maxsize=1 << 11)
def _hand_codes(key: bytes) -> bytes:
    """The key is a count for each rank, then the `runs` option."""
    parts = lines(key[:-1], RUNS[key[-1]])
    codes = b"".join([b"\0".join(map(_stretch_codes, line.split(b"\0"))) for _, line in parts])
    first_rank, _ = parts[0]
    return codes[RANKS - first_rank :] + codes[: RANKS - first_rank]


@lru_cache(maxsize=1 << 13)
def _suited_codes(ranks: bytes) -> bytes:
    plan = suited_plan(int.from_bytes(ranks, "little"))
    return _codes((HeldPlay(move.shape, move.size, move.rank) for move in plan), RANKS)


@cache
def _lone_rank_codes() -> Array:
    """By rank and packed byte, where suits are followed: the code of a rank that no run can reach."""
    table = np.zeros((RANKS, 256), np.uint8)
    for rank, byte in product(range(RANKS), range(256)):
        if byte == packed.distinct(byte):
            table[rank, byte] = _suited_codes(packed.rank_bytes(byte << 8 * rank))[rank]
    return table


def _each(codes_of: Callable[[bytes], bytes], keys: Array) -> Array:
    rows = keys.T.copy().view(f"V{len(keys)}").ravel().tolist()
    return columns_of(b"".join(map(codes_of, rows)), len(rows))


class PlanFeatures:
    """Many hands' fewest plays: at each rank, the set's size and the run's form."""

    def __init__(self, codes: Array) -> None:
        self.sets, self.runs = codes & SET_BITS, codes >> RUN_SHIFT & RUN_BITS
        self.plays = byte_sum(np.concatenate([self.sets, self.runs, codes & ANOTHER_PLAY]) > 0)

    @classmethod
    def by_rank(cls, counts: Array, runs: Array) -> "PlanFeatures":
        return cls(_each(_hand_codes, np.concatenate([counts, runs[None]])))

    @classmethod
    def in_suits(cls, hands: Array) -> "PlanFeatures":
        """Runs of one suit are rare, and only their ranks need planning, so few hands are new."""
        starts_run = (hands[:-3] & hands[1:-2] & hands[2:-1]) > 0
        in_run = np.zeros(hands.shape, bool)
        for step in range(3):
            in_run[step : step + len(starts_run)] |= starts_run
        alone = np.take_along_axis(_lone_rank_codes(), hands * ~in_run, axis=1)
        return cls(alone + _each(_suited_codes, hands * in_run))
