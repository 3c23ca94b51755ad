"""A deal in which some hands are not known, as when a player types in one from the family table.

The state holds each unknown hand as blank cards, which only keep its count. No answer may show them.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from tienlen.engine import packed
from tienlen.engine.cards import MAX_HAND, TWO, Card, is_card
from tienlen.engine.deal import Cards, Deal, Origin
from tienlen.engine.instant import InstantWin, find_instant_win
from tienlen.engine.kernel import kernel_for
from tienlen.engine.legality import legal_move
from tienlen.engine.notation import Fault, NotationError, WrittenDeal, WrittenMove
from tienlen.engine.options import InstantWinKind
from tienlen.engine.payments import Debt, PaymentKind
from tienlen.engine.play import Play, Step
from tienlen.engine.refusal import IllegalPlay, Refusal, RefusalKind
from tienlen.engine.shapes import Move
from tienlen.engine.state import OVER, State
from tienlen.engine.view import View

# Three cards of every other rank. They hold no 2 and no bomb, so they never earn a secret turn or a fine.
_BLANKS = [packed.unit(4 * rank + suit) for rank in range(0, 12, 2) for suit in range(3)]


class RecordedMove(NamedTuple):
    seat: int
    cards: Cards
    is_secret: bool = False  # the seat had already passed in this trick


class PartlyKnownDeal(Deal):
    """Only the record shows who opened, and that an unknown seat chopped after passing.

    So a rewound deal keeps the moves that are still to come, until a different one is made.
    """

    __slots__ = ("_last", "_record")
    _record: tuple[RecordedMove, ...]
    _last: tuple[State, Move | None] | None  # the latest move, and the state before it

    @classmethod
    def dealt(cls, origin: Origin, record: tuple[RecordedMove, ...] = ()) -> "PartlyKnownDeal":
        kernel, size = kernel_for(origin.rules), origin.rules.hand_size
        held = [kernel.order.pack(hand) or _blanks(size) for hand in origin.hands]
        opener = record[0].seat if record else _possible_openers(origin)[0]
        must_open_low = origin.leader is None and origin.hands[opener]
        state = State(kernel, held, opener, packed.unit(packed.lowest(held[opener])) if must_open_low else 0)
        if origin.instant_win:
            state.turn, state.places = OVER, (origin.instant_win.seat,)
        deal = cls(origin, state)
        deal._record, deal._last = record, None
        return deal

    def _with(self, state: State, moves: tuple[Cards, ...], history: tuple[Step, ...]) -> "PartlyKnownDeal":
        deal = PartlyKnownDeal(self._origin, state, moves, history)
        deal._record, deal._last = self._record, self._last
        return deal

    @property
    def _openers(self) -> list[int]:
        """The seats that may be the one to open. Empty once the record shows it, or the deal is over."""
        return [] if self._record or self.is_over else _possible_openers(self._origin)

    @property
    def turn(self) -> int | None:
        if len(self._openers) > 1:
            raise ValueError("who opens is not known, since some hands are not: add the first move")
        return super().turn

    @property
    def places(self) -> tuple[int, ...]:
        if self._origin.instant_win and not _is_unbeatable(self._origin, self._origin.instant_win):
            raise ValueError("the winner is not known, since an unknown hand may be a better instant win")
        return super().places

    def hand(self, seat: int) -> Cards:
        if not self._origin.hands[seat] and self._state.hands[seat]:
            raise ValueError(f"seat {seat}'s hand is not known")
        return super().hand(seat)

    def state(self) -> State:
        raise ValueError("the whole position is not known, since some hands are not")

    def legal_plays(self) -> list[Play]:
        if self.turn in self.unknown_seats:
            raise ValueError(f"seat {self.turn}'s hand is not known, so neither are its plays")
        return super().legal_plays()

    def view(self, seat: int) -> View:
        view = super().view(seat)
        if len(self._openers) > 1 and view.seat in self._openers:
            raise ValueError(f"whether seat {view.seat} opens is not known: add the first move")
        if view.seat in self.unknown_seats:
            raise ValueError(f"seat {view.seat}'s hand is not known")
        return view

    def play(self, cards: Iterable[Card] = ()) -> "PartlyKnownDeal":
        seat, before, at = self.turn, self._state, len(self._moves)
        if isinstance(cards, Iterator):
            cards = tuple(islice(cards, MAX_HAND + 1))
        if seat in self.unknown_seats and isinstance(cards, Iterable) and all(map(is_card, cards)):
            before = self._holding(before.turn, tuple(cards))
        played = Deal(self._origin, before, self._moves, self._history).play(cards)
        deal = self._with(played._state, played._moves, played._history)
        deal._last = before, legal_move(before, cards)
        made = RecordedMove(before.turn, played.moves[-1], before.is_secret_turn)
        if self._record[at : at + 1] != (made,):
            deal._record = (*self._record[:at], made)
        following = deal._record[at + 1 : at + 2]
        return (following and following[0].is_secret and deal.offering(following[0].seat)) or deal

    def _holding(self, seat: int, cards: Cards) -> State:
        """The state with these cards in an unknown hand. Raises IllegalPlay if they cannot be there."""
        state, order = self._state.copy(), self._state.kernel.order
        left, free = packed.size(state.hands[seat]) - len(cards), self._unseen()
        if left < 0:
            raise IllegalPlay(Refusal(RefusalKind.TOO_FEW_CARDS))
        for card in cards:
            if not packed.contains(free, order.pack([card])):
                is_held = any(card in self.hand(at) for at, hand in enumerate(self._origin.hands) if hand)
                kind = RefusalKind.HELD_BY_ANOTHER if is_held else RefusalKind.ALREADY_PLAYED
                raise IllegalPlay(Refusal(kind, cards=(card,)))
            free -= order.pack([card])
        if cards and self._origin.leader is None:
            self._check_lowest(seat, packed.lowest(order.pack(cards)))
        dealt = (*(card for move in self._made if move.seat == seat for card in move.cards), *cards)
        if find_instant_win(self.rules, [dealt], self._origin.leader is None):
            raise IllegalPlay(Refusal(RefusalKind.WINS_AT_ONCE))
        state.hands[seat] = _blanks(left) + order.pack(cards)
        return state

    def _check_lowest(self, seat: int, strength: int) -> None:
        """The opening card is the lowest that was dealt. Of twins, it is the earlier seat's."""
        order = self._state.kernel.order
        if not self._moves:
            if not _may_open(self._origin, seat, strength):
                raise IllegalPlay(Refusal(RefusalKind.NOT_THE_LOWEST, cards=(order.cards[strength],)))
        elif (strength, seat) < (order.strength[self._moves[0][0]], self._record[0].seat):
            raise IllegalPlay(Refusal(RefusalKind.BELOW_OPENING, cards=(order.cards[strength],)))

    @property
    def _made(self) -> tuple[RecordedMove, ...]:
        return self._record[: len(self._moves)]

    def _unseen(self) -> int:
        """The cards that no known hand was dealt and no seat has played, packed."""
        played = (card for move in self._made if not self._origin.hands[move.seat] for card in move.cards)
        return _not_in_known_hands(self._origin) - self._state.kernel.order.pack(played)

    def offering(self, seat: int) -> "PartlyKnownDeal | None":
        """This deal with a secret turn for an unknown seat, or None if it could not have one now."""
        if not self._last or seat not in self.unknown_seats or not self._last[0].passed >> seat & 1:
            return None
        state = self._last[0].copy()
        state.passed &= ~(1 << seat)  # so that the turn stops at this seat, if it comes that way
        state.apply(self._last[1])
        if state.turn != seat or not state.table or not state.kernel.comebacks(self._unseen(), state.table):
            return None
        state.passed |= 1 << seat
        return self._with(state, self._moves, self._history)

    def rewound(self, moves: int) -> Deal:
        return PartlyKnownDeal.dealt(self._origin, self._record).after(self._moves[:moves])

    def _debts(self) -> list[Debt]:
        state, unknown = self._state.copy(), self.unknown_seats
        if state.unanswered and self.is_over and not self._knows_who_pays_for_all():
            state.unanswered = ()
        state.places = self.places  # which raises if the winner is not known
        debts = Deal(self._origin, state)._debts()
        owners = (debt.payer if debt.on_behalf_of is None else debt.on_behalf_of for debt in debts)
        return [
            debt._replace(cards=()) if owner in unknown and debt.kind is not PaymentKind.CHOP else debt
            for debt, owner in zip(debts, owners, strict=True)
        ]

    def _knows_who_pays_for_all(self) -> bool:
        """Whether a known seat passed with a play in hand before any unknown seat had a turn."""
        state = self._state
        for seat in state.kernel.seats_after[state.places[0]]:
            if seat in self.unknown_seats:
                return False
            if state.kernel.answers(state.hands[seat], state.unanswered[0]):
                return True
        return True

    def _identity(self) -> tuple[object, ...]:
        return self._origin, self._made

    def __repr__(self) -> str:
        return f"<Deal of {self.rules.players} after {len(self._moves)} moves, with unknown hands>"


