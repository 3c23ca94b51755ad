"""What the rollouts say of some moves, weighed against what the evaluator said."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.position import Action
from tienlen.bots.evaluator.ranking import Estimate, Ranking
from tienlen.bots.evaluator.worth import FIGURES


class Evidence:
    """Corrects the evaluator's figures by the results of rollouts.

    A result's gap from the prior (its "surprise") is its world's luck, the evaluator's error and noise.
    The worlds are independent, so the noise in a move's mean is its spread over the root of their number.
    """

    def __init__(self, ranking: Ranking, actions: Sequence[Action], prior_sd: float) -> None:
        self.running = list(range(len(actions)))  # the moves in the next round; it may only shrink
        self._ranking, self._actions, self._prior_variance = ranking, actions, prior_sd**2
        self._expected = np.array([ranking.figures[action] for action in actions])
        self._surprises = np.zeros((len(actions), 0, FIGURES))  # by move and world; NaN once a move is out

    @property
    def worlds(self) -> int:
        return int(self._surprises.shape[1])

    def add(self, results: Array) -> None:
        """Add a round's results: the figures for each running move and world."""
        fresh = np.full((len(self._actions), *results.shape[1:]), np.nan)
        fresh[self.running] = results - self._expected[self.running, None]
        self._surprises = surprises = np.concatenate([self._surprises, fresh], axis=1)

        luck = surprises[self.running].mean(0)
        means = np.nanmean(surprises - luck, axis=1)
        self._scatter = self._ranking.worth(surprises - luck - means[:, None])
        # Subtracting the luck and the means costs one degree of freedom in moves, and one in worlds.
        freedom = (len(self.running) - 1) * (self.worlds - 1)
        noise = np.square(self._scatter[self.running]).sum() / freedom
        self._trust = self._trust_in(noise / (~np.isnan(self._scatter)).sum(1))
        shared = np.average(means, axis=0, weights=self._trust)
        # The error common to all the moves is told from luck only as far as the worlds agree on it.
        common = self._trust_in(self._ranking.worth(luck).var(ddof=1) / self.worlds) * (luck.mean(0) + shared)
        self._figures = self._expected + common + self._trust[:, None] * (means - shared)

    def _trust_in(self, variance: Array) -> Array:
        return self._prior_variance / (self._prior_variance + variance)

    def is_behind(self, move: int, standard_errors: float) -> bool:
        worth, doubts = self._ranking.worth(self._figures), self._prior_variance * (1 - self._trust)
        best = max(self.running, key=worth.__getitem__)
        return move != best and bool(
            worth[best] - worth[move] >= standard_errors * np.sqrt(doubts[best] + doubts[move])
        )

    def estimates(self) -> list[Estimate]:
        found = self._ranking.estimates(self._actions, self._figures)
        return [
            replace(each, samples=tuple((each.worth + trust * scatter[~np.isnan(scatter)]).tolist()))
            for each, trust, scatter in zip(found, self._trust, self._scatter, strict=True)
        ]
