"""A network's inputs, built from named blocks. A block's offset follows from the blocks before it."""

from functools import cache
from typing import NamedTuple

import numpy as np

from tienlen.bots.evaluator.arrays import Array

# How a byte becomes inputs: scaled by a float, or as one flag for each of these steps that it reaches.
Encoding = float | tuple[int, ...]
Blocks = dict[str, tuple[Array, Encoding]]  # by name: rows of bytes, with one column for each item


class _Recipe(NamedTuple):
    """One row for each input."""

    source: Array  # the row of bytes that it comes from
    floor: Array  # the value that a flag must exceed
    mask: Array  # 0 for a flag
    scale: Array


def assemble(blocks: Blocks) -> Array:
    """Convert the blocks into the network's inputs, all at once, since each numpy call has a fixed cost."""
    arrays = [rows for rows, _ in blocks.values()]
    width = arrays[0].shape[-1]
    recipe = _recipe(tuple([(rows.size // width, encoding) for rows, encoding in blocks.values()]))
    values = np.concatenate(arrays, axis=None, dtype=np.uint8, casting="unsafe")
    values = values.reshape(-1, width).take(recipe.source, axis=0)
    inputs: Array = ((values > recipe.floor) & ~recipe.mask | values & recipe.mask).astype(np.float32)
    inputs *= recipe.scale
    return inputs


def describe(blocks: Blocks) -> list[str]:
    """One line for each block, in order: its name, its size and its encoding."""
    return [
        f"{name}, {rows.size // rows.shape[-1]} rows, "
        + (f"flags at {list(encoding)}" if isinstance(encoding, tuple) else f"times {encoding:.4g}")
        for name, (rows, encoding) in blocks.items()
    ]


@cache
def _recipe(layout: tuple[tuple[int, Encoding], ...]) -> _Recipe:
    inputs: list[tuple[int, int, int, float]] = []
    first = 0
    for rows, encoding in layout:
        for row in range(first, first + rows):
            if isinstance(encoding, tuple):
                inputs += [(row, step - 1, 0, 1) for step in encoding]
            else:
                inputs.append((row, 0, 255, encoding))
        first += rows
    source, floor, mask, scale = np.array(inputs).T[:, :, None]
    return _Recipe(
        source[:, 0].astype(np.intp), floor.astype(np.uint8), mask.astype(np.uint8), scale.astype(np.float32)
    )
