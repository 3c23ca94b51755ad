"""Telling a seat who its rivals are, and how the match stands."""

from collections.abc import Mapping

from tienlen.bots.characters import CAST
from tienlen.bots.levels import LEVEL_RATINGS
from tienlen.bots.turn import require_view
from tienlen.engine.errors import as_integer, shown
from tienlen.engine.standing import Situation, Standing
from tienlen.engine.view import View

USUAL_RIVAL = "hard"
RATINGS: dict[str, int] = {str(level): rating for level, rating in LEVEL_RATINGS.items()} | {
    id: character.rating for id, character in CAST.items()
}


def informed(view: View, rivals: Mapping[int, str] | None = None, standing: Standing | None = None) -> View:
    """The view, told whichever of these are given. Raises ValueError for one that does not fit its table."""
    require_view(view)
    seats, situation = view.rules.players, view.situation
    if standing is not None:
        if not isinstance(standing, Standing):
            raise ValueError(f"standing must be a Standing or None, not {shown(standing)}")
        if len(standing.totals) != seats:
            raise ValueError(
                f"the standing has {len(standing.totals)} totals, but the table has {seats} seats"
            )
    players = situation.players if rivals is None else _by_seat(rivals, seats)
    return view.told(Situation(players, standing or situation.standing))


def _by_seat(rivals: Mapping[int, str], seats: int) -> tuple[str, ...]:
    if not isinstance(rivals, Mapping):
        raise ValueError(f"rivals must map seats to players, such as {{1: 'na'}}, not {shown(rivals)}")
    players = [USUAL_RIVAL] * seats
    for key, player in rivals.items():
        seat = as_integer(key)
        if seat is None or not 0 <= seat < seats:
            raise ValueError(f"rivals names seat {shown(key)}, but the seats are 0 to {seats - 1}")
        if not isinstance(player, str) or player not in RATINGS:
            raise ValueError(f"a rival is one of {tuple(RATINGS)}, not {shown(player)}")
        players[seat] = player
    return tuple(players)


def seat_ratings(view: View) -> list[int]:
    """Each seat's rating. The view's own seat is taken to play on as Hard does, whoever sits there."""
    players = view.situation.players or (USUAL_RIVAL,) * view.rules.players
    return [RATINGS[USUAL_RIVAL if seat == view.seat else player] for seat, player in enumerate(players)]
