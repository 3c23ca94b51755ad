"""The player's own mistakes, kept as positions that come back at growing intervals."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Annotated

from tienlen.bots.opponents import Opponent, filled
from tienlen.engine.deal import Cards
from tienlen.storage.limits import within
from tienlen.storage.records import SavedDeal

KEPT_DRILLS = 30
INTERVALS = (1, 3, 7, 21)  # days to wait after each right answer in a row
ANSWERS_TO_LEARN = len(INTERVALS) + 1


@dataclass(frozen=True)
class Drill:
    deal: SavedDeal  # up to the decision
    made: Cards  # the mistake
    due: date
    opponents: tuple[Opponent, ...] = ()
    streak: Annotated[int, within(0, len(INTERVALS))] = 0  # right answers in a row
    habit: str | None = None  # behind the mistake; empty if none is, and None if that is not known yet

    def __post_init__(self) -> None:
        object.__setattr__(self, "opponents", filled(self.opponents, self.deal.rules.players - 1))

    def is_due(self, today: date) -> bool:
        """A due day further off than the longest interval was set by a wrong clock, and counts as due."""
        return not 0 < (self.due - today).days <= max(INTERVALS)

    def after(self, is_right: bool, today: date) -> "Drill | None":
        """The drill after an answer, or None once it is learned."""
        if not is_right:
            return replace(self, streak=0, due=today + timedelta(1))
        if self.streak + 1 == ANSWERS_TO_LEARN:
            return None
        return replace(self, streak=self.streak + 1, due=today + timedelta(INTERVALS[self.streak]))


def with_drills(drills: tuple[Drill, ...], new: Iterable[Drill]) -> tuple[Drill, ...]:
    """Add each new position once. A full list drops its oldest drill with the shortest streak."""
    kept = list(drills)
    for drill in new:
        if all(drill.deal != other.deal for other in kept):
            if len(kept) >= KEPT_DRILLS:
                kept.remove(min(kept, key=lambda each: each.streak))
            kept.append(drill)
    return tuple(kept)


def with_drill_replaced(drills: tuple[Drill, ...], old: Drill, new: Drill | None) -> tuple[Drill, ...]:
    """Replace `old` with `new`, or remove it if `new` is None."""
    return tuple(filter(None, (new if each == old else each for each in drills)))
