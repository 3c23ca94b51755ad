"""Deals that go on the record: saved at every move, counted on going out, and scored at their end."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache

from tienlen.coach.grades import decisions
from tienlen.engine.deal import Deal
from tienlen.engine.match import Match, Result
from tienlen.play.computer import played_out, without_numpy
from tienlen.play.deal_session import DealSession
from tienlen.play.feats import feats
from tienlen.play.mode import Mode
from tienlen.play.worker import Worker
from tienlen.player import PLAYER
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.records import FinishedDeal, Placing, SavedDeal, SavedMatch
from tienlen.storage.reviews import OwedReview
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.save import Save
from tienlen.storage.store import Store


class MatchSession(DealSession):
    def __init__(self, store: Store, worker: Worker, mode: Mode, record: SavedMatch) -> None:
        self.store, self._mode, self.record = store, mode, record
        self.finished: FinishedDeal | None = None
        self.added_wins = 0  # what this deal has added to the win count
        self.allows_undo = self.allows_coach = mode.allows_help
        deal = self._resumed_deal() or self._fresh_deal()
        super().__init__(store, worker, deal, record.opponents, mode.standing(record, store.save))
        self._undo_floor = 0  # a resumed deal can be undone to its start

    @property
    def match(self) -> Match:
        return self.record.match

    @property
    def rule_set(self) -> RuleSet:
        return replace(self.record.rule_set, rules=self.deal.rules)

    @property
    def deal_count(self) -> int:
        """Which deal of the match this is, from 1."""
        return self.match.played + (self.finished is None)

    def next_deal(self) -> None:
        if self.finished and not self.match.is_over:
            self.finished, self.added_wins = None, 0
            self.standing = self._mode.standing(self.record, self.store.save)
            self._set_deal(self._fresh_deal())

    def leave(self) -> None:
        super().leave()
        if not self._mode.resumes and not self.finished:
            _count_as_last(self.store, self._mode, self.record, self.deal)
        if not self._mode.waits_for_player:
            _finish_unwatched(self.store, self._mode, self.record, self.deal)

    def _resumed_deal(self) -> Deal | None:
        try:
            return self.record.resumed_deal()
        except ValueError:
            self.store.notify(Notice(SaveProblem.CANNOT_RESUME))
            return None

    def _fresh_deal(self) -> Deal:
        self.record = replace(self.record, match=self._mode.before_deal(self.record, self.store.save))
        return self.match.next_deal()

    def _on_help(self) -> None:
        """Send the decisions made so far for review, so that taking help cannot hide an earlier mistake."""
        if not self.record.is_assisted:
            owed = _owed_review(self.record, SavedDeal.of(self.deal, self.standing), is_whole=False)
            self.store.change(lambda save: save.owing(owed))
        self.record = replace(self.record, assisted=True)

    def _on_change(self) -> None:
        wins = self.store.save.wins
        self.record, self.finished = _record_deal(self.store, self._mode, self.record, self.deal)
        self.added_wins += self.store.save.wins - wins


def _owed_review(record: SavedMatch, deal: SavedDeal, is_whole: bool) -> OwedReview:
    assisted = record.is_assisted
    return OwedReview(record.deal_id, deal, record.opponents, assisted, not assisted, is_whole)


def _placing(record: SavedMatch, deal: Deal, place: int | None, ahead_of: tuple[str, ...] = ()) -> Placing:
    return Placing(
        record.deal_id,
        deal.rules,
        record.opponents,
        place,
        record.is_assisted,
        ahead_of,
        record.chosen,
        record.set_id,
    )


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
    saved = SavedDeal.of(deal, mode.standing(before, store.save))
    after = replace(before, deal=SavedDeal.of(deal))
    if (view.is_out or deal.is_over) and not before.is_counted:
        ahead_of = tuple(before.opponents[seat - 1].id for seat in _seats_behind(deal))
        # Anyone can look up the number of an instant win, so a chosen deal must be played to count.
        if not (before.chosen and deal.origin.instant_win):
            placing = _placing(before, deal, view.place, ahead_of)
        owed = _owed_review(before, saved, is_whole=True)
        after = replace(after, is_counted=True)
    if deal.is_over:
        result = Result.of(deal, before.match.next_number)
        finished = FinishedDeal(
            before.deal_id,
            date.today(),
            saved,
            result,
            before.opponents,
            assisted,
            before.set_id,
            before.set_name,
        )
        after = replace(before, match=before.match.after(result), deal=None, assisted=False, is_counted=False)

    def change(save: Save) -> Save:  # one change, so that a kill saves all of it or none
        if store.has_new_matches:  # this table is about to close
            return save
        save = mode.counting(save, placing) if placing else save
        save = save.owing(owed) if owed else save
        if finished:
            save = save.awarding(feats(deal, before, save.recent_deals), finished.day, finished.id)
            save = save.recording(finished)
        return mode.saving(save, before, after)

    store.change(change)
    return after, finished


def _finish_unwatched(store: Store, mode: Mode, record: SavedMatch, deal: Deal) -> None:
    """Play out and score a deal that the player is out of.

    It is done here and not in a thread, so that what it earns is saved before another match can begin.
    """
    if deal.view(PLAYER).is_out and not deal.is_over:
        _record_deal(store, mode, record, deal.after(played_out(deal, without_numpy(record.opponents))))


def _is_touched(record: SavedMatch, deal: Deal) -> bool:
    """Whether the player has made a move or taken help. A forced pass is not a move of their own."""
    has_played = any(step.seat == PLAYER and step.play for step in deal.view(PLAYER).history)
    return record.assisted or has_played or bool(decisions(deal, PLAYER))


def _count_as_last(store: Store, mode: Mode, record: SavedMatch, deal: Deal) -> None:
    """Count a deal that is given up as last place, unless the player has not touched it."""
    view, rules = deal.view(PLAYER), deal.rules
    if _is_touched(record, deal) and not (view.is_out or deal.is_over):
        last = None if rules.scoring.stops_at_first else rules.players - 1
        placing = _placing(record, deal, last)
        owed = _owed_review(record, SavedDeal.of(deal, mode.standing(record, store.save)), is_whole=False)
        store.change(lambda save: mode.counting(save, placing).owing(owed))


def _deal_under_way(record: SavedMatch | None) -> Deal | None:
    with suppress(ValueError):
        return record.resumed_deal() if record else None
    return None


@lru_cache(maxsize=1)  # Home asks in every frame
def is_begun(record: SavedMatch) -> bool:
    """Whether giving up this saved match would count its deal."""
    deal = _deal_under_way(record)
    return deal is not None and _is_touched(record, deal)


def finish_if_out(store: Store, mode: Mode, record: SavedMatch | None) -> None:
    """Score a saved deal that the player is out of."""
    if record and (deal := _deal_under_way(record)):
        _finish_unwatched(store, mode, record, deal)


def give_up(store: Store, mode: Mode, record: SavedMatch | None) -> None:
    """Count and score a saved match's deal under way. Call this before replacing the match."""
    if record and (deal := _deal_under_way(record)):
        _count_as_last(store, mode, record, deal)
        _finish_unwatched(store, mode, record, deal)
