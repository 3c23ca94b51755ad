"""The network's inputs for every candidate of many positions, and the outcomes that it predicts."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain
from struct import pack

import numpy as np

from tienlen.bots.evaluator import network
from tienlen.bots.evaluator.arrays import Array, RecordLayout
from tienlen.bots.evaluator.blocks import assemble
from tienlen.bots.evaluator.candidate_features import candidate_blocks
from tienlen.bots.evaluator.context_features import context_blocks
from tienlen.bots.evaluator.network import Output
from tienlen.bots.evaluator.observation import ObservationBatch, Offset
from tienlen.bots.evaluator.orders import MOST_ORDERED, ORDERS, RIVAL_ORDERS, is_possible
from tienlen.bots.evaluator.position import Action, Position
from tienlen.bots.evaluator.prices import AMOUNTS, units
from tienlen.bots.evaluator.seat_history import CARDS_HELD, SEATS, SIZE
from tienlen.engine.kernel import Kernel
from tienlen.engine.options import Scoring
from tienlen.engine.scoring import place_scores, score_range
from tienlen.engine.state import State

NEVER = np.float32(-1e4)  # added to the logit of an outcome that cannot happen
_PLACES = np.arange(SEATS)[:, None]
# By the rivals' order and their number.
ORDER_BARS = NEVER * np.array([[not is_possible(order, n) for n in range(SEATS)] for order in RIVAL_ORDERS])

_prices = RecordLayout()


class Price:
    """The rows of a position's prices."""

    PLACES = _prices.field(SEATS)  # the points for each place still open, where places alone are paid
    UNITS = _prices.field(AMOUNTS)
    SPAN = _prices.byte()  # the points between a bad result and a good one
    SETTLED = _prices.byte()  # what the seat has already won or lost in chops


@lru_cache(maxsize=1 << 11)
def _price_record(kernel: Kernel, places_taken: int, settled: int) -> bytes:
    rules = kernel.rules
    by_place = place_scores(kernel, range(rules.players)) if rules.scoring.is_by_place_alone else ()
    span = score_range(rules).span - places_taken * (rules.scoring is Scoring.PLACES)
    open_places = (*by_place[places_taken:], *[0] * SEATS)[:SEATS]
    return pack(f"{_prices.size}f", *open_places, *units(kernel), span, settled)


def _prices_of(state: State) -> bytes:
    settled = state.ledger.balance(state.turn) if state.ledger.due else 0
    return _price_record(state.kernel, len(state.places), settled)


def _softmax(logits: Array, axis: int = 0) -> Array:
    odds: Array = np.exp(logits - logits.max(axis, keepdims=True))
    odds /= odds.sum(axis, keepdims=True)
    return odds


class Batch:
    """Some positions and their candidates. Candidate `i` of position `p` is column `starts[p] + i`."""

    def __init__(self, positions: Sequence[Position], actions: Sequence[Sequence[Action]]) -> None:
        sizes = np.array([len(some) for some in actions])
        self.positions = positions
        self.starts, self.ends = sizes.cumsum() - sizes, sizes.cumsum()
        self.at = at = np.arange(len(positions)).repeat(sizes)  # each candidate's position
        self.actions = list(chain.from_iterable(actions))
        self.observed = observed = ObservationBatch([position.observation() for position in positions])
        self.context = assemble(context_blocks(observed))
        self.candidates = assemble(candidate_blocks(observed, self.actions, at))

        records = b"".join([_prices_of(position.state) for position in positions])
        self.prices = np.frombuffer(records, np.float32).reshape(len(positions), -1).T  # indexed by `Price`
        held = np.array([each.histories[each.state.turn * SIZE + CARDS_HELD] for each in positions])
        self.cards_kept = held.take(at) - np.array([move.size if move else 0 for move in self.actions])
        # How many rivals may yet finish ahead, after each candidate.
        self.worst_place = observed.fields[Offset.RIVALS].take(at) * (self.cards_kept > 0)

    def predict(self, weights: network.Weights) -> "Outcomes":
        summary = network.encode_context(weights, self.context)
        shared = network.shared_terms(weights, self.context, summary).take(self.at, axis=1)
        return Outcomes(self, network.outcome_head(weights, shared, self.candidates))

    def best(self, values: Array) -> Array:
        """For each position, the column of its first highest value."""
        is_best = values == np.maximum.reduceat(values, self.starts).take(self.at)
        columns: Array = np.minimum.reduceat(
            np.where(is_best, np.arange(len(values)), len(values)), self.starts
        )
        return columns


class Outcomes:
    """What the network expects after each candidate of a batch, if the seat then plays as Hard does."""

    def __init__(self, batch: Batch, outputs: Array) -> None:
        self.batch, self._outputs = batch, outputs
        # The chance of each place, counted among the seats still playing.
        self.places = _softmax(outputs[Output.PLACE] + NEVER * (batch.worst_place < _PLACES))
        scoring = batch.observed.fields[Offset.SCORING].take(batch.at)
        losing = outputs[Output.LOSING][scoring, np.arange(len(scoring))]
        self.amounts = np.concatenate([losing[None], outputs[Output.FINES]])  # still to be paid, in units
        self.cards_left = outputs[Output.CARDS_LEFT] * network.CARDS_UNIT

    @cached_property
    def points(self) -> Array:
        """The expected score, at the table's own prices."""
        prices = self.batch.prices.take(self.batch.at, axis=1)
        by_place, by_amount = prices[Price.PLACES] * self.places, prices[Price.UNITS] * self.amounts
        points: Array = by_place.sum(0) + by_amount.sum(0) + prices[Price.SETTLED]
        return points

    def orders(self, columns: Array) -> Array:
        """The chance of each of `finishing_orders`, where few enough seats are still playing."""
        rivals = self.batch.observed.fields[Offset.RIVALS].take(self.batch.at[columns])
        logits = self._outputs[Output.ORDER][:, columns].reshape(MOST_ORDERED, len(RIVAL_ORDERS), -1)
        chances: Array = self.places[:MOST_ORDERED, None, columns] * _softmax(
            logits + ORDER_BARS[:, rivals], 1
        )
        return chances.reshape(ORDERS, -1)
