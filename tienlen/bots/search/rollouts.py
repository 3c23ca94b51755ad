"""Plays guessed worlds forward, every seat choosing by the evaluator from what it alone can see."""

from collections.abc import Sequence

import numpy as np

from tienlen.bots.evaluator import network
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import Batch
from tienlen.bots.evaluator.position import Action, Position
from tienlen.engine.state import OVER

MOST_ACTIONS = 800  # in one batch, which bounds the memory
STRAGGLERS = 0.3  # a batch smaller than this share is mostly overhead, so its rollouts stop early


def roll_out(positions: Sequence[Position], seat: int, depth: int, weights: network.Weights) -> Array:
    """Play on, in place, for `depth` more choices of this seat.

    Returns its (points, chance of finishing first) by position and choice. The last value of a
    rollout that ends sooner fills its remaining choices.
    """
    values = np.zeros((len(positions), depth, 2))
    reached = [0] * len(positions)
    live = list(range(len(positions)))
    while live:
        choosing, actions = [], []
        for index in live:
            if some := _next_choice(positions[index], seat):
                choosing.append(index)
                actions.append(some)
            else:
                values[index, reached[index] :] = _result(positions[index], seat)
        picks = _greedy([positions[index] for index in choosing], actions, weights)
        live = []
        for index, (action, points, win_chance) in zip(choosing, picks, strict=True):
            position = positions[index]
            if position.state.turn == seat:
                values[index, reached[index] :] = points, win_chance
                reached[index] += 1
            if reached[index] < depth:
                position.apply(action)
                live.append(index)
        if len(live) < STRAGGLERS * len(positions):
            live = [index for index in live if not reached[index]]
    return values


def _greedy(
    positions: list[Position], actions: list[list[Action]], weights: network.Weights
) -> list[tuple[Action, float, float]]:
    """Each position's best action, with its points and chance of finishing first."""
    if not positions:
        return []
    if (half := len(positions) // 2) and sum(map(len, actions)) > MOST_ACTIONS:
        lower = _greedy(positions[:half], actions[:half], weights)
        return lower + _greedy(positions[half:], actions[half:], weights)
    batch = Batch(positions, actions)
    points, win_chance = batch.evaluate(weights)
    best = batch.best(points)
    picks = [some[at] for some, at in zip(actions, (best - batch.starts).tolist(), strict=True)]
    return list(zip(picks, points[best].tolist(), win_chance[best].tolist(), strict=True))


def _next_choice(position: Position, seat: int) -> list[Action]:
    """Make forced moves until some seat has a choice; there is none once this seat's result is settled."""
    state = position.state
    pays_later = state.kernel.is_staked
    while state.turn != OVER and (pays_later or state.hands[seat]):
        actions = position.candidates()
        if len(actions) > 1:
            return actions
        position.apply(actions[0])
    return []


def _result(position: Position, seat: int) -> tuple[float, bool]:
    state = position.state
    if state.turn != OVER:
        # The order of the seats still playing no longer matters to this one.
        state.places += tuple(other for other in range(len(state.hands)) if other not in state.places)
    return state.scores()[seat], state.places[0] == seat
