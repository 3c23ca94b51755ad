"""The computer seats' moves, as functions that a worker can run."""

from collections.abc import Iterable

from tienlen.bots import Bot
from tienlen.bots.bot import STYLES
from tienlen.bots.opponents import Opponent
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.standing import Standing
from tienlen.engine.view import View

# The levels and characters that think in the worker's process.
NEEDS_NUMPY = frozenset(bot for bot, style in STYLES.items() if style.level in ("hard", "master"))
STAND_IN = "normal"  # plays for them when that process cannot


def bot_move(bot: str, view: View, effort: float = 1.0, standing: Standing | None = None) -> Cards:
    return Bot(bot, seed=view.seat, effort=effort).choose(view, standing)


def without_search(opponents: Iterable[Opponent]) -> tuple[str, ...]:
    return tuple("hard" if STYLES[each.bot].searches else each.bot for each in opponents)


def without_numpy(opponents: Iterable[Opponent]) -> tuple[str, ...]:
    return tuple(STAND_IN if each.bot in NEEDS_NUMPY else each.bot for each in opponents)


def played_out(deal: Deal, bots: tuple[str, ...], standing: Standing | None = None) -> tuple[Cards, ...]:
    """The rest of a deal that the player is out of. `bots` are those of the seats after the player's."""
    start = len(deal.moves)
    while deal.turn is not None:
        deal = deal.play(bot_move(bots[deal.turn - 1], deal.view(deal.turn), standing=standing))
    return deal.moves[start:]
