"""Who sits in a computer's seat."""

from collections.abc import Iterable
from dataclasses import dataclass

from tienlen.bots.characters import CAST, CHARACTERS
from tienlen.bots.levels import LEVEL_RATINGS, Level, level_nearest

# Who takes the seats where only levels are given, as in the daily deal and in saves of version 1.
REGULARS = ("lan", "minh", "hoa", "tuan", "mai", "dung", "linh", "khoa")
MOST_OPPONENTS = 7


@dataclass(frozen=True)
class Opponent:
    """A character's name and face, playing at a level or else `in_character`."""

    id: str
    level: Level = "normal"  # in character, it is the level nearest in strength
    in_character: bool = False

    def __post_init__(self) -> None:
        if self.id not in CHARACTERS:
            raise ValueError(f"an opponent's id is one of {CHARACTERS}, not {self.id!r}")
        if self.in_character:
            object.__setattr__(self, "level", level_nearest(self.rating))

    @property
    def name(self) -> str:
        return CAST[self.id].name

    @property
    def bot(self) -> str:
        """The level or character's id to give to `make_bot`."""
        return self.id if self.in_character else self.level

    @property
    def rating(self) -> int:
        return CAST[self.id].rating if self.in_character else LEVEL_RATINGS[self.level]


def as_themself(id: str) -> Opponent:
    return Opponent(id, in_character=True)


def opponents_at(levels: Iterable[Level]) -> tuple[Opponent, ...]:
    """The regulars, in their usual order, playing at these levels."""
    return tuple(map(Opponent, REGULARS, levels))


def opponents_near(rating: int) -> tuple[Opponent, ...]:
    """A full table of characters, the nearest to this rating first."""
    nearest = sorted(CHARACTERS, key=lambda id: abs(CAST[id].rating - rating))
    return tuple(map(as_themself, nearest[:MOST_OPPONENTS]))


def filled(opponents: Iterable[Opponent], seats: int = MOST_OPPONENTS) -> tuple[Opponent, ...]:
    """Fill the seats with different opponents: those given first, then any regulars who are free."""
    chosen: dict[str, Opponent] = {}
    for opponent in (*opponents, *map(Opponent, REGULARS)):
        chosen.setdefault(opponent.id, opponent)
    return tuple(chosen.values())[:seats]


FIRST_OPPONENTS = tuple(map(as_themself, CHARACTERS[:MOST_OPPONENTS]))
