"""Arrays of bytes with one column for each item of a batch: numpy is quickest along the last axis."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tienlen.engine.packed import SUITS_IN

Array = NDArray[Any]
# Rows of bytes, and how they become inputs: scaled by a float, or as one flag for each step that they reach.
Block = tuple[Array, float | tuple[int, ...]]

COUNT_IN = np.array([len(suits) for suits in SUITS_IN], np.uint8)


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


def assemble(blocks: list[Block]) -> Array:
    """A network's inputs. All blocks are converted in one go, since numpy charges by the call."""
    width = blocks[0][0].shape[-1]
    source, floor, mask, scale = _recipe(tuple([(rows.size // width, how) for rows, how in blocks]))
    values = np.concatenate([rows for rows, _ in blocks], axis=None, dtype=np.uint8, casting="unsafe")
    values = values.reshape(-1, width).take(source, axis=0)
    inputs: Array = ((values > floor) & ~mask | values & mask).astype(np.float32)
    inputs *= scale
    return inputs


@cache
def _recipe(layout: tuple[tuple[int, float | tuple[int, ...]], ...]) -> tuple[Array, Array, Array, Array]:
    """For each input: its row, the value that a flag must exceed, a mask that is 0 for flags, and a scale."""
    inputs: list[tuple[int, int, int, float]] = []
    first = 0
    for rows, how in layout:
        for row in range(first, first + rows):
            inputs += (
                [(row, step - 1, 0, 1) for step in how] if isinstance(how, tuple) else [(row, 0, 255, how)]
            )
        first += rows
    source, floor, mask, scale = np.array(inputs).T[:, :, None]
    return source[:, 0].astype(np.intp), floor.astype(np.uint8), mask.astype(np.uint8), scale.astype("f")
