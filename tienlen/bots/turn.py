"""What every level needs to know about the turn in hand."""

import random

from tienlen.engine import packed
from tienlen.engine.state import State
from tienlen.engine.view import View


def require_view(view: object) -> None:
    if not isinstance(view, View):
        raise ValueError(f"a seat's view is needed, such as deal.view(deal.turn), not {type(view).__name__}")


def require_turn(view: View) -> None:
    require_view(view)
    if not view.my_turn:
        why = "the deal is over" if view.is_over else f"it is not seat {view.seat}'s turn"
        raise ValueError(f"there is nothing to choose: {why}")


def rivals(view: View) -> list[int]:
    """The other seats that are still in the deal, in the order of play."""
    return [seat for seat in view.kernel.seats_after[view.seat] if seat not in view.places + view.frozen]


def table_key(state: State) -> object:
    """All that matters of the play on the table, for remembering positions."""
    table = state.table
    return table and (table.form, table.top, state.kernel.follows_suit and packed.suits(table.cards))


def rng_for(view: View, seed: int) -> random.Random:
    """Random numbers fixed by the seed and the view. A text seed is the same in every process."""
    return random.Random(f"{seed}/{view.seat}/{view.hand}/{view.counts}/{len(view.history)}")
