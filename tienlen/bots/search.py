"""Master's search: try the likeliest moves in many guessed worlds, and correct the evaluator by them."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from tienlen.bots import network
from tienlen.bots.odds import Array
from tienlen.bots.position import Option, Position
from tienlen.bots.rollouts import roll_out
from tienlen.bots.worlds import Worlds

WORK = 700  # about one unit for each position evaluated
WORLDS_A_ROUND, MOST_WORLDS = 24, 240
DEPTH, TRACE = 3, 0.7
DOUBT = 0.025  # the evaluator's usual error in a move's value, as a share of the points at stake
CLEAR = 1.5  # how many standard errors behind a move must be to drop out


class Search:
    """`priors` holds the evaluator's (points, chance of finishing first) for each option."""

    def __init__(self, root: Position, options: Sequence[Option], priors: Array, stake: float) -> None:
        self.root, self.options, self.priors = root, options, priors
        self.doubt = DOUBT * stake
        self.open = list(range(len(options)))
        self.results = np.zeros((len(options), 0, 2))  # by open option and world

    def run(self, worlds: Worlds, weights: network.Weights, effort: float, kept: set[Option]) -> None:
        """Search until one move is clearly best or the work is spent. `kept` options never drop out."""
        work = 0
        while True:
            cost = self._round(worlds.draw(WORLDS_A_ROUND), weights)
            work += cost
            close = self._close_to_best(CLEAR * max(effort, 1) ** 0.5)
            spent = work + cost / 2 > WORK * effort or self.results.shape[1] >= MOST_WORLDS * effort
            if spent or (close.sum() == 1 and not kept):
                return
            stay = close | [self.options[index] in kept for index in self.open]
            if stay.sum() > 1:
                self.open = [index for index, stays in zip(self.open, stay, strict=True) if stays]
                self.results = self.results[stay]

    def samples(self) -> Array:
        """By open option and world: the results, drawn towards the evaluator as far as they are noisy."""
        priors = self.priors[self.open, None]
        surprises = self.results - priors
        shared = surprises.mean(0)
        trust = self._trust()
        blended: Array = priors + trust * surprises + (1 - trust) * shared.mean(0)
        return blended

    def _round(self, worlds: list[tuple[int, ...]], weights: network.Weights) -> int:
        copies = Counter(worlds)  # near the end, the same few worlds come up again and again
        positions = []
        for index in self.open:
            for hands in copies:
                positions.append(self.root.with_hands(hands))
                positions[-1].apply(self.options[index])
        values, work = roll_out(positions, self.root.state.turn, DEPTH, weights)
        # Later values owe less to the evaluator but more to chance, so they count for less.
        shares = TRACE ** np.arange(DEPTH)
        shares[:-1] *= 1 - TRACE
        results = (shares @ values).reshape(len(self.open), len(copies), 2)
        self.results = np.concatenate([self.results, results.repeat(list(copies.values()), axis=1)], axis=1)
        return work + len(positions) // 4

    def _trust(self) -> float:
        points = self.results[:, :, 0]
        options, worlds = points.shape
        noise = (points - points.mean(0)).var(1).sum() / (options - 1) / worlds
        return float(self.doubt**2 / (self.doubt**2 + noise))

    def _close_to_best(self, errors: float) -> Array:
        points = self.samples()[:, :, 0].mean(1)
        error = self.doubt * (2 * (1 - self._trust())) ** 0.5
        close: Array = points >= points.max() - errors * error
        return close
