"""A seat's face on the screens that follow a deal."""

from collections.abc import Sequence

from tienlen.bots.opponents import Opponent
from tienlen.engine.match import Result
from tienlen.player import PLAYER
from tienlen.storage.settings import Settings
from tienlen.ui.portraits import Expression


def expression_for(place: int | None, players: int) -> Expression:
    return "pleased" if place == 0 else "glum" if place == players - 1 else "calm"


def expression_after(result: Result, seat: int) -> Expression:
    if seat in result.frozen:
        return "glum"
    return expression_for(result.places.index(seat) if seat in result.places else None, len(result.scores))


def finishing_order(result: Result) -> list[int]:
    """Those with no place follow, by their points."""
    unplaced = set(range(len(result.scores))) - set(result.places)
    return [*result.places, *sorted(unplaced, key=lambda seat: (-result.scores[seat], seat))]


def face_of(seat: int, opponents: Sequence[Opponent], settings: Settings) -> str:
    return settings.face if seat == PLAYER else opponents[seat - 1].id
