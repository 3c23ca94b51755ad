"""Finishing on the 3♠, where that doubles the winnings and costs nothing."""

from tienlen.engine import packed
from tienlen.engine.scoring import SPADE_THREE
from tienlen.engine.shapes import Move
from tienlen.engine.view import View


def sure_way_to_spade_three(view: View) -> Move | None:
    """A play that no unseen cards beat, and that leaves only the 3♠."""
    if not _is_open(view):
        return None
    kernel = view.kernel
    move = _legal(view, kernel.order.pack(view.hand) - SPADE_THREE)
    return move if move and not kernel.answers(view.unseen(), move) else None


def sparing_spade_three(view: View, move: Move) -> Move:
    """The same play with another 3, if one would be left over anyway."""
    if not _is_open(view) or not packed.contains(move.cards, SPADE_THREE):
        return move
    spare = packed.weakest(view.kernel.order.pack(view.hand) - move.cards, 0, 1)
    return (spare and _legal(view, move.cards - SPADE_THREE + spare)) or move


def _is_open(view: View) -> bool:
    holds_it = packed.contains(view.kernel.order.pack(view.hand), SPADE_THREE)
    return view.rules.in_force("spade_three_finish") and not view.places and holds_it


def _legal(view: View, cards: int) -> Move | None:
    return next((move for move in view.moves(every=True) if move.cards == cards), None)
