"""What each move is worth: by the evaluator alone, as Hard judges, or with search, as Master does.

Every function here takes the shipped weights unless given others, and raises ValueError for a view whose
turn it is not.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from tienlen.bots.evaluator.network import Weights
from tienlen.bots.evaluator.position import Action
from tienlen.bots.evaluator.ranking import Estimate, Ranking, evaluated
from tienlen.bots.evaluator.weights import weights_for
from tienlen.bots.search import endgame, lookahead
from tienlen.bots.turn import require_turn, rng_for
from tienlen.engine.cards import Card
from tienlen.engine.legality import legal_move
from tienlen.engine.play import Play
from tienlen.engine.view import View

__all__ = ["Estimate", "evaluate_moves", "greedy_moves", "search_moves"]

Moves = Iterable[Iterable[Card]]


def evaluate_moves(view: View, weights: Weights | None = None, include: Moves = ()) -> list[Estimate]:
    """Every candidate by the evaluator alone, a legal pass and the moves in `include` too, best first."""
    require_turn(view)
    extra = [legal_move(view.imagine(), cards) for cards in include]
    ranking = Ranking(view, [*view.moves(), *[None] * view.can_pass, *extra])
    Ranking.evaluate([ranking], weights or weights_for(view.rules))
    return ranking.ranked(ranking.priors)


def greedy_moves(views: Sequence[View], weights: Weights | None = None) -> list[Play | None]:
    """Hard's choice in each view: the first of `evaluate_moves`, without the work on hopeless moves."""
    return [ranking.ranked(ranking.priors)[0].play for ranking in evaluated(views, weights)]


def search_moves(
    view: View,
    *,
    seed: int = 0,
    effort: float = 1.0,
    include: Moves = (),
    only: Moves = (),
    weights: Weights | None = None,
) -> list[Estimate]:
    """The moves that Master searches, best first; by default the first is Master's choice.

    `effort` scales the work. The moves in `include` (no cards is a pass) are searched as well, and those
    in `only` instead; IllegalPlay is raised if one is not legal. A lone candidate is not searched.
    """
    require_turn(view)
    if not 0 < effort < float("inf"):
        raise ValueError(f"effort must be a number above 0, not {effort!r}")
    named = [legal_move(view.imagine(), cards) for cards in only]
    extra = [*named, *(legal_move(view.imagine(), cards) for cards in include)]
    ranking, weights = Ranking(view, extra), weights or weights_for(view.rules)
    batch = Ranking.evaluate([ranking], weights)

    def with_extra(actions: list[Action]) -> list[Action]:
        return list(dict.fromkeys(extra if named else actions + extra))

    estimates = endgame.solved(ranking, with_extra(ranking.candidates), effort)
    if not estimates:
        rng = np.random.default_rng(rng_for(view, seed).getrandbits(64))
        actions = with_extra(lookahead.shortlist(ranking))
        estimates = lookahead.searched(ranking, batch, actions, extra, effort, weights, rng)
    return ranking.ranked(estimates)
