"""Plays guessed worlds forward, every seat choosing by the evaluator from what it alone can see."""

from collections.abc import Sequence

import numpy as np

from tienlen.bots.evaluator import network
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.position import Action, Position
from tienlen.bots.search.chooser import Chooser
from tienlen.bots.search.worlds import World
from tienlen.engine.state import OVER

STRAGGLERS = 0.15  # a batch smaller than this share is mostly overhead, so its rollouts stop early


class Rollouts:
    """Plays positions forward for `depth` more choices of this seat, and values them."""

    def __init__(
        self, seat: int, depth: int, weights: network.Weights, stragglers: float = STRAGGLERS
    ) -> None:
        self.seat, self.depth, self._stragglers = seat, depth, stragglers
        self.chooser = Chooser(weights)

    def returns(
        self, root: Position, actions: Sequence[Action], worlds: Sequence[World], fade: float
    ) -> Array:
        """(Points, chance of finishing first) by action and world."""
        distinct = {world: at for at, world in enumerate(dict.fromkeys(worlds))}  # near the end there are few
        positions = []
        for action in actions:
            for hands in distinct:
                positions.append(root.with_hands(hands))
                positions[-1].apply(action)
        results = self.blended(positions, fade).reshape(len(actions), len(distinct), 2)
        return results[:, [distinct[world] for world in worlds]]

    def blended(self, positions: Sequence[Position], fade: float) -> Array:
        """Play on, in place. Returns (points, chance of finishing first) by position.

        Later values owe less to the evaluator but more to chance, so each counts `fade` times the one before.
        """
        shares = fade ** np.arange(self.depth)
        shares[:-1] *= 1 - fade
        results: Array = shares @ self.play(positions)
        return results

    def play(self, positions: Sequence[Position]) -> Array:
        """Play on, in place. Returns (points, chance of finishing first) by position and choice.

        The last value of a rollout that ends sooner fills its remaining choices.
        """
        seat, values = self.seat, np.zeros((len(positions), self.depth, 2))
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
            picks = self.chooser.picks([positions[index] for index in choosing], actions)
            live = []
            for index, (action, points, win_chance) in zip(choosing, picks, strict=True):
                position = positions[index]
                if position.state.turn == seat:
                    values[index, reached[index] :] = points, win_chance
                    reached[index] += 1
                if reached[index] < self.depth:
                    position.apply(action)
                    live.append(index)
            if len(live) < self._stragglers * len(positions):
                live = [index for index in live if not reached[index]]
        return values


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
