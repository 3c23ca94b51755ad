"""Expected points and the chance of finishing first, for every action of many positions at once."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from tienlen.bots.evaluator import network
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.features import ObservationBatch
from tienlen.bots.evaluator.position import SEATS, Action, Offset, Position
from tienlen.resources import asset_path

PLACES, LOSER_PAYS, PER_CARD, SOUTHERN = range(4)
# A floor and a span, by scoring and number of players. Under `places` the span is the number of rivals.
_SCALES = np.array(
    [[(0, 0), (1 - n, n), (-3.5 * n, 7 * n), (-3 - n / 2, 6 + n)] for n in range(SEATS + 1)], np.float32
).T


@cache
def shipped_weights() -> network.Weights:
    return network.load(asset_path("bots", "evaluator.npz"))


def sigmoid(logits: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def points_scale(fields: Array) -> tuple[Array, Array]:
    """The points that a share of 0 stands for, and how many more a share of 1 does.

    Under `places` and `loser_pays` those are the worst and best results still open. The other two
    scorings have no tight bounds, so theirs is only a handy unit.
    """
    scoring = fields[Offset.SCORING]
    floor, span = _SCALES[:, scoring, fields[Offset.PLAYERS]]
    return floor + fields[Offset.DUE] - 128, span + fields[Offset.RIVALS] * (scoring == PLACES)


class Batch:
    """Some positions and their actions. Action `i` of position `p` is column `starts[p] + i`."""

    def __init__(self, positions: Sequence[Position], actions: Sequence[Sequence[Action]]) -> None:
        self.sizes = np.array([len(some) for some in actions])
        self.starts = self.sizes.cumsum() - self.sizes
        self.at = np.arange(len(positions)).repeat(self.sizes)
        self.observed = ObservationBatch(positions)
        self.context = self.observed.context()
        self.candidates = self.observed.candidates(actions, self.at)

    def evaluate(self, weights: network.Weights) -> tuple[Array, Array]:
        """Each action's expected points and chance of finishing first."""
        summary = network.encode_context(weights, self.context)
        outputs = network.value_head(weights, self.context, summary, self.candidates, self.at)
        fields, at = self.observed.fields, self.at
        scoring = fields[Offset.SCORING].take(at)
        value = outputs[scoring, np.arange(len(at))]
        share = np.where(scoring <= LOSER_PAYS, sigmoid(value), 0.5 + value / 4)
        floor, span = points_scale(fields)
        first = sigmoid(outputs[network.FIRST]) * (fields[Offset.PLACES_TAKEN] == 0).take(at)
        return floor.take(at) + span.take(at) * share, first

    def best(self, values: Array) -> Array:
        """For each position, the column of its first highest value."""
        is_best = values == np.maximum.reduceat(values, self.starts).take(self.at)
        columns: Array = np.minimum.reduceat(
            np.where(is_best, np.arange(len(values)), len(values)), self.starts
        )
        return columns
