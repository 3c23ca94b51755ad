"""How much a move gave up, judged by what the seat could see."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from tienlen.coach.advice import Advice
from tienlen.engine.cards import Card
from tienlen.engine.deal import Deal
from tienlen.engine.view import View


class Verdict(Enum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"


@dataclass(frozen=True)
class Grade:
    verdict: Verdict
    loss: float  # the points given up; never negative
    points: float  # the expected result after the move made
    best: Advice


def decisions(deal: Deal, seat: int) -> list[int]:
    """The indexes into `deal.moves` at which this seat had a real choice."""
    found, position = [], deal.rewound(0)
    for index, cards in enumerate(deal.moves):
        if position.turn == seat and len(position.legal_plays()) + position.can_pass > 1:
            found.append(index)
        position = position.play(cards)
    return found


def grade(view: View, cards: Iterable[Card], seed: int = 0) -> Grade:
    raise NotImplementedError
