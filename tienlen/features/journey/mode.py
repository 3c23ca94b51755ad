"""A match at one of the journey's stops. It has a place of its own in the save, apart from Continue's."""

import secrets
from dataclasses import replace

from tienlen.engine.match import Length, Match
from tienlen.engine.shuffle import fresh_number
from tienlen.engine.standing import Standing
from tienlen.features.journey.route import ROUTE, STOPS, Stop, stop_under_way
from tienlen.play.match_session import MatchSession, give_up
from tienlen.play.mode import SavedMode
from tienlen.play.worker import Worker
from tienlen.storage.journey import Attempt
from tienlen.storage.records import SavedMatch
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.save import Save
from tienlen.storage.store import Store


class JourneyMode(SavedMode):
    waits_for_player = True  # the others' places count too, so the real characters finish the deal

    def saved(self, save: Save) -> SavedMatch | None:
        return save.journey.game if stop_under_way(save.journey) else None

    def holding(self, save: Save, record: SavedMatch | None) -> Save:
        return replace(save, journey=replace(save.journey, game=record))

    def standing(self, record: SavedMatch, save: Save) -> Standing | None:
        attempt = save.journey.attempt(record.id)
        if attempt is None:
            return super().standing(record, save)
        return record.match.standing(*STOPS[attempt.stop].next_goal(save.journey))

    def saving(self, save: Save, before: SavedMatch, after: SavedMatch) -> Save:
        """The last move and its blossoms are saved in one change, so a kill keeps both or neither."""
        attempt = save.journey.attempt(before.id)
        if attempt is None:
            return save
        record, match = super().saving(save, before, after).journey, after.match
        if match.is_over:
            record = record.earning(attempt.stop, STOPS[attempt.stop].blossoms_for(match))
        attempt = replace(attempt, is_over=match.is_over, assisted=attempt.assisted or before.assisted)
        return replace(save, journey=record.with_attempt(attempt))


def _new_rules_at(save: Save, stop: Stop) -> RuleSet:
    """The first stop is the family's table, if their rules are for as many players."""
    family = save.family_rules
    if stop == ROUTE[0] and family and family.rules.players == stop.rules.players:
        return family
    return RuleSet(stop.rules.with_four_twos(save.settings.four_twos))


def rules_at(save: Save, stop: Stop) -> RuleSet:
    """The rules of the match under way at this stop, or else of the next one there."""
    game = save.journey.game
    return game.rule_set if game and stop == stop_under_way(save.journey) else _new_rules_at(save, stop)


def start_stop(store: Store, worker: Worker, stop: Stop) -> MatchSession:
    """With new cards. It takes the place of any match under way on the journey."""
    mode = JourneyMode()
    give_up(store, mode, mode.saved(store.save))
    return MatchSession(store, worker, mode, hold_match(store, stop, fresh_number(), stop.deals))


def hold_match(store: Store, stop: Stop, number: int, deals: Length) -> SavedMatch:
    """Puts a match that is yet to be dealt in the save."""
    named = _new_rules_at(store.save, stop)
    match = Match.start(named.rules, number, deals, secret=fresh_number())
    record = SavedMatch(secrets.token_hex(6), match, stop.opponents, set_id=named.id, set_name=named.name)
    attempt = Attempt(record.id, stop.id, deals)
    store.change(lambda save: replace(save, journey=replace(save.journey.with_attempt(attempt), game=record)))
    return record


def resume_stop(store: Store, worker: Worker) -> MatchSession | None:
    mode = JourneyMode()
    record = mode.saved(store.save)
    return MatchSession(store, worker, mode, record) if record else None


def awaits_review(save: Save, attempt: Attempt) -> bool:
    """Whether a finished match may yet turn out to be flawless."""
    owed = attempt.unreviewed
    return attempt.is_over and not attempt.is_spoiled and bool(owed) and all(map(save.owes_summary, owed))
