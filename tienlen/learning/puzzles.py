"""The shipped endings: all hands face up, go out first against any defence."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from tienlen.engine import Deal, Rules, parse_cards
from tienlen.resources import asset_bytes


@dataclass(frozen=True)
class Puzzle:
    id: str  # saved progress refers to it, so it never changes
    difficulty: int  # 1 to 3
    deal: Deal  # with PLAYER to act, perhaps after some moves of the trick in progress


def read_puzzle(record: dict[str, Any]) -> Puzzle:
    hands = [parse_cards(hand) for hand in record["hands"]]
    deal = Deal.start(Rules(players=len(hands)), hands, record["leader"])
    return Puzzle(record["id"], record["difficulty"], deal.after(map(parse_cards, record["moves"])))


@cache
def load_puzzles() -> tuple[Puzzle, ...]:
    """Every puzzle, easiest first."""
    return tuple(map(read_puzzle, json.loads(asset_bytes("puzzles.json"))))
