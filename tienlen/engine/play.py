"""Plays and passes as the rest of the program sees them."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from tienlen.engine.cards import Card, format_cards
from tienlen.engine.packed import CardOrder
from tienlen.engine.shapes import PAIR_RUN, RUN, Move


class Kind(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    TRIPLE = "triple"
    QUAD = "quad"
    RUN = "run"
    PAIR_RUN = "pair_run"


@dataclass(frozen=True, slots=True)
class Play:
    cards: tuple[Card, ...]  # weakest first
    kind: Kind
    move: Move

    @property
    def top(self) -> Card:
        return self.cards[-1]

    @property
    def in_sequence(self) -> tuple[Card, ...]:
        """The cards as they are laid down, so that a wrapped run reads K-A-2-3."""
        for at in range(1, len(self.cards)):
            if (self.cards[at].rank - self.cards[at - 1].rank) % 13 > 1:
                return self.cards[at:] + self.cards[:at]
        return self.cards

    def __repr__(self) -> str:
        return f"<{self.kind} {format_cards(self.cards)}>"


class Step(NamedTuple):
    """One move that everybody saw."""

    seat: int
    play: Play | None  # None is a pass
    leads: bool = False
    chops: bool = False
    stake: int = 0  # after a chop, what the chopped seat stands to pay; 0 if nothing
    over_chop: bool = False  # the play that it chops was itself a chop


_SET_KINDS = (Kind.SINGLE, Kind.PAIR, Kind.TRIPLE, Kind.QUAD)
_RUN_KINDS = {RUN: Kind.RUN, PAIR_RUN: Kind.PAIR_RUN}


@lru_cache(maxsize=1 << 11)
def play_of(order: CardOrder, move: Move) -> Play:
    return Play(order.unpack(move.cards), _RUN_KINDS.get(move.shape) or _SET_KINDS[move.size - 1], move)
