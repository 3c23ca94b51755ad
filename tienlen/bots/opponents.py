"""Who sits in a computer's seat."""

from collections.abc import Iterable
from dataclasses import dataclass

from tienlen.bots.levels import Level

# Saves refer to these ids, so they never change.
NAMES = {
    "lan": "Lan",
    "minh": "Minh",
    "hoa": "Hoa",
    "tuan": "Tuấn",
    "mai": "Mai",
    "dung": "Dũng",
    "linh": "Linh",
    "khoa": "Khoa",
}
MOST_OPPONENTS = 7


@dataclass(frozen=True)
class Opponent:
    id: str
    level: Level = "normal"

    def __post_init__(self) -> None:
        if self.id not in NAMES:
            raise ValueError(f"an opponent's id is one of {tuple(NAMES)}, not {self.id!r}")

    @property
    def name(self) -> str:
        return NAMES[self.id]


def opponents_at(levels: Iterable[Level]) -> tuple[Opponent, ...]:
    """The regulars, in their usual order, playing at these levels."""
    return tuple(map(Opponent, NAMES, levels))


def filled(opponents: Iterable[Opponent], seats: int = MOST_OPPONENTS) -> tuple[Opponent, ...]:
    """So many different opponents: these first, then whichever regulars are free."""
    chosen: dict[str, Opponent] = {}
    for opponent in (*opponents, *map(Opponent, NAMES)):
        chosen.setdefault(opponent.id, opponent)
    return tuple(chosen.values())[:seats]
