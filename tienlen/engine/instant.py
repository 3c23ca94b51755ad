"""Hands that win as they are dealt."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from tienlen.engine.cards import THREE, TWO, Card
from tienlen.engine.options import InstantWinKind
from tienlen.engine.packed import card_order
from tienlen.engine.rules import Rules


class InstantWin(NamedTuple):
    seat: int
    kind: InstantWinKind
    cards: tuple[Card, ...]  # the cards that make it


def winning_cards(kind: InstantWinKind, hand: Sequence[Card]) -> tuple[Card, ...]:
    """The cards of this hand that make that instant win; none if it does not hold it."""
    by_rank = [sorted(card for card in hand if card.rank == rank) for rank in range(13)]
    match kind:
        case InstantWinKind.DRAGON:
            return tuple(cards[-1] for cards in by_rank[:TWO]) if all(by_rank[:TWO]) else ()
        case InstantWinKind.FOUR_TWOS:
            return _one_of_each_suit(by_rank[TWO])
        case InstantWinKind.FIVE_PAIR_RUN:
            runs = ([c for cards in by_rank[low : low + 5] for c in cards[-2:]] for low in range(TWO - 4))
            return next((tuple(run) for run in runs if len(run) == 10), ())
        case InstantWinKind.SIX_PAIRS:
            pairs = tuple(card for cards in by_rank for card in cards[len(cards) % 2 :])
            return pairs if len(pairs) >= 12 else ()
        case InstantWinKind.ONE_COLOUR:
            colours = (sorted(card for card in hand if card.is_red == red) for red in (True, False))
            return next((tuple(cards) for cards in colours if len(cards) >= 13), ())
        case InstantWinKind.FOUR_THREES:
            return _one_of_each_suit(by_rank[THREE])
    assert_never(kind)


def _one_of_each_suit(cards: Sequence[Card]) -> tuple[Card, ...]:
    distinct = tuple(dict.fromkeys(cards))
    return distinct if len(distinct) == 4 else ()


def find_instant_win(rules: Rules, hands: Sequence[Sequence[Card]], opens_lowest: bool) -> InstantWin | None:
    """The best instant win among the hands, if any. Four 3s win only if the lowest card opens."""
    strength = card_order(rules.twos_low).strength
    for kind in InstantWinKind:
        if kind in rules.instant_wins and (opens_lowest or kind is not InstantWinKind.FOUR_THREES):
            claims = [InstantWin(seat, kind, winning_cards(kind, hand)) for seat, hand in enumerate(hands)]
            if claims := [claim for claim in claims if claim.cards]:
                # max() keeps the first of equals, which is the lower seat.
                return max(claims, key=lambda claim: max(strength[card] for card in hands[claim.seat]))
    return None
