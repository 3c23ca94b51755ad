"""Who paid whom, how much, and for which cards."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from tienlen.engine.cards import Card
from tienlen.engine.packed import CardOrder


class PaymentKind(StrEnum):
    """What a payment is for, and so what its `cards` are."""

    PLACE = auto()  # a finishing place; no cards
    LOSS = auto()  # the flat price of not winning; no cards
    CARDS = auto()  # so much a card; the payer's hand
    TWOS = auto()  # `twos_cost_extra`; the 2s
    FROZEN = auto()  # playing no card; the hand if the price is by the card, else none
    LEFTOVERS = auto()  # the 2s and bombs still held
    CHOP = auto()  # a trick's stake; each chopped play that added to it, in order
    INSTANT_WIN = auto()  # the hand if the price is by the card, else none


@dataclass(frozen=True)
class Payment:
    kind: PaymentKind
    payer: int | None  # None where points come from nobody, as under `places`
    payee: int
    points: int  # above 0, and already doubled
    cards: tuple[Card, ...] = ()
    on_behalf_of: int | None = None  # under `pays_for_all`, the seat whose debt this was
    doubled: bool = False  # by `spade_three_finish`
    chops: int = 0  # how many chops made this stake: two or more is an over-chop


class Debt(NamedTuple):
    """A payment with its cards still packed, which is quick enough for the search to make."""

    kind: PaymentKind
    payer: int | None
    payee: int
    points: int
    cards: tuple[int, ...] = ()
    on_behalf_of: int | None = None
    doubled: bool = False
    chops: int = 0

    def payment(self, order: CardOrder) -> Payment:
        cards = tuple(card for group in self.cards for card in order.unpack(group))
        return Payment(
            self.kind, self.payer, self.payee, self.points, cards, self.on_behalf_of, self.doubled, self.chops
        )


def totals(payments: Iterable[Payment | Debt], players: int) -> tuple[int, ...]:
    """Each seat's score."""
    scores = [0] * players
    for payment in payments:
        scores[payment.payee] += payment.points
        if payment.payer is not None:
            scores[payment.payer] -= payment.points
    return tuple(scores)