def _blanks(count: int) -> int:
    return sum(_BLANKS[:count])


def _not_in_known_hands(origin: Origin) -> int:
    kernel = kernel_for(origin.rules)
    return kernel.pack_of_cards - sum(map(kernel.order.pack, origin.hands))


def _may_open(origin: Origin, seat: int, strength: int) -> bool:
    """Whether the lowest dealt card can be this one, in this seat's hand."""
    order = kernel_for(origin.rules).order
    known = [(order.strength[hand[0]], at) for at, hand in enumerate(origin.hands) if hand]
    unknown = [at for at, hand in enumerate(origin.hands) if not hand]
    lowest_unknown = strength + (max(unknown) < seat)  # an earlier seat cannot hold its twin
    enough = packed.size(_not_in_known_hands(origin) & -packed.unit(lowest_unknown))
    return all((strength, seat) <= each for each in known) and enough >= len(unknown) * origin.rules.hand_size


def _possible_openers(origin: Origin) -> list[int]:
    if origin.leader is not None:
        return [origin.leader]
    strength, free = kernel_for(origin.rules).order.strength, packed.lowest(_not_in_known_hands(origin))
    lowest = [strength[hand[0]] if hand else free for hand in origin.hands]
    return [seat for seat, card in enumerate(lowest) if _may_open(origin, seat, card)]


