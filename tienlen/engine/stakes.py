"""What 2s and bombs are worth when chopped or left in hand, and the running account of chops."""

from functools import lru_cache
from typing import NamedTuple

from tienlen.engine import packed
from tienlen.engine.kernel import Kernel
from tienlen.engine.payments import Debt, PaymentKind
from tienlen.engine.rules import Rules
from tienlen.engine.shapes import SET, Move

_BLACK_TWOS = 3 * (packed.unit(packed.LOWEST_TWO) + packed.unit(packed.LOWEST_TWO + 1))  # a mask
_RED_TWOS = packed.TOP_RANK - _BLACK_TWOS


class ChopLedger(NamedTuple):
    """This trick's stake, still open, and the stakes of earlier tricks, which are due."""

    stake: int = 0
    payer: int | None = None  # nobody pays for a going-out play
    payee: int = 0
    cards: tuple[int, ...] = ()  # each chopped play that added to the stake, packed
    chops: int = 0
    due: tuple[Debt, ...] = ()

    def chopped(self, value: int, cards: int, payer: int | None, payee: int) -> "ChopLedger":
        priced = (*self.cards, cards) if value else self.cards
        return ChopLedger(self.stake + value, payer, payee, priced, self.chops + 1, self.due)

    def settled(self) -> "ChopLedger":
        if not self.chops:
            return self
        if self.payer is None or not self.stake:
            return ChopLedger(due=self.due)
        debt = Debt(PaymentKind.CHOP, self.payer, self.payee, self.stake, self.cards, chops=self.chops)
        return ChopLedger(due=(*self.due, debt))

    def balance(self, seat: int) -> int:
        """What this seat has won in settled chops, less what it has lost."""
        return sum(debt.points * ((debt.payee == seat) - (debt.payer == seat)) for debt in self.due)


def twos_value(rules: Rules, hand: int) -> int:
    suits = packed.SUITS_IN[hand >> 2 * packed.LOWEST_TWO]
    return sum(rules.price_red_two if suit >= 2 else rules.price_black_two for suit in suits)


def priced_twos(rules: Rules, hand: int) -> int:
    """The hand's 2s that cost anything, packed."""
    return hand & (_BLACK_TWOS * bool(rules.price_black_two) + _RED_TWOS * bool(rules.price_red_two))


def chopped_value(kernel: Kernel, table: Move) -> int:
    if kernel.is_twos(table):
        return twos_value(kernel.rules, table.cards)
    return kernel.bomb_prices.get(table.form, 0)


def leftovers(kernel: Kernel, hand: int) -> tuple[int, int]:
    """The value of a hand's 2s and of its costliest bombs that share no card, and those cards, packed."""
    counts = tuple(packed.rank_counts(hand)[:-1])
    value, taken = _costliest_bombs(counts, kernel)
    bombs = sum(packed.weakest(hand, rank, count) for rank, count in enumerate(taken) if count)
    return value + twos_value(kernel.rules, hand), bombs + priced_twos(kernel.rules, hand)


@lru_cache(maxsize=1 << 12)
def _costliest_bombs(counts: tuple[int, ...], kernel: Kernel) -> tuple[int, tuple[int, ...]]:
    """The highest value of bombs that share no card, and how many cards they take from each rank."""
    if max(counts, default=0) < 2:
        return 0, (0,) * len(counts)
    best, above = _costliest_bombs(counts[1:], kernel)
    taken = (0, *above)
    for (shape, size), value in kernel.bomb_prices.items():
        ranks, width = (1, size) if shape == SET else (size // 2, 2)
        if value and len(counts) >= ranks and min(counts[:ranks]) >= width:
            rest = tuple(count - width for count in counts[:ranks]) + counts[ranks:]
            more, also = _costliest_bombs(rest, kernel)
            if value + more > best:
                best, taken = value + more, tuple(count + width for count in also[:ranks]) + also[ranks:]
    return best, taken
