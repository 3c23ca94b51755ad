"""The evaluator's favourite move in many guessed positions at once."""

from tienlen.bots.evaluator.batch import Batch
from tienlen.bots.evaluator.network import Weights
from tienlen.bots.evaluator.position import Action, Position

MOST_ACTIONS = 700  # in one batch, which bounds the memory
# What a batch and a position cost, in candidates.
BATCH_WORK, POSITION_WORK = 80, 4


class Chooser:
    """Picks moves by the evaluator. `work` adds up the effort spent, for the search's budget."""

    def __init__(self, weights: Weights) -> None:
        self.weights, self.work = weights, 0

    def picks(
        self, positions: list[Position], actions: list[list[Action]]
    ) -> list[tuple[Action, float, float]]:
        """Each position's best action, with its points and chance of finishing first."""
        if not positions:
            return []
        if (half := len(positions) // 2) and sum(map(len, actions)) > MOST_ACTIONS:
            return self.picks(positions[:half], actions[:half]) + self.picks(positions[half:], actions[half:])
        batch = Batch(positions, actions)
        work = BATCH_WORK + POSITION_WORK * len(positions) + len(batch.actions)
        self.work += 2 * work if batch.observed.follows_suit else work  # that network has twice the inputs
        points, win_chance = batch.evaluate(self.weights)
        best = batch.best(points)
        chosen = [some[at] for some, at in zip(actions, (best - batch.starts).tolist(), strict=True)]
        return list(zip(chosen, points[best].tolist(), win_chance[best].tolist(), strict=True))
