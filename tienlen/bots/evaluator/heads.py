"""The network's values, one for each scoring that it was trained on, and which of them serves the others."""

from enum import IntEnum
from typing import assert_never

from tienlen.engine.options import Scoring


class Head(IntEnum):
    PLACES = 0
    LOSER_PAYS = 1
    PER_CARD = 2
    SOUTHERN = 3

    @property
    def scoring(self) -> Scoring:
        return Scoring[self.name]


def head_for(scoring: Scoring) -> Head:
    match scoring:
        case Scoring.PLACES:
            return Head.PLACES
        case Scoring.LOSER_PAYS:
            return Head.LOSER_PAYS
        case Scoring.SOUTHERN:
            return Head.SOUTHERN
        case Scoring.PER_CARD | Scoring.COUNT_CARDS | Scoring.WINNER_TAKES_ALL:
            return Head.PER_CARD  # all three end when one seat goes out
    assert_never(scoring)
