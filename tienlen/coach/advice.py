"""What Master would do, and why."""

from dataclasses import dataclass

from tienlen.coach.reasons import Reason, reason_for
from tienlen.engine.play import Play
from tienlen.engine.view import View


@dataclass(frozen=True)
class Advice:
    play: Play | None  # None is a pass
    points: float  # the expected result of the deal after this move
    first: float  # the chance of going out first
    fact: Reason | None


def advise(view: View, seed: int = 0) -> Advice:
    """Master's move with this seed. Raises ValueError unless it is this seat's turn."""
    from tienlen.bots.analysis import analyse  # here, because unpickling a result must not load numpy

    best = analyse(view, seed=seed)[0]
    return Advice(best.play, best.points, best.first, reason_for(view, best.play))
