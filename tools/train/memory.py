"""Recent decisions of self-play, and the outcomes that the network should have predicted for them."""

from functools import lru_cache
from itertools import permutations

import numpy as np

from tienlen.bots.evaluator import seat_history
from tienlen.bots.evaluator.arrays import Array, RecordLayout
from tienlen.bots.evaluator.batch import Batch, Outcomes, Price
from tienlen.bots.evaluator.network import CARDS_UNIT
from tienlen.bots.evaluator.observation import WATCHED_RIVALS, Offset
from tienlen.bots.evaluator.orders import MOST_ORDERED, ORDERS, Order, finishing_orders, rivals_of
from tienlen.bots.evaluator.prices import AMOUNTS, amounts_of
from tienlen.bots.evaluator.seat_history import SEATS
from tienlen.bots.evaluator.weights import input_size
from tienlen.bots.evaluator.world_features import count_kinds, kinds_of_card
from tienlen.engine import packed
from tienlen.engine.options import Suits
from tienlen.engine.packed import RANKS
from tienlen.engine.state import State

MEMORY = 1 << 17  # decisions kept for learning
TD_LAMBDA = 0.6
_ORDER_NUMBERS = {order: number for number, order in enumerate(permutations(range(MOST_ORDERED)))}

_labels = RecordLayout()


class Label:
    """The columns of `Memory.labels`: the outcomes, then what was known at the decision."""

    PLACES = _labels.field(SEATS)
    ORDERS = _labels.field(ORDERS)
    AMOUNTS = _labels.field(AMOUNTS)
    CARDS_LEFT = _labels.field(1 + WATCHED_RIVALS)
    OUTCOMES = _labels.size

    LEADS_NEXT = _labels.byte()
    PRICES = _labels.field(Price.SPAN + 1)
    WORST_PLACE = _labels.byte()
    RIVALS = _labels.byte()
    PLAYERS = _labels.byte()
    SCORING = _labels.byte()
    RUNS = _labels.byte()
    LEADS = _labels.byte()


def _order_number(order: Order) -> int:
    return _ORDER_NUMBERS[(*order, *range(len(order), MOST_ORDERED))]


@lru_cache(maxsize=1 << 12)
def _whole_deal_columns(players: int, seat: int, places: Order, frozen: Order) -> bytes:
    """Where each outcome of a turn goes in a list that stays the same as seats go out."""
    numbers = list(range(ORDERS))
    if players <= MOST_ORDERED:
        possible = [
            order and _order_number(order) for order in finishing_orders(players, seat, places, frozen)
        ]
        spare = (number for number in range(ORDERS) if number not in possible)
        numbers = [next(spare) if number is None else int(number or 0) for number in possible]
    own = [(place + len(places)) % SEATS for place in range(SEATS)]
    return bytes([*own, *(SEATS + number for number in numbers), *range(SEATS + ORDERS, Label.OUTCOMES)])


def _results(state: State, seats: list[int]) -> Array:
    """The outcomes of a finished deal, a row for each of these seats."""
    players, cards = len(state.hands), [packed.size(hand) for hand in state.hands]
    order = (*state.places, *sorted(rivals_of(players, state.places[0], state.places), key=cards.__getitem__))
    results = np.zeros((len(seats), Label.OUTCOMES), np.float32)
    if players <= MOST_ORDERED:
        results[:, Label.ORDERS.start + _order_number(order)] = 1
    owed = () if state.kernel.rules.scoring.is_by_place_alone else state.debts()
    for result, seat in zip(results, seats, strict=True):
        result[order.index(seat)] = 1
        if owed:
            result[Label.AMOUNTS] = amounts_of(state.kernel, owed, seat)
        if state.kernel.stops_at_first:
            watched = (0, 1, 2 if players > 3 else None, -1 if players > 2 else None)
            result[Label.CARDS_LEFT] = [0 if at is None else cards[(seat + at) % players] for at in watched]
    results[:, Label.CARDS_LEFT] /= CARDS_UNIT
    return results


