"""Many deals played in step, so that the network runs in batches, and the targets drawn from them."""

import random
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from tienlen.bots.evaluator import network, seat_history
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import Batch
from tienlen.bots.evaluator.observation import WATCHED_RIVALS, Offset
from tienlen.bots.evaluator.position import Action, Position
from tienlen.bots.evaluator.weights import input_size
from tienlen.bots.evaluator.world_features import count_kinds, kinds_of_card
from tienlen.engine import packed
from tienlen.engine.options import Suits
from tienlen.engine.packed import RANKS
from tienlen.engine.state import OVER
from tools.train.forks import Forks
from tools.train.tables import random_position

TABLES = 384
MEMORY = 1 << 17  # decisions kept for learning
TD_LAMBDA = 0.6
FORCED_KEPT = 0.1  # forced passes teach little, but the coach and the search ask about them too


class Label:
    """The columns of `Memory.labels`: the targets, then what was known at the decision."""

    COUNT = 10
    POINTS, WIN_CHANCE, LEADS_NEXT, FLOOR, SPAN, IS_BOUNDED, SCORING, RIVALS, WIN_IS_OPEN, RUNS = range(COUNT)


class Decision(NamedTuple):
    row: int  # in memory
    leads: bool
    chosen_points: float
    chosen_win_chance: float
    best_points: float
    best_win_chance: float


class Memory:
    """A ring of recent decisions. One is `ready` once its deal is over and its targets are known."""

    def __init__(self, suits: Suits) -> None:
        self.context = np.zeros((MEMORY, input_size(suits, "context")), np.float32)
        self.candidate = np.zeros((MEMORY, input_size(suits, "candidate")), np.float32)
        self.labels = np.zeros((MEMORY, Label.COUNT), np.float32)
        # Cards by kind: each watched rival's, then those that lie anywhere else.
        self.holdings = np.zeros((MEMORY, WATCHED_RIVALS + 1, kinds_of_card(suits is Suits.FOLLOW)), np.uint8)
        self.histories = np.zeros((MEMORY, seat_history.SIZE, WATCHED_RIVALS), np.uint8)
        self.ready = np.zeros(MEMORY, bool)
        self.written = 0

    def add(self, batch: Batch, chosen: Array, positions: list[Position]) -> Array:
        rows = (self.written + np.arange(len(chosen))) % MEMORY
        self.written += len(chosen)
        observed, fields = batch.observed, batch.observed.fields
        self.context[rows], self.candidate[rows] = batch.context.T, batch.candidates.take(chosen, axis=1).T
        known = {
            Label.FLOOR: batch.floor,
            Label.SPAN: batch.span,
            Label.IS_BOUNDED: batch.is_bounded,
            Label.SCORING: fields[Offset.SCORING],
            Label.RIVALS: fields[Offset.RIVALS],
            Label.WIN_IS_OPEN: fields[Offset.PLACES_TAKEN] == 0,
            Label.RUNS: fields[Offset.RUNS],
        }
        for label, values in known.items():
            self.labels[rows, label] = values
        hands = b"".join(
            [
                bytes(RANKS) if seat == seat_history.NOBODY else packed.rank_bytes(position.state.hands[seat])
                for position, seats in zip(positions, observed.watched_seats.T.tolist(), strict=True)
                for seat in seats
            ]
        )
        held = np.frombuffer(hands, np.uint8).reshape(-1, WATCHED_RIVALS, RANKS).T
        elsewhere = observed.unseen - held.sum(1, dtype=np.uint8)
        self.holdings[rows] = count_kinds(
            np.concatenate([held, elsewhere[:, None]], 1), observed.follows_suit
        ).T
        self.histories[rows], self.ready[rows] = observed.histories.transpose(2, 0, 1), False
        return rows


class SelfPlay:
    def __init__(self, suits: Suits, seed: int, forks: Forks | None = None) -> None:
        self.suits, self.forks = suits, forks
        self.rng, self.noise = random.Random(seed), np.random.default_rng(seed)
        self.positions = [random_position(suits, self.rng) for _ in range(TABLES)]
        self.decisions: list[dict[int, list[Decision]]] = [defaultdict(list) for _ in range(TABLES)]
        self.memory = Memory(suits)
        self.deals = 0
        self._targets: list[tuple[int, float, float, bool]] = []

    def step(self, weights: network.Weights, temperature: float, blunders: float) -> None:
        """One decision at every table. Near-best moves get tried often, and any move now and then."""
        actions = [self._next_decision(table) for table in range(TABLES)]
        batch = Batch(self.positions, actions)
        points, win_chance = batch.evaluate(weights)
        if self.forks:
            self.forks.add(batch, points, self.positions)
            self.forks.play_forward(weights)
        heat = np.where(self.noise.random(TABLES) < blunders, 1, temperature) * batch.span
        best = batch.best(points)
        chosen = batch.best(points + heat[batch.at] * self.noise.gumbel(size=len(points)))
        rows = self.memory.add(batch, chosen, self.positions)
        leads = batch.observed.fields[Offset.TABLE_SIZE] == 0
        columns = (rows, leads, points[chosen], win_chance[chosen], points[best], win_chance[best])
        made = map(Decision, *(column.tolist() for column in columns))
        picks = (chosen - batch.starts).tolist()
        for position, log, some, pick, decision in zip(
            self.positions, self.decisions, actions, picks, made, strict=True
        ):
            log[position.state.turn].append(decision)
            position.apply(some[pick])
        if self._targets:
            targets = np.array(self._targets)
            done = targets[:, 0].astype(np.intp)
            self.memory.labels[done, : Label.FLOOR], self.memory.ready[done] = targets[:, 1:], True
            self._targets.clear()

    def _next_decision(self, table: int) -> list[Action]:
        position = self.positions[table]
        while True:
            if position.state.turn == OVER:
                self._learn_from(table)
                position = self.positions[table] = random_position(self.suits, self.rng)
            actions = position.candidates()
            if actions[0] or self.rng.random() < FORCED_KEPT:
                return actions
            position.apply(None)

    def _learn_from(self, table: int) -> None:
        """Work out TD(λ) targets from the end backwards, leaving out what exploring is known to have cost."""
        state = self.positions[table].state
        scores = state.scores()
        for seat, decisions in self.decisions[table].items():
            points, win_chance, leads_next = float(scores[seat]), float(state.places[0] == seat), False
            for made in reversed(decisions):
                self._targets.append((made.row, points, win_chance, leads_next))
                # The last decision passes on the result itself, which has no noise left to trade for bias.
                trace = 1 if made is decisions[-1] and not state.hands[seat] else TD_LAMBDA
                points = made.best_points + trace * (points - made.chosen_points)
                win_chance = made.best_win_chance + trace * (win_chance - made.chosen_win_chance)
                leads_next = made.leads
        self.decisions[table].clear()
        self.deals += 1
