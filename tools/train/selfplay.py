"""Many deals played in step, so that the network runs in batches, and the targets drawn from them."""

import random
from collections import defaultdict

import numpy as np

from tienlen.bots.evaluator import network
from tienlen.bots.evaluator.batch import Batch, Price
from tienlen.bots.evaluator.mimic import as_played
from tienlen.bots.evaluator.position import Action
from tienlen.bots.evaluator.shipped import Network
from tienlen.engine.state import OVER, State
from tools.train.memory import Memory
from tools.train.tables import random_position

TABLES = 512
FORCED_KEPT = 0.1  # forced passes teach little, but the coach and the search ask about them too


class SelfPlay:
    def __init__(self, trained: Network, seed: int) -> None:
        self.trained = trained
        self.rng, self.noise = random.Random(seed), np.random.default_rng(seed)
        self.positions = [random_position(trained, self.rng) for _ in range(TABLES)]
        # By table and seat, the rows in memory of the decisions so far.
        self.decisions: list[dict[int, list[int]]] = [defaultdict(list) for _ in range(TABLES)]
        self.memory = Memory(trained.suits)
        self.deals = 0
        self._finished: list[tuple[State, dict[int, list[int]]]] = []

    def step(self, weights: network.Weights, temperature: float, blunders: float) -> None:
        """One decision at every table. Near-best moves get tried often, and any move now and then."""
        actions = [self._next_decision(table) for table in range(TABLES)]
        self.memory.finish(self._finished)
        self._finished.clear()
        batch = Batch(self.positions, actions)
        outcomes = batch.predict(weights)
        heat = np.where(self.noise.random(TABLES) < blunders, 1, temperature) * batch.prices[Price.SPAN]
        seeming = outcomes.points + heat[batch.at] * self.noise.gumbel(size=len(batch.at))
        chosen = batch.best(as_played(batch, weights, seeming))
        rows = self.memory.add(outcomes, chosen)
        for position, log, row, column in zip(
            self.positions, self.decisions, rows.tolist(), chosen.tolist(), strict=True
        ):
            log[position.state.turn].append(row)
            position.apply(batch.actions[column])

    def _next_decision(self, table: int) -> list[Action]:
        position = self.positions[table]
        while True:
            if position.state.turn == OVER:
                self._finished.append((position.state, self.decisions[table]))
                self.decisions[table] = defaultdict(list)
                self.deals += 1
                position = self.positions[table] = random_position(self.trained, self.rng)
            actions = position.candidates()
            if actions[0] or self.rng.random() < FORCED_KEPT:
                return actions
            position.apply(None)
