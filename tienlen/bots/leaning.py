"""Hard's judgement, with a liking for some moves."""

from collections.abc import Sequence
from dataclasses import replace

from tienlen.bots.evaluator.network import Weights
from tienlen.bots.evaluator.ranking import Ranking
from tienlen.bots.evaluator.weights import weights_for
from tienlen.bots.heuristic.habits import Habit
from tienlen.engine.play import Play
from tienlen.engine.view import View

PLAY_SAVED = 0.08  # about what one play fewer in the hand is worth, as a share of the score span


def leaning_moves(
    views: Sequence[View], habit: Habit, pull: float, weights: Weights | None = None
) -> list[Play | None]:
    rankings = [Ranking(view) for view in views]
    for suits in {view.rules.suits for view in views}:
        alike = [ranking for ranking in rankings if ranking.view.rules.suits is suits]
        Ranking.evaluate(alike, weights or weights_for(suits))
    return [_best(ranking, habit, pull) for ranking in rankings]


def _best(ranking: Ranking, habit: Habit, pull: float) -> Play | None:
    liked, bonus = set(habit.moves(ranking.view)), pull * PLAY_SAVED * ranking.score_span
    seeming = {
        action: replace(estimate, points=estimate.points + bonus) if action in liked else estimate
        for action, estimate in ranking.priors.items()
    }
    return ranking.ranked(seeming)[0].play
