"""Why a move is not allowed, as data for the UI to put into words."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from tienlen.engine import packed
from tienlen.engine.cards import Card, format_cards
from tienlen.engine.play import Play, play_of
from tienlen.engine.shapes import SET, Move
from tienlen.engine.state import OVER, State


class RefusalKind(StrEnum):
    DEAL_OVER = "the deal is over"
    NOT_YOUR_TURN = "it is another seat's turn"
    MUST_LEAD = "the leader may not pass"
    NOT_HELD = "the hand does not hold {cards}"
    NO_COMBINATION = "these cards form no combination"
    TOO_SHORT = "a run needs three ranks or more"
    TWO_IN_RUN = "a run may not hold a 2"
    RUN_WRAPS = "a run may not go on past the 2"
    MUST_INCLUDE = "the opening play must include {cards}"
    WRONG_KIND = "{play} is not the same kind as {table}"
    NEEDS_KIND_OR_BOMB = "{play} is neither the same kind as {table} nor a bomb"
    WRONG_LENGTH = "{play} is not the same length as {table}"
    CANNOT_CHOP = "{play} does not chop {table}"
    TOO_LOW = "{play.top} is lower than {table.top}"
    EQUAL = "{play.top} only equals {table.top}"
    LOCKED_OUT = "a seat that has passed may only chop"
    FINISHES_ON_TWO = "the last play may not hold a 2"
    LEAVES_ONLY_TWOS = "a play may not leave only 2s in the hand"


@dataclass(frozen=True)
class Refusal:
    reason: RefusalKind
    play: Play | None = None  # what was tried, if it is a combination
    table: Play | None = None
    cards: tuple[Card, ...] = ()  # the cards at fault

    def __str__(self) -> str:
        return self.reason.format(play=self.play, table=self.table, cards=format_cards(self.cards))


class IllegalPlay(ValueError):
    """A refused move. Its text says why, and `refusal` holds the same as data."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def legal_move(state: State, cards: Iterable[Card]) -> Move | None:
    """The move that these cards make for the seat to act (None for a pass), or IllegalPlay."""
    if state.turn == OVER:
        raise IllegalPlay(Refusal(RefusalKind.DEAL_OVER))
    kernel, table = state.kernel, state.table
    hand = rest = state.hands[state.turn]
    for card in cards:
        strength = kernel.order.strength.get(card)
        if strength is None or not rest >> 2 * strength & 3:
            raise IllegalPlay(Refusal(RefusalKind.NOT_HELD, cards=(card,)))
        rest -= packed.unit(strength)
    if rest == hand:
        if table is None:
            raise IllegalPlay(Refusal(RefusalKind.MUST_LEAD))
        return None
    move = kernel.classify(hand - rest)
    if move is None:
        reason = RefusalKind.NO_COMBINATION
        if kernel.classify(hand - rest, runs="wrap"):
            reason = RefusalKind.TWO_IN_RUN if kernel.rules.runs == "no_twos" else RefusalKind.RUN_WRAPS
        elif packed.rank_counts(hand - rest).strip(b"\0") in (b"\1\1", b"\2\2"):
            reason = RefusalKind.TOO_SHORT
        raise IllegalPlay(Refusal(reason))
    if fault := _fault(state, move):
        order = kernel.order
        on_table = play_of(order, table) if table else None
        raise IllegalPlay(Refusal(fault, play_of(order, move), on_table, order.unpack(state.must_include)))
    return move


def _fault(state: State, move: Move) -> RefusalKind | None:
    kernel, table, hand = state.kernel, state.table, state.hands[state.turn]
    if state.must_include and not packed.contains(move.cards, state.must_include):
        return RefusalKind.MUST_INCLUDE
    if table and state.is_secret_turn and not kernel.may_come_back(move, table):
        return RefusalKind.LOCKED_OUT
    if table and not kernel.beats(move, table):
        if move.form == table.form:
            return RefusalKind.EQUAL if move.top == table.top else RefusalKind.TOO_LOW
        if move.shape == table.shape != SET:
            return RefusalKind.WRONG_LENGTH
        if kernel.is_bomb(move):
            return RefusalKind.CANNOT_CHOP
        return RefusalKind.NEEDS_KIND_OR_BOMB if kernel.choppers(table) else RefusalKind.WRONG_KIND
    if not kernel.may_finish(hand, move):
        return RefusalKind.FINISHES_ON_TWO if move.cards == hand else RefusalKind.LEAVES_ONLY_TWOS
    return None