class Memory:
    """A ring of recent decisions. One is `ready` once its deal is over and its labels are known."""

    def __init__(self, suits: Suits) -> None:
        self.context = np.zeros((MEMORY, input_size(suits, "context")), np.float32)
        self.candidate = np.zeros((MEMORY, input_size(suits, "candidate")), np.float32)
        self.labels = np.zeros((MEMORY, _labels.size), np.float32)
        # Cards by kind: each watched rival's, then those that lie anywhere else.
        self.holdings = np.zeros((MEMORY, WATCHED_RIVALS + 1, kinds_of_card(suits is Suits.FOLLOW)), np.uint8)
        self.histories = np.zeros((MEMORY, seat_history.SIZE, WATCHED_RIVALS), np.uint8)
        self.ready = np.zeros(MEMORY, bool)
        self.written = 0
        # What was predicted for the move made and for the best one, for the whole deal.
        self._chosen, self._best = np.zeros((2, MEMORY, Label.OUTCOMES), np.float32)
        self._columns = np.zeros((MEMORY, Label.OUTCOMES), np.uint8)
        self._settled = np.zeros((MEMORY, AMOUNTS), np.float32)

    def add(self, outcomes: Outcomes, chosen: Array) -> Array:
        """Remember each position's chosen candidate. Returns their rows."""
        batch = outcomes.batch
        rows = (self.written + np.arange(len(chosen))) % MEMORY
        self.written += len(chosen)
        self.context[rows], self.candidate[rows] = batch.context.T, batch.candidates.take(chosen, axis=1).T
        fields, states = batch.observed.fields, [position.state for position in batch.positions]
        self.labels[rows, Label.PRICES] = batch.prices[: Price.SPAN + 1].T
        known = {
            Label.WORST_PLACE: batch.worst_place[chosen],
            Label.RIVALS: fields[Offset.RIVALS],
            Label.PLAYERS: fields[Offset.PLAYERS],
            Label.SCORING: fields[Offset.SCORING],
            Label.RUNS: fields[Offset.RUNS],
            Label.LEADS: fields[Offset.TABLE_SIZE] == 0,
        }
        for label, values in known.items():
            self.labels[rows, label] = values
        columns = b"".join([_whole_deal_columns(len(s.hands), s.turn, s.places, s.frozen) for s in states])
        self._columns[rows] = np.frombuffer(columns, np.uint8).reshape(len(rows), -1)
        self._settled[rows] = 0
        for row, state in zip(rows.tolist(), states, strict=True):
            if state.ledger.due:
                self._settled[row] = amounts_of(state.kernel, state.ledger.due, state.turn)
        for kept, picks in ((self._chosen, chosen), (self._best, batch.best(outcomes.points))):
            amounts = outcomes.amounts[:, picks] + self._settled[rows].T
            cards_left = outcomes.cards_left[:, picks] / CARDS_UNIT
            predicted = [outcomes.places[:, picks], outcomes.orders(picks), amounts, cards_left]
            kept[rows[:, None], self._columns[rows]] = np.concatenate(predicted).T
        self._note_hands(batch, rows)
        self.ready[rows] = False
        return rows

    def _note_hands(self, batch: Batch, rows: Array) -> None:
        observed = batch.observed
        hands = b"".join(
            [
                bytes(RANKS) if seat == seat_history.NOBODY else packed.rank_bytes(position.state.hands[seat])
                for position, seats in zip(batch.positions, observed.watched_seats.T.tolist(), strict=True)
                for seat in seats
            ]
        )
        held = np.frombuffer(hands, np.uint8).reshape(-1, WATCHED_RIVALS, RANKS).T
        elsewhere = observed.unseen - held.sum(1, dtype=np.uint8)
        everywhere = np.concatenate([held, elsewhere[:, None]], 1)
        self.holdings[rows] = count_kinds(everywhere, observed.follows_suit).T
        self.histories[rows] = observed.histories.transpose(2, 0, 1)

    def finish(self, deals: list[tuple[State, dict[int, list[int]]]]) -> None:
        """Label the decisions of finished deals, each given with the rows of every seat.

        These are TD(λ) targets, from the end backwards, less whatever a move that was not the best cost.
        """
        if not deals:
            return
        targets = np.concatenate([_results(state, list(seats)) for state, seats in deals])
        chains = [rows for _, seats in deals for rows in seats.values()]
        backwards = np.full((max(map(len, chains)), len(chains)), -1)
        for at, chain in enumerate(chains):
            backwards[: len(chain), at] = chain[::-1]
        leads_next = np.zeros(len(chains), np.float32)
        for step in backwards:
            live = np.flatnonzero(step >= 0)
            rows = step[live]
            labels = targets[live[:, None], self._columns[rows]]
            labels[:, Label.AMOUNTS] -= self._settled[rows]
            self.labels[rows, : Label.OUTCOMES], self.labels[rows, Label.LEADS_NEXT] = (
                labels,
                leads_next[live],
            )
            self.ready[rows] = True
            targets[live] = self._best[rows] + TD_LAMBDA * (targets[live] - self._chosen[rows])
            leads_next[live] = self.labels[rows, Label.LEADS]
