"""Each move's one value, which advice, grades and Review all show.

Master's search values its own choice. Any other move is that value less its gap to the choice, which further
searches of just those two measure. So a value depends on the view, the move and the seed alone.
"""

from dataclasses import replace
from functools import lru_cache
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from tienlen.coach.comparison import Comparison
from tienlen.coach.suits import interchangeable, ranks_of
from tienlen.coach.verdicts import (
    ERRORS,
    INACCURACY,
    MISTAKE,
    SURE,
    VERY_SURE,
    Verdict,
    score_span,
    verdict_for,
)
from tienlen.engine.bounds import score_bounds
from tienlen.engine.play import Play
from tienlen.engine.view import View

if TYPE_CHECKING:
    from tienlen.bots.analysis import Estimate

GAME_SEED = 0  # the one that the game asks with
USUAL_SEARCHES, MOST_SEARCHES = 3, 8
SAME_CHANCE = 0.001  # chances of the goal that are this close count as equal
SLIM_CHANCE = 0.02  # to give up less of the goal's chance, and hardly any points, is no error


class MoveValue(NamedTuple):
    estimate: "Estimate"
    verdict: Verdict
    cost: float  # the worth given up, on the scale of points; 0 for a best move


@lru_cache(maxsize=32)
def masters_search(view: View, seed: int) -> tuple["Estimate", ...]:
    from tienlen.bots.analysis import search_moves  # here, because unpickling a result must not load numpy

    return tuple(replace(each, samples=()) for each in search_moves(view, seed=seed))


@lru_cache(maxsize=64)
def value_of(view: View, play: Play | None, seed: int) -> MoveValue:
    """The value of a legal move. None is a pass."""
    best = masters_search(view, seed)[0]
    as_best = MoveValue(replace(best, play=play), Verdict.BEST, 0.0)
    if interchangeable(view, play, best.play):
        return as_best
    comparison = Comparison(view, play, best.play, seed)
    comparison.search_again()
    while len(comparison) < MOST_SEARCHES and not _is_settled(comparison):
        comparison.search_again()
    verdict, estimate = _verdict(comparison), _measured_from(view, best, comparison)
    if verdict is Verdict.GOOD and ranks_of(play) == ranks_of(best.play) and not view.kernel.follows_suit:
        return as_best
    if verdict in ERRORS and _is_excused(view, best, estimate, seed):
        verdict = Verdict.BEST
    if verdict in ERRORS and _is_too_slight(view, best, estimate):
        return MoveValue(estimate, Verdict.GOOD, INACCURACY * score_span(view.rules))
    if verdict is not Verdict.BEST:
        return MoveValue(estimate, verdict, fmean(comparison.losses()))
    if best.goal_chance is None:
        return as_best
    # It does as much for the match, but may do so with other places and points.
    return MoveValue(replace(estimate, worth=best.worth, goal_chance=best.goal_chance), verdict, 0.0)


def _is_excused(view: View, best: "Estimate", made: "Estimate", seed: int) -> bool:
    """Whether a move is no error after all: it does more for the match, or the game's coach advises it."""
    if (made.goal_chance or 0) > (best.goal_chance or 0) + SAME_CHANCE:
        return True
    return seed != GAME_SEED and interchangeable(view, made.play, masters_search(view, GAME_SEED)[0].play)


def _is_too_slight(view: View, best: "Estimate", made: "Estimate") -> bool:
    """In a match that is all but settled, worth magnifies chances too small to be measured."""
    if best.goal_chance is None or best.goal_chance - (made.goal_chance or 0) >= SLIM_CHANCE:
        return False
    return best.points - made.points < INACCURACY * score_span(view.rules)


def _measured_from(view: View, best: "Estimate", comparison: Comparison) -> "Estimate":
    """The compared move's figures, each as the best move's less the gap between the two."""
    least, most = score_bounds(view)
    points = min(max(best.points - comparison.gap(lambda each: each.points), least), most)
    places = [max(chance - gap, 0) for chance, gap in zip(best.places, comparison.place_gaps(), strict=True)]
    goal = best.goal_chance
    if goal is not None:
        goal = min(max(goal - comparison.gap(lambda each: each.goal_chance or 0), 0), 1)
    return replace(
        best,
        play=comparison.made,
        worth=points if goal is None else best.worth - fmean(comparison.losses()),
        points=points,
        places=tuple(chance / sum(places) for chance in places),
        goal_chance=goal,
    )


def _is_settled(comparison: Comparison) -> bool:
    """Whether more search is unlikely to change anything that matters."""
    unit = score_span(comparison.view.rules)
    share, noise_share = fmean(comparison.losses()) / unit, comparison.noise() / unit
    if len(comparison) < USUAL_SEARCHES:
        return share + (SURE if len(comparison) > 1 else VERY_SURE) * noise_share < INACCURACY
    return share + noise_share < MISTAKE or _verdict(comparison) is Verdict.MISTAKE


def _verdict(comparison: Comparison) -> Verdict:
    losses, rules = comparison.losses(), comparison.view.rules
    verdict = verdict_for(fmean(losses), comparison.noise(), rules)
    if verdict is Verdict.MISTAKE and min(losses) < INACCURACY * score_span(rules):
        return Verdict.INACCURACY  # one search saw little wrong with it, so Master might even choose it
    return verdict
