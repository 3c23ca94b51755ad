"""What its tile on Home shows."""

from tienlen.features.club.season import has_reached_final, next_number, players_table, tables
from tienlen.features.club.words import stage_text, table_name
from tienlen.storage.club import YOU
from tienlen.storage.save import Save
from tienlen.ui.covers import Cover, Illustration
from tienlen.ui.language import _

PLACE = "tet"
_HOSTS = "lan", "tam", "mai"


def club_cover(save: Save) -> Cover:
    """The people are those at the player's table."""
    season = save.club.season
    if season is None:
        return Cover(_with(_HOSTS), _("Seasons, rivals and cups"))
    table = players_table(season)
    picture = _with(tuple(member for member in tables(season)[table] if member != YOU))
    if season.final:
        return Cover(picture, _("Season {number} awaits").format(number=next_number(save.club)))
    where = [] if has_reached_final(season) else [table_name(table).lower()]
    return Cover(picture, " · ".join([stage_text(season), *where]))


def _with(people: tuple[str, ...]) -> Illustration:
    return Illustration(PLACE, tuple((id, "pleased") for id in people))
