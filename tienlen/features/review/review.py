"""A deal to step through, while the worker grades the player's decisions."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from tienlen.bots.opponents import Opponent, filled
from tienlen.coach.choices import Choice, choices
from tienlen.coach.grades import decisions, explained_grade, grade
from tienlen.coach.luck import Luck, hand_luck
from tienlen.coach.plan import Plan
from tienlen.coach.verdicts import ERRORS, Verdict
from tienlen.engine.deal import Deal
from tienlen.engine.match import Result
from tienlen.features.review.first_grade import plainest_grade
from tienlen.play.deal_session import DealSession
from tienlen.play.findings import TableDeal
from tienlen.play.reviewer import Reviewer
from tienlen.play.worker import Job, Worker
from tienlen.player import PLAYER
from tienlen.storage.records import FinishedDeal, SavedDeal
from tienlen.storage.store import Store


class Totals(NamedTuple):
    loss: float  # the points given up in the decisions that were graded
    verdicts: Counter[Verdict]
    ungraded: int


class _Question(NamedTuple):
    kind: Literal["first", "grade", "reasons", "choices", "luck"]
    at: int = 0


def positions_in(deal: Deal) -> list[Deal]:
    """The deal before each move, and after the last."""
    positions = [deal.rewound(0)]
    for cards in deal.moves:
        positions.append(positions[-1].play(cards))
    return positions


def shown_moves_in(positions: Sequence[Deal]) -> list[int]:
    """The numbers of the moves that a review can show: all but other seats' secret passes."""
    moves = positions[-1].moves
    return [
        at
        for at, position in enumerate(positions)
        if position.turn == PLAYER or not position.is_secret_turn or moves[at : at + 1] != ((),)
    ]


