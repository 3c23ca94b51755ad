"""The player's cards in the order that they are held, and which of them are raised."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from tienlen.coach.plan import Plan
from tienlen.engine.cards import Card
from tienlen.engine.deal import Cards
from tienlen.engine.kernel import Kernel
from tienlen.engine.partition import partition
from tienlen.engine.play import play_of
from tienlen.storage.settings import SortOrder
from tienlen.ui.table.plan import plan_groups

_LOOSE = -1  # the group of the cards that are in no combination


class Held(NamedTuple):
    card: Card
    copy: int  # tells twins apart


def _take(loose: list[Held], card: Card) -> Held:
    return loose.pop([held.card for held in loose].index(card))


class Hand:
    def __init__(self, kernel: Kernel, order: SortOrder) -> None:
        self._kernel, self.order = kernel, order
        self.held: list[Held] = []
        self.raised: set[Held] = set()
        self.is_arranged_by_hand = False
        self.plan: Plan | None = None  # the coach's, while the cards are laid out by it
        self._arrangement: list[Held] = []  # with the cards since played, so that Undo can put them back
        self._groups: dict[Held, int] = {}  # which combination each card is in, when sorted that way

    @property
    def cards(self) -> Cards:
        return tuple(held.card for held in self.held)

    @property
    def selection(self) -> Cards:
        return tuple(held.card for held in self.held if held in self.raised)

    @property
    def group_sizes(self) -> tuple[int, ...]:
        """From left to right. The whole hand is one group, unless it is sorted by combination."""
        return tuple(len(list(group)) for _, group in groupby(self.held, self._groups.get))

    def hold(self, cards: Cards) -> None:
        """Take up these cards. Each that has been held before goes where it was.

        What is left of a broken combination is no group, so then the hand is sorted afresh.
        """
        wanted, kept = Counter(cards), set()
        if wanted == Counter(held.card for held in self.held):
            return
        self.put_plan_away()
        # Of twins, one that was in the hand stays, and the raised one has gone.
        for held in sorted(self._arrangement, key=lambda held: (held not in self.held, held in self.raised)):
            if wanted[held.card]:
                wanted[held.card] -= 1
                kept.add(held)
        for card in wanted.elements():
            self._arrangement.append(Held(card, int(Held(card, 0) in self._arrangement)))
            kept.add(self._arrangement[-1])
        changed = {self._groups.get(held, _LOOSE) for held in kept ^ set(self.held)} - {_LOOSE}
        is_broken = any(self._groups.get(held) in changed for held in kept & set(self.held))
        self.held = [held for held in self._arrangement if held in kept]
        self.raised.clear()
        if (wanted.total() or is_broken) and not self.is_arranged_by_hand:
            self.sort(self.order)

    def show_plan(self, plan: Plan, plays_first_group: bool) -> None:
        """The player's own order is kept, for `put_plan_away`."""
        loose, self.held, self.plan, self.raised = self.held, [], plan, set()
        for group in plan_groups(plan):
            play = [_take(loose, card) for card in group.play.in_sequence]
            self.held += play
            if plays_first_group and group is plan.groups[0]:
                self.raised = set(play)

    def put_plan_away(self) -> None:
        self.held, self.plan = [held for held in self._arrangement if held in self.held], None

    def sort(self, order: SortOrder) -> None:
        self.put_plan_away()
        self.order, self.is_arranged_by_hand, self._groups = order, False, {}
        self.held.sort(key=lambda held: self._kernel.order.strength[held.card])
        if order == "suit":
            self.held.sort(key=lambda held: held.card.suit)
        elif order == "combinations":
            self._sort_into_groups()
        self._arrangement = list(self.held)

    def _sort_into_groups(self) -> None:
        kernel = self._kernel
        moves = partition(kernel, kernel.order.pack(held.card for held in self.held))
        moves.sort(key=lambda move: (kernel.is_bomb(move), move.size > 1, move.top))
        loose, self.held = self.held, []
        for at, move in enumerate(moves):
            for card in play_of(kernel.order, move).in_sequence:
                held = _take(loose, card)
                self.held.append(held)
                self._groups[held] = at if move.size > 1 else _LOOSE

    def select(self, cards: Iterable[Card]) -> None:
        wanted, raised = Counter(cards), set()
        for held in sorted(self.held, key=lambda held: held not in self.raised):
            if wanted[held.card]:
                wanted[held.card] -= 1
                raised.add(held)
        self.raised = raised

    def move(self, held: Held, to: int) -> None:
        was = self.held.index(held)
        if to == was:
            return
        self._arrangement.remove(held)
        self._arrangement.insert(self._arrangement.index(self.held[to]) + (to > was), held)
        self.held.insert(to, self.held.pop(was))
        self.is_arranged_by_hand, self._groups = True, {}
