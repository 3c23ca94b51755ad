"""How a seat that is weaker than Hard chooses, in the search and in training."""

import numpy as np

from tienlen.bots.evaluator import network, seat_history
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import Batch, Price
from tienlen.engine.options import Suits

_PRIME = 4093
_GUMBELS = np.random.default_rng(0).gumbel(size=_PRIME).astype(np.float32)
_SPREAD = np.array([1, 0.3], np.float32)  # of each mimic's choices: Easy plays by chance, and Normal does not
# A mimic's slips are random, so alone it plays far worse than its level. It therefore leans toward better
# moves, by this many logits for a score span. The values are set so that the forecasts come true.
_LEANING = {Suits.ANY: np.array([13, 17], np.float32), Suits.FOLLOW: np.array([22, 24], np.float32)}
_STAKED_LEANING = 1.4  # times as much where fines widen the span


def as_played(batch: Batch, weights: network.Weights, worth: Array) -> Array:
    """`worth`, with a mimic's liking in its place wherever the seat plays this turn as Easy or Normal.

    The seat's cards and the table take the place of dice, so rollouts that meet one turn play it alike.
    """
    levels, dice = np.full(len(batch.positions), -1), np.zeros(len(batch.positions), np.intp)
    leaning = 1 / batch.prices[Price.SPAN]
    for at, position in enumerate(batch.positions):
        state = position.state
        as_easy, as_normal = seat_history.weakness(position.histories, state.turn)
        if as_easy or as_normal:
            dice[at] = die = (
                state.hands[state.turn] + 3 * (state.table.cards if state.table else 0)
            ) % _PRIME
            levels[at] = 0 if die % 100 < as_easy else 1 if die % 100 < as_easy + as_normal else -1
            leaning[at] *= _STAKED_LEANING if state.kernel.is_staked else 1
    columns = np.flatnonzero(levels.take(batch.at) >= 0)
    if not len(columns):
        return worth
    of = batch.at[columns]
    logits = network.mimic_head(weights, batch.context, of, batch.candidates[:, columns])
    noise = _GUMBELS.take((31 * dice[of] + columns - batch.starts[of]) % _PRIME)
    liking = worth.copy()
    liking[columns] *= _LEANING[batch.positions[0].state.kernel.rules.suits][levels[of]] * leaning[of]
    liking[columns] += logits[levels[of], np.arange(len(of))] + _SPREAD[levels[of]] * noise
    return liking
