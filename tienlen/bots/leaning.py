"""Hard's judgement, with a liking for some moves."""

from collections.abc import Sequence
from dataclasses import replace

from tienlen.bots.evaluator.network import Weights
from tienlen.bots.evaluator.ranking import Ranking, evaluated
from tienlen.bots.heuristic.habits import MoveHabit
from tienlen.engine.play import Play
from tienlen.engine.view import View

PLAY_SAVED = 0.08  # about what one play fewer in the hand is worth, as a share of the score span


def leaning_moves(
    views: Sequence[View], habit: MoveHabit, pull: float, weights: Weights | None = None
) -> list[Play | None]:
    return [_best(ranking, habit, pull) for ranking in evaluated(views, weights)]


def play_saved(ranking: Ranking) -> float:
    """The points that it is worth to need one play fewer."""
    # Where there are fines they make up half of the score span, and a shorter hand hardly changes them.
    return PLAY_SAVED * ranking.score_span / (2 if ranking.view.rules.scoring.is_staked else 1)


def _best(ranking: Ranking, habit: MoveHabit, pull: float) -> Play | None:
    liked, bonus = set(habit.moves(ranking.view)), pull * play_saved(ranking)
    seeming = {
        action: replace(estimate, worth=estimate.worth + bonus) if action in liked else estimate
        for action, estimate in ranking.priors.items()
    }
    return ranking.ranked(seeming)[0].play
