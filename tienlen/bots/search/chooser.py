"""The move that each seat would make, in many guessed positions at once."""

import numpy as np

from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import Batch
from tienlen.bots.evaluator.mimic import as_played
from tienlen.bots.evaluator.network import Weights
from tienlen.bots.evaluator.position import Action, Position
from tienlen.bots.evaluator.worth import FIGURES, appraise

MOST_ACTIONS = 700  # in one batch, which bounds the memory
# What a batch and a position cost, in candidates.
BATCH_WORK, POSITION_WORK = 80, 4


class Chooser:
    """Picks moves by the evaluator. `work` adds up the effort spent, for the search's budget."""

    def __init__(self, weights: Weights) -> None:
        self.weights, self.work = weights, 0

    def picks(self, positions: list[Position], actions: list[list[Action]]) -> tuple[list[Action], Array]:
        """Each position's action, as a player of its seat's strength picks it, and that action's figures."""
        if not positions:
            return [], np.zeros((0, FIGURES))
        if (half := len(positions) // 2) and sum(map(len, actions)) > MOST_ACTIONS:
            first, second = (
                self.picks(positions[:half], actions[:half]),
                self.picks(positions[half:], actions[half:]),
            )
            return first[0] + second[0], np.concatenate([first[1], second[1]])
        batch = Batch(positions, actions)
        work = BATCH_WORK + POSITION_WORK * len(positions) + len(batch.actions)
        self.work += 2 * work if batch.observed.follows_suit else work  # that network has twice the inputs
        appraisal = appraise(batch.predict(self.weights))
        chosen = batch.best(as_played(batch, self.weights, appraisal.worth))
        return [batch.actions[column] for column in chosen.tolist()], appraisal.figures(chosen)
