"""The reason for a move that is better for the match, though not for this deal's points."""

from tienlen.coach.contrast import CLOSE, Contrast, quick_gains
from tienlen.coach.needs import need_of
from tienlen.coach.reasons import Reason
from tienlen.coach.values import SAME_CHANCE, value_of
from tienlen.coach.verdicts import ERRORS, TIE, score_span
from tienlen.engine.play import Play
from tienlen.engine.view import View

CLEAR_GAIN = 0.03  # in the chance of the goal: a reason even if the move gives up no points for it


def _is_for_the_match(points_gained: float, chance_gained: float, is_error: bool = False) -> bool:
    """`points_gained` is a share of the score span, and `is_error` the verdict on the other move."""
    if points_gained < (CLOSE if is_error else -TIE):
        return chance_gained > SAME_CHANCE
    return points_gained < CLOSE and chance_gained >= CLEAR_GAIN


def may_be_for_the_match(view: View, play: Play | None, other: Play | None, seed: int) -> bool:
    """A quick guess from figures already at hand, which spares most advice a second search."""
    if view.situation.standing is None:
        return False
    points, chance = quick_gains(view, play, other, seed)
    return _is_for_the_match(points - CLOSE, chance)


def match_reason(contrast: Contrast, points: float, goal_chance: float | None) -> Reason | None:
    """What the match needs, if that is why the move with these figures is the better one."""
    view, standing, [other] = contrast.view, contrast.view.situation.standing, contrast.others
    if standing is None or goal_chance is None:
        return None
    theirs, verdict, _ = value_of(view, other, contrast.seed)
    their_chance = theirs.goal_chance or 0
    if not _is_for_the_match(
        (points - theirs.points) / score_span(view.rules), goal_chance - their_chance, verdict in ERRORS
    ):
        return None
    kind, seat = need_of(contrast.trial, standing)
    plays_to_win = standing.top == 1 and not standing.deals_won
    return Reason(kind, contrast.play, other, goal_chance, their_chance, seat=seat, plays_to_win=plays_to_win)
