"""The tables that the player is not at. Their characters play every move, in the worker's process."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from tienlen.bots.bot import STYLES
from tienlen.engine.deal import Cards
from tienlen.engine.match import Match, Result
from tienlen.features.club.mode import ClubMode, after_table, chops_at
from tienlen.features.club.season import Sitting, players_sitting, unfinished
from tienlen.play.computer import STAND_IN, bot_move
from tienlen.play.worker import Job, Worker
from tienlen.storage.club import YOU, Chop
from tienlen.storage.store import Store


class SoFar(NamedTuple):
    """How far a table has played."""

    sitting: Sitting
    match: Match
    moves: tuple[Cards, ...] = ()  # of the deal under way
    chops: tuple[Chop, ...] = ()


def play_on(so_far: SoFar) -> SoFar:
    """Play to the end of the deal, or through one decision by a character who searches, at full effort.

    A step is short so that other jobs need not wait. The result does not depend on where steps end.
    """
    sitting, match, moves, chops = so_far
    if match.is_over:
        return so_far
    deal = match.next_deal().after(moves)
    bots = tuple(STAND_IN if member == YOU else member for member in sitting.members)
    standing = match.standing()
    while deal.turn is not None:
        bot, view = bots[deal.turn], deal.view(deal.turn)
        deal = deal.play(bot_move(bot, view, standing=standing))
        if STYLES[bot].searches and view.moves() and not deal.is_over:
            return SoFar(sitting, match, deal.moves, chops)
    # What the stand-in does is not remembered as the player's doing.
    chops += tuple(each for each in chops_at(sitting, match, deal) if YOU not in (each.by, each.victim))
    return SoFar(sitting, match.after(Result.of(deal, match.next_number)), (), chops)


class OtherTables:
    """Only a finished table is saved. One that is cut short is played again, to the same result."""

    def __init__(self, store: Store, worker: Worker) -> None:
        self._store, self._worker = store, worker
        self.playing: SoFar | None = None
        self._job: Job[SoFar] | None = None

    @property
    def has_failed(self) -> bool:
        return bool(self._job and self._job.has_failed)

    def work(self, gives_way: bool = False) -> None:
        """Call it often. These tables go ahead of the background review, unless told to give way."""
        if self._job and self._job.result:
            self.playing, self._job = self._job.result, None
            sitting, match, _moves, chops = self.playing
            if match.is_over:
                self._store.change(lambda save: after_table(save, sitting, match, chops))
        season = self._store.save.club.season
        if self._job or season is None:
            return
        own = players_sitting(season)
        due = [each for each in unfinished(season) if each != own]
        if self.playing is None or self.playing.sitting not in due:
            self.playing = self._start(due[0]) if due else None
        if self.playing:
            submit = self._worker.submit_idle if gives_way else self._worker.submit
            self._job = submit(partial(play_on, self.playing))

    def _start(self, sitting: Sitting) -> SoFar:
        """A table that the player gave up goes on from their last move."""
        left = ClubMode().saved(self._store.save)
        if left is None or left.id != sitting.id:
            return SoFar(sitting, sitting.match)
        with suppress(ValueError):  # saved moves that are not legal: that deal starts again
            moves = left.deal.moves if left.deal else ()
            return SoFar(sitting, left.match, left.match.next_deal().after(moves).moves)
        return SoFar(sitting, left.match)

    def pause(self) -> None:
        """The next `work` goes on from here, even after a failure."""
        self._worker.cancel(self._job)
        self._job = None
