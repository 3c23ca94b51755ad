"""Limits on stored values, for use in `Annotated`. A check returns the value, or raises ValueError."""

import json
from collections.abc import Callable
from typing import Annotated, Any

# Far above what the game writes, so that a file that is written back stays small enough to read.
MOST_ITEMS, LONGEST_TEXT, MOST_UNKNOWN_BYTES, LARGEST_NUMBER = 2000, 200, 100_000, 10**18
LONGEST_DEAL_TEXT = 20_000


def within(low: int, high: int) -> Callable[[int], int]:
    def check(value: int) -> int:
        if not low <= value <= high:
            raise ValueError(f"{value} is not from {low} to {high}")
        return value

    return check


def _small(keys: dict[str, Any]) -> dict[str, Any]:
    within(0, MOST_UNKNOWN_BYTES)(len(json.dumps(keys)))
    return keys


UnknownKeys = Annotated[dict[str, Any], _small]  # keys that this version does not know, to be written back
