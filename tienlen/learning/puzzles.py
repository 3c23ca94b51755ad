"""The shipped endings: all hands face up, go out first against any defence."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from tienlen.engine import Deal
from tienlen.resources import asset_bytes


@dataclass(frozen=True)
class Puzzle:
    id: str  # saved progress refers to it, so it never changes
    difficulty: int  # 1 to 3
    deal: Deal  # with PLAYER to act, perhaps after some moves of the trick in progress


def read_puzzle(record: dict[str, Any]) -> Puzzle:
    return Puzzle(record["id"], record["difficulty"], Deal.from_text(record["deal"]))


@cache
def load_puzzles() -> tuple[Puzzle, ...]:
    """Every puzzle, easiest first."""
    return tuple(map(read_puzzle, json.loads(asset_bytes("puzzles.json"))))
