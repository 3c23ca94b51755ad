"""The odds where suits are followed: only the same suits, or 2s, beat a play."""

import numpy as np

from tienlen.bots.evaluator.arrays import Array, by_suit
from tienlen.bots.evaluator.odds import Odds
from tienlen.bots.evaluator.plan_features import FORMS, LONG_RUN, PAIR, RUN_OF_3, SINGLE, TRIPLE
from tienlen.engine.packed import RANKS

_OTHER_OF_COLOUR = [1, 0, 3, 2]
_LONGEST_RUN = 6  # longer ones share its form


def _higher(by_rank: Array) -> Array:
    """For each rank, the sum over the ranks above it."""
    totals: Array = by_rank[::-1].cumsum(0, dtype=np.uint8)[::-1] - by_rank
    return totals


class SuitedOdds(Odds):
    def __init__(self, unseen: Array, held: Array, runs: Array) -> None:
        super().__init__(unseen, held, runs)
        # By rank, suit and position. The 2s go in no run and follow no suit, so they are counted apart.
        cards = by_suit(unseen)
        cards[-1], twos = 0, self.counts[-1]
        above = _higher(cards) + twos
        above[-1] = self.above[-4:]
        self.above = above.reshape(4 * RANKS, -1)

        # By form, top card and position: the unseen plays that beat it.
        answers = np.zeros((FORMS, *cards.shape), np.uint8)
        answers[PAIR] = _higher(cards & cards[:, _OTHER_OF_COLOUR]) + twos * (twos - 1) // 2
        answers[PAIR, -1] = above[-1] * (twos > 1)
        answers[TRIPLE, :-1] = _higher(cards * (self.counts >= 3)[:, None])[:-1] + (twos >= 3)
        run = cards[1:] & cards[:-1]
        sizes = np.zeros(FORMS, np.intp)
        sizes[[PAIR, TRIPLE]] = 2, 3
        for form, length in enumerate(range(3, _LONGEST_RUN + 1), RUN_OF_3):
            run = run[1:] & cards[: 1 - length]
            answers[form, length - 1 :], sizes[form] = _higher(run), length
        assert sizes[LONG_RUN] == _LONGEST_RUN

        # The chance that each rival holds so many given cards, and so that it holds none of those plays.
        drawn = np.arange(_LONGEST_RUN, dtype=np.float32)[:, None, None]
        holds = np.cumprod((held - drawn).clip(0) / (self.total - drawn).clip(1), axis=0)[sizes - 1]
        self._unanswered = (1 - holds[:, None].clip(0, 1)) ** answers.reshape(FORMS, 4 * RANKS, 1, -1)

    def unbeaten_by_each(self, form: Array, top: Array, at: Array) -> Array:
        plain = super().unbeaten_by_each(form, top, at)
        return np.where(form > SINGLE, self._unanswered[form, top, :, at].T, plain)

    def unbeaten(self) -> Array:
        table = super().unbeaten()
        table[PAIR:] = self._unanswered[PAIR:].prod(2) * 255
        return table
