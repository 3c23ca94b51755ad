"""Cards that the player has seen or chosen. They leave the saved match alone."""

import secrets
from dataclasses import replace

from tienlen.bots.opponents import Opponent
from tienlen.engine.match import Match
from tienlen.play.match_session import MatchSession
from tienlen.play.mode import Mode
from tienlen.play.worker import Worker
from tienlen.storage.records import Placing, SavedDeal, SavedMatch
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.save import Save
from tienlen.storage.store import Store


class ReplayMode(Mode):
    """The player has seen these cards, so nothing is counted."""

    def counting(self, save: Save, placing: Placing) -> Save:
        return save


def replay(
    store: Store,
    worker: Worker,
    deal: SavedDeal,
    number: int,
    opponents: tuple[Opponent, ...],
    named: RuleSet | None = None,
) -> MatchSession:
    """The same hands, rules and leader, once more."""
    match, start = Match.start(deal.rules, number, 1), replace(deal, moves=())
    own = named or store.save.recognising(deal.rules)
    record = SavedMatch(
        secrets.token_hex(6), match, opponents, start, chosen=True, set_id=own.id, set_name=own.name
    )
    return MatchSession(store, worker, ReplayMode(), record)


def numbered_deals(store: Store, worker: Worker, number: int) -> MatchSession:
    """Endless deals from this number, at the last table set up."""
    setup, own = store.save.current_setup, store.save.current_rules
    record = SavedMatch(
        secrets.token_hex(6),
        Match.start(setup.rules, number, None),
        setup.opponents,
        chosen=True,
        set_id=own.id,
        set_name=own.name,
    )
    return MatchSession(store, worker, Mode(), record)
