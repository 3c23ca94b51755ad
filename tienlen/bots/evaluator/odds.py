"""Rough odds that a rival can beat each form of play, if the unseen cards lie at random."""

from math import comb

import numpy as np

from tienlen.bots.evaluator.arrays import COUNT_IN, Array, running_total
from tienlen.bots.evaluator.plan_features import FORMS, LONG_RUN, NO_TWOS, PAIR, RUN_OF_3, SINGLE, TRIPLE
from tienlen.engine.packed import RANKS, SUITS_IN

TOP_SUIT_IN = np.array([suits[-1] if suits else 0 for suits in SUITS_IN], np.uint8)
_ABOVE_SUIT_IN = np.array(
    [[sum(s > suit for s in suits) for suits in SUITS_IN] for suit in range(4)], np.uint8
)
MOST_UNSEEN, MOST_HELD, MOST_OF_A_RANK = 104, 17, 8


def _hypergeometric() -> tuple[Array, Array]:
    """By unseen, held and wanted cards: the chance of holding none, and of at least one, two or three."""
    ways = np.array([[comb(n, k) for k in range(MOST_HELD + 1)] for n in range(MOST_UNSEEN + 1)], float)

    # By held, wanted, and how many of the wanted are held; a row at a time, to keep the memory small.
    held, wanted, some = np.ogrid[: MOST_HELD + 1, : MOST_UNSEEN + 1, :3]
    none = np.zeros((MOST_UNSEEN + 1, MOST_HELD + 1, MOST_UNSEEN + 1), np.float32)
    at_least = np.zeros((3, MOST_UNSEEN + 1, MOST_HELD + 1, MOST_OF_A_RANK + 1), np.float32)
    for unseen in range(MOST_UNSEEN + 1):
        hands = ways[wanted, some] * ways[np.maximum(unseen - wanted, 0), np.maximum(held - some, 0)]
        exactly = hands * (held >= some) / np.maximum(ways[unseen, held], 1)
        none[unseen] = exactly[:, :, 0].clip(0, 1)
        at_least[:, unseen] = (1 - exactly[:, : MOST_OF_A_RANK + 1].cumsum(2)).clip(0, 1).transpose(2, 0, 1)
    return none.ravel(), at_least.reshape(3, -1)


_HOLDS_NONE, _HOLDS_AT_LEAST = _hypergeometric()


class Odds:
    """`unseen` is rank bytes by position; `held` is the card counts of the three watched rivals."""

    def __init__(self, unseen: Array, held: Array, runs: Array) -> None:
        self.positions = unseen.shape[1]
        self.counts = COUNT_IN.take(unseen)
        from_rank = running_total(self.counts[::-1])[::-1]
        self.total = from_rank[0]
        # How many unseen cards beat each strength, and the same within the strength's own rank.
        in_rank = _ABOVE_SUIT_IN.take(unseen, axis=1).transpose(1, 0, 2)
        self.above = (in_rank + (from_rank - self.counts)[:, None]).reshape(4 * RANKS, -1)
        self._outranked = in_rank.reshape(4 * RANKS, -1) > 0
        self._hand = self.total.astype(np.intp) * (MOST_HELD + 1) + np.minimum(held, MOST_HELD)

        wanted = self._hand * (MOST_OF_A_RANK + 1) + self.counts[:, None]
        one, two, three = _HOLDS_AT_LEAST.take(wanted, axis=1)
        # The chance that a rival has no play of a form topped at a rank or higher.
        lacks = np.ones((RANKS + 1, FORMS, *held.shape), np.float32)
        lacks[:-1, PAIR], lacks[:-1, TRIPLE] = 1 - two, 1 - three
        one[-1] *= runs != NO_TWOS
        run = one[1:] * one[:-1]
        for form in range(RUN_OF_3, LONG_RUN + 1):
            length = form - RUN_OF_3 + 3
            run = run[1:] * one[: 1 - length]
            lacks[length - 1 : -1, form] -= run * (held >= length)
        if self.positions < 16:
            lacks = np.multiply.accumulate(lacks[::-1])[::-1]
        else:
            for rank in range(RANKS - 2, -1, -1):
                lacks[rank] *= lacks[rank + 1]
        self._lacks = lacks

    def unbeaten_by_each(self, form: Array, top: Array, at: Array) -> Array:
        """For one play at each of the positions `at`, the chance that each watched rival has no answer."""
        card = top.astype(np.intp) * self.positions + at
        single = _HOLDS_NONE.take(self._hand.take(at, axis=1) * (MOST_UNSEEN + 1) + self.above.take(card))
        rank = (top >> 2) + ~self._outranked.take(card)
        return np.where(form == SINGLE, single, self._lacks[rank, form, :, at].T)

    def unbeaten(self) -> Array:
        """By form, top strength and position: the chance, out of 255, that no watched rival has an answer."""
        by_rank = (self._lacks.prod(2) * 255).astype(np.uint8).transpose(1, 0, 2)[:, :, None]
        outranked = self._outranked.reshape(RANKS, 4, -1)
        table = by_rank[:, 1:] - (by_rank[:, 1:] - by_rank[:, :-1]) * outranked
        table = table.reshape(FORMS, 4 * RANKS, -1)
        each = _HOLDS_NONE.take(self._hand[:, None] * (MOST_UNSEEN + 1) + self.above)
        table[SINGLE] = each.prod(0) * 255
        return np.ascontiguousarray(table)
