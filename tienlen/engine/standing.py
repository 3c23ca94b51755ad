"""What a seat knows beyond its deal: how the match stands, and who the other players are."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from tienlen.engine.errors import as_integer, shown

MOST_SEATS = 8
LIMIT = 10**9  # on the size of any number in a standing


@dataclass(frozen=True)
class Standing:
    """How a match stands before this deal is scored, and what the seat needs from it.

    Seats are ranked by points and then by deals won. A shared place counts for both.
    """

    totals: tuple[int, ...]  # by seat
    deals_left: int = 0  # after this one
    top: int = 1  # the seat needs to finish among this many
    firsts: tuple[int, ...] = ()  # the deals that each seat has won; none if left out
    deals_won: int = 0  # the seat also needs this many in the whole match

    def __post_init__(self) -> None:
        totals = _by_seat("totals", self.totals, -LIMIT)
        if not 2 <= len(totals) <= MOST_SEATS:
            raise ValueError(f"totals must have a number for each of 2 to {MOST_SEATS} seats")
        firsts = _by_seat("firsts", self.firsts, 0) or (0,) * len(totals)
        if len(firsts) != len(totals):
            raise ValueError(f"firsts must have a number for each of the {len(totals)} seats in totals")
        checked = {
            "totals": totals,
            "firsts": firsts,
            "deals_left": _number("deals_left", self.deals_left, 0, LIMIT),
            "top": _number("top", self.top, 1, len(totals)),
            "deals_won": _number("deals_won", self.deals_won, 0, LIMIT),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)


class Situation(NamedTuple):
    """With the defaults, every rival plays as Hard does, and only this deal's points count."""

    players: tuple[str, ...] = ()  # by seat, a level or a character's id
    standing: Standing | None = None


def _number(name: str, value: object, least: int, most: int) -> int:
    number = as_integer(value)
    if number is None or not least <= number <= most:
        raise ValueError(f"{name} must be a whole number from {least:,} to {most:,}, not {shown(value)}")
    return number


def _by_seat(name: str, values: object, least: int) -> tuple[int, ...]:
    if not isinstance(values, Iterable) or isinstance(values, str | bytes | Mapping | set | frozenset):
        raise ValueError(f"{name} must be a list of whole numbers, by seat, not {shown(values)}")
    return tuple(_number(f"each of {name}", value, least, LIMIT) for value in islice(values, MOST_SEATS + 1))
