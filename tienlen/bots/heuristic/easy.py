"""A beginner: sheds low cards, spots only some combinations, and neither counts nor plans."""

from tienlen.bots.heuristic.spade_three import sure_way_to_spade_three
from tienlen.bots.turn import rivals, rng_for
from tienlen.engine import packed
from tienlen.engine.kernel import Kernel
from tienlen.engine.shapes import SET, Move
from tienlen.engine.view import View

SPOTS_A_RUN = 0.7
SPARES_A_SET = 0.5
NOTICES_A_LAST_CARD = 0.5


def choose(view: View, seed: int) -> Move:
    kernel, rng = view.kernel, rng_for(view, seed)
    hand, moves = kernel.order.pack(view.hand), view.moves()
    if sure := sure_way_to_spade_three(view):
        return sure
    if last := [move for move in moves if move.cards == hand]:
        return last[0]
    # Even a beginner knows that a bomb is for chopping.
    bombs = [move for move in kernel.leads(hand) if kernel.is_bomb(move)]
    moves = [
        move for move in moves if not bombs or packed.contains(hand - move.cards, bombs[0].cards)
    ] or moves
    whole = [move for move in moves if not _splits_a_set(kernel, hand, move)]
    if view.table:
        spared = whole if whole and rng.random() < SPARES_A_SET else moves
        return min(spared, key=lambda move: (kernel.is_bomb(move), move.top))
    if any(view.counts[seat] == 1 for seat in rivals(view)) and rng.random() < NOTICES_A_LAST_CARD:
        return max(moves, key=lambda move: (move.size > 1, -move.top if move.size > 1 else move.top))
    if rng.random() > SPOTS_A_RUN:
        whole = [move for move in whole if move.shape == SET]
    return min(whole or moves, key=lambda move: (packed.lowest(move.cards) // 4, -move.size, move.top))


def _splits_a_set(kernel: Kernel, hand: int, move: Move) -> bool:
    """Whether the move splits a set. Where suits are followed, a red and a black card are not a pair."""
    of_rank = hand & 0xFF << 8 * move.rank
    is_set = not kernel.follows_suit or kernel.classify(of_rank) is not None
    return move.shape == SET and move.cards != of_rank and is_set
