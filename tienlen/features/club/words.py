"""The names of the club's tables, cups and members, and where a season stands."""

from tienlen.bots.opponents import as_themself
from tienlen.features.club.season import has_reached_final
from tienlen.player import PLAYER
from tienlen.storage.club import EVENINGS, MEMBERS, YOU, Season
from tienlen.storage.settings import Settings
from tienlen.ui.language import _
from tienlen.ui.words.table import seat_names


def member_name(member: str, settings: Settings) -> str:
    return (
        seat_names((), settings)[PLAYER] if member == YOU else seat_names([as_themself(member)], settings)[1]
    )


def member_face(member: str, settings: Settings) -> str:
    return settings.face if member == YOU else member


def table_name(table: int) -> str:
    return (_("Top table"), _("Middle table"), _("Small table"), _("The final"))[table]


def cup_name(table: int) -> str:
    return (_("The gold cup"), _("The silver cup"), _("The bronze cup"), _("The Tết cup"))[table]


def season_text(number: int) -> str:
    return _("Season {number}").format(number=number)


def evening_text(count: int) -> str:
    """`count` is from 1."""
    return _("Evening {count} of {evenings}").format(count=count, evenings=EVENINGS)


def stage_text(season: Season) -> str:
    if season.final:
        return _("The season is over")
    return _("The final at Tết") if has_reached_final(season) else evening_text(len(season.evenings) + 1)


def rank_text(place: int) -> str:
    return _("place {place} of {members}").format(place=place + 1, members=len(MEMBERS))
