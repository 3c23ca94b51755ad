"""A beginner: sheds low cards, spots only some combinations, and neither counts nor plans."""

from tienlen.bots.turn import rivals, rng_for
from tienlen.engine import packed
from tienlen.engine.shapes import SET, Move
from tienlen.engine.view import View

SPOTS_A_RUN = 0.7
SPARES_A_SET = 0.5
NOTICES_A_LAST_CARD = 0.5


def choose(view: View, seed: int) -> Move:
    kernel, rng = view.kernel, rng_for(view, seed)
    hand, moves = kernel.order.pack(view.hand), view.moves()
    if last := [move for move in moves if move[0] == hand]:
        return last[0]
    # Even a beginner knows that a bomb is for chopping.
    bombs = [move for move in kernel.leads(hand) if kernel.is_bomb(move)]
    moves = [move for move in moves if not bombs or packed.contains(hand - move[0], bombs[0][0])] or moves
    counts = packed.rank_counts(hand)
    whole = [move for move in moves if move[1] != SET or move[2] == counts[move[3] // 4]]
    if view.table:
        spared = whole if whole and rng.random() < SPARES_A_SET else moves
        return min(spared, key=lambda move: (kernel.is_bomb(move), move[3]))
    if any(view.counts[seat] == 1 for seat in rivals(view)) and rng.random() < NOTICES_A_LAST_CARD:
        return max(moves, key=lambda move: (move[2] > 1, -move[3] if move[2] > 1 else move[3]))
    if rng.random() > SPOTS_A_RUN:
        whole = [move for move in whole if move[1] == SET]
    return min(whole or moves, key=lambda move: (packed.lowest(move[0]) // 4, -move[2], move[3]))
