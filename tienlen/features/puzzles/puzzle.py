"""The shipped endings: all hands face up, go out first against any defence."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

from tienlen.engine import Deal
from tienlen.resources import asset_bytes

DIFFICULTIES = (1, 2, 3)


class Theme(StrEnum):
    ORDER = "order"
    SPLITTING = "splitting"
    BLOCKING = "blocking"
    PASSING = "passing"
    CHOPS = "chops"


class Game(StrEnum):
    """The preset whose rules of play apply."""

    STANDARD = "standard"
    SOUTHERN = "southern"
    NORTHERN = "northern"


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str  # saved progress refers to it, so it never changes
    number: int  # its place in the file, from 1
    difficulty: int
    rating: int  # a player with the same rating should solve it one time in two
    theme: Theme
    game: Game
    text: str  # read only when it is played: reading them all would stall a frame

    @property
    def deal(self) -> Deal:
        """With PLAYER to act, perhaps after some moves of the trick in progress."""
        return Deal.from_text(self.text)


def read_puzzles(records: Iterable[dict[str, Any]]) -> tuple[Puzzle, ...]:
    return tuple(
        Puzzle(
            each["id"],
            number,
            each["difficulty"],
            each["rating"],
            Theme(each["theme"]),
            Game(each["game"]),
            each["deal"],
        )
        for number, each in enumerate(records, 1)
    )


@cache
def load_puzzles() -> tuple[Puzzle, ...]:
    return read_puzzles(json.loads(asset_bytes("puzzles.json")))


@cache
def shelf(theme: Theme, difficulty: int) -> tuple[Puzzle, ...]:
    return tuple(each for each in load_puzzles() if each.theme is theme and each.difficulty == difficulty)
