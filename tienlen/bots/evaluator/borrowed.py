"""Expected points under the scorings that have no head of their own, and so borrow that of `per_card`.

The payments which that head never saw are added by rule of thumb. `tools.train.calibration` checks the sum.
"""

from collections.abc import Sequence

import numpy as np

from tienlen.bots.evaluator.arrays import COUNT_IN, Array, byte_sum
from tienlen.bots.evaluator.observation import EVEN_BALANCE, SCORINGS, ObservationBatch, Offset
from tienlen.bots.evaluator.position import Action
from tienlen.engine.options import Scoring
from tienlen.engine.scoring import FROZEN_TIMES, LOSS

# The chance of being frozen after one more pass, by the cards in the shortest rival hand.
FREEZING_BY_CARDS = (1, 4, 8, 12), (0.6, 0.3, 0.1, 0.02)
CARD_SHARE = 0.05  # under `winner_takes_all`: the `per_card` value stands in for leftovers and freezing

_WINNER_TAKES_ALL = SCORINGS.index(Scoring.WINNER_TAKES_ALL)


def borrowed_points(
    observed: ObservationBatch, actions: Sequence[Action], at: Array, per_card: Array, win_chance: Array
) -> Array:
    """For each action, from what the network makes of it; `at` gives the observation that it belongs to."""
    fields = observed.fields.take(at, axis=1)
    passes = np.array([action is None for action in actions])
    chops = np.array([action is not None and action.size > 3 for action in actions])  # if there is a stake
    takes_all = fields[Offset.SCORING] == _WINNER_TAKES_ALL
    for_first = LOSS * (fields[Offset.PLAYERS] * win_chance - 1) + CARD_SHARE * per_card
    points = np.where(takes_all, for_first, per_card)

    shortest = (observed.rivals_cards - np.uint8(1)).min(0).take(at) + 1  # an empty hand wraps round
    freezing = np.interp(shortest, *FREEZING_BY_CARDS) * passes * (fields[Offset.HAS_PLAYED] == 0)
    usual_loss = np.where(takes_all, LOSS, byte_sum(COUNT_IN.take(fields[Offset.HAND])))
    points -= freezing * (1 - win_chance) * (FROZEN_TIMES - 1) * usual_loss

    points += fields[Offset.STAKE_TO_WIN] * chops
    points -= fields[Offset.STAKE_TO_LOSE] * passes
    total: Array = points + fields[Offset.CHOP_BALANCE] - EVEN_BALANCE
    return total
