"""The player's rating: a running mean of how well each decision was made, and its history."""

from dataclasses import dataclass
from math import ceil, sqrt
from typing import Annotated, NamedTuple

from tienlen.bots.levels import LEVEL_RATINGS, NORMAL_RATING
from tienlen.storage.limits import within
from tienlen.storage.statistics import Count

LOWEST = 400
USUAL_DECISIONS = 7  # in a deal; a new player starts as if they had played one deal as Normal does
SETTLED = 20 * USUAL_DECISIONS  # the rating is provisional with fewer
MEMORY = 80 * USUAL_DECISIONS  # beyond this, older decisions fade, so that the rating follows a learner
KEPT_HISTORY = 120

# One decision's variance is this much for each point below Master, because errors are rare and large.
SPREAD, LEAST_GAP = 1300, 60
_PARTS = 1000  # the mean is saved in thousandths of a point, so that rounding errors do not add up


class Performance(NamedTuple):
    """One deal's unassisted decisions."""

    rating: int
    decisions: int


class RatingEstimate(NamedTuple):
    value: int
    error: int  # the truth is within this, 19 times in 20
    is_provisional: bool


@dataclass(frozen=True)
class PastRating:
    deals: Count
    value: Annotated[int, within(0, 10_000)]
    error: Annotated[int, within(0, 10_000)]


@dataclass(frozen=True)
class Rating:
    deals: Count = 0
    decisions: Count = 0
    mean: Annotated[int, within(-10_000 * _PARTS, 10_000 * _PARTS)] = NORMAL_RATING * _PARTS
    history: tuple[PastRating, ...] = ()  # oldest first, thinned evenly so that it reaches back to the start

    @property
    def estimate(self) -> RatingEstimate | None:
        return _estimate(self.mean, self.decisions) if self.decisions else None

    @property
    def deals_until_settled(self) -> int:
        return max(0, ceil((SETTLED - self.decisions) / USUAL_DECISIONS))

    def after(self, performance: Performance) -> "Rating":
        deals, decisions = self.deals + 1, self.decisions + performance.decisions
        gain = performance.decisions / _weight(decisions)
        mean = round(self.mean + gain * (performance.rating * _PARTS - self.mean))
        value, error, _ = _estimate(mean, decisions)
        step = 2 ** (deals // KEPT_HISTORY).bit_length()
        history = [past for past in self.history if (past.deals - 1) % step == 0][-KEPT_HISTORY:]
        return Rating(deals, decisions, mean, (*history, PastRating(deals, value, error)))


def _weight(decisions: int) -> int:
    return min(MEMORY, decisions + USUAL_DECISIONS)


def _estimate(mean: int, decisions: int) -> RatingEstimate:
    value = max(LOWEST, round(mean / _PARTS))
    variance = SPREAD * max(LEAST_GAP, LEVEL_RATINGS["master"] - value) / _weight(decisions)
    return RatingEstimate(value, round(2 * sqrt(variance)), decisions < SETTLED)
