"""Arrays of bytes with one column for each item of a batch: numpy is quickest along the last axis."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tienlen.engine.packed import SUITS_IN

Array = NDArray[Any]

COUNT_IN = np.array([len(suits) for suits in SUITS_IN], np.uint8)  # by a packed rank's byte


def by_suit(packed_ranks: Array) -> Array:
    """Splits each rank's byte into a count for each suit, on a new second axis."""
    shifts = np.arange(0, 8, 2, dtype=np.uint8).reshape(4, *[1] * (packed_ranks.ndim - 1))
    counts: Array = packed_ranks[:, None] >> shifts & 3
    return counts


class RecordLayout:
    """Hands out the offsets in a record of bytes, in order, so that none is numbered by hand."""

    def __init__(self) -> None:
        self.size = 0

    def byte(self) -> int:
        return int(self.field(1).start)

    def field(self, size: int) -> slice:
        self.size += size
        return slice(self.size - size, self.size)


def through(first: int, last: int) -> slice:
    """Neighbouring bytes of a record, both ends included."""
    return slice(first, last + 1)


def columns_of(data: bytes, count: int) -> Array:
    return np.ascontiguousarray(np.frombuffer(data, np.uint8).reshape(count, -1).T)


def byte_sum(rows: Array, axis: int = 0) -> Array:
    total: Array = np.add.reduce(rows.view(np.uint8), axis, np.uint8)
    return total


def running_total(rows: Array) -> Array:
    """A cumulative sum down the first axis; `cumsum` is slow on wide arrays, and a loop on narrow ones."""
    if rows.shape[-1] < 256:
        return np.add.accumulate(rows.view(np.uint8), 0, np.uint8)
    totals = rows.astype(np.uint8)
    for row in range(1, len(totals)):
        totals[row] += totals[row - 1]
    return totals
