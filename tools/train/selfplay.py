"""Many deals played in step, so that the network runs in batches, and the lessons drawn from them."""

import random
from collections import defaultdict

import numpy as np

from tienlen.bots.evaluator import network
from tienlen.bots.evaluator.arrays import COUNT_IN, Array
from tienlen.bots.evaluator.batch import Batch, points_scale
from tienlen.bots.evaluator.position import NOTES, SEATS, Action, Offset, Position
from tienlen.engine.packed import RANKS
from tienlen.engine.state import OVER
from tools.train.tables import random_position

TABLES = 384
MEMORY = 1 << 17  # decisions kept for learning
TD_LAMBDA = 0.6  # the λ of TD(λ)
FORCED_KEPT = 0.1  # forced passes teach little, but the coach and the search ask about them too
# The columns of `Memory.labels`.
POINTS, FIRST, LEADS_NEXT, FLOOR, SPAN, SCORING, RIVALS, FIRST_IS_OPEN, RUNS, LABELS = range(10)

# A decision: its place in memory, whether it led, the chosen move's points and chance of finishing
# first, and the best move's.
Decision = tuple[int, bool, float, float, float, float]


class Memory:
    """A ring of recent decisions. One is `ready` once its deal is over and its targets are known."""

    def __init__(self, contexts: int, candidates: int) -> None:
        self.context = np.zeros((MEMORY, contexts), np.float32)
        self.candidate = np.zeros((MEMORY, candidates), np.float32)
        self.labels = np.zeros((MEMORY, LABELS), np.float32)
        self.holdings = np.zeros((MEMORY, 4, RANKS), np.uint8)  # the watched rivals, then everywhere else
        self.notes = np.zeros((MEMORY, NOTES, 3), np.uint8)
        self.ready = np.zeros(MEMORY, bool)
        self.written = 0

    def add(self, batch: Batch, chosen: Array, positions: list[Position]) -> Array:
        rows = (self.written + np.arange(len(chosen))) % MEMORY
        self.written += len(chosen)
        observed, fields = batch.observed, batch.observed.fields
        self.context[rows], self.candidate[rows] = batch.context.T, batch.candidates.take(chosen, axis=1).T
        known = [fields[Offset.SCORING], fields[Offset.RIVALS], fields[Offset.PLACES_TAKEN] == 0]
        self.labels[rows, FLOOR:] = np.stack([*points_scale(fields), *known, fields[Offset.RUNS]], 1)
        hands = b"".join(
            [
                hands[seat].to_bytes(RANKS, "little") if seat < SEATS else bytes(RANKS)
                for hands, seats in zip(
                    [p.state.hands for p in positions], observed.watched.T.tolist(), strict=True
                )
                for seat in seats
            ]
        )
        held = COUNT_IN.take(np.frombuffer(hands, np.uint8)).reshape(-1, 3, RANKS)
        self.holdings[rows, :3], self.holdings[rows, 3] = held, observed.odds.counts.T - held.sum(1)
        self.notes[rows], self.ready[rows] = observed.notes.transpose(2, 0, 1), False
        return rows


class SelfPlay:
    def __init__(self, seed: int) -> None:
        self.rng, self.noise = random.Random(seed), np.random.default_rng(seed)
        self.positions = [random_position(self.rng) for _ in range(TABLES)]
        self.decisions: list[dict[int, list[Decision]]] = [defaultdict(list) for _ in range(TABLES)]
        sample = Batch(self.positions[:1], [self.positions[0].candidates()])
        self.memory = Memory(len(sample.context), len(sample.candidates))
        self.deals = 0
        self._targets: list[tuple[int, float, float, bool]] = []

    def step(self, weights: network.Weights, temperature: float, blunders: float) -> None:
        """One decision at every table. Near-best moves get tried often, and any move now and then."""
        actions = [self._next_decision(table) for table in range(TABLES)]
        batch = Batch(self.positions, actions)
        points, first = batch.evaluate(weights)
        heat = (
            np.where(self.noise.random(TABLES) < blunders, 1, temperature)
            * points_scale(batch.observed.fields)[1]
        )
        best, chosen = (
            batch.best(points),
            batch.best(points + heat[batch.at] * self.noise.gumbel(size=len(points))),
        )
        rows = self.memory.add(batch, chosen, self.positions)
        leads = batch.observed.fields[Offset.TABLE + 1] == 0
        columns = (rows, leads, points[chosen], first[chosen], points[best], first[best])
        made = zip(*(column.tolist() for column in columns), strict=True)
        picks = (chosen - batch.starts).tolist()
        for position, log, some, pick, decision in zip(
            self.positions, self.decisions, actions, picks, made, strict=True
        ):
            log[position.state.turn].append(decision)
            position.apply(some[pick])
        if self._targets:
            targets = np.array(self._targets)
            done = targets[:, 0].astype(np.intp)
            self.memory.labels[done, :FLOOR], self.memory.ready[done] = targets[:, 1:], True
            self._targets.clear()

    def _next_decision(self, table: int) -> list[Action]:
        position = self.positions[table]
        while True:
            if position.state.turn == OVER:
                self._learn_from(table)
                position = self.positions[table] = random_position(self.rng)
            actions = position.candidates()
            if actions[0] or self.rng.random() < FORCED_KEPT:
                return actions
            position.apply(None)

    def _learn_from(self, table: int) -> None:
        """Work out TD(λ) targets from the end backwards, leaving out what exploring is known to have cost."""
        state = self.positions[table].state
        scores = state.scores()
        for seat, decisions in self.decisions[table].items():
            points, first, leads_next = float(scores[seat]), float(state.places[0] == seat), False
            for row, leads, chosen_points, chosen_first, best_points, best_first in reversed(decisions):
                self._targets.append((row, points, first, leads_next))
                # The last decision passes on the result itself, which has no noise left to trade for bias.
                trace = 1 if row == decisions[-1][0] and not state.hands[seat] else TD_LAMBDA
                points = best_points + trace * (points - chosen_points)
                first = best_first + trace * (first - chosen_first)
                leads_next = leads
        self.decisions[table].clear()
        self.deals += 1
