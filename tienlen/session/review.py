"""A finished deal to step through, while the worker grades the player's decisions."""

from typing import Any

from tienlen.coach.grades import Grade, decisions, grade
from tienlen.coach.luck import Luck, hand_luck
from tienlen.player import PLAYER
from tienlen.session.deal_session import DealSession
from tienlen.session.worker import Job, Worker
from tienlen.storage.records import FinishedDeal
from tienlen.storage.store import Store


class Review:
    """Raises ValueError if the saved moves are not those of a legal deal."""

    def __init__(self, store: Store, worker: Worker, finished: FinishedDeal) -> None:
        self._store, self._worker, self.finished = store, worker, finished
        deal = finished.deal.replayed()
        if not deal.is_over:
            raise ValueError("the saved moves stop before the end of the deal")
        self.positions = [deal.rewound(0)]  # the deal before each move, and at its end
        for cards in deal.moves:
            self.positions.append(self.positions[-1].play(cards))
        self.decisions = decisions(deal, PLAYER)
        # Even in review, nobody sees another seat's secret pass.
        self.stops = [
            at
            for at, position in enumerate(self.positions)
            if position.turn == PLAYER or not position.is_secret_turn or deal.moves[at : at + 1] != ((),)
        ]
        self._grades = {
            at: worker.submit(grade, self.positions[at].view(PLAYER), deal.moves[at]) for at in self.decisions
        }
        self._luck = worker.submit(hand_luck, self.positions[0].view(PLAYER)) if deal.moves else None
        self._jobs: list[Job[Any]] = [*self._grades.values(), *([self._luck] if self._luck else [])]

    @property
    def progress(self) -> float:
        return sum(job.done for job in self._jobs) / len(self._jobs) if self._jobs else 1

    @property
    def grades(self) -> dict[int, Grade]:
        """By move number; it fills in as the analysis goes on."""
        return {at: job.result for at, job in self._grades.items() if job.result}

    @property
    def luck(self) -> Luck | None:
        return self._luck.result if self._luck else None

    def retry(self, at: int) -> DealSession:
        return DealSession(self._store, self._worker, self.positions[at], self.finished.opponents)

    def close(self) -> None:
        for job in self._jobs:
            self._worker.cancel(job)
