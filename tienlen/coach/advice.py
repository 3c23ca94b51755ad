"""What Master would do, and why."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from tienlen.bots.situation import informed
from tienlen.coach.contrast import CLOSE, Contrast, likeliest_instead, quick_gains
from tienlen.coach.for_the_match import match_reason, may_be_for_the_match
from tienlen.coach.plan import Plan
from tienlen.coach.reasons import Reason, ReasonKind
from tienlen.coach.values import GAME_SEED, masters_search, value_of
from tienlen.coach.verdicts import ERRORS
from tienlen.engine.deal import Cards
from tienlen.engine.errors import checked_seed
from tienlen.engine.play import Play
from tienlen.engine.scoring import score_range
from tienlen.engine.standing import Standing
from tienlen.engine.view import View

if TYPE_CHECKING:
    from tienlen.bots.analysis import Estimate


@dataclass(frozen=True)
class Advice:
    play: Play | None  # None is a pass
    points: float  # the expected result of the deal after this move
    win_chance: float  # the chance of going out first
    reasons: tuple[Reason, ...] = ()  # the most telling first
    plan: Plan = field(default_factory=Plan)
    place: int = 0  # the best place that the seat can still take, from 0
    place_chance: float = 0.0
    goal_chance: float | None = None  # of the match's goal; None without a standing

    @classmethod
    def of(cls, view: View, estimate: "Estimate") -> "Advice":
        """The move and its figures, as yet without reasons."""
        place = len(view.places)
        return cls(
            estimate.play,
            estimate.points,
            estimate.win_chance,
            place=place,
            place_chance=estimate.places[place],
            goal_chance=estimate.goal_chance,
        )

    @property
    def cards(self) -> Cards:
        return self.play.cards if self.play else ()

    @property
    def reason(self) -> Reason | None:
        return self.reasons[0] if self.reasons else None


def advise(
    view: View,
    seed: int = GAME_SEED,
    rivals: Mapping[int, str] | None = None,
    standing: Standing | None = None,
) -> Advice:
    """Master's move with this seed. Raises ValueError unless it is this seat's turn.

    `rivals` maps seats to levels or characters' ids. With a `standing`, the move is the best for the match.
    """
    view, seed = informed(view, rivals, standing), checked_seed(seed)
    best = Advice.of(view, masters_search(view, seed)[0])
    best = explained(view, best, likeliest_instead(view, best.play), seed)
    return replace(best, reasons=tuple(reason.before_the_move() for reason in best.reasons))


def explained(view: View, advice: Advice, others: list[Play | None], seed: int) -> Advice:
    """Add reasons and a plan, by comparing with the first of `others`, or the second if that is close."""
    contrast = Contrast(view, advice.play, others[:1], seed)
    first = None
    if others and may_be_for_the_match(view, advice.play, others[0], seed):
        first = match_reason(contrast, advice.points, advice.goal_chance)
    reasons = (first,) if first else contrast.reasons() or (_by_points(contrast, advice),)
    if reasons[0].kind is ReasonKind.CLOSE_CALL and others[1:]:
        second = Contrast(view, advice.play, others[1:], seed, effort=0.5)  # the player has waited already
        reasons = second.reasons(search=False)[:1] + reasons
    plan = contrast.planner.plan(advice.play.move if advice.play else None)
    return replace(advice, reasons=reasons, plan=plan)


def _by_points(contrast: Contrast, advice: Advice) -> Reason:
    """A reason that only compares what the search expects of the two moves."""
    view, [other] = contrast.view, contrast.others
    if quick_gains(view, advice.play, other, contrast.seed)[0] >= 2 * CLOSE:  # too wide to need more search
        return Reason(ReasonKind.POINTS, advice.play, other)
    if reason := match_reason(contrast, advice.points, advice.goal_chance):
        return reason
    theirs, verdict, _ = value_of(view, other, contrast.seed)
    is_close = advice.points - theirs.points < CLOSE * score_range(view.rules).span and verdict not in ERRORS
    return Reason(ReasonKind.CLOSE_CALL if is_close else ReasonKind.POINTS, advice.play, other)
