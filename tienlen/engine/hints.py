"""Help with choosing cards: the hint order, and what goes with a selection."""

from collections.abc import Sequence
from functools import lru_cache

from tienlen.engine import packed
from tienlen.engine.cards import Card
from tienlen.engine.kernel import Kernel
from tienlen.engine.partition import fewest_plays
from tienlen.engine.play import Play
from tienlen.engine.shapes import SET, Move
from tienlen.engine.view import View


def hints(view: View) -> list[Play]:
    """The legal plays, cheapest first: those that keep the hand whole, then the rest, then bombs.

    When a rival has one card left, singles come last and highest first, since it can beat only a single.
    """
    kernel = view.kernel
    hand = kernel.order.pack(view.hand)
    bombs = bombs_in(kernel, hand)
    plays_needed = fewest_plays(kernel, hand)[0]

    def cost(move: Move) -> tuple[bool, bool, int, int]:
        rest = hand - move.cards
        breaks = fewest_plays(kernel, rest)[0] >= plays_needed
        breaks_bomb = bool(bombs) and not kernel.is_bomb(move) and not bombs_in(kernel, rest)
        return kernel.is_bomb(move), breaks or breaks_bomb, move.top, -move.size

    shortlist: dict[object, Move] = {}
    for move in view.moves():
        # Keep one choice of suits for each run or pair run with the same ranks and top card.
        shortlist.setdefault(move if move.shape == SET else (packed.rank_counts(move.cards), move.top), move)
    moves = sorted(shortlist.values(), key=cost)
    if _faces_last_card(view):
        singles = sorted((move for move in moves if move.size == 1), key=lambda move: -move.top)
        others = [move for move in moves if move.size > 1]
        # In answer to a single, anything else is a chop, so the singles stay first.
        moves = singles + others if view.table else others + singles
    return [view.play_of(move) for move in moves]


def _faces_last_card(view: View) -> bool:
    """Whether a rival who may still play in this trick holds just one card."""
    out_of_trick = {view.seat, *view.passed, *view.frozen}
    return any(count == 1 and seat not in out_of_trick for seat, count in enumerate(view.counts))


def bombs_in(kernel: Kernel, hand: int) -> list[Move]:
    return [move for move in kernel.quads_and_pair_runs(hand) if kernel.is_bomb(move)]


class LegalPlays:
    """One turn's legal plays, ready to be narrowed as a selection grows."""

    def __init__(self, view: View) -> None:
        self._order = view.kernel.order
        self._plays = [move.cards for move in view.moves(every=True)]
        self.companions = lru_cache(maxsize=4)(self._companions)  # asked again at every frame

    def __bool__(self) -> bool:
        return bool(self._plays)

    def _holding(self, selected: int) -> list[int]:
        return (
            [cards for cards in self._plays if packed.contains(cards, selected)] if selected else self._plays
        )

    def _companions(self, selected: tuple[Card, ...]) -> frozenset[Card] | None:
        """The further cards that some legal play joins to the selection; None if no play holds it."""
        chosen, further = self._order.pack(selected), 0
        plays = self._holding(chosen)
        for cards in plays:
            further |= cards - chosen
        return frozenset(self._order.unpack(packed.distinct(further))) if plays else None

    def only_play_with(self, selected: Sequence[Card]) -> tuple[Card, ...] | None:
        plays = self._holding(self._order.pack(selected))
        return self._order.unpack(plays[0]) if len(plays) == 1 else None
