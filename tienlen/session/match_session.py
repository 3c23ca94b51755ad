"""A match at the table: its deals are saved at every move and counted when they end."""

import secrets
import zlib
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Literal

from tienlen.bots.opponents import Opponent
from tienlen.engine.deal import Deal
from tienlen.engine.match import Match, Result
from tienlen.engine.rules import Rules
from tienlen.engine.shuffle import daily_number, fresh_number
from tienlen.player import PLAYER
from tienlen.session.deal_session import DealSession, played_out
from tienlen.session.worker import Worker
from tienlen.storage.files import Notice, SaveProblem
from tienlen.storage.records import FinishedDeal, SavedDeal, SavedMatch
from tienlen.storage.save import Save
from tienlen.storage.settings import Setup
from tienlen.storage.store import Store

Slot = Literal["match", "daily_game"]  # the fields of a save that hold a game


class MatchSession(DealSession):
    """A game without a `slot` counts its deals, but cannot be continued after a quit."""

    def __init__(self, store: Store, worker: Worker, record: SavedMatch, slot: Slot | None) -> None:
        self.store, self.record, self.slot = store, record, slot
        self.finished: FinishedDeal | None = None
        self.allows_undo = self.allows_coach = slot != "daily_game"
        super().__init__(store, worker, self._resumed_deal() or self._fresh_deal(), record.opponents)
        self._undo_floor = 0  # a resumed deal can be undone to its start

    @property
    def match(self) -> Match:
        return self.record.match

    @property
    def number(self) -> int:
        return self.finished.result.number if self.finished else self.match.next_number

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
        if self.slot != "match":
            self.count_if_decided()

    def count_if_decided(self) -> None:
        """A deal that will not be resumed still counts once the player has a place in it."""
        if self.player_is_out and not self.is_over:
            self._set_deal(self.deal.after(played_out(self.deal, self.opponents)))

    def _resumed_deal(self) -> Deal | None:
        saved = self.record.deal
        try:
            if saved and saved.rules.players != self.match.rules.players:
                raise ValueError("the deal belongs to another table")
            return saved.replayed() if saved else None
        except ValueError:
            self.store.notify(Notice(SaveProblem.CANNOT_RESUME))
            return None

    def _fresh_deal(self) -> Deal:
        if self.record.day is None:
            match = self.match.with_four_twos(self.store.save.settings.four_twos)
            self.record = replace(self.record, match=match)
        return self.match.next_deal()

    def _on_help(self) -> None:
        self.record = replace(self.record, assisted=True)

    def _on_change(self) -> None:
        if self.deal.is_over:
            self._finish()
        else:
            self.record = replace(self.record, deal=SavedDeal.of(self.deal))
            if self.slot:
                self.store.change(partial(_keeping, self.slot, self.record), supersedes=self.slot)

    def _finish(self) -> None:
        record, slot = self.record, self.slot
        # Two open copies may continue one match: the same moves count once, different moves each.
        key = f"{record.id}/{self.match.played}/{zlib.crc32(str(self.deal.moves).encode()):x}"
        result = Result.of(self.deal, self.number)
        assisted = record.assisted or record.chosen
        finished = FinishedDeal(key, date.today(), SavedDeal.of(self.deal), result, self.opponents, assisted)
        self.finished = finished
        self.record = replace(record, match=self.match.after(result), deal=None, assisted=False)
        going_on = self.record

        def count(save: Save) -> Save:  # one change, so that a kill cannot part the count from the match
            save = save.counting(finished)
            if slot == "daily_game" and record.day:
                save = replace(save, daily=save.daily.after(record.day, finished.place or 0))
            return _keeping(slot, going_on, save) if slot else save

        self.store.change(count)


def _keeping(slot: Slot, record: SavedMatch, save: Save) -> Save:
    """The save with this game in its slot, unless another open copy has taken the same game further."""
    held: SavedMatch | None = getattr(save, slot)
    if held and held.id == record.id and held.match.played > record.match.played:
        return save
    kept = None if record.match.is_over else record
    return replace(save, match=kept) if slot == "match" else replace(save, daily_game=kept)


def _record(
    match: Match, opponents: tuple[Opponent, ...], chosen: bool, day: date | None = None
) -> SavedMatch:
    return SavedMatch(secrets.token_hex(6), match, opponents, chosen=chosen, day=day)


def new_match(store: Store, worker: Worker, setup: Setup, number: int | None = None) -> MatchSession:
    if (given_up := store.save.match) and given_up.deal:
        with suppress(ValueError):
            if given_up.deal.replayed().view(PLAYER).is_out:
                MatchSession(store, worker, given_up, None).count_if_decided()
    store.change(lambda save: save.with_setup(setup))
    match = Match.start(setup.rules, fresh_number() if number is None else number, setup.length)
    return MatchSession(store, worker, _record(match, setup.opponents, chosen=number is not None), "match")


def can_continue(save: Save) -> bool:
    return save.match is not None and not save.match.match.is_over


def continue_match(store: Store, worker: Worker) -> MatchSession | None:
    """None if another open copy has finished the match meanwhile."""
    store.refresh()
    saved = store.save.match
    return MatchSession(store, worker, saved, "match") if saved and can_continue(store.save) else None


def numbered_game(store: Store, worker: Worker, number: int) -> MatchSession:
    """Endless deals from this number, at the last table set up, leaving the saved match alone."""
    setup = store.save.setup
    return MatchSession(
        store, worker, _record(Match.start(setup.rules, number, None), setup.opponents, True), None
    )


def replay_deal(store: Store, worker: Worker, finished: FinishedDeal) -> MatchSession:
    """The same hands, rules and leader, once more."""
    match = Match.start(finished.deal.rules, finished.result.number, 1)
    record = replace(_record(match, finished.opponents, chosen=True), deal=replace(finished.deal, moves=()))
    return MatchSession(store, worker, record, None)


def daily_game(store: Store, worker: Worker, today: date) -> MatchSession:
    """Today's first try, resumed if it was begun; after that, a replay."""
    store.refresh()
    begun = store.save.daily_game
    if begun and begun.day == today:
        return MatchSession(store, worker, begun, "daily_game")
    replay = store.save.daily.has_played(today)
    record = _record(Match.start(Rules(), daily_number(today), 1), (), replay, today)
    return MatchSession(store, worker, record, None if replay else "daily_game")