def _is_unbeatable(origin: Origin, won: InstantWin) -> bool:
    """Whether no unknown hand can be a better instant win: one of a better kind, or with a higher card."""
    best_kind = next(kind for kind in InstantWinKind if kind in origin.rules.instant_wins)
    highest = kernel_for(origin.rules).order.strength[origin.hands[won.seat][-1]]
    return won.kind is best_kind and highest > packed.highest(_not_in_known_hands(origin))


def read_partly_known(written: WrittenDeal) -> Deal:
    """The deal that a text with unknown hands gives. Raises NotationError."""
    rules, order, moves = written.rules, kernel_for(written.rules).order, written.moves
    hands = tuple(order.unpack(order.pack(hand)) for hand in written.hands)
    origin = Origin(rules, hands, written.leader, find_instant_win(rules, hands, written.leader is None))
    if moves and (won := origin.instant_win):
        raise NotationError(Fault.ALREADY_WON, moves[0].line, won.kind, won.seat)
    is_stuck = any(hand and all(card.rank == TWO for card in hand) for hand in hands)
    if is_stuck and not (rules.finish_on_two or origin.instant_win):
        raise NotationError(Fault.STUCK, written.line)
    openers = _possible_openers(origin)
    if moves and moves[0].seat not in openers and written.leader is None:
        raise NotationError(Fault.CANNOT_OPEN, moves[0].line, seat=moves[0].seat)
    first = tuple(RecordedMove(move.seat, move.cards) for move in moves[:1] if move.seat in openers)
    deal = PartlyKnownDeal.dealt(origin, first)
    for move in moves:
        deal = _at_turn_of(deal, move)
        move.require_turn(deal.turn)
        try:
            deal = deal.play(move.cards)
        except IllegalPlay as illegal:
            raise move.refused(illegal.refusal) from None
    return deal


def _at_turn_of(deal: PartlyKnownDeal, move: WrittenMove) -> PartlyKnownDeal:
    """Settle the secret turns before a move. People leave out a secret pass, since nobody saw it."""
    options = [each for each in _after_secret_turns(deal, move.seat) if each.turn == move.seat]
    if move.starts_trick:  # a seat that may either chop or lead here has led
        options.reverse()
    if len(options) > 1:
        options.sort(key=lambda each: not _is_legal(each, move.cards))
    return options[0] if options else deal


def _after_secret_turns(deal: PartlyKnownDeal, seat: int) -> Iterator[PartlyKnownDeal]:
    """The positions that can be reached with no move that anyone sees, earliest first."""
    if offered := deal.offering(seat):
        yield offered
    yield deal
    if deal.is_secret_turn:
        yield from _after_secret_turns(deal.play(), seat)


def _is_legal(deal: Deal, cards: Cards) -> bool:
    try:
        deal.play(cards)
    except IllegalPlay:
        return False
    return True
