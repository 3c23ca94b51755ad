"""The deals that wait for the background review, and its summaries of those that it has done."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from tienlen.bots.opponents import Opponent, filled
from tienlen.storage.drills import Drill
from tienlen.storage.limits import within
from tienlen.storage.rating import Performance
from tienlen.storage.records import SavedDeal
from tienlen.storage.statistics import Count

KEPT_OWED, KEPT_SUMMARIES, KEPT_ERRORS, KEPT_JUDGED_DEALS = 100, 200, 120, 120


@dataclass(frozen=True)
class OwedReview:
    """A deal's moves up to where the player went out, first took help, or gave up."""

    id: str
    deal: SavedDeal
    opponents: tuple[Opponent, ...] = ()
    assisted: bool = False
    is_judged: bool = False  # its decisions count toward the rating and the habit
    is_whole: bool = True  # the player is out, so it gets a summary

    def __post_init__(self) -> None:
        object.__setattr__(self, "opponents", filled(self.opponents, self.deal.rules.players - 1))


@dataclass(frozen=True)
class Summary:
    id: str
    decisions: Count = 0
    mistakes: Count = 0
    inaccuracies: Count = 0
    loss: Count = 0  # in hundredths of a point
    luck: Annotated[int, within(0, 100)] | None = None  # the hand's percentile; None after an instant win
    assisted: bool = False
    mistakes_avoided: Count = 0  # see coach/merit.py for these two
    hints_beaten: Count = 0


@dataclass(frozen=True)
class Error:
    """A mistake or an inaccuracy."""

    habit: str  # empty if none explains it
    cost: Count  # in thousandths of the score span, so that all rules count alike


@dataclass(frozen=True)
class JudgedDeal:
    """A deal's unassisted decisions, and the errors among them."""

    decisions: Count
    errors: tuple[Error, ...] = ()


class Findings(NamedTuple):
    """What the background review made of an `OwedReview`."""

    summary: Summary | None = None
    drills: tuple[Drill, ...] = ()
    errors: tuple[Error, ...] = ()
    performance: Performance | None = None
    decisions: int = 0  # those that the errors are among; 0 if the deal is not judged
