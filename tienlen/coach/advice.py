"""What Master would do, and why."""

from dataclasses import dataclass

from tienlen.coach.reasons import Reason, reason_for
from tienlen.engine.play import Play
from tienlen.engine.view import View


@dataclass(frozen=True)
class Advice:
    play: Play | None  # None is a pass
    points: float  # the expected result of the deal after this move
    win_chance: float  # the chance of going out first
    reason: Reason | None


def advise(view: View, seed: int = 0) -> Advice:
    """Master's move with this seed. Raises ValueError unless it is this seat's turn."""
    from tienlen.bots.analysis import search_moves  # here, because unpickling a result must not load numpy

    best = search_moves(view, seed=seed)[0]
    return Advice(best.play, best.points, best.win_chance, reason_for(view, best.play))
