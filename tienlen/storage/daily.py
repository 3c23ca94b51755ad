"""The days on which the daily deal was played, and the streak that they make."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated

from tienlen.storage.limits import within
from tienlen.storage.statistics import Count

KEPT_DAYS = 400
Place = Annotated[int, within(0, 3)]


@dataclass(frozen=True)
class PlayedDay:
    day: date
    place: Place = 0
    streak: Count = 0  # days in a row up to this one, so that a streak can outlast the days that are kept
    par: Place | None = None  # Master's place with the same cards, once that is worked out


@dataclass(frozen=True)
class DailyRecord:
    """Days need not come in order: a clock can be wrong, and a flight can bring yesterday back."""

    days: tuple[PlayedDay, ...] = ()  # in the order of play
    best_streak: Count = 0

    def place_on(self, day: date) -> int | None:
        return next((played.place for played in self.days if played.day == day), None)

    def par_on(self, day: date) -> int | None:
        return next((played.par for played in self.days if played.day == day), None)

    def with_par(self, day: date, par: int) -> "DailyRecord":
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

    def after(self, day: date, place: int) -> "DailyRecord":
        if self.has_played(day):
            return self
        streaks, at = self._streaks() | {day.toordinal(): 0}, day.toordinal()
        while at in streaks:  # this day may join two streaks
            streaks[at] = streaks.get(at - 1, 0) + 1
            at += 1
        days = (*self.days, PlayedDay(day, place))[-KEPT_DAYS:]
        days = tuple(replace(played, streak=streaks[played.day.toordinal()]) for played in days)
        return DailyRecord(days, max(self.best_streak, streaks[at - 1]))

    def without_streaks(self) -> "DailyRecord":
        return DailyRecord(tuple(replace(played, streak=0) for played in self.days))

    def _streaks(self) -> dict[int, int]:
        return {played.day.toordinal(): played.streak for played in self.days}
