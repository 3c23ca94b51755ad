"""Running tallies, whose size does not grow with the number of deals."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product, zip_longest
from statistics import fmean
from typing import Annotated

from tienlen.bots.opponents import company_near
from tienlen.engine.games import game_of
from tienlen.storage.limits import within
from tienlen.storage.records import Placing

Count = Annotated[int, within(0, 10**15)]
ANY = "*"
RECENT_FORM = 30
# A table's strength is that of the nearest company. Its keys are the levels' names, as in every earlier save.
COMPANY_KEYS = {"gentle": "easy", "steady": "normal", "sharp": "hard", "fierce": "master"}


def _marks_only(form: str) -> str:
    return "".join(mark for mark in form if mark in "12345678-")[-RECENT_FORM:]


@dataclass(frozen=True)
class Tally:
    deals: Count = 0
    wins: Count = 0
    places: tuple[Count, ...] = ()  # how often first, second and so on
    streak: Count = 0
    best_streak: Count = 0
    form: Annotated[str, _marks_only] = ""  # the latest places, oldest first: from 1, or "-" for no place

    def after(self, place: int | None, keeps_streak: bool = False) -> "Tally":
        streak = self.streak if keeps_streak else self.streak + 1 if place == 0 else 0
        added = () if place is None else (0,) * place + (1,)
        return Tally(
            self.deals + 1,
            self.wins + (place == 0),
            tuple(map(sum, zip_longest(self.places, added, fillvalue=0))),
            streak,
            max(self.best_streak, streak),
            (self.form + ("-" if place is None else str(place + 1)))[-RECENT_FORM:],
        )


@dataclass(frozen=True)
class HeadToHead:
    """The player's record against one opponent."""

    deals: Count = 0
    ahead: Count = 0  # the deals in which the player finished ahead


def with_head_to_heads(records: dict[str, HeadToHead], placing: Placing) -> dict[str, HeadToHead]:
    """A level behind a character's face, in an older release's match, is not that character."""
    records = dict(records)
    for opponent in (each for each in placing.opponents if each.in_character and not placing.chosen):
        before = records.get(opponent.id, HeadToHead())
        records[opponent.id] = HeadToHead(before.deals + 1, before.ahead + (opponent.id in placing.ahead_of))
    return records


def tally_key(assisted: bool, rules: str = ANY, players: str = ANY, level: str = ANY) -> str:
    return "/".join(("assisted" if assisted else "unassisted", rules, players, level))


def _keys(placing: Placing) -> Iterable[str]:
    # Streaks cannot be added up afterwards, so every filter that shows this deal has its own tally.
    rules, level = placing.rules, COMPANY_KEYS[company_near(fmean(each.rating for each in placing.opponents))]
    for parts in product((ANY, placing.set_id or game_of(rules)), (ANY, str(rules.players)), (ANY, level)):
        yield tally_key(placing.assisted, *parts)


def tallied(tallies: dict[str, Tally], placing: Placing) -> dict[str, Tally]:
    return tallies | {
        key: tallies.get(key, Tally()).after(placing.place, placing.chosen) for key in _keys(placing)
    }
