"""A deal as one seat played it, while the worker grades that seat's decisions."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from tienlen.coach.choices import Choice, choices
from tienlen.coach.grades import Grade, decisions, explained_grade, grade
from tienlen.coach.luck import Luck, hand_luck
from tienlen.coach.verdicts import ERRORS, Verdict
from tienlen.engine.deal import Deal
from tienlen.engine.standing import Situation
from tienlen.engine.view import View
from tienlen.features.review.story import gains, moments_among
from tienlen.play.findings import TableDeal
from tienlen.play.reviewer import Reviewer
from tienlen.play.situation import situation_of
from tienlen.play.worker import Job, Worker
from tienlen.player import PLAYER
from tienlen.storage.records import FinishedDeal


class Totals(NamedTuple):
    loss: float  # the points given up in errors; a good move's loss may be only noise
    verdicts: Counter[Verdict]
    ungraded: int


class _Question(NamedTuple):
    kind: Literal["grade", "reasons", "choices", "luck", "gains"]
    at: int = -1  # the number of the move, unless it is about the whole deal


def positions_in(deal: Deal) -> list[Deal]:
    """The deal before each move, and after the last."""
    positions = [deal.rewound(0)]
    for cards in deal.moves:
        positions.append(positions[-1].play(cards))
    return positions


def shown_moves_in(positions: Sequence[Deal], seat: int) -> list[int]:
    """The numbers of the moves that a review can show: all but other seats' secret passes."""
    moves = positions[-1].moves
    return [
        at
        for at, position in enumerate(positions)
        if position.turn == seat or not position.is_secret_turn or moves[at : at + 1] != ((),)
    ]


