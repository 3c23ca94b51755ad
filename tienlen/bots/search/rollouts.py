"""Plays guessed worlds forward, every seat choosing by the evaluator from what it alone can see."""

from collections.abc import Sequence

import numpy as np

from tienlen.bots.evaluator import network
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import Batch
from tienlen.bots.evaluator.position import Option, Position
from tienlen.engine.state import OVER

MOST_OPTIONS = 800  # in one batch, which bounds the memory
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
        choosing, options = [], []
        for index in live:
            if some := _next_choice(positions[index], seat):
                choosing.append(index)
                options.append(some)
            else:
                values[index, reached[index] :] = _result(positions[index], seat)
        favourites = _favourites([positions[index] for index in choosing], options, weights)
        live = []
        for index, (option, points, first) in zip(choosing, favourites, strict=True):
            position = positions[index]
            if position.state.turn == seat:
                values[index, reached[index] :] = points, first
                reached[index] += 1
            if reached[index] < depth:
                position.apply(option)
                live.append(index)
        if len(live) < STRAGGLERS * len(positions):
            live = [index for index in live if not reached[index]]
    return values


def _favourites(
    positions: list[Position], options: list[list[Option]], weights: network.Weights
) -> list[tuple[Option, float, float]]:
    """Each position's best option, with its points and chance of finishing first."""
    if not positions:
        return []
    if (half := len(positions) // 2) and sum(map(len, options)) > MOST_OPTIONS:
        lower = _favourites(positions[:half], options[:half], weights)
        return lower + _favourites(positions[half:], options[half:], weights)
    batch = Batch(positions, options)
    points, first = batch.evaluate(weights)
    best = batch.best(points)
    picks = [some[at] for some, at in zip(options, (best - batch.starts).tolist(), strict=True)]
    return list(zip(picks, points[best].tolist(), first[best].tolist(), strict=True))


def _next_choice(position: Position, seat: int) -> list[Option]:
    """Make forced moves until some seat has a choice; there is none once this seat's result is settled."""
    state = position.state
    pays_later = state.kernel.rules.scoring == "southern"
    while state.turn != OVER and (pays_later or state.hands[seat]):
        options = position.options()
        if len(options) > 1:
            return options
        position.apply(options[0])
    return []


def _result(position: Position, seat: int) -> tuple[float, bool]:
    state = position.state
    if state.turn != OVER:
        # The order of the seats still playing no longer matters to this one.
        state.places += tuple(other for other in range(len(state.hands)) if other not in state.places)
    return state.scores()[seat], state.places[0] == seat
