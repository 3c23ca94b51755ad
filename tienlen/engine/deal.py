"""One deal, from the dealt hands to the scores, as an immutable value."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from tienlen.engine import notation, packed
from tienlen.engine.cards import MAX_HAND, TWO, Card, is_card
from tienlen.engine.errors import as_integer, shown
from tienlen.engine.instant import InstantWin, find_instant_win
from tienlen.engine.kernel import kernel_for
from tienlen.engine.legality import legal_move
from tienlen.engine.notation import Fault, NotationError
from tienlen.engine.payments import Debt, Payment, totals
from tienlen.engine.play import Play, Step, play_of
from tienlen.engine.refusal import IllegalPlay
from tienlen.engine.rules import Rules
from tienlen.engine.scoring import instant_win_debts
from tienlen.engine.state import OVER, State
from tienlen.engine.view import View

Cards = tuple[Card, ...]


class Origin(NamedTuple):
    """What a deal starts from. With its moves, that is the whole deal."""

    rules: Rules
    hands: tuple[Cards, ...]  # a hand that is not known is empty
    leader: int | None
    instant_win: InstantWin | None


class Deal:
    """An immutable deal. Make one with `Deal.start`; `play` returns the deal after a move."""

    __slots__ = ("_history", "_moves", "_origin", "_state")

    def __init__(
        self, origin: Origin, state: State, moves: tuple[Cards, ...] = (), history: tuple[Step, ...] = ()
    ) -> None:
        if not isinstance(origin, Origin):
            raise ValueError("make a deal with Deal.start(rules, hands) or Deal.from_text(text)")
        self._origin, self._state, self._moves, self._history = origin, state, moves, history

    @classmethod
    def start(cls, rules: Rules, hands: Iterable[Iterable[Card]], leader: int | None = None) -> "Deal":
        """Start a deal, or raise ValueError if it is impossible. With no `leader` the lowest card opens."""
        if not isinstance(rules, Rules):
            raise ValueError(f"rules must be a Rules, such as Rules.preset('standard'), not {shown(rules)}")
        given = _read_hands(hands)
        _check_hands(rules, given)
        leader = None if leader is None else _read_seat(rules, leader, "leader")
        kernel = kernel_for(rules)
        held = [kernel.order.pack(hand) for hand in given]
        if leader is None:
            lowest, opener = min((packed.lowest(hand), seat) for seat, hand in enumerate(held))
            state = State(kernel, held, opener, packed.unit(lowest))
        else:
            state = State(kernel, held, leader)
        instant_win = find_instant_win(rules, given, opens_lowest=leader is None)
        if instant_win:
            state.turn, state.places = OVER, (instant_win.seat,)
        elif not rules.finish_on_two:
            if any(all(card.rank == TWO for card in hand) for hand in given):
                raise ValueError("with finish_on_two off, a hand of only 2s could never go out")
            if not state.moves():
                raise ValueError(f"with finish_on_two off, seat {state.turn} has no legal opening")
        return cls(Origin(rules, tuple(map(kernel.order.unpack, held)), leader, instant_win), state)

    @classmethod
    def from_text(cls, text: str) -> "Deal":
        """Reads what `to_text` writes. Raises ValueError naming the line at fault."""
        record = notation.read(text)
        if not all(record.hands):
            from tienlen.engine.unknown import read_partly_known  # here, because it subclasses Deal

            return read_partly_known(record)
        try:
            deal = cls.start(record.rules, record.hands, record.leader)
        except ValueError:  # notation.read has already refused every other impossible position
            raise NotationError(Fault.STUCK, record.line) from None
        if record.moves and (won := deal.origin.instant_win):
            raise NotationError(Fault.ALREADY_WON, record.moves[0].line, won.kind, won.seat)
        for move in record.moves:
            move.require_turn(deal.turn)
            try:
                deal = deal.play(move.cards)
            except IllegalPlay as illegal:
                raise move.refused(illegal.refusal) from None
        return deal

    def to_text(self) -> str:
        """The rules, every hand, the leader and the moves so far."""
        deal = self.rewound(0)
        tricks: list[list[tuple[int, Cards]]] = []
        for cards in self._moves:
            if not deal.can_pass:
                tricks.append([])
            tricks[-1].append((deal._state.turn, cards))
            deal = deal.play(cards)
        return notation.write(self.rules, self._origin.hands, self._origin.leader, tricks)

    @property
    def origin(self) -> Origin:
        return self._origin

    @property
    def rules(self) -> Rules:
        return self._origin.rules

    @property
    def unknown_seats(self) -> tuple[int, ...]:
        """The seats whose hands the text gave as `?`."""
        return tuple(seat for seat, hand in enumerate(self._origin.hands) if not hand)

    @property
    def may_have_unseen_fines(self) -> bool:
        """Whether the scores leave out whatever an unknown hand owes for the cards that it still holds."""
        has_fines = self.rules.scoring.is_staked or self.rules.in_force("twos_cost_extra")
        return has_fines and any(self._state.hands[seat] for seat in self.unknown_seats)

    @property
    def moves(self) -> tuple[Cards, ...]:
        """Every move so far, secret passes included."""
        return self._moves

    @property
    def turn(self) -> int | None:
        return None if self._state.turn == OVER else self._state.turn

    @property
    def is_over(self) -> bool:
        return self._state.turn == OVER

    @property
    def is_secret_turn(self) -> bool:
        return self._state.is_secret_turn

    @property
    def can_pass(self) -> bool:
        return self._state.turn != OVER and self._state.table is not None

    @property
    def places(self) -> tuple[int, ...]:
        return self._state.places

    def hand(self, seat: int) -> Cards:
        return self._state.kernel.order.unpack(self._state.hands[seat])

    def state(self) -> State:
        """A copy of the whole position, hidden cards and all."""
        return self._state.copy()

    def legal_plays(self) -> list[Play]:
        """Every distinct legal play: each suit variant, and twins once."""
        if self.is_over:
            return []
        order = self._state.kernel.order
        return [play_of(order, move) for move in self._state.moves(every=True)]

    def play(self, cards: Iterable[Card] = ()) -> "Deal":
        """The deal after the seat to act plays these cards, or passes with none."""
        before = self._state
        move = legal_move(before, cards)
        after = before.copy()
        after.apply(move)
        if move is None:
            seen = () if before.is_secret_turn else (Step(before.turn, None),)
            return Deal(self._origin, after, (*self._moves, ()), self._history + seen)
        play = play_of(before.kernel.order, move)
        step = Step(before.turn, play, leads=before.table is None)
        if before.table and before.kernel.is_bomb(move):
            beaten = next(earlier for earlier in reversed(self._history) if earlier.play)
            step = step._replace(chops=True, stake=before.stake_of_chop(), over_chop=beaten.chops)
        return Deal(self._origin, after, (*self._moves, play.cards), (*self._history, step))

    def rewound(self, moves: int) -> "Deal":
        """This deal as it stood after its first so many moves."""
        rules, hands, leader, _ = self._origin
        return Deal.start(rules, hands, leader).after(self._moves[:moves])

    def after(self, moves: Iterable[Iterable[Card]]) -> "Deal":
        deal = self
        for cards in moves:
            deal = deal.play(cards)
        return deal

    def payments(self) -> tuple[Payment, ...]:
        """Who pays whom, how much, and for which cards. The scores are their totals."""
        return tuple(debt.payment(self._state.kernel.order) for debt in self._debts())

    def scores(self) -> tuple[int, ...]:
        return totals(self._debts(), self.rules.players)

    def _debts(self) -> list[Debt]:
        if not self.is_over:
            raise ValueError("the deal is not over, so it has no scores yet")
        if self._origin.instant_win:
            return instant_win_debts(self._state.kernel, self._state.hands, self.places[0])
        return self._state.debts()

    def view(self, seat: int) -> View:
        """What this seat may know. Another seat's secret turn looks as if it were already passed."""
        seat = _read_seat(self.rules, seat, "the argument of view")
        state = self._state.copy()
        while state.is_secret_turn and state.turn != seat:
            state.apply(None)
        order, my_turn = state.kernel.order, state.turn == seat
        return View(
            rules=self.rules,
            seat=seat,
            hand=self.hand(seat),
            counts=tuple(map(packed.size, state.hands)),
            history=self._history,
            table=play_of(order, state.table) if state.table else None,
            table_seat=state.owner if state.table else None,
            passed=frozenset(other for other in range(len(state.hands)) if state.passed >> other & 1),
            places=self.places,
            frozen=state.frozen,
            ledger=state.ledger,
            opens_lowest=self._origin.leader is None,
            my_turn=my_turn,
            must_include=order.unpack(state.must_include)[0] if my_turn and state.must_include else None,
            is_over=self.is_over,
        )

    def _identity(self) -> tuple[object, ...]:
        return self._origin, self._moves

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deal) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return f"<Deal of {self.rules.players} after {len(self._moves)} moves, turn {self.turn}>"


