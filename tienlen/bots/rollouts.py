"""Plays guessed worlds forward, every seat choosing by the evaluator from what it alone can see."""

from collections.abc import Sequence

import numpy as np

from tienlen.bots import network
from tienlen.bots.evaluator import Batch
from tienlen.bots.odds import Array
from tienlen.bots.position import Option, Position
from tienlen.engine.state import OVER

BATCH_COST = 12  # what one call of the evaluator costs, in positions evaluated


def roll_out(
    positions: Sequence[Position], seat: int, depth: int, weights: network.Weights
) -> tuple[Array, int]:
    """Play on, in place, for `depth` more choices of this seat.

    Returns its (points, chance of finishing first) at each of those choices, by position and choice,
    and the work done. Once a result is settled it fills the remaining choices.
    """
    values = np.zeros((len(positions), depth, 2))
    reached, work = [0] * len(positions), 0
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
        work += BATCH_COST + len(choosing) // 2 + len(points) // 8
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
    return values, work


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
