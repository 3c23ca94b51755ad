"""Plays guessed worlds forward, every seat choosing by the evaluator from what it alone can see."""

from collections.abc import Sequence

import numpy as np

from tienlen.bots import network
from tienlen.bots.columns import Array
from tienlen.bots.evaluator import Batch
from tienlen.bots.position import Option, Position
from tienlen.engine.state import OVER


def roll_out(positions: Sequence[Position], seat: int, depth: int, weights: network.Weights) -> Array:
    """Play on, in place, for `depth` more choices of this seat.

    Returns its (points, chance of finishing first) by position and choice. Once a result is settled it
    fills the remaining choices.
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
        if not choosing:
            break
        batch = Batch([positions[index] for index in choosing], options)
        points, first = batch.evaluate(weights)
        best = batch.best(points)
        live = []
        for index, some, column, start in zip(
            choosing, options, best.tolist(), batch.starts.tolist(), strict=True
        ):
            position = positions[index]
            if position.state.turn == seat:
                values[index, reached[index]] = points[column], first[column]
                reached[index] += 1
            if reached[index] < depth:
                position.apply(some[column - start])
                live.append(index)
    return values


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
