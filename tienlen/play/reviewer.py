"""The background review: grades the player's decisions while the worker has nothing else to do.

The deals that wait for a review are listed in the save, so they are still reviewed after a quit.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from datetime import date
from functools import partial
from typing import Any, NamedTuple, TypeVar

from tienlen.coach.grades import Grade
from tienlen.coach.luck import Luck
from tienlen.coach.rating import is_rated
from tienlen.engine.deal import Deal
from tienlen.play.findings import (
    boxed,
    findings,
    last_moves_grade,
    last_moves_rated_loss,
    players_decisions,
    players_luck,
    up_to,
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
        self._in_play: SavedDeal | None = None  # the followed deal, until it is graded so far

    def follow(self, deal: Deal) -> None:
        """Grade this deal's decisions as they are made, so that little is left to do at its end."""
        if deal is not self._followed:
            self._followed, self._in_play = deal, SavedDeal.of(deal)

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

    def known_grade(self, deal: Deal, at: int) -> Grade | None:
        return self._answers.get((last_moves_grade, up_to(SavedDeal.of(deal), at + 1)))

    def known_luck(self, deal: Deal) -> Luck | None:
        return self._answers.get((players_luck, up_to(SavedDeal.of(deal), 0)))

    def keep(self, deal: Deal, at: int, grade: Grade) -> None:
        """Take a grade that was worked out elsewhere."""
        self._remember((last_moves_grade, up_to(SavedDeal.of(deal), at + 1)), grade)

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
        grades = self._grades(owed.deal)
        if grades is None:  # the save was damaged, so no other try can do better
            found = Findings()
            self._note_failure(owed.id)
        else:
            luck = self._answer(players_luck, up_to(owed.deal, 0)) if owed.is_whole else None
            losses = self._rated_losses(owed.deal, grades) if owed.is_judged else []
            found = self._answer(
                findings, owed, grades=grades, luck=luck, rated_losses=losses, today=date.today()
            )
            self._failures.pop(owed.id, None)
            self._wanted.discard(owed.id)
        self._store.change(lambda save: save.reviewed(owed, found))

    def _work_ahead(self, deal: SavedDeal) -> None:
        if grades := self._grades(deal):
            self._answer(players_luck, up_to(deal, 0))
            self._rated_losses(deal, grades)
        self._in_play = None
        self._failures.pop(_IN_PLAY, None)

    def _grades(self, deal: SavedDeal) -> dict[int, Grade] | None:
        decisions = self._answer(players_decisions, deal)
        if decisions is None:
            return None
        return {at: self._answer(last_moves_grade, up_to(deal, at + 1)) for at in decisions}

    def _rated_losses(self, deal: SavedDeal, decisions: Iterable[int]) -> list[float]:
        rated = decisions if is_rated(deal.rules) else ()
        return [self._answer(last_moves_rated_loss, up_to(deal, at + 1)) for at in rated]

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
