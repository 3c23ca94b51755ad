"""Who sits in a computer's seat."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from statistics import fmean

from tienlen.bots.characters import CAST, CHARACTERS
from tienlen.bots.levels import LEVEL_RATINGS, Level, level_nearest

# They play exactly as Normal does, in the daily deal and wherever nobody was chosen. Saves use these ids.
NEIGHBOURS = {"sau": "Cô Sáu", "loc": "Anh Lộc", "yen": "Chị Yến"}
# Whose faces the levels have, seat by seat, in a save of version 1.
REGULARS = ("lan", "minh", "hoa", "tuan", "mai", "dung", "linh", "khoa")
MOST_OPPONENTS = 7


@dataclass(frozen=True)
class Opponent:
    """A character or a neighbour. Only in a match saved by an older release is one not `in_character`."""

    id: str
    level: Level = "normal"  # in character, it is the level nearest in strength
    in_character: bool = False

    def __post_init__(self) -> None:
        if self.id in NEIGHBOURS:
            object.__setattr__(self, "level", "normal")
            object.__setattr__(self, "in_character", True)
        elif self.id not in CAST:
            raise ValueError(f"an opponent's id is one of {(*CAST, *NEIGHBOURS)}, not {self.id!r}")
        elif self.in_character:
            object.__setattr__(self, "level", level_nearest(self.rating))

    @property
    def name(self) -> str:
        return NEIGHBOURS.get(self.id) or CAST[self.id].name

    @property
    def bot(self) -> str:
        """The level or character's id to give to `make_bot`."""
        return self.id if self.in_character and self.id in CAST else self.level

    @property
    def rating(self) -> int:
        return CAST[self.id].rating if self.bot in CAST else LEVEL_RATINGS[self.level]


@cache
def as_themself(id: str) -> Opponent:
    return Opponent(id, in_character=True)


def filled(opponents: Iterable[Opponent], seats: int = MOST_OPPONENTS) -> tuple[Opponent, ...]:
    """Fill the seats with different people: those given, then neighbours, then the gentlest characters."""
    chosen: dict[str, Opponent] = {}
    for opponent in (*opponents, *map(as_themself, (*NEIGHBOURS, *CHARACTERS))):
        chosen.setdefault(opponent.id, opponent)
    return tuple(chosen.values())[:seats]


def as_characters(opponents: Iterable[Opponent], seats: int = MOST_OPPONENTS) -> tuple[Opponent, ...]:
    """Fill the seats with different characters, each playing as themself.

    A character keeps their seat. A level gives way to the nearest free character in strength, and
    an empty seat goes to the one nearest the table's mean.
    """
    given = list(opponents)[:seats]
    kept = {each.id: at for at, each in reversed(list(enumerate(given))) if each.bot in CAST}
    ratings = [each.rating for each in given]
    ratings += [round(fmean(ratings or [0]))] * (seats - len(given))
    ids = {at: id for id, at in kept.items()}
    for at, rating in enumerate(ratings):
        if at not in ids:
            free = {id: abs(CAST[id].rating - rating) for id in CHARACTERS if id not in ids.values()}
            ids[at] = min(free, key=free.__getitem__)
    return tuple(as_themself(ids[at]) for at in range(seats))


def _company(*ids: str) -> tuple[Opponent, ...]:
    return as_characters(map(as_themself, ids))


# Ready-made tables, weakest first. A table of four seats the three who are named.
COMPANIES = {
    "gentle": _company("na", "bay", "minh"),
    "steady": _company("hoa", "tu", "khoa"),
    "sharp": _company("lan", "tuan", "mai"),
    "fierce": _company("linh", "tam", "dung"),
}
FIRST_OPPONENTS = COMPANIES["gentle"]


def company_near(rating: float) -> str:
    """The company whose first three are nearest to this rating."""
    return min(COMPANIES, key=lambda id: abs(fmean(each.rating for each in COMPANIES[id][:3]) - rating))
