"""What the rollouts say of some moves, weighed against what the evaluator said."""

from collections.abc import Sequence

import numpy as np

from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.ranking import Estimate


class Evidence:
    """Corrects the evaluator's values by the results of rollouts.

    A result's gap from the prior (its "surprise") is its world's luck, the evaluator's error and noise.

    The worlds are independent, so the noise in a move's mean is its spread over the root of their number.
    """

    def __init__(self, priors: Sequence[Estimate], prior_sd: float) -> None:
        self.running = list(range(len(priors)))  # the moves in the next round; it may only shrink
        self._priors, self._prior_variance = priors, prior_sd**2
        self._expected = np.array([(prior.points, prior.win_chance) for prior in priors])
        self._surprises = np.zeros((len(priors), 0, 2))  # by move and world; NaN once a move is out

    @property
    def worlds(self) -> int:
        return int(self._surprises.shape[1])

    def add(self, results: Array) -> None:
        """Add a round's results: (points, chance of finishing first) for each running move and world."""
        fresh = np.full((len(self._priors), *results.shape[1:]), np.nan)
        fresh[self.running] = results - self._expected[self.running, None]
        self._surprises = surprises = np.concatenate([self._surprises, fresh], axis=1)

        luck = surprises[self.running].mean(0)
        means = np.nanmean(surprises - luck, axis=1)
        self._scatter = surprises - luck - means[:, None]
        # Subtracting the luck and the means costs one degree of freedom in moves, and one in worlds.
        freedom = (len(self.running) - 1) * (self.worlds - 1)
        noise = np.square(self._scatter[self.running, :, 0]).sum() / freedom
        tried = (~np.isnan(surprises[:, :, 0])).sum(1)
        self._trust = self._prior_variance / (self._prior_variance + noise / tried)
        shared = np.average(means, axis=0, weights=self._trust)  # an error common to all the moves
        self._values = self._expected + luck.mean(0) + shared + self._trust[:, None] * (means - shared)

    def is_behind(self, move: int, standard_errors: float) -> bool:
        points, doubts = self._values[:, 0], self._prior_variance * (1 - self._trust)
        best = max(self.running, key=points.__getitem__)
        return move != best and bool(
            points[best] - points[move] >= standard_errors * np.sqrt(doubts[best] + doubts[move])
        )

    def estimates(self) -> list[Estimate]:
        estimates = []
        for prior, (points, win_chance), trust, scatter in zip(
            self._priors, self._values.tolist(), self._trust, self._scatter[:, :, 0], strict=True
        ):
            samples = points + trust * scatter[~np.isnan(scatter)]
            estimates.append(
                Estimate(prior.play, points, min(max(win_chance, 0.0), 1.0), tuple(samples.tolist()))
            )
        return estimates
