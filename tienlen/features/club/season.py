"""A season's rules: who sits where, the season points, ties, and what each result changes."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tienlen.engine.match import Match
from tienlen.storage.club import (
    EVENINGS,
    KEPT_CHOPS,
    KEPT_HONOURS,
    MEMBERS,
    SEATS,
    TABLES,
    YOU,
    Chop,
    ClubRecord,
    Evening,
    Honour,
    Season,
    TableResult,
)
from tienlen.storage.rule_sets import RuleSet

TOP, MIDDLE, SMALL = range(TABLES)
FINAL = TABLES  # stands where a table's number would
DEALS, FINAL_DEALS = 4, 6
_SHOWN_NUMBERS, _SECRETS = 999_999_999, 10**18


class Sitting(NamedTuple):
    """One table on one evening, or the final."""

    id: str
    table: int
    members: tuple[str, ...]  # by seat; the player's is 0
    match: Match  # before its first deal
    first_deal: int  # how many deals of the season come before it


class Rank(NamedTuple):
    """One line of the standings."""

    member: str
    points: int
    evenings_won: int


def season_points(table: int, place: int) -> int:
    """4, 3, 2 or 1 by place, which counts twice at the middle table and three times at the top."""
    return (SEATS - place) * (TABLES - table)


def table_after(table: int, place: int) -> int:
    """A table's winner moves up, and its last moves down."""
    return min(SMALL, max(TOP, table - (place == 0) + (place == SEATS - 1)))


def seats(season: Season) -> tuple[str, ...]:
    """Everyone as they sit for the next evening, the top table first."""
    if not season.evenings:
        return season.first_seats
    order = season.evenings[-1].order
    return tuple(sorted(order, key=lambda member: table_after(*divmod(order.index(member), SEATS))))


def tables(season: Season) -> list[tuple[str, ...]]:
    order = seats(season)
    return [order[SEATS * table : SEATS * (table + 1)] for table in range(TABLES)]


def players_table(season: Season) -> int:
    return seats(season).index(YOU) // SEATS


@lru_cache(maxsize=4)  # screens ask in every frame
def standings(season: Season) -> tuple[Rank, ...]:
    """By points, then by evenings won, and then by who finished higher on the latest evening."""
    points, won = Counter[str](), Counter[str]()
    for evening in season.evenings:
        for at, member in enumerate(evening.order):
            points[member] += season_points(*divmod(at, SEATS))
            won[member] += at % SEATS == 0
    latest = season.evenings[-1].order if season.evenings else season.first_seats
    ranks = (Rank(member, points[member], won[member]) for member in latest)
    return tuple(sorted(ranks, key=lambda rank: (-rank.points, -rank.evenings_won)))


def ranking(season: Season) -> tuple[str, ...]:
    return tuple(rank.member for rank in standings(season))


def finalists(season: Season) -> tuple[str, ...]:
    """The first four so far."""
    return ranking(season)[:SEATS]


def has_reached_final(season: Season) -> bool:
    return len(season.evenings) == EVENINGS


def players_place(season: Season) -> int:
    """In the season, from 0. The final decides the first four places."""
    if season.final and YOU in season.final.members:
        return season.final.members.index(YOU)
    return ranking(season).index(YOU)


def _drawn(season: Season, *labels: object) -> int:
    """A number from the season's seed, which gives away neither the seed nor any other such number."""
    text = "/".join(map(str, ("club", season.seed, len(season.evenings), *labels)))
    return int.from_bytes(hashlib.sha256(text.encode()).digest())


def _sitting(season: Season, table: int, members: Iterable[str]) -> Sitting:
    evening = len(season.evenings)
    seated = sorted(members, key=lambda member: (member != YOU, _drawn(season, "seat", member)))
    number, secret = (
        1 + _drawn(season, "first", table) % _SHOWN_NUMBERS,
        _drawn(season, "rest", table) % _SECRETS,
    )
    match = Match.start(season.rule_set.rules, number, None, secret)
    match = replace(match, length=FINAL_DEALS if table == FINAL else DEALS)
    return Sitting(f"{season.id}-{evening}-{table}", table, tuple(seated), match, evening * DEALS)


