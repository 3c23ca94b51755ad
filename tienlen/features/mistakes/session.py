"""One of the player's own mistakes, set again as a position to solve."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from tienlen.coach.advice import Advice
from tienlen.coach.grades import Grade, grade
from tienlen.coach.habits import habit_behind
from tienlen.coach.verdicts import ERRORS
from tienlen.engine.cards import Card
from tienlen.engine.deal import Deal
from tienlen.engine.play import Play
from tienlen.engine.view import View
from tienlen.play.deal_session import DealSession
from tienlen.play.findings import TableDeal
from tienlen.play.worker import Job, Worker
from tienlen.player import PLAYER
from tienlen.storage.drills import Drill, with_drill_replaced
from tienlen.storage.store import Store


class Marking(NamedTuple):
    answer: Grade
    original: Grade  # of the move in the real deal
    was_due: bool  # a right answer before then leaves the schedule alone
    drill: Drill | None  # as it now stands; None once it is learned

    @property
    def is_right(self) -> bool:
        return self.answer.verdict not in ERRORS

    @property
    def advice(self) -> Advice:
        """The best move, set against the error that the player most needs to understand."""
        return (self.original if self.is_right else self.answer).best


def position_of(drill: Drill) -> Deal | None:
    """None if the save was damaged, so that this is no decision of the player's."""
    try:
        deal = drill.deal.replayed()
        deal.play(drill.made)
    except ValueError:
        return None
    return deal if deal.turn == PLAYER else None


def replace_drill(store: Store, old: Drill, new: Drill | None) -> None:
    store.change(lambda save: replace(save, drills=with_drill_replaced(save.drills, old, new)))


class HabitFinder:
    """Finds the habit behind each mistake that release 1.1 saved without one, while the worker is idle."""

    def __init__(self, store: Store, worker: Worker) -> None:
        self._store, self._worker = store, worker
        self._asked: tuple[Drill, View, Job[Grade]] | None = None

    def update(self) -> None:
        """Call it only once every saved mistake is known to be a legal position."""
        if self._asked is None:
            drill = next((each for each in self._store.save.drills if each.habit is None), None)
            if drill:
                view = TableDeal(drill.deal, drill.opponents).view()
                self._asked = (
                    drill,
                    view,
                    self._worker.submit_idle(partial(grade, view, drill.made, explain=False)),
                )
        elif graded := self._asked[2].result:
            (drill, view, _job), self._asked = self._asked, None
            habit = habit_behind(view, graded.play, graded.best.play)
            replace_drill(self._store, drill, replace(drill, habit=habit.value if habit else ""))

    def stop(self) -> None:
        if self._asked:
            self._worker.cancel(self._asked[2])
        self._asked = None


class DrillSession(DealSession):
    """The deal never moves on: the answer is only graded, so the other hands play no part."""

    allows_undo = allows_coach = has_reactions = False

    def __init__(self, store: Store, worker: Worker, drill: Drill, deal: Deal) -> None:
        self.drill = drill
        self.marking: Marking | None = None
        self.is_done = False  # the player has seen the marking, and no position follows
        self._answer: Job[Grade] | None = None
        super().__init__(store, worker, deal, drill.opponents, drill.deal.standing)
        self._original = self._start_grading(drill.made)  # ready by the time the player has thought

    @property
    def is_over(self) -> bool:
        return self.is_done

    @property
    def is_answered(self) -> bool:
        return self._answer is not None

    @property
    def hints(self) -> list[Play | None]:
        """Never the mistake itself."""
        made = self.view.check(self.drill.made)
        return [play for play in super().hints if play != made] or [None]

    def _start_grading(self, cards: Iterable[Card]) -> Job[Grade]:
        self.worker.start(at_once=True)
        return self.worker.submit(partial(grade, self.view, tuple(cards)))

    def play(self, cards: Iterable[Card]) -> None:
        """Hand in the answer. Raises IllegalPlay, with nothing changed."""
        if not self.is_answered:
            cards = self.deal.play(cards).moves[-1]
            if self._original.has_failed:
                self._original = self._start_grading(self.drill.made)
            self._answer = self._original if cards == self.drill.made else self._start_grading(cards)

    def try_to_mark(self, today: date) -> bool:
        """Returns whether the wait has just ended. If there is no `marking` then, answer again."""
        if self.marking or not (self._answer and self._answer.done and self._original.done):
            return False
        if self._answer.result and self._original.result:
            marking = Marking(
                self._answer.result, self._original.result, self.drill.is_due(today), self.drill
            )
            if marking.was_due or not marking.is_right:
                marking = marking._replace(drill=self.drill.after(marking.is_right, today))
                replace_drill(self.store, self.drill, marking.drill)
            self.marking = marking
        else:
            self._answer = None
        return True

    def leave(self) -> None:
        super().leave()
        self.worker.cancel(self._original)
        self.worker.cancel(self._answer)
