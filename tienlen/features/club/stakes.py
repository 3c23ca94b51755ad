"""The one line that says what is at stake tonight."""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from tienlen.features.club.season import (
    FINAL_DEALS,
    TOP,
    has_reached_final,
    players_place,
    players_table,
    ranking,
    season_points,
    standings,
    tables,
)
from tienlen.features.club.words import member_name, rank_text
from tienlen.storage.club import EVENINGS, SEATS, YOU, ClubRecord, Season
from tienlen.storage.settings import Settings
from tienlen.ui.language import _
from tienlen.ui.words.table import place_name, points_text

_RACE_FROM = 3  # evenings played before the standings mean much


class PlacesNeeded(NamedTuple):
    """How many of tonight's places, counting from first, take the player to the final."""

    surely: int  # whatever the others do
    possibly: int


@lru_cache(maxsize=1)
def last_evenings_needs(season: Season) -> PlacesNeeded:
    """Every order at every table is tried. Results that are already in are not looked at."""
    before, own = {rank.member: rank for rank in standings(season)}, players_table(season)

    def after(member: str, table: int, place: int) -> tuple[int, ...]:
        rank = before[member]
        return rank.points + season_points(table, place), rank.evenings_won + (place == 0), -table, -place

    surely = possibly = 0
    for place in range(SEATS):
        mine = after(YOU, own, place)
        ahead = [
            [
                sum(after(member, table, at) > mine for at, member in enumerate(order))
                for order in permutations(members)
                if table != own or order[place] == YOU
            ]
            for table, members in enumerate(tables(season))
        ]
        surely += sum(map(max, ahead)) < SEATS
        possibly += sum(map(min, ahead)) < SEATS
    return PlacesNeeded(surely, possibly)


def stake_text(record: ClubRecord, season: Season, settings: Settings) -> str:
    if has_reached_final(season):
        return _final_text(season, settings)
    table, played = players_table(season), len(season.evenings)
    if played == EVENINGS - 1 and (line := _last_evening_text(last_evenings_needs(season))):
        return line
    race = _race_text(season, settings) if _RACE_FROM <= played < EVENINGS - 1 else ""
    has_just_moved = played and YOU not in season.evenings[-1].tables[table].members
    if race and (record.cups[table] or not has_just_moved):
        return race
    if not record.cups[table]:
        return (
            _("Win tonight, and the gold cup is yours"),
            _("Win tonight for the silver cup and a seat at the top table"),
            _("Win tonight for the bronze cup and a seat at the middle table"),
        )[table]
    if played == EVENINGS - 1 and table != TOP:
        return _("Win tonight, and you start next season a table higher")
    return (
        _("A win is worth {points} tonight, and last place moves down"),
        _("Win tonight to move up to the top table"),
        _("Win tonight to move up to the middle table"),
    )[table].format(points=points_text(season_points(table, 0)))


def _last_evening_text(needs: PlacesNeeded) -> str:
    if needs.surely == SEATS:
        return _("Your seat in the final is safe. Tonight decides where you start next season")
    if needs.surely == 1:
        return _("Win tonight, and you are sure of the final")
    if needs.surely:
        text = _("Finish {place} or better, and you are sure of the final")
        return text.format(place=place_name(needs.surely - 1, SEATS).lower())
    if needs.possibly == 1:
        return _("For the final you need a win, and some luck with the others’ places")
    return _("The final is within reach, but even a win may not be enough") if needs.possibly else ""


def _race_text(season: Season, settings: Settings) -> str:
    """About the last seat in the final, if one evening could win or lose it."""
    ranks, own = standings(season), ranking(season).index(YOU)
    rival = ranks[SEATS if own < SEATS else SEATS - 1]
    gap, name = abs(rival.points - ranks[own].points), member_name(rival.member, settings)
    if gap >= season_points(TOP if own < SEATS else players_table(season), 0):
        return ""
    if not gap:
        return _("You and {name} are level in the race for the final").format(name=name)
    if own < SEATS:
        text = _("You hold a seat in the final, {points} ahead of {name}")
    else:
        text = _("{name} holds the last seat in the final, {points} ahead of you")
    return text.format(name=name, points=points_text(gap))


def _final_text(season: Season, settings: Settings) -> str:
    place = players_place(season)
    if season.final is None:
        return _("Everyone starts level, and {count} deals decide the title").format(count=FINAL_DEALS)
    if not place:
        return _("You are the club’s champion!")
    name = member_name(season.final.members[0], settings)
    if place < SEATS:
        text = _("{name} takes the title. You come {place} in the final")
        return text.format(name=name, place=place_name(place, SEATS).lower())
    return _("{name} takes the title. You finish in {place}").format(name=name, place=rank_text(place))
