"""The steps of the background review, as functions that a worker can run."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date

from tienlen.coach.grades import ERRORS, Grade, Verdict, decisions, grade, score_span
from tienlen.coach.habits import habit_behind
from tienlen.coach.luck import Luck, hand_luck
from tienlen.coach.merit import merit
from tienlen.coach.rating import performance, rated_loss
from tienlen.engine.view import View
from tienlen.player import PLAYER
from tienlen.storage.drills import Drill
from tienlen.storage.rating import Performance
from tienlen.storage.records import SavedDeal
from tienlen.storage.reviews import Error, Findings, OwedReview, Summary


def boxed(step: Callable[[], object]) -> tuple[object]:
    """To a job, a bare None is a failure."""
    return (step(),)


def up_to(deal: SavedDeal, moves: int) -> SavedDeal:
    return replace(deal, moves=deal.moves[:moves])


def players_decisions(deal: SavedDeal) -> list[int] | None:
    """None if the saved moves are not those of a legal deal."""
    try:
        return decisions(deal.replayed(), PLAYER)
    except ValueError:
        return None


def _view_before(deal: SavedDeal, at: int) -> View:
    return up_to(deal, at).replayed().view(PLAYER)


def last_moves_grade(deal: SavedDeal) -> Grade:
    return grade(_view_before(deal, -1), deal.moves[-1], explain=False)


def last_moves_rated_loss(deal: SavedDeal) -> float:
    return rated_loss(_view_before(deal, -1), deal.moves[-1])


def players_luck(start: SavedDeal) -> Luck | None:
    """None for an instant win, and for a position that is not a full deal."""
    deal = start.replayed()
    is_full_hand = len(deal.hand(PLAYER)) == deal.rules.hand_size
    return hand_luck(deal.view(PLAYER)) if is_full_hand and not deal.is_over else None


def findings(
    owed: OwedReview,
    grades: Mapping[int, Grade],
    luck: Luck | None,
    rated_losses: Sequence[float],
    today: date,
) -> Findings:
    """`rated_losses` is empty unless the deal counts toward the rating."""
    verdicts = Counter(each.verdict for each in grades.values())
    summary = Summary(
        owed.id,
        len(grades),
        verdicts[Verdict.MISTAKE],
        verdicts[Verdict.INACCURACY],
        round(100 * sum(each.loss for each in grades.values())),
        round(100 * luck.percentile) if luck else None,
        owed.assisted,
        *merit((_view_before(owed.deal, at), owed.deal.moves[at]) for at in grades),
    )
    errors = {at: _error(owed.deal, at, each) for at, each in grades.items() if each.verdict in ERRORS}
    drills = tuple(
        Drill(up_to(owed.deal, at), owed.deal.moves[at], today, owed.opponents, habit=errors[at].habit)
        for at, each in grades.items()
        if each.verdict is Verdict.MISTAKE
    )
    rated = (
        Performance(performance(owed.deal.rules, rated_losses), len(rated_losses)) if rated_losses else None
    )
    judged, count = (tuple(errors.values()), len(grades)) if owed.is_judged else ((), 0)
    return Findings(summary if owed.is_whole else None, drills, judged, rated, count)


def _error(deal: SavedDeal, at: int, graded: Grade) -> Error:
    habit = habit_behind(_view_before(deal, at), graded.play, graded.best.play)
    return Error(habit.value if habit else "", round(1000 * graded.loss / score_span(deal.rules)))
