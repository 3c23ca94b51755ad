"""The player's rating: a running mean of how well each decision was made, and its history."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from typing import Annotated, NamedTuple

from tienlen.bots.levels import FLAWLESS, NORMAL_RATING, YARDSTICK_RATING
from tienlen.storage.limits import within
from tienlen.storage.statistics import Count

LOWEST = 400
USUAL_DECISIONS = 7  # in a deal; a new player starts as if they had played one deal as Normal does
SETTLED = 20 * USUAL_DECISIONS  # the rating is provisional with fewer
MEMORY = 80 * USUAL_DECISIONS  # beyond this, older decisions fade, so that the rating follows a learner
KEPT_HISTORY = 120
USUAL_DIFFICULTY = 0.018  # of a decision; it sets how fast the rating moves, not where it settles

# One decision's variance is this much for each point below Master, because errors are rare and large.
SPREAD, LEAST_GAP = 1300, 60
_PARTS = 1000  # the mean is saved in thousandths of a point, so that rounding errors do not add up


class Performance(NamedTuple):
    """One deal's unassisted decisions. The two sums are of shares of the score span."""

    loss: float  # what they gave up
    difficulty: float  # what the yardsticks give up in the same positions
    decisions: int

    @classmethod
    def of(cls, moves: Sequence[tuple[float, float]]) -> "Performance":
        """From each move's loss and difficulty."""
        return cls(sum(loss for loss, _ in moves), sum(difficulty for _, difficulty in moves), len(moves))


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
        # The mean moves until the player's losses are to the yardsticks' as their ratings say.
        expected = (FLAWLESS - self.mean / _PARTS) * performance.difficulty
        surprise = expected - (FLAWLESS - YARDSTICK_RATING) * performance.loss
        weight = max(_weight(decisions) * USUAL_DIFFICULTY, 2 * performance.difficulty)
        mean = round(self.mean + _PARTS * surprise / weight)
        value, error, _ = _estimate(mean, decisions)
        step = 2 ** (deals // KEPT_HISTORY).bit_length()
        history = [past for past in self.history if (past.deals - 1) % step == 0][-KEPT_HISTORY:]
        return Rating(deals, decisions, mean, (*history, PastRating(deals, value, error)))


def _weight(decisions: int) -> int:
    return min(MEMORY, decisions + USUAL_DECISIONS)


def _estimate(mean: int, decisions: int) -> RatingEstimate:
    value = max(LOWEST, round(mean / _PARTS))
    variance = SPREAD * max(LEAST_GAP, FLAWLESS - value) / _weight(decisions)
    return RatingEstimate(value, round(2 * sqrt(variance)), decisions < SETTLED)
