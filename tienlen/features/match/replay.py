"""Cards that the player chose. They count as assisted, and leave the saved match alone."""

import secrets
from dataclasses import replace
from datetime import date

from tienlen.bots.opponents import Opponent
from tienlen.engine.match import Match
from tienlen.features.daily.mode import daily_record
from tienlen.play.match_session import MatchSession
from tienlen.play.mode import Mode
from tienlen.play.worker import Worker
from tienlen.storage.records import FinishedDeal, SavedDeal, SavedMatch
from tienlen.storage.save import Save
from tienlen.storage.store import Store


class ReplayMode(Mode):
    def saving(self, save: Save, before: SavedMatch, after: SavedMatch) -> Save:
        return save

    def is_overtaken(self, save: Save, record: SavedMatch) -> bool:
        return False


def _replay(
    store: Store, worker: Worker, match: Match, opponents: tuple[Opponent, ...], deal: SavedDeal | None = None
) -> MatchSession:
    record = SavedMatch(secrets.token_hex(6), match, opponents, deal, chosen=True)
    return MatchSession(store, worker, ReplayMode(), record)


def numbered_deals(store: Store, worker: Worker, number: int) -> MatchSession:
    """Endless deals from this number, at the last table set up."""
    setup = store.save.setup
    return _replay(store, worker, Match.start(setup.rules, number, None), setup.opponents)


def replay_deal(store: Store, worker: Worker, finished: FinishedDeal) -> MatchSession:
    """The same hands, rules and leader, once more."""
    match = Match.start(finished.deal.rules, finished.result.number, 1)
    return _replay(store, worker, match, finished.opponents, replace(finished.deal, moves=()))


def replay_daily(store: Store, worker: Worker, day: date) -> MatchSession:
    daily = daily_record(day)
    return _replay(store, worker, daily.match, daily.opponents, SavedDeal.of(daily.match.next_deal()))
