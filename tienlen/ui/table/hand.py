"""The player's cards in the order that they are held, and which of them are raised."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from tienlen.engine.cards import Card
from tienlen.engine.deal import Cards
from tienlen.engine.kernel import Kernel
from tienlen.engine.partition import partition
from tienlen.engine.play import play_of
from tienlen.storage.settings import SortOrder


class Held(NamedTuple):
    card: Card
    copy: int  # tells twins apart


class Hand:
    def __init__(self, kernel: Kernel, order: SortOrder) -> None:
        self._kernel, self.order = kernel, order
        self.held: list[Held] = []
        self.raised: set[Held] = set()
        self.groups: dict[Held, int] = {}  # which combination each card is in, when sorted that way
        self.is_arranged_by_hand = False

    @property
    def selection(self) -> Cards:
        return tuple(held.card for held in self.held if held in self.raised)

    def hold(self, cards: Cards) -> None:
        """Take up these cards, keeping the player's own arrangement of those already held."""
        wanted, kept = Counter(cards), []
        if wanted == Counter(held.card for held in self.held):
            return
        for held in sorted(self.held, key=self.raised.__contains__):  # of twins, the raised one has gone
            if wanted[held.card]:
                wanted[held.card] -= 1
                kept.append(held)
        self.held = [held for held in self.held if held in kept]
        self.raised.clear()
        for card in wanted.elements():
            self.held.append(Held(card, int(Held(card, 0) in self.held)))
        if wanted.total() and not self.is_arranged_by_hand:
            self.sort(self.order)

    def sort(self, order: SortOrder) -> None:
        self.order, self.is_arranged_by_hand, self.groups = order, False, {}
        kernel = self._kernel
        self.held.sort(key=lambda held: kernel.order.strength[held.card])
        if order == "suit":
            self.held.sort(key=lambda held: held.card.suit)
        elif order == "combinations":
            moves = partition(kernel, kernel.order.pack(held.card for held in self.held))
            moves.sort(key=lambda move: (kernel.is_bomb(move), move[2] > 1, move[3]))
            loose, self.held = self.held, []
            for at, move in enumerate(moves):
                for card in play_of(kernel.order, move).in_sequence:
                    held = loose.pop([held.card for held in loose].index(card))
                    self.held.append(held)
                    self.groups[held] = at if move[2] > 1 else -1

    def select(self, cards: Iterable[Card]) -> None:
        wanted, raised = Counter(cards), set()
        for held in sorted(self.held, key=lambda held: held not in self.raised):
            if wanted[held.card]:
                wanted[held.card] -= 1
                raised.add(held)
        self.raised = raised

    def move(self, held: Held, to: int) -> None:
        self.held.remove(held)
        self.held.insert(max(0, to), held)
        self.is_arranged_by_hand, self.groups = True, {}
