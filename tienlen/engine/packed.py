"""Hands packed into one integer.

A card's *strength* runs from 0 (the lowest spade) to 51 (the highest heart). Ranks are numbered in
that order from 0 to 12, so under `twos_low` the 2s are rank 0. Each strength has two bits that count
its copies. A rank is therefore one byte, and hands add and subtract as plain integers.
"""

from collections.abc import Iterable
from functools import cache

from tienlen.engine.cards import Card

RANKS = 13
ONES = int("01" * 52, 2)  # one copy of every card
TWINS = ONES << 1
SPADES = int("01" * RANKS, 16)  # one copy of every spade
TOP_RANK = 0xFF << 96  # the 2s, unless they are low
LOWEST_TWO = 48  # the first strength of that rank

# The suits held in one rank's byte, lowest first, with twins repeated.
SUITS_IN = [tuple(suit for suit in range(4) for _ in range(byte >> 2 * suit & 3)) for byte in range(256)]
_COUNT_IN = bytes(map(len, SUITS_IN))


def unit(strength: int) -> int:
    return 1 << 2 * strength


def rank_bytes(hand: int) -> bytes:
    return hand.to_bytes(RANKS, "little")


def rank_counts(hand: int) -> bytes:
    """How many cards the hand holds at each rank."""
    return hand.to_bytes(RANKS, "little").translate(_COUNT_IN)


def size(hand: int) -> int:
    return hand.bit_count() + (hand & TWINS).bit_count()


def distinct(hand: int) -> int:
    """One copy of each card that the hand holds."""
    return (hand | hand >> 1) & ONES


def contains(hand: int, cards: int) -> bool:
    return not (distinct(cards) & ~distinct(hand) or cards & TWINS & ~hand)


def highest(hand: int) -> int:
    return hand.bit_length() - 1 >> 1


def lowest(hand: int) -> int:
    return (hand & -hand).bit_length() - 1 >> 1


def suits(hand: int) -> int:
    """The suits that a hand without twins holds, as one rank's byte."""
    for shift in (64, 32, 16, 8):
        hand |= hand >> shift
    return hand & 0xFF


def weakest(hand: int, rank: int, count: int) -> int:
    """So many of the hand's cards of one rank, lowest suits first."""
    return _weakest_in(hand >> 8 * rank & 0xFF, count) << 8 * rank


@cache
def _weakest_in(byte: int, count: int) -> int:
    return sum(map(unit, SUITS_IN[byte][:count]))


def strengths(hand: int) -> list[int]:
    return [4 * rank + suit for rank, byte in enumerate(rank_bytes(hand)) for suit in SUITS_IN[byte]]


class CardOrder:
    """Turns cards into strengths and back, for 2s high or 2s low."""

    def __init__(self, twos_low: bool) -> None:
        self.cards = tuple(Card((strength // 4 - twos_low) % RANKS, strength % 4) for strength in range(52))
        self.strength = {card: strength for strength, card in enumerate(self.cards)}

    def pack(self, cards: Iterable[Card]) -> int:
        return sum(1 << 2 * self.strength[card] for card in cards)

    def unpack(self, hand: int) -> tuple[Card, ...]:
        """The cards, weakest first."""
        return tuple([self.cards[strength] for strength in strengths(hand)])


card_order = cache(CardOrder)
