"""The days on which the daily deal was played, and the streak that they make."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Final, Literal, get_args

from tienlen.engine.rules import Rules
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.settings import Name
from tienlen.storage.statistics import Count

KEPT_DAYS = 400
LATE_DAYS = 365  # how far back a day can be played; fewer than are kept, so that none gets a second try
UNPLACED: Final = "unplaced"  # not the winner, in a game where only the winner has a place
Place = Literal[0, 1, 2, 3, "unplaced"]
PLACES: tuple[Place, ...] = get_args(Place)  # best first
# Saved as only the options that are not Standard's. The function just makes it a type of its own for cattrs.
BriefRules = Annotated[Rules, lambda rules: rules]
_STANDARD = RuleSet(Rules())


def as_place(place: int | None) -> Place:
    return UNPLACED if place is None else PLACES[place]


@dataclass(frozen=True)
class PlayedDay:
    day: date
    place: Place | None = None  # None if the save has lost it
    streak: Count = 0  # days in a row up to this one, so that a streak can outlast the days that are kept
    par: Place | None = None  # Master's place with the same cards and rules, once that is worked out
    rules: BriefRules = _STANDARD.rules
    set_id: str = ""
    set_name: Name = ""
    is_late: bool = False  # played on a later day, and so outside every streak


@dataclass(frozen=True)
class DailyRecord:
    """The days played. They may be out of order, after a wrong clock or a change of time zone."""

    days: tuple[PlayedDay, ...] = ()  # in the order of play
    best_streak: Count = 0

    def place_on(self, day: date) -> Place | None:
        return next((played.place for played in self.days if played.day == day), None)

    def par_on(self, day: date) -> Place | None:
        return next((played.par for played in self.days if played.day == day), None)

    def rules_on(self, day: date) -> RuleSet | None:
        found = (RuleSet(each.rules, each.set_id, each.set_name) for each in self.days if each.day == day)
        return next(found, None)

    def is_late(self, day: date) -> bool:
        return any(played.is_late for played in self.days if played.day == day)

    def with_par(self, day: date, par: Place) -> "DailyRecord":
        days = (replace(played, par=par) if played.day == day else played for played in self.days)
        return replace(self, days=tuple(days))

    def has_played(self, day: date) -> bool:
        return any(0 <= (played.day - day).days < max(1, played.streak) for played in self.days)

    def streak_on(self, today: date) -> int:
        """Yesterday's streak still stands until today is over."""
        streaks, last = self._streaks(), today.toordinal()
        while last + 1 in streaks:
            last += 1
        return streaks.get(last, streaks.get(last - 1, 0))

    def streak_up_to(self, day: date) -> int:
        """The streak as it stood when that day had been played."""
        return self._streaks().get(day.toordinal(), 0)

    def after(self, day: date, place: Place, under: RuleSet = _STANDARD) -> "DailyRecord":
        if self.has_played(day):
            return self
        streaks, at = self._streaks() | {day.toordinal(): 0}, day.toordinal()
        while at in streaks:  # this day may join two streaks
            streaks[at] = streaks.get(at - 1, 0) + 1
            at += 1
        days = self._with(PlayedDay(day, place, 0, None, under.rules, under.id, under.name))
        days = tuple(replace(played, streak=streaks.get(played.day.toordinal(), 0)) for played in days)
        return DailyRecord(days, max(self.best_streak, streaks[at - 1]))

    def after_late(self, day: date, place: Place, under: RuleSet = _STANDARD) -> "DailyRecord":
        played = PlayedDay(day, place, 0, None, under.rules, under.id, under.name, is_late=True)
        return self if self.has_played(day) else replace(self, days=self._with(played))

    def _with(self, new: PlayedDay) -> tuple[PlayedDay, ...]:
        """The earliest dates make room for it."""
        dropped = sorted(played.day for played in self.days)[: 1 - KEPT_DAYS]
        return (*(played for played in self.days if played.day not in dropped), new)

    def without_streaks(self) -> "DailyRecord":
        return DailyRecord(tuple(replace(played, streak=0) for played in self.days))

    def _streaks(self) -> dict[int, int]:
        return {played.day.toordinal(): played.streak for played in self.days if not played.is_late}
