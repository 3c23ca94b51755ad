"""The computer seats' moves, as functions that a worker can run."""

from collections.abc import Iterable

from tienlen.bots import Bot
from tienlen.bots.levels import Level
from tienlen.bots.opponents import Opponent
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.view import View

NEEDS_NUMPY: tuple[Level, ...] = ("hard", "master")  # so these think in the worker's process
STAND_IN: Level = "normal"  # plays for them when that process cannot


def bot_move(level: Level, view: View, effort: float = 1.0) -> Cards:
    return Bot(level, seed=view.seat, effort=effort).choose(view)


def without_search(opponents: Iterable[Opponent]) -> tuple[Level, ...]:
    return tuple("hard" if each.level == "master" else each.level for each in opponents)


def without_numpy(opponents: Iterable[Opponent]) -> tuple[Level, ...]:
    return tuple(STAND_IN if each.level in NEEDS_NUMPY else each.level for each in opponents)


def played_out(deal: Deal, levels: tuple[Level, ...]) -> tuple[Cards, ...]:
    """The rest of a deal that the player is out of. `levels` are those of the seats after the player's."""
    start = len(deal.moves)
    while deal.turn is not None:
        deal = deal.play(bot_move(levels[deal.turn - 1], deal.view(deal.turn)))
    return deal.moves[start:]
