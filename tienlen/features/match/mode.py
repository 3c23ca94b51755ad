"""The match behind Continue."""

import secrets
from dataclasses import replace

from tienlen.engine.match import Match
from tienlen.engine.shuffle import fresh_number
from tienlen.play.match_session import MatchSession, give_up
from tienlen.play.mode import SavedMode
from tienlen.play.worker import Worker
from tienlen.storage.records import SavedMatch
from tienlen.storage.save import Save
from tienlen.storage.settings import Setup
from tienlen.storage.store import Store


class MatchMode(SavedMode):
    waits_for_player = True

    def saved(self, save: Save) -> SavedMatch | None:
        return save.match_to_continue

    def holding(self, save: Save, record: SavedMatch | None) -> Save:
        return replace(save, match=record)


def start_match(store: Store, worker: Worker, record: SavedMatch) -> MatchSession:
    """It takes the place of the match behind Continue."""
    mode = MatchMode()
    give_up(store, mode, mode.saved(store.save))
    store.change(lambda save: mode.holding(save, record))
    return MatchSession(store, worker, mode, record)


def new_match(store: Store, worker: Worker, setup: Setup, number: int | None = None) -> MatchSession:
    store.change(lambda save: save.with_setup(setup))
    match = Match.start(setup.rules, fresh_number() if number is None else number, setup.length)
    own = store.save.rules_of(setup)
    record = SavedMatch(
        secrets.token_hex(6),
        match,
        setup.opponents,
        chosen=number is not None,
        set_id=own.id,
        set_name=own.name,
    )
    return start_match(store, worker, record)


def continue_match(store: Store, worker: Worker) -> MatchSession | None:
    record = store.save.match_to_continue
    return MatchSession(store, worker, MatchMode(), record) if record else None
