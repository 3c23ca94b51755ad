"""How much a move gave up, judged by what the seat could see."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from tienlen.bots.situation import informed
from tienlen.bots.turn import require_view
from tienlen.coach.advice import Advice, explained
from tienlen.coach.contrast import likeliest_instead
from tienlen.coach.reasons import Reason
from tienlen.coach.second_look import does_better
from tienlen.coach.values import masters_search, value_of
from tienlen.coach.verdicts import ERRORS, INACCURACY, Verdict, score_span
from tienlen.engine.cards import Card
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.errors import checked_seed
from tienlen.engine.play import Play
from tienlen.engine.refusal import IllegalPlay, Refusal
from tienlen.engine.standing import Standing
from tienlen.engine.view import View


@dataclass(frozen=True)
class Grade:
    verdict: Verdict
    loss: float  # the points given up; never negative
    points: float  # the expected result after the move made
    best: Advice  # the move made itself, when that is BEST
    play: Play | None = None  # the move made; None is a pass
    goal_chance: float | None = None  # after the move made; None without a standing
    cost: float = 0.0  # what the verdict follows: `loss`, or the goal's lost chance on the scale of points


@dataclass(frozen=True)
class MoveReview:
    """A grade as the library gives it."""

    verdict: Verdict  # equal to "best", "good", "inaccuracy" or "mistake"
    loss: float  # the expected points given up; 0 for the best move
    best: Cards  # none is a pass
    reasons: tuple[Reason, ...]  # why `best` is better; `str` gives each as an English sentence
    goal_chance: float | None = None  # after the move made; both are None without a standing
    goal_loss: float | None = None  # how much of that chance the move gave up


def decisions(deal: Deal, seat: int) -> list[int]:
    """The indexes into `deal.moves` at which this seat had a real choice."""
    found, position = [], deal.rewound(0)
    for index, cards in enumerate(deal.moves):
        if position.turn == seat and len(position.legal_plays()) + position.can_pass > 1:
            found.append(index)
        position = position.play(cards)
    return found


def review_move(
    view: View,
    cards: Iterable[Card],
    seed: int = 0,
    rivals: Mapping[int, str] | None = None,
    standing: Standing | None = None,
) -> MoveReview:
    """Judge these cards (none is a pass) by what the seat can see.

    `rivals` and `standing` are as in `advise`.
    Raises IllegalPlay unless the seat may play them now, and ValueError for an argument of the wrong sort.
    """
    graded = grade(informed(view, rivals, standing), cards, seed)
    best, goal = graded.best, graded.goal_chance
    goal_loss = None if goal is None else max((best.goal_chance or 0) - goal, 0.0)
    return MoveReview(graded.verdict, graded.loss, best.cards, best.reasons, goal, goal_loss)


def grade(view: View, cards: Iterable[Card], seed: int = 0, explain: bool = True) -> Grade:
    """Grade a move, as `review_move` does. Without `explain`, skip the reasons and the plan."""
    require_view(view)
    seed = checked_seed(seed)
    play = view.check(cards)
    if isinstance(play, Refusal):
        raise IllegalPlay(play)
    made, verdict, cost = value_of(view, play, seed)
    best = made if verdict is Verdict.BEST else masters_search(view, seed)[0]
    if verdict in ERRORS and view.situation.standing and not does_better(view, best.play, play, seed):
        verdict, cost = Verdict.GOOD, INACCURACY * score_span(view.rules)
    loss = max(best.points - made.points, 0.0)
    graded = Grade(verdict, loss, made.points, Advice.of(view, best), play, made.goal_chance, cost)
    return explained_grade(view, graded, seed) if explain else graded


def explained_grade(view: View, graded: Grade, seed: int = 0) -> Grade:
    """Add the reasons and the plan to a grade that was made without them."""
    others = likeliest_instead(view, graded.play) if graded.verdict is Verdict.BEST else [graded.play]
    return replace(graded, best=explained(view, graded.best, others, seed))
