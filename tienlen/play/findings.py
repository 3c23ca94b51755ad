"""The steps of the background review, as functions that a worker can run."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from tienlen.bots.opponents import Opponent
from tienlen.coach.grades import Grade, decisions, grade
from tienlen.coach.habits import habit_behind
from tienlen.coach.luck import Luck, hand_luck
from tienlen.coach.merit import merit
from tienlen.coach.rating import RatedMove, rated_move
from tienlen.coach.verdicts import ERRORS, Verdict, score_span
from tienlen.engine.view import View
from tienlen.play.situation import situation_of
from tienlen.player import PLAYER
from tienlen.storage.drills import Drill
from tienlen.storage.rating import Performance
from tienlen.storage.records import SavedDeal
from tienlen.storage.reviews import Error, Findings, OwedReview, Summary


def boxed(step: Callable[[], object]) -> tuple[object]:
    """To a job, a bare None is a failure."""
    return (step(),)


class TableDeal(NamedTuple):
    """A deal with the people who played it, which is all that its grades depend on."""

    deal: SavedDeal
    opponents: tuple[Opponent, ...]

    def up_to(self, moves: int) -> "TableDeal":
        return self._replace(deal=replace(self.deal, moves=self.deal.moves[:moves]))

    def view(self) -> View:
        """The player's, after the last move."""
        return (
            self.deal.replayed().view(PLAYER).told(situation_of(PLAYER, self.opponents, self.deal.standing))
        )


def players_decisions(deal: SavedDeal) -> list[int] | None:
    """None if the saved moves are not those of a legal deal."""
    try:
        return decisions(deal.replayed(), PLAYER)
    except ValueError:
        return None


def last_moves_grade(table: TableDeal) -> Grade:
    return grade(table.up_to(-1).view(), table.deal.moves[-1], explain=False)


def last_move_rated(table: TableDeal) -> RatedMove:
    return rated_move(table.up_to(-1).view(), table.deal.moves[-1])


def players_luck(start: TableDeal) -> Luck | None:
    """None for an instant win, and for a position that is not a full deal."""
    view = start.view()
    return hand_luck(view) if len(view.hand) == view.rules.hand_size and not view.is_over else None


def findings(
    owed: OwedReview, grades: Mapping[int, Grade], luck: Luck | None, rated: Sequence[RatedMove], today: date
) -> Findings:
    """`rated` is empty unless the deal counts toward the rating."""
    table = TableDeal(owed.deal, owed.opponents)
    verdicts = Counter(each.verdict for each in grades.values())
    summary = Summary(
        owed.id,
        len(grades),
        verdicts[Verdict.MISTAKE],
        verdicts[Verdict.INACCURACY],
        round(100 * sum(each.loss for each in grades.values())),
        round(100 * luck.percentile) if luck else None,
        owed.assisted,
        *merit((table.up_to(at).view(), owed.deal.moves[at]) for at in grades),
    )
    errors = {
        at: _error(table.up_to(at).view(), each) for at, each in grades.items() if each.verdict in ERRORS
    }
    drills = tuple(
        Drill(table.up_to(at).deal, owed.deal.moves[at], today, owed.opponents, habit=errors[at].habit)
        for at, each in grades.items()
        if each.verdict is Verdict.MISTAKE
    )
    performance = Performance.of(rated) if rated else None
    judged, count = (tuple(errors.values()), len(grades)) if owed.is_judged else ((), 0)
    return Findings(summary if owed.is_whole else None, drills, judged, performance, count)


def _error(view: View, graded: Grade) -> Error:
    habit = habit_behind(view, graded.play, graded.best.play)
    return Error(habit.value if habit else "", round(1000 * graded.cost / score_span(view.rules)))
