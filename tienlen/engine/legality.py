"""Whether some cards make a legal move, and if they do not, which refusal fits best."""

from collections.abc import Iterable, Iterator

from tienlen.engine import packed
from tienlen.engine.cards import Card, is_card
from tienlen.engine.errors import shown
from tienlen.engine.kernel import Kernel
from tienlen.engine.options import Runs
from tienlen.engine.play import play_of
from tienlen.engine.refusal import IllegalPlay, Refusal, RefusalKind
from tienlen.engine.shapes import PAIR_RUN, RUN, SET, Form, Move, combination
from tienlen.engine.state import OVER, State


def legal_move(state: State, cards: Iterable[Card]) -> Move | None:
    """The move that these cards make for the seat to act (None for a pass), or IllegalPlay."""
    if state.turn == OVER:
        raise IllegalPlay(Refusal(RefusalKind.DEAL_OVER))
    kernel, table = state.kernel, state.table
    chosen = _held(state, cards)
    if not chosen:
        if table is None:
            raise IllegalPlay(Refusal(RefusalKind.MUST_LEAD))
        return None
    move = kernel.classify(chosen)
    if fault := _fault(state, move) if move else _fault_of_loose_cards(state, chosen):
        tried, on_table = (play_of(kernel.order, each) if each else None for each in (move, table))
        raise IllegalPlay(Refusal(fault, tried, on_table, kernel.order.unpack(state.must_include)))
    return move


def _held(state: State, cards: Iterable[Card]) -> int:
    """The cards, packed, if the seat to act holds them."""
    strength_of = state.kernel.order.strength
    if isinstance(cards, Iterator):
        cards = list(cards)  # so that it can be checked, and shown
    if isinstance(cards, str) or not isinstance(cards, Iterable) or not all(map(is_card, cards)):
        raise IllegalPlay(Refusal(RefusalKind.NOT_CARDS, given=shown(cards)))
    hand = rest = state.hands[state.turn]
    for card in cards:
        strength = strength_of[card]
        if not rest >> 2 * strength & 3:
            raise IllegalPlay(Refusal(RefusalKind.NOT_HELD, cards=(card,)))
        rest -= packed.unit(strength)
    return hand - rest


def _fault_of_loose_cards(state: State, cards: int) -> RefusalKind:
    """Why cards that form no combination are refused.

    Their own flaw is named only on a lead, or if they are a try at the shape to beat or at a chop.
    """
    kernel, table = state.kernel, state.table
    if table is None:
        return _why_no_combination(kernel, cards)
    form = _intended_form(cards)
    is_try_at_chop = form and form[0] == PAIR_RUN and form[1] >= 6 and kernel.choppers(table)
    if state.is_secret_turn and not is_try_at_chop:
        return RefusalKind.LOCKED_OUT
    if form == table.form or is_try_at_chop:
        return _why_no_combination(kernel, cards)
    return RefusalKind.WRONG_LENGTH if form and form[0] == table.shape != SET else _wrong_kind(kernel, table)


def _intended_form(cards: int) -> Form | None:
    """The form that the cards would have if runs could wrap or span two ranks, and suits did not matter."""
    if loose := combination(cards, Runs.WRAP):
        return loose.form
    return {b"\1\1": (RUN, 2), b"\2\2": (PAIR_RUN, 4)}.get(packed.rank_counts(cards).strip(b"\0"))


def _wrong_kind(kernel: Kernel, table: Move) -> RefusalKind:
    return RefusalKind.NEEDS_KIND_OR_BOMB if kernel.choppers(table) else RefusalKind.WRONG_KIND


def _why_no_combination(kernel: Kernel, cards: int) -> RefusalKind:
    loose, counts = combination(cards, Runs.WRAP), packed.rank_counts(cards).strip(b"\0")
    if counts == b"\2\2" or (loose and loose.shape == PAIR_RUN):
        if kernel.follows_suit:
            return RefusalKind.NO_PAIR_RUNS
        if not loose:
            return RefusalKind.TOO_FEW_PAIRS
    if not loose:
        return RefusalKind.TOO_SHORT if counts == b"\1\1" else RefusalKind.NO_COMBINATION
    if not combination(cards, kernel.rules.runs):
        return RefusalKind.TWO_IN_RUN if kernel.rules.runs is Runs.NO_TWOS else RefusalKind.RUN_WRAPS
    return RefusalKind.MIXED_PAIR if loose.shape == SET else RefusalKind.MIXED_RUN


def _fault(state: State, move: Move) -> RefusalKind | None:
    kernel, table, hand = state.kernel, state.table, state.hands[state.turn]
    if state.must_include and not packed.contains(move.cards, state.must_include):
        return RefusalKind.MUST_INCLUDE
    if table and state.is_secret_turn and not kernel.may_come_back(move, table):
        return RefusalKind.LOCKED_OUT
    if table and not kernel.beats(move, table):
        if move.form == table.form:
            if not kernel.suits_fit(move, table):
                return RefusalKind.WRONG_SUIT
            return RefusalKind.EQUAL if move.top == table.top else RefusalKind.TOO_LOW
        if move.shape == table.shape != SET:
            return RefusalKind.WRONG_LENGTH
        if kernel.is_bomb(move):
            return RefusalKind.CANNOT_CHOP
        return _wrong_kind(kernel, table)
    if not kernel.may_finish(hand, move):
        return RefusalKind.FINISHES_ON_TWO if move.cards == hand else RefusalKind.LEAVES_ONLY_TWOS
    return None
