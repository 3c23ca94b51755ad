"""A seat's chance of its goal in the match, once this deal has given certain scores."""

from collections.abc import Sequence
from math import comb, hypot
from statistics import pvariance

import numpy as np

from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.levels import LEVEL_RATINGS
from tienlen.engine.kernel import Kernel
from tienlen.engine.scoring import losing_price, place_scores, score_range
from tienlen.engine.standing import Standing

FINES_SD = 0.2  # how much fines and cards left vary a deal's score, as a share of the score span
HARDS_LEAD = 0.5  # what Hard gains on Normal in a deal, in standard deviations of a deal's score
_SHARP = 0.02  # the least standard deviation, in points: small enough that a settled match gives 0 or 1
_MOST_COUNTED = 100  # more deals than this leave time enough to win any number that a goal asks for
# Five points that stand for a normal distribution (Gauss-Hermite), and the chance of each.
_LUCK = np.array([-2.85697, -1.3556262, 0, 1.3556262, 2.85697], np.float32)
_LUCK_WEIGHTS = np.array([0.01125741, 0.22207592, 0.53333333, 0.22207592, 0.01125741], np.float32)


def deal_sd(kernel: Kernel) -> float:
    """The standard deviation of a seat's score in one deal, widened since one's gain is another's loss."""
    rules, players = kernel.rules, kernel.rules.players
    typical: Sequence[float] = place_scores(kernel, range(players))
    if not any(typical):  # it is paid by the card
        typical = [losing_price(rules) * share for share in (players - 1, *[-1] * (players - 1))]
    fines = 0 if rules.scoring.is_by_place_alone else FINES_SD * score_range(rules).span
    return hypot((pvariance(typical) * players / (players - 1)) ** 0.5, fines)


class Aim:
    """Each seat's points in the deals to come are taken to be normally distributed, about its strength."""

    def __init__(self, kernel: Kernel, seat: int, standing: Standing, ratings: Sequence[float]) -> None:
        self.seat, self._standing = seat, standing
        later, sd = standing.deals_left, deal_sd(kernel)
        levels_apart = LEVEL_RATINGS["hard"] - LEVEL_RATINGS["normal"]
        expected = np.array(standing.totals) + np.array(ratings) * later * sd * HARDS_LEAD / levels_apart
        self._rivals = np.array([other for other in range(len(ratings)) if other != seat])
        self._leads = (expected[seat] - expected[self._rivals]).astype(np.float32)
        self._later_sd = sd * later**0.5
        # By this deal's winner and rival: half a point for whoever a tie would go to.
        firsts = np.array(standing.firsts) + np.eye(len(ratings), dtype=int)
        wins_ties = firsts[:, [seat]] >= firsts[:, self._rivals]
        self._tie_breaks = ((wins_ties - 0.5) / (1 + later)).astype(np.float32)
        self._wins_enough = np.array([self._chance_of_wins(won) for won in firsts[:, seat]], np.float32)

    def chance(self, scores: Array, winners: Array, doubt: Array | float = 0.0) -> Array:
        """The chance for each set of scores, which go by seat on the last axis.

        `winners` is the deal's winner for each, and `doubt` the standard deviation of any error in a score.
        """
        leads = self._leads + scores[..., [self.seat]] - scores[..., self._rivals] + self._tie_breaks[winners]
        sd = np.maximum(np.hypot(doubt, self._later_sd), _SHARP, dtype=np.float32)
        gaps = np.moveaxis(leads, -1, 0) / sd
        # For each of the seat's own lucks: the chance that 0, 1, 2... of the rivals so far finish ahead.
        ahead = np.zeros((self._standing.top, *gaps.shape[1:], len(_LUCK)), np.float32)
        ahead[0] = 1
        for gap in gaps:
            passes = 0.5 - 0.5 * np.tanh(0.85 * (gap[..., None] + _LUCK))  # near the normal curve
            moved = ahead * passes
            ahead -= moved
            ahead[1:] += moved[:-1]
        chances: Array = ahead.sum(0) @ _LUCK_WEIGHTS * self._wins_enough[winners]
        return chances

    def _chance_of_wins(self, won: int) -> float:
        """The chance of winning as many deals as the goal asks for, in a match that goes well otherwise."""
        standing = self._standing
        later, each = min(standing.deals_left, _MOST_COUNTED), min(1.5 / len(standing.totals), 0.65)
        missing = max(standing.deals_won - int(won), 0)
        if not missing:
            return 1.0
        return sum(comb(later, n) * each**n * (1 - each) ** (later - n) for n in range(missing, later + 1))
