"""The background review: grades the player's decisions while the worker has nothing else to do.

The deals that wait for a review are listed in the save, so they are still reviewed after a quit.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from datetime import date
from functools import partial
from typing import Any, NamedTuple, TypeVar

from tienlen.coach.grades import Grade
from tienlen.coach.luck import Luck
from tienlen.coach.rating import RatedMove
from tienlen.engine.deal import Deal
from tienlen.play.deal_session import DealSession
from tienlen.play.findings import (
    TableDeal,
    boxed,
    findings,
    last_move_rated,
    last_moves_grade,
    players_decisions,
    players_luck,
)
from tienlen.play.worker import Job, Worker
from tienlen.storage.records import FinishedDeal, SavedDeal
from tienlen.storage.reviews import Findings, OwedReview
from tienlen.storage.store import Store

T = TypeVar("T")
KEPT_ANSWERS = 400  # about eight deals' worth
FIRST_REST, LONGEST_REST = 2.0, 600.0  # seconds before a deal that failed is tried again
_IN_PLAY = ""  # stands for the id of the deal that is being followed


class _Unanswered(Exception):
    """Raised by a step of the review that needs an answer which the worker has not given yet."""

    def __init__(self, key: Hashable, work: Callable[[], object]) -> None:
        self.key, self.work = key, work


class _Asked(NamedTuple):
    deal_id: str
    key: Hashable
    job: Job[tuple[Any]]


class _Failure(NamedTuple):
    rest: float
    until: float


class Reviewer:
    """It never blocks. Call the worker's `poll` and this one's in every frame."""

    def __init__(self, store: Store, worker: Worker) -> None:
        self._store, self._worker = store, worker
        self._answers: dict[Hashable, Any] = {}  # the most recently used last
        self._asked: _Asked | None = None
        self._failures: dict[str, _Failure] = {}
        self._wanted: set[str] = set()  # the deals that have been on show without a summary
        self._followed: Deal | None = None
        self._in_play: TableDeal | None = None  # the followed deal, until it is graded so far

    def follow(self, session: DealSession) -> None:
        """Grade this deal's decisions as they are made, so that little is left to do at its end."""
        if session.deal is not self._followed:
            self._followed = session.deal
            self._in_play = TableDeal(SavedDeal.of(session.deal, session.standing), session.opponents)

    def hurry(self, finished: FinishedDeal) -> None:
        """A deal is on show: if it has no summary, review it ahead of those that nobody is waiting for."""
        save = self._store.save
        if save.summary_of(finished.id) is None:
            self._wanted.add(finished.id)
            if not (save.owes_summary(finished.id) or self.has_failed(finished.id)):
                owed = OwedReview(finished.id, finished.deal, finished.opponents, finished.assisted)
                self._store.change(lambda save: save.owing(owed))

    def has_failed(self, deal_id: str) -> bool:
        """Whether the last try at this deal's summary came to nothing."""
        return deal_id in self._failures

    def known_grade(self, table: TableDeal, at: int) -> Grade | None:
        return self._answers.get((last_moves_grade, table.up_to(at + 1)))

    def known_luck(self, table: TableDeal) -> Luck | None:
        return self._answers.get((players_luck, table.up_to(0)))

    def keep(self, table: TableDeal, at: int, grade: Grade) -> None:
        """Take a grade that was worked out elsewhere."""
        self._remember((last_moves_grade, table.up_to(at + 1)), grade)

    def poll(self) -> bool:
        """Returns whether a deal's review has just ended, well or badly."""
        has_news = False
        if self._asked:
            if not self._asked.job.done:
                return False
            (deal_id, key, job), self._asked = self._asked, None
            if job.result:
                self._remember(key, job.result[0])
            else:
                self._note_failure(deal_id)
                has_news = deal_id != _IN_PLAY
        for deal_id, review in self._to_do():
            try:
                review()
            except _Unanswered as step:
                self._asked = _Asked(deal_id, step.key, self._worker.submit_idle(partial(boxed, step.work)))
                break
            has_news |= deal_id != _IN_PLAY
        return has_news

    def _to_do(self) -> Iterator[tuple[str, Callable[[], None]]]:
        for owed in sorted(self._store.save.owed_reviews, key=self._urgency, reverse=True):
            if not self._is_resting(owed.id):
                yield owed.id, partial(self._review, owed)
        if self._in_play and not self._is_resting(_IN_PLAY):
            yield _IN_PLAY, partial(self._work_ahead, self._in_play)

    def _urgency(self, owed: OwedReview) -> int:
        """The deals on show come first, latest first. The rest keep their order."""
        played = [each.id for each in self._store.save.recent_deals] if owed.id in self._wanted else []
        return played.index(owed.id) if owed.id in played else -1

    def _review(self, owed: OwedReview) -> None:
        table = TableDeal(owed.deal, owed.opponents)
        grades = self._grades(table)
        if grades is None:  # the save was damaged, so no other try can do better
            found = Findings()
            self._note_failure(owed.id)
        else:
            luck = self._answer(players_luck, table.up_to(0)) if owed.is_whole else None
            rated = self._rated(table, grades) if owed.is_judged else []
            found = self._answer(findings, owed, grades=grades, luck=luck, rated=rated, today=date.today())
            self._failures.pop(owed.id, None)
            self._wanted.discard(owed.id)
        self._store.change(lambda save: save.reviewed(owed, found))

    def _work_ahead(self, table: TableDeal) -> None:
        if grades := self._grades(table):
            self._answer(players_luck, table.up_to(0))
            self._rated(table, grades)
        self._in_play = None
        self._failures.pop(_IN_PLAY, None)

    def _grades(self, table: TableDeal) -> dict[int, Grade] | None:
        decisions = self._answer(players_decisions, table.deal)
        if decisions is None:
            return None
        return {at: self._answer(last_moves_grade, table.up_to(at + 1)) for at in decisions}

    def _rated(self, table: TableDeal, decisions: Iterable[int]) -> list[RatedMove]:
        return [self._answer(last_move_rated, table.up_to(at + 1)) for at in decisions]

    def _answer(self, step: Callable[..., T], subject: Hashable, **details: object) -> T:
        """What the worker made of `step(subject)`. Raises _Unanswered if it has yet to be asked."""
        key = step, subject
        if key not in self._answers:
            raise _Unanswered(key, partial(step, subject, **details))
        answer: T = self._answers.pop(key)
        self._answers[key] = answer
        return answer

    def _remember(self, key: Hashable, answer: object) -> None:
        self._answers[key] = answer
        if len(self._answers) > KEPT_ANSWERS:
            del self._answers[next(iter(self._answers))]

    def _note_failure(self, deal_id: str) -> None:
        last = self._failures.get(deal_id)
        rest = min(LONGEST_REST, 2 * last.rest) if last else FIRST_REST
        self._failures[deal_id] = _Failure(rest, self._worker.clock() + rest)

    def _is_resting(self, deal_id: str) -> bool:
        return deal_id in self._failures and self._worker.clock() < self._failures[deal_id].until
