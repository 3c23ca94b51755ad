"""The club in the save: beginning a season, the player's own table, and giving an evening up."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from tienlen.bots.opponents import as_themself
from tienlen.engine.deal import Deal
from tienlen.engine.games import at_table
from tienlen.engine.match import Match
from tienlen.engine.rules import Rules
from tienlen.features.club.season import (
    Sitting,
    finalists,
    has_reached_final,
    players_sitting,
    unfinished,
    with_chops,
    with_new_season,
    with_result,
)
from tienlen.play.feats import chops_in
from tienlen.play.match_session import MatchSession, give_up
from tienlen.play.mode import SavedMode
from tienlen.play.worker import Worker
from tienlen.player import PLAYER
from tienlen.storage.club import SEATS, YOU, Chop
from tienlen.storage.limits import LARGEST_NUMBER
from tienlen.storage.records import SavedMatch
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.save import Save
from tienlen.storage.store import Store
from tienlen.storage.trophies import Trophy


class ClubMode(SavedMode):
    allows_help = False
    waits_for_player = True  # the others' places count too, so the real characters finish the deal

    def before_deal(self, record: SavedMatch, save: Save) -> Match:
        return record.match  # not even the four-2s switch changes a season's rules

    def saved(self, save: Save) -> SavedMatch | None:
        return save.club_game if _own_sitting(save, save.club_game) else None

    def holding(self, save: Save, record: SavedMatch | None) -> Save:
        return replace(save, club_game=record)

    def saving(self, save: Save, before: SavedMatch, after: SavedMatch) -> Save:
        """The last move and the table's result are saved in one change, so a kill keeps both or neither."""
        sitting = _own_sitting(save, before)
        if sitting is None:
            return save
        finished = next((each for each in save.recent_deals[-1:] if each.id == before.deal_id), None)
        if finished and after.deal is None:
            chops = chops_at(sitting, before.match, finished.deal.replayed())
            save = replace(save, club=with_chops(save.club, chops))
        return after_table(save, sitting, after.match) if after.match.is_over else self.holding(save, after)


def _own_sitting(save: Save, record: SavedMatch | None) -> Sitting | None:
    """The table that this match is played at, unless that table has finished."""
    waiting = unfinished(save.club.season) if save.club.season else ()
    return next((each for each in waiting if record and each.id == record.id), None)


def chops_at(sitting: Sitting, match: Match, deal: Deal) -> tuple[Chop, ...]:
    """Who chopped whom in a deal. `match` is as it stood before that deal."""
    members, count = sitting.members, sitting.first_deal + match.played
    return tuple(Chop(members[by], members[of], count) for by, of in chops_in(deal.view(PLAYER).history))


def after_table(save: Save, sitting: Sitting, match: Match, chops: Iterable[Chop] = ()) -> Save:
    """The save once a table has finished, with all that this wins. A table never counts twice."""
    club = with_result(save.club, sitting, match)
    if club is save.club or club.season is None:
        return save
    save = replace(save, club=with_chops(club, chops))
    if has_reached_final(club.season) and YOU in finalists(club.season):
        save = save.awarding([Trophy.FINALIST], date.today())
    return replace(save, club_game=None) if YOU in sitting.members else save


def for_four(save: Save, chosen: RuleSet) -> RuleSet:
    """The rules as a season would have them: at a table of four, with the four-2s switch as it now stands."""
    rules = at_table(chosen.rules, Rules(players=SEATS)).with_four_twos(save.four_twos_under(chosen))
    return replace(chosen, rules=rules)


def begin_season(store: Store, chosen: RuleSet) -> None:
    id, seed = secrets.token_hex(6), secrets.randbelow(LARGEST_NUMBER)
    store.change(
        lambda save: replace(save, club=with_new_season(save.club, id, for_four(save, chosen), seed))
    )


def take_seat(store: Store, worker: Worker) -> MatchSession | None:
    """The player's table, resumed if it was begun. None if no table waits for them."""
    season, mode = store.save.club.season, ClubMode()
    sitting = players_sitting(season) if season else None
    if season is None or sitting is None:
        return None
    opponents, named = tuple(map(as_themself, sitting.members[1:])), season.rule_set
    new = SavedMatch(sitting.id, sitting.match, opponents, set_id=named.id, set_name=named.name)
    return MatchSession(store, worker, mode, mode.saved(store.save) or new)


def give_up_evening(store: Store) -> None:
    """The player comes last. The other three play on, with a stand-in, among the other tables."""

    def leave(save: Save) -> Save:
        season = save.club.season
        if season is None or players_sitting(season) is None:
            return save
        return replace(save, club=replace(save.club, season=replace(season, is_given_up=True)))

    store.change(leave)
    give_up(store, ClubMode(), ClubMode().saved(store.save))
