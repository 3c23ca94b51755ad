"""When two puzzles are near-duplicates."""

from typing import NamedTuple

from tienlen.engine.deal import Cards, Deal
from tienlen.player import PLAYER

MOST_SHARED = 2 / 3  # of the larger ending's cards


class Likeness(NamedTuple):
    hand: tuple[int, ...]  # the player's ranks
    cards: frozenset[tuple[int, int, int]]  # each card's seat and rank, and which of that rank it is
    story: object  # of the solution

    def is_near(self, other: "Likeness") -> bool:
        if self.hand == other.hand or self.story == other.story:
            return True
        return len(self.cards & other.cards) > MOST_SHARED * max(len(self.cards), len(other.cards))


def likeness_of(deal: Deal, solution: tuple[Cards, ...]) -> Likeness:
    """A story is which of the player's ranks, from the lowest, each play takes, and where a rival plays."""
    hands = [[card.rank for card in deal.hand(seat)] for seat in range(deal.rules.players)]
    cards = frozenset(
        (seat, rank, ranks[:at].count(rank))
        for seat, ranks in enumerate(hands)
        for at, rank in enumerate(ranks)
    )
    hand, held = deal.hand(PLAYER), sorted(set(hands[PLAYER]))
    story = [
        tuple(held.index(card.rank) for card in play) if play[0] in hand else len(play)
        for play in solution
        if play
    ]
    return Likeness(tuple(hands[PLAYER]), cards, (deal.can_pass, *story))
