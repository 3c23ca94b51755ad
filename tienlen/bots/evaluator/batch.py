"""Expected points and the chance of finishing first, for every candidate of many positions at once."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from tienlen.bots.evaluator import network
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.blocks import assemble
from tienlen.bots.evaluator.candidate_features import candidate_blocks
from tienlen.bots.evaluator.context_features import context_blocks
from tienlen.bots.evaluator.observation import SCORINGS, ObservationBatch, Offset
from tienlen.bots.evaluator.position import Action, Position
from tienlen.engine.kernel import Kernel
from tienlen.engine.options import Scoring
from tienlen.engine.scoring import ScoreRange, score_range
from tienlen.engine.state import State

_PLACES = SCORINGS.index(Scoring.PLACES)
_IS_BOUNDED = np.array([scoring.is_by_place_alone for scoring in SCORINGS])


class Values(NamedTuple):
    """The expected points and the chance of first place, for every candidate."""

    points: Array
    win_chance: Array


def sigmoid(logits: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


@lru_cache(maxsize=512)
def _range_under(kernel: Kernel) -> ScoreRange:
    return score_range(kernel.rules)


def _floor(state: State) -> float:
    """The bottom of the range for the seat to act, moved by the chops that are already settled."""
    floor = _range_under(state.kernel).floor
    return floor + state.ledger.balance(state.turn) if state.ledger.due else floor


class Batch:
    """Some positions and their candidates. Candidate `i` of position `p` is column `starts[p] + i`.

    The network gives a share, which stands for `floor + share * span` points. Where `is_bounded`, those are
    the worst and best results still open. Other scorings have no tight bounds, so they use a typical range,
    which grows with the table's prices.
    """

    def __init__(self, positions: Sequence[Position], actions: Sequence[Sequence[Action]]) -> None:
        sizes = np.array([len(some) for some in actions])
        self.starts = sizes.cumsum() - sizes
        self.at = np.arange(len(positions)).repeat(sizes)  # each candidate's position
        self.actions = list(chain.from_iterable(actions))
        self.observed = observed = ObservationBatch([position.observation() for position in positions])
        self.context = assemble(context_blocks(observed))
        self.candidates = assemble(candidate_blocks(observed, self.actions, self.at))

        fields, scoring = observed.fields, observed.fields[Offset.SCORING]
        self.floor = np.array([_floor(position.state) for position in positions], np.float32)
        span = np.array([_range_under(position.state.kernel).span for position in positions], np.float32)
        self.span = span - fields[Offset.PLACES_TAKEN] * (scoring == _PLACES)
        self.is_bounded = _IS_BOUNDED.take(scoring)

    def evaluate(self, weights: network.Weights) -> Values:
        summary = network.encode_context(weights, self.context)
        shared = network.shared_terms(weights, self.context, summary).take(self.at, axis=1)
        outputs = network.value_head(weights, shared, self.candidates)
        fields, at = self.observed.fields, self.at
        value = outputs[fields[Offset.SCORING].take(at), np.arange(len(at))]
        share = np.where(self.is_bounded.take(at), sigmoid(value), 0.5 + value / 4)
        win_chance = sigmoid(outputs[network.WIN_CHANCE]) * (fields[Offset.PLACES_TAKEN] == 0).take(at)
        points = self.floor.take(at) + self.span.take(at) * share
        return Values(points, win_chance)

    def best(self, values: Array) -> Array:
        """For each position, the column of its first highest value."""
        is_best = values == np.maximum.reduceat(values, self.starts).take(self.at)
        columns: Array = np.minimum.reduceat(
            np.where(is_best, np.arange(len(values)), len(values)), self.starts
        )
        return columns
