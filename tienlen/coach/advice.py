"""What Master would do, and why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from tienlen.coach.contrast import Contrast, likeliest_instead
from tienlen.coach.places import place_chances
from tienlen.coach.plan import Plan
from tienlen.coach.reasons import Reason, ReasonKind
from tienlen.engine.play import Play
from tienlen.engine.scoring import score_range
from tienlen.engine.view import View

if TYPE_CHECKING:
    from tienlen.bots.analysis import Estimate

GAME_SEED = 0  # the one that the game asks with
CLOSE = 1 / 100  # a gap in points under this share of the score span is a close call


@dataclass(frozen=True)
class Advice:
    play: Play | None  # None is a pass
    points: float  # the expected result of the deal after this move
    win_chance: float  # the chance of going out first
    reasons: tuple[Reason, ...] = ()  # the most telling first
    plan: Plan = field(default_factory=Plan)
    place: int = 0  # the best place that the seat can still take, from 0
    place_chance: float = 0.0

    @property
    def reason(self) -> Reason | None:
        return self.reasons[0] if self.reasons else None


def advise(view: View, seed: int = GAME_SEED) -> Advice:
    """Master's move with this seed. Raises ValueError unless it is this seat's turn."""
    return advice_from(view, masters_search(view, seed), seed)


def advice_from(view: View, found: Sequence["Estimate"], seed: int) -> Advice:
    """The advice for a search that Master has already made."""
    best = Advice(found[0].play, found[0].points, found[0].win_chance)
    return explained(view, best, likeliest_instead(view, best.play), {e.play: e.points for e in found}, seed)


def masters_search(view: View, seed: int) -> list["Estimate"]:
    from tienlen.bots.analysis import search_moves  # here, because unpickling a result must not load numpy

    return search_moves(view, seed=seed)


def explained(
    view: View, advice: Advice, others: list[Play | None], points: Mapping[Play | None, float], seed: int
) -> Advice:
    """Add reasons and a plan, by comparing with the first of `others`, or the second if that is close.

    `points` holds the expected points of the moves that were searched.
    """
    contrast = Contrast(view, advice.play, others[:1], seed)
    reasons = contrast.reasons() or (_by_points(view, advice, others[0], points),)
    if reasons[0].kind is ReasonKind.CLOSE_CALL and others[1:]:
        reasons = Contrast(view, advice.play, others[1:], seed).reasons(search=False)[:1] + reasons
    place, chance = len(view.places), advice.win_chance
    if place:  # the evaluator knows only the chance of first
        chance = place_chances(view, contrast.trial.endings[0], advice.points)[place]
    return replace(
        advice,
        reasons=reasons,
        plan=contrast.planner.plan(advice.play.move if advice.play else None),
        place=place,
        place_chance=chance,
    )


def _by_points(view: View, advice: Advice, other: Play | None, points: Mapping[Play | None, float]) -> Reason:
    """A reason that only compares expected points. The evaluator values a move that was not searched."""
    from tienlen.bots.analysis import evaluate_moves

    if other not in points:
        both = [play.cards if play else () for play in (advice.play, other)]
        values = {each.play: each.points for each in evaluate_moves(view, include=both)}
        points = {other: advice.points - values[advice.play] + values[other]}
    is_close = advice.points - points[other] < CLOSE * score_range(view.rules).span
    kind = ReasonKind.CLOSE_CALL if is_close else ReasonKind.POINTS
    return Reason(kind, advice.play, other, advice.points, points[other])
