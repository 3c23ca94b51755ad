"""Deals that go on the record: saved at every move, counted on going out, and scored at their end."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from tienlen.coach.grades import decisions
from tienlen.engine.deal import Deal
from tienlen.engine.match import Match, Result
from tienlen.play.computer import played_out, without_numpy
from tienlen.play.deal_session import DealSession
from tienlen.play.mode import Mode
from tienlen.play.worker import Worker
from tienlen.player import PLAYER
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.records import FinishedDeal, Placing, SavedDeal, SavedMatch
from tienlen.storage.reviews import OwedReview
from tienlen.storage.save import Save
from tienlen.storage.store import Store


class MatchSession(DealSession):
    def __init__(self, store: Store, worker: Worker, mode: Mode, record: SavedMatch) -> None:
        self.store, self._mode, self.record = store, mode, record
        self.finished: FinishedDeal | None = None
        self._was_overtaken = False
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
        if not self._mode.resumes and not self.finished:
            _count_as_last(self.store, self._mode, self.record, self.deal)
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
        """The decisions made so far were the player's own, so help after a blunder does not hide it."""
        if not self.record.is_assisted:
            owed = _owed_review(self.record, self.deal, is_whole=False)
            self.store.change(lambda save: save.owing(owed))
        self.record = replace(self.record, assisted=True)

    def _on_change(self) -> None:
        if not self._was_overtaken and self._mode.is_overtaken(self.store.save, self.record):
            self._was_overtaken = True
            self.store.notify(Notice(SaveProblem.OVERTAKEN))
        self.record, self.finished = _record_deal(self.store, self._mode, self.record, self.deal)


def _owed_review(record: SavedMatch, deal: Deal, is_whole: bool) -> OwedReview:
    assisted = record.is_assisted
    return OwedReview(record.deal_id, SavedDeal.of(deal), record.opponents, assisted, not assisted, is_whole)


def _seats_behind(deal: Deal) -> list[int]:
    """Those that finish behind a player who is out: by place, or by points where the player has none."""
    view = deal.view(PLAYER)
    if view.place is None:
        scores = deal.scores()
        return [seat for seat, score in enumerate(scores) if score < scores[PLAYER]]
    if PLAYER in view.frozen:
        return list(view.frozen[view.frozen.index(PLAYER) + 1 :])
    return [seat for seat in range(deal.rules.players) if seat not in view.places[: view.place + 1]]


def _record_deal(
    store: Store, mode: Mode, before: SavedMatch, deal: Deal
) -> tuple[SavedMatch, FinishedDeal | None]:
    """Save the deal as it now stands. Returns the match after that, and the deal if it is over."""
    view, assisted = deal.view(PLAYER), before.is_assisted
    placing = owed = finished = None
    after = replace(before, deal=SavedDeal.of(deal))
    if (view.is_out or deal.is_over) and not before.is_counted:
        ahead_of = tuple(before.opponents[seat - 1].id for seat in _seats_behind(deal))
        placing = Placing(before.deal_id, deal.rules, before.opponents, view.place, assisted, ahead_of)
        owed = _owed_review(before, deal, is_whole=True)
        after = replace(after, is_counted=True)
    if deal.is_over:
        result = Result.of(deal, before.match.next_number)
        finished = FinishedDeal(
            before.deal_id, date.today(), SavedDeal.of(deal), result, before.opponents, assisted
        )
        after = replace(before, match=before.match.after(result), deal=None, assisted=False, is_counted=False)

    def change(save: Save) -> Save:  # all in one, so that a kill cannot part a count from its match
        save = mode.counting(save, placing) if placing else save
        save = save.owing(owed) if owed else save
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


def _count_as_last(store: Store, mode: Mode, record: SavedMatch, deal: Deal) -> None:
    """For a deal that is given up. One that the player has not touched costs nothing."""
    view, rules = deal.view(PLAYER), deal.rules
    has_played = any(step.seat == PLAYER and step.play for step in view.history)
    is_touched = record.assisted or has_played or decisions(deal, PLAYER)  # a forced pass is none
    if is_touched and not (view.is_out or deal.is_over):
        last = None if rules.scoring.stops_at_first else rules.players - 1
        placing = Placing(record.deal_id, rules, record.opponents, last, record.is_assisted)
        owed = _owed_review(record, deal, is_whole=False)
        store.change(lambda save: mode.counting(save, placing).owing(owed))


def _deal_under_way(record: SavedMatch | None) -> Deal | None:
    with suppress(ValueError):
        return record.resumed_deal() if record else None
    return None


def finish_if_out(store: Store, worker: Worker, mode: Mode, record: SavedMatch | None) -> None:
    """Score a saved deal that the player is out of."""
    if record and (deal := _deal_under_way(record)):
        _finish_unwatched(store, worker, mode, record, deal)


def give_up(store: Store, worker: Worker, mode: Mode, record: SavedMatch | None) -> None:
    """Settle whatever a saved match still owes the record, before it is replaced."""
    if record and (deal := _deal_under_way(record)):
        _count_as_last(store, mode, record, deal)
        _finish_unwatched(store, worker, mode, record, deal)
