"""Hands that win as they are dealt."""

from collections.abc import Sequence
from typing import NamedTuple

from tienlen.engine.cards import TWO, Card
from tienlen.engine.packed import card_order
from tienlen.engine.rules import INSTANT_WINS, Rules


class InstantWin(NamedTuple):
    seat: int
    kind: str  # one of INSTANT_WINS
    cards: tuple[Card, ...]  # the cards that make it


def winning_cards(kind: str, hand: Sequence[Card]) -> tuple[Card, ...]:
    """The cards of this hand that make that instant win; none if it does not hold it."""
    by_rank = [sorted(card for card in hand if card.rank == rank) for rank in range(13)]
    if kind == "dragon":
        return tuple(cards[-1] for cards in by_rank[:TWO]) if all(by_rank[:TWO]) else ()
    if kind == "four_twos":
        twos = tuple(dict.fromkeys(by_rank[TWO]))
        return twos if len(twos) == 4 else ()
    if kind == "five_pair_run":
        for low in range(TWO - 4):
            run = tuple(card for cards in by_rank[low : low + 5] for card in cards[-2:])
            if len(run) == 10:
                return run
        return ()
    pairs = tuple(card for cards in by_rank for card in cards[len(cards) % 2 :])
    return pairs if len(pairs) >= 12 else ()


def find_instant_win(rules: Rules, hands: Sequence[Sequence[Card]]) -> InstantWin | None:
    strength = card_order(rules.twos_low).strength
    for kind in INSTANT_WINS:
        if kind in rules.instant_wins:
            claims = [InstantWin(seat, kind, winning_cards(kind, hand)) for seat, hand in enumerate(hands)]
            if claims := [claim for claim in claims if claim.cards]:
                # max() keeps the first of equals, which is the lower seat.
                return max(claims, key=lambda claim: max(strength[card] for card in hands[claim.seat]))
    return None
