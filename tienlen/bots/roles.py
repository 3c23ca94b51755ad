"""What each level of a hand does in the hand's fewest plays, one byte a level.

Runs cannot cross an empty level, so a hand is cut there and each stretch is planned alone. There are few
distinct stretches, which makes this far quicker than planning whole hands.
"""

from functools import lru_cache

from tienlen.engine import packed
from tienlen.engine.kernel import kernel_for
from tienlen.engine.partition import partition
from tienlen.engine.rules import CHOICES, Rules
from tienlen.engine.shapes import RUN, SET

# Forms of play. A set's form is its size, and runs of six or more share one.
NO_FORM, SINGLE, PAIR, TRIPLE, QUAD, RUN_OF_3, RUN_OF_4, RUN_OF_5, LONG_RUN, PAIRS = range(10)
FORMS = 10
# A role holds the size of the level's set, then the form of the run that it tops (less QUAD), then a flag.
SET_BITS, RUN_SHIFT, RUN_BITS, ANOTHER_PLAY = 7, 3, 7, 64

NO_TWOS, WRAP = CHOICES["runs"].index("no_twos"), CHOICES["runs"].index("wrap")
_LINE = kernel_for(Rules(players=8, runs="two_on_top"))  # any thirteen levels in a line, with twins
_CARDS = [sum(1 << 2 * (card % 4) for card in range(count)) for count in range(9)]


def form_of(shape: int, size: int) -> int:
    if shape == SET:
        return size
    return min(RUN_OF_3 + size - 3, LONG_RUN) if shape == RUN else PAIRS


@lru_cache(maxsize=1 << 13)
def _stretch_roles(counts: bytes) -> bytes:
    roles = bytearray(len(counts))
    hand = int.from_bytes(bytes(_CARDS[count] for count in counts), "little")
    for _, shape, size, top in partition(_LINE, hand):
        level, shift = top // 4, 0 if shape == SET else RUN_SHIFT
        if roles[level] >> shift & RUN_BITS:
            roles[level] |= ANOTHER_PLAY
        else:
            roles[level] |= size if shape == SET else form_of(shape, size) - QUAD << shift
    return bytes(roles)


def _line_roles(counts: bytes) -> bytes:
    return b"\0".join(map(_stretch_roles, counts.split(b"\0")))


@lru_cache(maxsize=1 << 14)
def roles_of(key: bytes) -> bytes:
    """The key is a hand's count at each level, then the index of its `runs` option."""
    counts, runs = key[:-1], key[-1]
    if runs == NO_TWOS:
        return _line_roles(counts[:-1]) + _stretch_roles(counts[-1:])
    gap = max(counts.find(0), 0) if runs == WRAP else 0  # a ring is cut open at an empty level
    roles = _line_roles(counts[gap:] + counts[:gap])
    return roles[packed.LEVELS - gap :] + roles[: packed.LEVELS - gap]
