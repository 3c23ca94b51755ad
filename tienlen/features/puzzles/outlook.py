"""All that a puzzle's table needs to know of a position, from one call that a worker can make."""

from dataclasses import dataclass

from tienlen.engine.deal import Cards, Deal
from tienlen.features.puzzles.ideas import Idea, idea_for
from tienlen.features.puzzles.solver import Solver, cards_of
from tienlen.player import PLAYER


@dataclass(frozen=True)
class Outlook:
    """Moves are numbered as in `Deal.moves`."""

    line: tuple[Cards, ...]  # every seat's moves, until somebody is out: the solution, or the refutation
    ideas: dict[int, Idea]  # behind each of the player's moves in a solution
    lost_at: int | None  # the move that threw the win away, if one has


def outlook_of(deal: Deal, solver: Solver | None = None) -> Outlook:
    """For a deal that was won at some point, as a puzzle is at its start."""
    solver = solver or Solver(PLAYER)
    wins, start, ideas = solver.wins(deal.state()), len(deal.moves), {}
    earlier = (at for at in reversed(range(start)) if solver.wins(deal.rewound(at).state()))
    lost_at = None if wins else next(earlier)
    while not deal.places:
        state = deal.state()
        if deal.turn != PLAYER:
            move = solver.defence(state)
        elif wins:
            idea = ideas[len(deal.moves)] = idea_for(deal, solver)
            move = idea.play.move if idea.play else None
        else:
            move = solver.resistance(state)
        deal = deal.play(cards_of(state, move))
    return Outlook(deal.moves[start:], ideas, lost_at)
