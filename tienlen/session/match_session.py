"""Deals that go on the record: saved at every move, counted on going out, and scored at their end."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from tienlen.engine.deal import Deal
from tienlen.engine.match import Match, Result
from tienlen.player import PLAYER
from tienlen.session.computer import played_out, without_numpy
from tienlen.session.deal_session import DealSession
from tienlen.session.mode import Mode
from tienlen.session.worker import Worker
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.records import FinishedDeal, Placing, SavedDeal, SavedMatch
from tienlen.storage.save import Save
from tienlen.storage.store import Store


class MatchSession(DealSession):
    def __init__(self, store: Store, worker: Worker, mode: Mode, record: SavedMatch) -> None:
        self.store, self._mode, self.record = store, mode, record
        self.finished: FinishedDeal | None = None
        self.allows_undo = self.allows_coach = mode.allows_help
        super().__init__(store, worker, self._resumed_deal() or self._fresh_deal(), record.opponents)
        self._undo_floor = 0  # a resumed deal can be undone to its start

    @property
    def match(self) -> Match:
        return self.record.match

    @property
    def deal_count(self) -> int:
        """Which deal of the match this is, from 1."""
        return self.match.played + (self.finished is None)

    def next_deal(self) -> None:
        if self.finished and not self.match.is_over:
            self.finished = None
            self._set_deal(self._fresh_deal())

    def leave(self) -> None:
        super().leave()
        if not self._mode.waits_for_player:
            _finish_unwatched(self.store, self.worker, self._mode, self.record, self.deal)

    def _resumed_deal(self) -> Deal | None:
        try:
            return self.record.resumed_deal()
        except ValueError:
            self.store.notify(Notice(SaveProblem.CANNOT_RESUME))
            return None

    def _fresh_deal(self) -> Deal:
        self.record = replace(self.record, match=self._mode.before_deal(self.match, self.store.save.settings))
        return self.match.next_deal()

    def _on_help(self) -> None:
        self.record = replace(self.record, assisted=True)

    def _on_change(self) -> None:
        if self._mode.is_overtaken(self.store.save, self.record):
            self.store.notify(Notice(SaveProblem.OVERTAKEN))
        self.record, self.finished = _record_deal(self.store, self._mode, self.record, self.deal)


def _record_deal(
    store: Store, mode: Mode, before: SavedMatch, deal: Deal
) -> tuple[SavedMatch, FinishedDeal | None]:
    """Save the deal as it now stands. Returns the match after that, and the deal if it is over."""
    view, assisted = deal.view(PLAYER), before.assisted or before.chosen
    placing = finished = None
    after = replace(before, deal=SavedDeal.of(deal))
    if (view.is_out or deal.is_over) and not before.is_counted:
        placing = Placing(before.deal_id, deal.rules, before.opponents, view.place, assisted)
        after = replace(after, is_counted=True)
    if deal.is_over:
        result = Result.of(deal, before.match.next_number)
        finished = FinishedDeal(
            before.deal_id, date.today(), SavedDeal.of(deal), result, before.opponents, assisted
        )
        after = replace(before, match=before.match.after(result), deal=None, assisted=False, is_counted=False)

    def change(save: Save) -> Save:  # all in one, so that a kill cannot part a count from its match
        save = mode.counting(save, placing) if placing else save
        save = save.recording(finished) if finished else save
        return mode.saving(save, before, after)

    store.change(change, supersedes=None if placing or finished else before.deal_id)
    return after, finished


def _finish_unwatched(store: Store, worker: Worker, mode: Mode, record: SavedMatch, deal: Deal) -> None:
    """A deal that the player is out of is played to its end, for its points and its review."""
    if deal.view(PLAYER).is_out and not deal.is_over:
        counted, _ = _record_deal(store, mode, record, deal)

        def finish() -> None:
            _record_deal(store, mode, counted, deal.after(played_out(deal, without_numpy(record.opponents))))

        worker.submit_light(finish)


def give_up(store: Store, worker: Worker, mode: Mode, record: SavedMatch | None) -> None:
    """Settle whatever a saved match still owes the record, before it is replaced."""
    with suppress(ValueError):
        if record and (deal := record.resumed_deal()):
            _finish_unwatched(store, worker, mode, record, deal)