class Review:
    """A pasted deal has no `number`, and no `result` unless it was played to its end.

    It shares grades with the `reviewer`, so that none is worked out twice. Call `work` to move things along.
    """

    def __init__(
        self,
        store: Store,
        worker: Worker,
        reviewer: Reviewer,
        deal: Deal,
        finished: FinishedDeal | None = None,
    ) -> None:
        self._store, self._worker, self._reviewer = store, worker, reviewer
        self.deal, self.finished = deal, finished
        self.opponents: tuple[Opponent, ...] = (
            finished.opponents if finished else filled((), deal.rules.players - 1)
        )
        self.rule_set = finished.rule_set if finished else store.save.recognising(deal.rules)
        self.number = finished.result.number if finished else None
        self.result = finished.result if finished else Result.of(deal, 0) if deal.is_over else None
        self.positions = positions_in(deal)
        self.shown_moves, self.decisions = shown_moves_in(self.positions), decisions(deal, PLAYER)
        self.landmarks = sorted({self.shown_moves[0], *self.decisions, self.shown_moves[-1]})
        self.standing = finished.deal.standing if finished else None
        self._table = TableDeal(SavedDeal.of(deal, self.standing), self.opponents)
        known = {at: reviewer.known_grade(self._table, at) for at in self.decisions}
        self.grades = {at: each for at, each in known.items() if each}  # by move number
        self.choices: dict[int, tuple[Choice, ...]] = {}
        self.luck: Luck | None = reviewer.known_luck(self._table)
        start = self.positions[0]
        self._has_luck = len(start.hand(PLAYER)) == start.rules.hand_size and not start.is_over
        self._asked: tuple[_Question, Job[Any]] | None = None
        self._failed: set[_Question] = set()
        self.grade_again()

    @classmethod
    def of_finished(
        cls, store: Store, worker: Worker, reviewer: Reviewer, finished: FinishedDeal
    ) -> "Review":
        """Raises ValueError if the saved moves are not those of a whole, legal deal."""
        deal = finished.deal.replayed()
        if not deal.is_over:
            raise ValueError("the saved moves end before the end of the deal")
        return cls(store, worker, reviewer, deal, finished)

    @property
    def opening(self) -> int:
        """The move to show first: the costliest error that is known already, or else the first decision."""
        errors = [at for at, each in self.grades.items() if each.verdict in ERRORS]
        first = (self.decisions or self.shown_moves)[0]
        return max(
            errors,
            key=lambda at: (self.grades[at].verdict is Verdict.MISTAKE, self.grades[at].loss),
            default=first,
        )

    def grade_again(self) -> None:
        """Ask again for every grade that failed."""
        self._failed.clear()
        self._worker.start(at_once=True)

    def work(self, at: int) -> None:
        """Give the worker its next job. It has one at a time, so that the move in view can always be next."""
        if self._asked and self._asked[1].done:
            self._take_answer(*self._asked)
            self._asked = None
        pressing = self._first_open(self._needed(at))
        question = pressing or self._first_open(self._likely_next(at))
        if self._asked and self._asked[0] != question and self._asked[0].kind != "grade":
            self.close()
        if question and not self._asked:
            submit = self._worker.submit if pressing else self._worker.submit_idle
            self._asked = question, submit(self._job_for(question))

    def is_working(self, at: int) -> bool:
        """Whether anything that belongs on the screen is still to come."""
        return self._first_open(self._needed(at)) is not None

    def _needed(self, at: int) -> list[_Question]:
        """The jobs that are still needed, the most pressing first."""
        ahead = sorted(self.decisions, key=lambda each: each < at)
        nearest = [_Question(kind, each) for each in ahead[:1] if each >= at for kind in ("grade", "reasons")]
        grades = [_Question("grade", each) for each in ahead]
        return [_Question("first"), *nearest, _Question("choices", at), *grades, _Question("luck")]

    def _likely_next(self, at: int) -> list[_Question]:
        later = [each for each in self.decisions if each > at]
        return [_Question(kind, each) for each in later[:1] for kind in ("reasons", "choices")]

    def _first_open(self, questions: list[_Question]) -> _Question | None:
        return next((each for each in questions if each not in self._failed and self._is_open(each)), None)

    def _is_open(self, question: _Question) -> bool:
        known = self.grades.get(question.at)
        match question.kind:
            case "first":
                return len(self.decisions) > 1 and not self.grades
            case "grade":
                return not known
            case "reasons":
                return bool(known and not known.best.plan.groups)
            case "choices":
                return bool(known and question.at not in self.choices)
            case "luck":
                return self._has_luck and not self.luck

    def _job_for(self, question: _Question) -> Callable[[], object]:
        kind, at = question
        view = self._table.up_to(at).view()
        match kind:
            case "first":
                moves = self.deal.moves
                return partial(
                    plainest_grade,
                    {each: (self._table.up_to(each).view(), moves[each]) for each in self.decisions},
                )
            case "grade":
                return partial(grade, view, self.deal.moves[at], explain=False)
            case "reasons":
                return partial(explained_grade, view, self.grades[at])
            case "choices":
                return partial(choices, view, self.grades[at])
            case "luck":
                return partial(hand_luck, view)

    def _take_answer(self, question: _Question, job: Job[Any]) -> None:
        if job.result is None:
            self._failed.add(question)
        elif question.kind == "luck":
            self.luck = job.result
        elif question.kind == "choices":
            self.choices[question.at] = job.result
        else:
            at, graded = job.result if question.kind == "first" else (question.at, job.result)
            self.grades[at] = graded
            self._reviewer.keep(self._table, at, graded)

    def has_failed(self, at: int) -> bool:
        """Whether any of the work on this decision failed."""
        return any(question.at == at and question.kind not in ("first", "luck") for question in self._failed)

    @property
    def progress(self) -> float:
        """The share of the grades and the luck that is worked out."""
        questions = [_Question("grade", at) for at in self.decisions] + [_Question("luck")] * self._has_luck
        settled = sum(each in self._failed or not self._is_open(each) for each in questions)
        return settled / len(questions) if questions else 1

    @property
    def totals(self) -> Totals:
        grades = self.grades.values()
        verdicts = Counter(each.verdict for each in grades)
        return Totals(sum(each.loss for each in grades), verdicts, len(self.decisions) - len(grades))

    def plan_at(self, at: int) -> Plan | None:
        """The coach's plan for the hand at this move, or at the next decision if this is not one."""
        decision = next((each for each in self.decisions if each >= at), None)
        if decision not in self.grades:
            return None
        plan = self.grades[decision].best.plan
        is_same_hand = self.positions[decision].hand(PLAYER) == self.positions[at].hand(PLAYER)
        return plan if plan.groups and is_same_hand else None

    def retry(self, at: int) -> DealSession:
        """Start a deal from before this move. It is not saved or scored."""
        return DealSession(self._store, self._worker, self.positions[at], self.opponents, self.standing)

    def close(self) -> None:
        """Cancel the worker's job. A later call of `work` carries on."""
        if self._asked:
            self._worker.cancel(self._asked[1])
        self._asked = None