@lru_cache(maxsize=4)
def unfinished(season: Season) -> tuple[Sitting, ...]:
    """The tables that have yet to finish tonight, or the final. There are none once the season is over."""
    if has_reached_final(season):
        return () if season.final else (_sitting(season, FINAL, finalists(season)),)
    done = [set(each.members) for each in season.tonight]
    return tuple(
        _sitting(season, table, members)
        for table, members in enumerate(tables(season))
        if set(members) not in done
    )


def players_sitting(season: Season) -> Sitting | None:
    """The table that waits for the player, if one does."""
    own = (each for each in unfinished(season) if YOU in each.members)
    return None if season.is_given_up else next(own, None)


def finishing_order(season: Season, sitting: Sitting, match: Match) -> list[int]:
    """The seats by points, then by deals won, then by the latest deal's points, and then by the standings."""
    latest, order = match.results[-1].scores if match.results else (0,) * SEATS, ranking(season)
    return sorted(
        range(SEATS),
        key=lambda seat: (
            -match.totals[seat],
            -match.firsts[seat],
            -latest[seat],
            order.index(sitting.members[seat]),
        ),
    )


def result_of(season: Season, sitting: Sitting, match: Match) -> TableResult:
    is_given_up = season.is_given_up and YOU in sitting.members
    order = finishing_order(season, sitting, match)
    order.sort(key=lambda seat: is_given_up and sitting.members[seat] == YOU)
    members, totals = (sitting.members[seat] for seat in order), (match.totals[seat] for seat in order)
    return TableResult(tuple(members), tuple(totals), is_given_up)


def next_number(record: ClubRecord) -> int:
    begun = record.season.number if record.season else 0
    return 1 + max([begun, *(each.season for each in record.honours)])


def next_seats(record: ClubRecord) -> tuple[str, ...]:
    """Seats carry over from the last evening of the season before."""
    return seats(record.season) if record.season else MEMBERS


def with_new_season(record: ClubRecord, id: str, rule_set: RuleSet, seed: int) -> ClubRecord:
    """Nothing changes while a season is under way."""
    if record.season and unfinished(record.season):
        return record
    return replace(record, season=Season(id, next_number(record), rule_set, seed, next_seats(record)))


def with_chops(record: ClubRecord, chops: Iterable[Chop]) -> ClubRecord:
    if record.season is None:
        return record
    in_order = sorted((*record.season.chops, *chops), key=lambda chop: chop.deal)
    latest = {(chop.by, chop.victim): chop for chop in in_order}
    kept = sorted(
        latest.values(), key=lambda chop: (YOU in (chop.by, chop.victim), chop.deal, chop.by, chop.victim)
    )
    return replace(record, season=replace(record.season, chops=tuple(kept[-KEPT_CHOPS:])))


def with_result(record: ClubRecord, sitting: Sitting, match: Match) -> ClubRecord:
    """The record once a table has played its match. Nothing changes if that table has a result already."""
    season = record.season
    if season is None or sitting not in unfinished(season):
        return record
    result = result_of(season, sitting, match)
    is_won = result.members[0] == YOU
    if sitting.table == FINAL:
        season = replace(season, final=result, is_given_up=False)
        honour = Honour(season.number, result.members[0], players_place(season))
        honours = (*record.honours, honour)[-KEPT_HONOURS:]
        return replace(record, season=season, honours=honours, titles=record.titles + is_won)
    season = replace(season, tonight=(*season.tonight, result))
    if not unfinished(season):
        by_members = {frozenset(each.members): each for each in season.tonight}
        evening = Evening(tuple(by_members[frozenset(members)] for members in tables(season)))
        season = replace(season, evenings=(*season.evenings, evening), tonight=(), is_given_up=False)
    top, middle, small = (count + (is_won and at == sitting.table) for at, count in enumerate(record.cups))
    return replace(record, season=season, cups=(top, middle, small))
