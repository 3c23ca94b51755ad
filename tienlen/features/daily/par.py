"""Par for a daily deal: where Master finishes with the player's cards, rules and opponents."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from tienlen.engine.deal import Cards
from tienlen.engine.rules import Rules
from tienlen.features.daily.mode import DAILY_OPPONENTS, daily_match, rules_on
from tienlen.play.computer import bot_move
from tienlen.play.worker import Job, Worker
from tienlen.player import PLAYER
from tienlen.storage.daily import Place, as_place
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.store import Store


class ParSoFar(NamedTuple):
    moves: tuple[Cards, ...] = ()  # of the whole deal so far
    place: Place | None = None  # Master's, once it is out


def after_masters_move(day: date, rules: Rules, moves: tuple[Cards, ...]) -> ParSoFar:
    """Plays on through one move of Master's, at full effort whatever the speed setting."""
    deal, has_moved = daily_match(day, RuleSet(rules)).match.next_deal().after(moves), False
    while not (has_moved or deal.is_over or deal.view(PLAYER).is_out):
        assert deal.turn is not None
        has_moved = deal.turn == PLAYER
        level = "master" if has_moved else DAILY_OPPONENTS[deal.turn - 1].level
        deal = deal.play(bot_move(level, deal.view(deal.turn)))
    view = deal.view(PLAYER)
    return ParSoFar(deal.moves, as_place(view.place) if view.is_out or deal.is_over else None)


class Par:
    """It is worked out a move at a time, so that little is lost when a job gives way to another."""

    def __init__(self, store: Store, worker: Worker, day: date) -> None:
        self._store, self._worker, self._day = store, worker, day
        self._rules, self._so_far = rules_on(store.save, day).rules, ParSoFar()
        self._job: Job[ParSoFar] | None = None

    @property
    def place(self) -> Place | None:
        saved = self._store.save.daily.par_on(self._day)
        return self._so_far.place if saved is None else saved

    @property
    def has_failed(self) -> bool:
        return bool(self._job and self._job.has_failed)

    def work(self) -> None:
        """Call it until there is a `place`. That is saved as soon as the day has been played."""
        if self._job and self._job.result:
            self._so_far, self._job = self._job.result, None
        day, place, daily = self._day, self.place, self._store.save.daily
        if place is None and not self._job:
            self._job = self._worker.submit_idle(
                partial(after_masters_move, day, self._rules, self._so_far.moves)
            )
        elif place is not None and daily.rules_on(day) and daily.par_on(day) is None:
            self._store.change(lambda save: replace(save, daily=save.daily.with_par(day, place)))

    def pause(self) -> None:
        """The next `work` goes on from here, even after a failure."""
        self._worker.cancel(self._job)
        self._job = None
