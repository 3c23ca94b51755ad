"""What each seat at the game's table is told of the people and the match."""

from collections.abc import Iterable
from dataclasses import replace

from tienlen.bots.opponents import Opponent
from tienlen.bots.situation import USUAL_RIVAL
from tienlen.engine.standing import Situation, Standing
from tienlen.player import PLAYER


def situation_of(seat: int, opponents: Iterable[Opponent], standing: Standing | None) -> Situation:
    """What the coach knows for a seat. `standing` is the player's; any other seat plays to win the match."""
    players = (USUAL_RIVAL, *(each.bot for each in opponents))
    return Situation(players, standing if seat == PLAYER else rivals_standing(standing))


def rivals_standing(standing: Standing | None) -> Standing | None:
    return standing and replace(standing, top=1, deals_won=0)
