"""Plays guessed worlds forward, every seat choosing from what it alone can see."""

from collections.abc import Sequence

import numpy as np

from tienlen.bots.evaluator import network
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.position import Action, Position
from tienlen.bots.evaluator.worth import FIGURES, final_figures
from tienlen.bots.search.chooser import Chooser
from tienlen.bots.search.worlds import World
from tienlen.engine.state import OVER, State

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
        """The figures by action and world."""
        distinct = {world: at for at, world in enumerate(dict.fromkeys(worlds))}  # near the end there are few
        positions = []
        for action in actions:
            for hands in distinct:
                positions.append(root.with_hands(hands))
                positions[-1].apply(action)
        results = self.blended(positions, fade).reshape(len(actions), len(distinct), FIGURES)
        return results[:, [distinct[world] for world in worlds]]

    def blended(self, positions: Sequence[Position], fade: float) -> Array:
        """Play on, in place. Returns the figures by position.

        Later values owe less to the evaluator but more to chance, so each counts `fade` times the one before.
        """
        shares = fade ** np.arange(self.depth)
        shares[:-1] *= 1 - fade
        results: Array = shares @ self.play(positions)
        return results

    def play(self, positions: Sequence[Position]) -> Array:
        """Play on, in place. Returns the figures by position and choice.

        The last figures of a rollout that ends sooner fill its remaining choices.
        """
        seat, values = self.seat, np.zeros((len(positions), self.depth, FIGURES))
        reached = [0] * len(positions)
        live, ended = list(range(len(positions))), []
        while live:
            choosing, actions = [], []
            for index in live:
                if some := _next_choice(positions[index], seat):
                    choosing.append(index)
                    actions.append(some)
                else:
                    ended.append(index)
            picks, figures = self.chooser.picks([positions[index] for index in choosing], actions)
            live = []
            for index, action, row in zip(choosing, picks, figures, strict=True):
                position = positions[index]
                if position.state.turn == seat:
                    values[index, reached[index] :] = row
                    reached[index] += 1
                if reached[index] < self.depth:
                    position.apply(action)
                    live.append(index)
            if len(live) < self._stragglers * len(positions):
                live = [index for index in live if not reached[index]]
        if ended:
            ends = [_result(positions[index].state) for index in ended]
            for index, row in zip(ended, final_figures(ends, seat, positions[0].aim), strict=True):
                values[index, reached[index] :] = row
        return values


def _next_choice(position: Position, seat: int) -> list[Action]:
    """Make forced moves until some seat has a choice; there is none once this seat's result is settled."""
    state = position.state
    rest_matters = state.kernel.is_staked or position.aim
    while state.turn != OVER and (rest_matters or state.hands[seat]):
        actions = position.candidates()
        if len(actions) > 1:
            return actions
        position.apply(actions[0])
    return []


def _result(state: State) -> tuple[tuple[int, ...], tuple[int, ...]]:
    if state.turn != OVER:  # the order of the seats still playing no longer matters
        state.places += tuple(other for other in range(len(state.hands)) if other not in state.places)
    return state.scores(), state.places
