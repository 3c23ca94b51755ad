"""How good a dealt hand was, among all hands."""

from dataclasses import dataclass

from tienlen.engine.view import View


@dataclass(frozen=True)
class Luck:
    percentile: float  # the share of hands that are worse, from 0 to 1
    points: float  # expected from this hand
    average: float  # expected from an average hand


def hand_luck(view: View) -> Luck:
    raise NotImplementedError
