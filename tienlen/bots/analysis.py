"""What each move is worth: by the evaluator alone, as Hard judges, or with search, as Master does.

Every function here raises ValueError for a view whose turn it is not.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from tienlen.bots.evaluator.position import Option
from tienlen.bots.evaluator.ranking import Estimate, Judgement
from tienlen.bots.search import endgame, lookahead
from tienlen.bots.turn import dice, require_turn
from tienlen.engine.cards import Card
from tienlen.engine.play import Play
from tienlen.engine.refusal import legal_move
from tienlen.engine.view import View

__all__ = ["Estimate", "analyse", "appraise", "favourites"]

Moves = Iterable[Iterable[Card]]


def appraise(view: View) -> list[Estimate]:
    """Every candidate by the evaluator alone, a legal pass included, best first."""
    turn = Judgement(view, [*view.moves(), *[None] * view.can_pass])
    Judgement.evaluate([turn])
    return turn.ranked(turn.priors)


def favourites(views: Sequence[View]) -> list[Play | None]:
    """Hard's choice in each view: the first of `appraise`, without the work on moves that cannot be it."""
    turns = [Judgement(view) for view in views]
    if turns:
        Judgement.evaluate(turns)
    return [turn.ranked(turn.priors)[0].play for turn in turns]


def analyse(
    view: View, *, seed: int = 0, effort: float = 1.0, include: Moves = (), only: Moves = ()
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
    turn = Judgement(view, extra)
    batch = Judgement.evaluate([turn])

    def with_extra(options: list[Option]) -> list[Option]:
        return list(dict.fromkeys(extra if named else options + extra))

    estimates = endgame.solved(turn, with_extra(turn.own), effort)
    if not estimates:
        rng = np.random.default_rng(dice(view, seed).getrandbits(64))
        options = with_extra(lookahead.shortlist(turn))
        estimates = lookahead.searched(turn, batch, options, effort, rng)
    return turn.ranked(estimates)
