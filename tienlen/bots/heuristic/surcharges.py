"""How far a table's prices are from the default ones, for which Normal's rules of thumb were tuned."""

from functools import lru_cache

from tienlen.engine.kernel import Kernel, kernel_for
from tienlen.engine.scoring import losing_price
from tienlen.engine.shapes import Move
from tienlen.engine.stakes import chopped_value, leftovers, twos_value


class Surcharges:
    """What things cost here beyond their default price, which is negative where they cost less.

    Amounts are divided by `unit`, so a table that doubles every price has no surcharges.
    """

    def __init__(self, kernel: Kernel) -> None:
        self._kernel, self._usual = kernel, kernel_for(kernel.rules.at_default_prices())
        self.unit = losing_price(kernel.rules) / losing_price(self._usual.rules)
        self.apply = kernel.rules.prices() != self._usual.rules.prices()

    def on_chopped(self, move: Move) -> float:
        if not self._kernel.is_staked:
            return 0.0
        return chopped_value(self._kernel, move) / self.unit - chopped_value(self._usual, move)

    def usual_leftovers(self, hand: int) -> int:
        return leftovers(self._usual, hand)[0]

    def on_leftovers(self, hand: int) -> float:
        if not self._kernel.is_staked:  # then the only prices are those of `twos_cost_extra`
            return twos_value(self._kernel.rules, hand) - twos_value(self._usual.rules, hand)
        return leftovers(self._kernel, hand)[0] / self.unit - self.usual_leftovers(hand)


surcharges_for = lru_cache(maxsize=64)(Surcharges)
