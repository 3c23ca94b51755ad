"""A lesson being taken. It never counts as a win or as a deal played."""

from dataclasses import replace
from functools import partial

from tienlen.bots.opponents import as_themself, filled
from tienlen.engine.deal import Cards
from tienlen.engine.play import Play
from tienlen.features.lessons.lesson import Lesson, Task
from tienlen.play.deal_session import DealSession
from tienlen.play.worker import Job, Worker
from tienlen.storage.save import with_id
from tienlen.storage.store import Store

_COMPANY = "na", "minh", "bay"


class LessonSession(DealSession):
    allows_undo = allows_coach = shows_levels = False

    def __init__(self, store: Store, worker: Worker, lesson: Lesson) -> None:
        self.lesson, deal = lesson, lesson.start()
        super().__init__(store, worker, deal, filled(map(as_themself, _COMPANY), deal.rules.players - 1))

    @property
    def is_over(self) -> bool:
        return self.lesson.is_over(self.deal)

    @property
    def task(self) -> Task | None:
        return self.lesson.task(self.deal)

    @property
    def will_auto_pass(self) -> bool:
        """Never: a pass is one of the things that a lesson teaches."""
        return False

    @property
    def hints(self) -> list[Play | None]:
        """What the lesson accepts comes first."""
        plays = {play.cards: play for play in self.view.legal_plays()}
        accepted = [plays.get(cards) for cards in self.lesson.accepted(self.deal)]
        return list(dict.fromkeys(accepted + super().hints))

    def correction_for(self, cards: Cards) -> str | None:
        return self.lesson.correction_for(self.deal, cards)

    def _start_thought(self) -> Job[Cards]:
        return self.worker.submit_light(partial(self.lesson.next_move, self.deal))

    def _on_change(self) -> None:
        if self.is_over:
            self.store.change(
                lambda save: replace(save, lessons_done=with_id(save.lessons_done, self.lesson.id))
            )
