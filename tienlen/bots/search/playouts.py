"""Moves played out in guessed worlds, with a record of what happened and no value from the evaluator."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from tienlen.bots.evaluator.position import Action, Position
from tienlen.bots.evaluator.ranking import Ranking
from tienlen.bots.evaluator.weights import weights_for
from tienlen.bots.evaluator.worth import final_figures
from tienlen.bots.search import endgame
from tienlen.bots.search.chooser import Chooser
from tienlen.bots.search.worlds import World, guess_worlds
from tienlen.bots.turn import rng_for
from tienlen.engine.state import OVER, State
from tienlen.engine.view import View

WORLDS_AT_ONCE = 128  # bounds the memory


class TurnTaken(NamedTuple):
    seat: int
    action: Action
    leads: bool


class PlayOut:
    """One move in one world, and the turns that have followed so far. The first turn is that move."""

    def __init__(self, root: Position, world: World, actions: Iterable[Action]) -> None:
        self.world, self.position = world, root.with_hands(world)
        self.turns: list[TurnTaken] = []
        for action in actions:
            self.apply(action)

    @property
    def state(self) -> State:
        return self.position.state

    def apply(self, action: Action) -> None:
        self.turns.append(TurnTaken(self.state.turn, action, self.state.table is None))
        self.position.apply(action)


def guesses(view: View, count: int, seed: int) -> list[World]:
    """Guess `count` worlds, with other random numbers than any search uses."""
    weights = weights_for(view.rules)
    root = Ranking.evaluate([Ranking(view)], weights)
    rng = np.random.default_rng([rng_for(view, seed).getrandbits(64), count])
    sizes = [min(WORLDS_AT_ONCE, count - done) for done in range(0, count, WORLDS_AT_ONCE)]
    return [world for size in sizes for world in guess_worlds(view, root, weights, size, rng)]


def begin(view: View, actions: Sequence[Action], worlds: Sequence[World]) -> tuple[list[list[PlayOut]], bool]:
    """Start a play-out for each action and world. Also says whether the ending was solved exactly.

    Worlds that are alike share one play-out.
    """
    root, lines = Position.seen_from(view), endgame.best_lines(view, actions)
    begun = []
    for line in lines or [[action] for action in actions]:
        distinct = {world: PlayOut(root, world, line) for world in dict.fromkeys(worlds)}
        begun.append([distinct[world] for world in worlds])
    return begun, bool(lines)


def play_on(view: View, playouts: Iterable[PlayOut], until: Callable[[PlayOut], bool]) -> None:
    """Continue each play-out until `until` holds or its deal ends. Each seat plays at its strength."""
    chooser = Chooser(weights_for(view.rules))
    live = list(dict.fromkeys(playouts))
    while live := [each for each in live if each.state.turn != OVER and not until(each)]:
        choosing, actions = [], []
        for playout in live:
            if len(some := playout.position.candidates()) > 1:
                choosing.append(playout)
                actions.append(some)
            else:
                playout.apply(some[0])
        picks, _ = chooser.picks([playout.position for playout in choosing], actions)
        for playout, action in zip(choosing, picks, strict=True):
            playout.apply(action)


def final_worths(view: View, playouts: Sequence[PlayOut]) -> list[float]:
    """What each finished play-out is worth to the seat."""
    ranking = Ranking(view)
    Ranking.evaluate([ranking], weights_for(view.rules))
    ends = [(each.state.scores(), each.state.places) for each in playouts]
    worths: list[float] = ranking.worth(final_figures(ends, view.seat, ranking.root.aim)).tolist()
    return worths