def _read_hands(hands: Iterable[Iterable[Card]]) -> list[Cards]:
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise ValueError(f"hands must be a list with one hand for each seat, not {shown(hands)}")
    given = []
    for seat, hand in enumerate(hands):
        if isinstance(hand, str | Card) or not isinstance(hand, Iterable):
            raise ValueError(
                f"seat {seat}'s hand must be a list of cards, as from parse_cards, not {shown(hand)}"
            )
        given.append(tuple(islice(hand, MAX_HAND + 1)))
        if len(given[-1]) > MAX_HAND:
            raise ValueError(Fault.HAND_TOO_BIG.format(seat=seat))
        for card in given[-1]:
            if not is_card(card):
                raise ValueError(f"{shown(card)} is not a card: read text with parse_cards")
    return given


def _check_hands(rules: Rules, hands: list[Cards]) -> None:
    if len(hands) != rules.players:
        raise ValueError(f"{rules.players} players need {rules.players} hands, not {len(hands)}")
    if not all(hands):
        raise ValueError(f"seat {hands.index(())} has an empty hand")
    for card, copies in Counter(card for hand in hands for card in hand).items():
        if copies > rules.packs:
            raise ValueError(f"{card} is dealt {copies} times, but this table has {rules.packs} of it")


def _read_seat(rules: Rules, given: object, name: str) -> int:
    seat = as_integer(given)
    if seat is None or not 0 <= seat < rules.players:
        raise ValueError(f"{name} must be a seat from 0 to {rules.players - 1}, not {shown(given)}")
    return seat
