"""Picks the few moments of a deal that are worth telling: the costliest errors, and the finest move."""

from collections.abc import Mapping

from tienlen.coach.contrast import likeliest_instead
from tienlen.coach.grades import Grade
from tienlen.coach.verdicts import ERRORS, Verdict, score_span
from tienlen.engine.deal import Cards
from tienlen.engine.view import View

MOST_MOMENTS = 3
_NOTABLE = 1 / 60  # of the score span: what a best move must gain over the obvious one, to be praised


def gains(decisions: Mapping[int, tuple[View, Cards]]) -> dict[int, float]:
    """What each move gained over the one that a player would most likely make instead, by the evaluator.

    Each is a share of the score span. They only rank the moments, and are never shown.
    """
    from tienlen.bots.analysis import evaluate_moves  # here, because the game's process must not load numpy

    found: dict[int, float] = {}
    for at, (view, cards) in decisions.items():
        made = next((play for play in view.legal_plays() if play.cards == cards), None)
        obvious = likeliest_instead(view, made)[0]
        if obvious is None and len(cards) == len(view.hand):  # nobody needs praise for not passing here
            found[at] = 0.0
            continue
        both = cards, obvious.cards if obvious else ()
        worth = {each.play: each.worth for each in evaluate_moves(view, include=both)}
        found[at] = (worth[made] - worth[obvious]) / score_span(view.rules)
    return found


def moments_among(grades: Mapping[int, Grade], gained: Mapping[int, float]) -> list[int]:
    """The numbers of the moves to tell, in the order of play. One is a good move, if any stands out."""
    errors = [at for at, each in grades.items() if each.verdict in ERRORS]
    errors.sort(key=lambda at: (grades[at].verdict is Verdict.MISTAKE, grades[at].cost), reverse=True)
    fine = [at for at, gain in gained.items() if gain >= _NOTABLE and at in grades]
    fine = sorted((at for at in fine if grades[at].verdict is Verdict.BEST), key=gained.__getitem__)[::-1]
    return sorted([*fine[:1], *errors, *fine[1:]][:MOST_MOMENTS])
