"""Running tallies, whose size does not grow with the number of deals."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from itertools import product, zip_longest
from typing import Annotated

from tienlen.engine.rules import Rules
from tienlen.storage.codec import within
from tienlen.storage.records import FinishedDeal

Count = Annotated[int, within(0, 10**15)]
ANY = "*"
RECENT_FORM = 30


@dataclass(frozen=True)
class Tally:
    deals: Count = 0
    wins: Count = 0
    places: tuple[Count, ...] = ()  # how often first, second and so on
    streak: Count = 0
    best_streak: Count = 0
    form: str = ""  # the latest places, oldest first: a digit from 1, or "-" for no place

    def after(self, place: int | None) -> "Tally":
        streak = self.streak + 1 if place == 0 else 0
        added = () if place is None else (0,) * place + (1,)
        return Tally(
            self.deals + 1,
            self.wins + (place == 0),
            tuple(map(sum, zip_longest(self.places, added, fillvalue=0))),
            streak,
            max(self.best_streak, streak),
            (self.form + ("-" if place is None else str(place + 1)))[-RECENT_FORM:],
        )


@lru_cache(maxsize=64)
def rules_name(rules: Rules) -> str:
    """The preset that these rules are, or "house". Table size and the four-2s switch do not count."""
    for name in ("standard", "southern", "classic"):
        preset = Rules.preset(name, players=rules.players)
        if rules.with_four_twos(False) == preset.with_four_twos(False):
            return name
    return "house"


def tally_key(assisted: bool, rules: str = ANY, players: str = ANY, level: str = ANY) -> str:
    return "/".join(("assisted" if assisted else "unassisted", rules, players, level))


def _keys(deal: FinishedDeal) -> Iterable[str]:
    # Streaks cannot be added up afterwards, so every filter that shows this deal has its own tally.
    rules, levels = deal.deal.rules, {opponent.level for opponent in deal.opponents}
    level = levels.pop() if len(levels) == 1 else "mixed"
    for parts in product((ANY, rules_name(rules)), (ANY, str(rules.players)), (ANY, level)):
        yield tally_key(deal.assisted, *parts)


def tallied(tallies: dict[str, Tally], deal: FinishedDeal) -> dict[str, Tally]:
    return tallies | {key: tallies.get(key, Tally()).after(deal.place) for key in _keys(deal)}


@dataclass(frozen=True)
class DailyRecord:
    day: date | None = None  # of the latest first try that was finished
    place: Annotated[int, within(0, 3)] = 0
    streak: Count = 0  # days in a row, up to `day`
    best_streak: Count = 0

    def has_played(self, day: date) -> bool:
        # Flying east to west can bring yesterday back; a clock that was far wrong must not lock days out.
        return self.day is not None and 0 <= (self.day - day).days <= 1

    def streak_on(self, today: date) -> int:
        return self.streak if self.day and abs((today - self.day).days) <= 1 else 0

    def after(self, day: date, place: int) -> "DailyRecord":
        if self.has_played(day):
            return self
        streak = self.streak_on(day) + 1
        return replace(self, day=day, place=place, streak=streak, best_streak=max(self.best_streak, streak))