class Review:
    """Every screen takes a move's worth from `grades`. Call `work` to move things along.

    The player's own grades are shared with the `reviewer`, so that none is worked out twice.
    """

    def __init__(
        self, worker: Worker, reviewer: Reviewer, deal: Deal, seat: int, finished: FinishedDeal | None = None
    ) -> None:
        self._worker, self._reviewer = worker, reviewer
        self.deal, self.seat, self.finished = deal, seat, finished
        self.positions = positions_in(deal)
        self.shown_moves, self.decisions = shown_moves_in(self.positions, seat), decisions(deal, seat)
        # Nothing is known of who played a pasted deal, or of its match.
        self.situation = (
            situation_of(seat, finished.opponents, finished.deal.standing) if finished else Situation()
        )
        self._shared = TableDeal(finished.deal, finished.opponents) if finished and seat == PLAYER else None
        known = {at: reviewer.known_grade(self._shared, at) for at in self.decisions if self._shared}
        self.grades: dict[int, Grade] = {at: each for at, each in known.items() if each}  # by move number
        self.choices: dict[int, tuple[Choice, ...]] = {}
        self.luck: Luck | None = reviewer.known_luck(self._shared) if self._shared else None
        start = self.positions[0]
        self._has_luck = len(start.hand(seat)) == start.rules.hand_size and not start.is_over
        self._gains: dict[int, float] = {}
        self._asked: tuple[_Question, Job[Any]] | None = None
        self._failed: set[_Question] = set()
        self.grade_again()

    def from_seat(self, seat: int) -> "Review":
        return Review(self._worker, self._reviewer, self.deal, seat, self.finished)

    @property
    def known_seats(self) -> list[int]:
        return [seat for seat in range(self.deal.rules.players) if seat not in self.deal.unknown_seats]

    @property
    def score(self) -> int | None:
        """The seat's points, if the deal was played to its end."""
        if self.finished:
            return self.finished.result.scores[self.seat]
        return self.deal.scores()[self.seat] if self.deal.is_over else None

    @property
    def is_told(self) -> bool:
        """Whether all that the story needs has been worked out, or has failed."""
        return self._first_open(self._for_story()) is None

    @property
    def moments(self) -> list[int]:
        return moments_among(self.grades, self._gains) if self.is_told else []

    def view(self, at: int) -> View:
        return self.positions[at].view(self.seat).told(self.situation)

    def grade_again(self) -> None:
        """Ask again for everything that failed."""
        self._failed.clear()
        self._worker.start(at_once=True)

    def work(self, at: int, compares: bool = False) -> None:
        """Give the worker its next job. It has one at a time, so that the move in view can always be next.

        `compares` asks for the other moves that the seat could have made there.
        """
        if self._asked and self._asked[1].done:
            self._take_answer(*self._asked)
            self._asked = None
        pressing = self._first_open(self._needed(at, compares))
        question = pressing or self._first_open(self._likely_next(at))
        if self._asked and self._asked[0] != question and self._asked[0].kind != "grade":
            self.close()
        if question and not self._asked:
            submit = self._worker.submit if pressing else self._worker.submit_idle
            self._asked = question, submit(self._job_for(question))

    def is_working(self, at: int, compares: bool = False) -> bool:
        """Whether anything that belongs on the screen is still to come."""
        return self._first_open(self._needed(at, compares)) is not None

    def _for_story(self) -> list[_Question]:
        return [*(_Question("grade", at) for at in self.decisions), _Question("luck"), _Question("gains")]

    def _needed(self, at: int, compares: bool) -> list[_Question]:
        """The most pressing first."""
        here = [_Question("grade", at), _Question("reasons", at), *[_Question("choices", at)] * compares]
        return here * (at in self.decisions) + self._for_story()

    def _likely_next(self, at: int) -> list[_Question]:
        later = [each for each in self.decisions if each > at]
        return [_Question("reasons", each) for each in (*self.moments, *later[:1])]

    def _first_open(self, questions: list[_Question]) -> _Question | None:
        return next((each for each in questions if each not in self._failed and self._is_open(each)), None)

    def _is_open(self, question: _Question) -> bool:
        known = self.grades.get(question.at)
        match question.kind:
            case "grade":
                return not known
            case "reasons":
                return bool(known and not known.best.plan.groups)
            case "choices":
                return bool(known and question.at not in self.choices)
            case "luck":
                return self._has_luck and not self.luck
            case "gains":
                return bool(self.decisions) and not self._gains

    def _job_for(self, question: _Question) -> Callable[[], object]:
        (kind, at), moves = question, self.deal.moves
        match kind:
            case "grade":
                return partial(grade, self.view(at), moves[at], explain=False)
            case "reasons":
                return partial(explained_grade, self.view(at), self.grades[at])
            case "choices":
                return partial(choices, self.view(at), self.grades[at])
            case "luck":
                return partial(hand_luck, self.view(0))
            case "gains":
                return partial(gains, {each: (self.view(each), moves[each]) for each in self.decisions})

    def _take_answer(self, question: _Question, job: Job[Any]) -> None:
        if job.result is None:
            self._failed.add(question)
        elif question.kind == "luck":
            self.luck = job.result
        elif question.kind == "gains":
            self._gains = job.result
        elif question.kind == "choices":
            self.choices[question.at] = job.result
        else:
            self.grades[question.at] = job.result
            if self._shared:
                self._reviewer.keep(self._shared, question.at, job.result)

    def has_failed(self, at: int) -> bool:
        """Whether any of the work on this decision failed."""
        return any(question.at == at for question in self._failed)

    @property
    def progress(self) -> float:
        """The share of the story's work that is done."""
        questions = self._for_story()
        return sum(each in self._failed or not self._is_open(each) for each in questions) / len(questions)

    @property
    def totals(self) -> Totals:
        grades = self.grades.values()
        loss = sum(each.loss for each in grades if each.verdict in ERRORS)
        return Totals(loss, Counter(each.verdict for each in grades), len(self.decisions) - len(grades))

    def close(self) -> None:
        """Cancel the worker's job. A later call of `work` carries on."""
        if self._asked:
            self._worker.cancel(self._asked[1])
        self._asked = None
