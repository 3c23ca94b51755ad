"""A deal to step through, while the worker grades the player's decisions."""

from collections import Counter
from functools import partial
from typing import Any, NamedTuple

from tienlen.bots.opponents import Opponent, filled
from tienlen.coach.grades import Grade, Verdict, decisions, grade
from tienlen.coach.luck import Luck, hand_luck
from tienlen.engine.deal import Deal
from tienlen.engine.match import Result
from tienlen.player import PLAYER
from tienlen.session.deal_session import DealSession
from tienlen.session.worker import Job, Worker
from tienlen.storage.records import FinishedDeal
from tienlen.storage.store import Store


class Totals(NamedTuple):
    loss: float  # the points given up in the decisions that were graded
    verdicts: Counter[Verdict]
    ungraded: int


class Review:
    """A pasted deal has no `number`, and no `result` unless it was played to its end."""

    def __init__(
        self,
        store: Store,
        worker: Worker,
        deal: Deal,
        opponents: tuple[Opponent, ...] = (),
        result: Result | None = None,
    ) -> None:
        self._store, self._worker, self.deal = store, worker, deal
        self.opponents = filled(opponents, deal.rules.players - 1)
        self.number = result.number if result else None
        self.result = result or (Result.of(deal, 0) if deal.is_over else None)
        self.positions = [deal.rewound(0)]  # the deal before each move, and after the last
        for cards in deal.moves:
            self.positions.append(self.positions[-1].play(cards))
        self.decisions = decisions(deal, PLAYER)
        # Even in review, nobody sees another seat's secret pass.
        self.stops = [
            at
            for at, position in enumerate(self.positions)
            if position.turn == PLAYER or not position.is_secret_turn or deal.moves[at : at + 1] != ((),)
        ]
        self._grades: dict[int, Job[Grade]] = {}
        self._luck: Job[Luck] | None = None
        self.grade_again()

    @classmethod
    def of_finished(cls, store: Store, worker: Worker, finished: FinishedDeal) -> "Review":
        """Raises ValueError if the saved moves are not those of a whole, legal deal."""
        deal = finished.deal.replayed()
        if not deal.is_over:
            raise ValueError("the saved moves stop before the end of the deal")
        return cls(store, worker, deal, finished.opponents, finished.result)

    def grade_again(self) -> None:
        """Ask for whatever has not been worked out, and is not being."""
        submit, start = self._worker.submit, self.positions[0]
        self._worker.start(at_once=True)
        for at in self.decisions:
            if _is_wanted(self._grades.get(at)):
                self._grades[at] = submit(
                    partial(grade, self.positions[at].view(PLAYER), self.deal.moves[at])
                )
        is_full_hand = len(start.hand(PLAYER)) == start.rules.hand_size
        if is_full_hand and not start.is_over and _is_wanted(self._luck):
            self._luck = submit(partial(hand_luck, start.view(PLAYER)))

    @property
    def _jobs(self) -> list[Job[Any]]:
        return [*self._grades.values(), *([self._luck] if self._luck else [])]

    @property
    def progress(self) -> float:
        jobs = self._jobs
        return sum(job.done for job in jobs) / len(jobs) if jobs else 1

    @property
    def grades(self) -> dict[int, Grade]:
        """By move number; it fills in as the analysis goes on."""
        return {at: job.result for at, job in self._grades.items() if job.result}

    @property
    def totals(self) -> Totals:
        grades = self.grades.values()
        verdicts = Counter(each.verdict for each in grades)
        return Totals(sum(each.loss for each in grades), verdicts, len(self.decisions) - len(grades))

    @property
    def luck(self) -> Luck | None:
        return self._luck.result if self._luck else None

    def retry(self, at: int) -> DealSession:
        """Play on from before this move, off the record."""
        return DealSession(self._store, self._worker, self.positions[at], self.opponents)

    def close(self) -> None:
        for job in self._jobs:
            self._worker.cancel(job)


def _is_wanted(job: Job[Any] | None) -> bool:
    return job is None or job.has_failed
