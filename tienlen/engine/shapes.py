"""The shapes that cards can form, and the tables that find them in a packed hand."""

from functools import cache, lru_cache
from itertools import combinations

from tienlen.engine.packed import LEVELS, SUITS_IN

SET, RUN, PAIR_RUN = 0, 1, 2  # a run's shape is also how many cards it takes from each level

# A combination as the kernel sees it: packed cards, shape, number of cards, top card's strength.
Move = tuple[int, int, int, int]
# Consecutive levels: a mask over all but the top one, the top level, and every level, lowest first.
Window = tuple[int, int, tuple[int, ...]]


class _Sets(dict[int, list[Move]]):
    """The sets of some sizes that one level's byte holds, worked out on first use."""

    def __init__(self, level: int, sizes: tuple[int, ...]) -> None:
        self.level, self.sizes = level, sizes

    def __missing__(self, byte: int) -> list[Move]:
        self[byte] = [
            (sum(1 << 8 * self.level + 2 * suit for suit in suits), SET, count, 4 * self.level + suits[-1])
            for count in self.sizes
            for suits in sorted(set(combinations(SUITS_IN[byte], count)), key=lambda suits: suits[::-1])
        ]
        return self[byte]


ALL_SETS = [_Sets(level, (1, 2, 3, 4)) for level in range(LEVELS)]
SETS_OF_SIZE = {count: [_Sets(level, (count,)) for level in range(LEVELS)] for count in (1, 2, 3, 4)}

# Tables for bytes.translate, by run shape: whether a level has enough cards, and its cheapest ones.
ENOUGH = {shape: bytes(len(suits) >= shape for suits in SUITS_IN) for shape in (RUN, PAIR_RUN)}
CHEAPEST = {
    shape: bytes(sum(1 << 2 * suit for suit in suits[:shape]) & 0xFF for suits in SUITS_IN)
    for shape in (RUN, PAIR_RUN)
}


@cache
def _window(levels: tuple[int, ...]) -> Window:
    return sum(0xFF << 8 * level for level in levels[:-1]), levels[-1], levels


@lru_cache(maxsize=1 << 15)
def windows(present: bytes, runs: str) -> tuple[Window, ...]:
    """Every stretch of three or more levels that are all `present`, under the `runs` option."""
    end = {"no_twos": LEVELS - 1, "two_on_top": LEVELS, "wrap": 2 * LEVELS}[runs]
    found: dict[Window, None] = {}  # the whole ring turns up once for each start
    for start in range(LEVELS):
        stretch: list[int] = []
        for step in range(start, min(start + LEVELS, end)):
            if not present[step % LEVELS]:
                break
            stretch.append(step % LEVELS)
            if len(stretch) >= 3:
                found[_window(tuple(sorted(stretch)))] = None
    return tuple(found)
