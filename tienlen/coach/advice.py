"""What Master would do, and why."""

from dataclasses import dataclass

from tienlen.coach.reasons import Fact
from tienlen.engine.play import Play
from tienlen.engine.view import View


@dataclass(frozen=True)
class Advice:
    play: Play | None  # None is a pass
    points: float  # the expected result of the deal after this move
    first: float  # the chance of going out first
    fact: Fact | None


def advise(view: View, seed: int = 0) -> Advice:
    raise NotImplementedError
