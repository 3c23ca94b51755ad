"""Whether some cards make a legal move, and if they do not, which refusal fits best."""

from collections.abc import Iterable, Iterator

from tienlen.engine import packed
from tienlen.engine.cards import Card, is_card
from tienlen.engine.errors import shown
from tienlen.engine.kernel import Kernel
from tienlen.engine.options import Runs
from tienlen.engine.play import play_of
from tienlen.engine.refusal import IllegalPlay, Refusal, RefusalKind
from tienlen.engine.shapes import PAIR_RUN, SET, Move, combination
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
    if move is None:
        raise IllegalPlay(Refusal(_why_no_combination(kernel, chosen)))
    if fault := _fault(state, move):
        order = kernel.order
        on_table = play_of(order, table) if table else None
        raise IllegalPlay(Refusal(fault, play_of(order, move), on_table, order.unpack(state.must_include)))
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
        return RefusalKind.NEEDS_KIND_OR_BOMB if kernel.choppers(table) else RefusalKind.WRONG_KIND
    if not kernel.may_finish(hand, move):
        return RefusalKind.FINISHES_ON_TWO if move.cards == hand else RefusalKind.LEAVES_ONLY_TWOS
    return None
