"""Whose turn it is and what a move changes: the mutable core that `Deal` wraps and the search copies."""

from collections.abc import Sequence

from tienlen.engine.kernel import Kernel
from tienlen.engine.payments import Debt, totals
from tienlen.engine.scoring import Finish, debts
from tienlen.engine.shapes import Move
from tienlen.engine.stakes import ChopLedger, chopped_value

OVER = -1


class State:
    """A deal in packed form. `apply` trusts its move: only `Deal` checks legality.

    `passed`, `playing` and `has_played` are bit masks of seats.
    """

    __slots__ = (
        "frozen",
        "hands",
        "has_played",
        "kernel",
        "ledger",
        "must_include",
        "owner",
        "passed",
        "places",
        "playing",
        "table",
        "turn",
        "unanswered",
        "winning_move",
    )

    def __init__(self, kernel: Kernel, hands: Sequence[int], leader: int, must_include: int = 0) -> None:
        self.kernel = kernel
        self.hands = list(hands)
        self.turn = self.owner = leader  # `owner` made the play on the table
        self.must_include = must_include  # the opening card, packed, until the first play
        self.table: Move | None = None
        self.passed = self.has_played = 0
        self.playing = (1 << len(hands)) - 1
        self.places: tuple[int, ...] = ()
        self.frozen: tuple[int, ...] = ()
        self.ledger = ChopLedger()
        self.winning_move: Move | None = None  # the last play of the first seat out
        self.unanswered: tuple[Move, ...] = ()  # for `pays_for_all`: every play, while one seat made them all

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin.kernel, twin.hands, twin.turn, twin.owner = self.kernel, self.hands[:], self.turn, self.owner
        twin.must_include, twin.table, twin.passed = self.must_include, self.table, self.passed
        twin.has_played, twin.playing, twin.places = self.has_played, self.playing, self.places
        twin.frozen, twin.ledger = self.frozen, self.ledger
        twin.winning_move, twin.unanswered = self.winning_move, self.unanswered
        return twin

    @property
    def is_secret_turn(self) -> bool:
        """The seat to act has passed already, and may only chop or pass again, unseen."""
        return self.turn != OVER and bool(self.passed >> self.turn & 1)

    def moves(self, every: bool = False) -> list[Move]:
        """The plays open to the seat to act. It may also pass whenever there is a `table`."""
        hand = self.hands[self.turn]
        if self.table is None:
            leads = self.kernel.leads(hand, every)
            if self.must_include:
                return [move for move in leads if move.cards & 3 * self.must_include]
            return leads
        if self.passed >> self.turn & 1:
            return self.kernel.comebacks(hand, self.table, every)
        return self.kernel.answers(hand, self.table, every)

    def stake_of_chop(self) -> int:
        """What the play on the table would cost its seat, if it were chopped now and that chop stood."""
        if self.table and self.kernel.is_staked and self.hands[self.owner]:
            return self.ledger.stake + chopped_value(self.kernel, self.table)
        return 0

    def apply(self, move: Move | None) -> None:
        """Make a legal move in place; None is a pass."""
        seat, hands, kernel = self.turn, self.hands, self.kernel
        if move is None:
            self.passed |= 1 << seat
        else:
            if kernel.is_staked:
                self._note_for_payment(seat, move)
            hands[seat] -= move.cards
            self.table, self.owner, self.must_include = move, seat, 0
            self.passed &= ~(1 << seat)
            self.has_played |= 1 << seat
            if not hands[seat] and self._go_out(seat):
                return
        owner, table = self.owner, self.table
        assert table is not None
        for other in kernel.seats_after[seat]:
            if other == owner:
                break
            if self.playing >> other & 1 and (
                not self.passed >> other & 1
                or (kernel.allows_comeback and kernel.comebacks(hands[other], table))
            ):
                self.turn = other
                return
        self._clear_table()

    def _note_for_payment(self, seat: int, move: Move) -> None:
        kernel, table = self.kernel, self.table
        if table and kernel.is_bomb(move):
            payer = self.owner if self.hands[self.owner] else None
            self.ledger = self.ledger.chopped(chopped_value(kernel, table), table.cards, payer, seat)
            if not kernel.stacks_chops:
                self.ledger = self.ledger.settled()
        if kernel.rules.pays_for_all:
            self.unanswered = () if self.has_played & ~(1 << seat) else (*self.unanswered, move)

    def _clear_table(self) -> None:
        self.table, self.passed, self.ledger = None, 0, self.ledger.settled()
        if not self.playing >> self.owner & 1:
            self.owner = self._first_playing_after(self.owner)
        self.turn = self.owner

    def _first_playing_after(self, seat: int) -> int:
        return next(other for other in self.kernel.seats_after[seat] if self.playing >> other & 1)

    def _go_out(self, seat: int) -> bool:
        """Give the seat its place, and say whether that ends the deal."""
        kernel = self.kernel
        if not self.places:
            self.winning_move = self.table
            if kernel.is_staked:
                self.frozen = tuple(s for s in kernel.seats_after[seat] if not self.has_played >> s & 1)
                self.playing &= self.has_played
        self.places += (seat,)
        self.playing &= ~(1 << seat)
        if not kernel.stops_at_first:
            if self.playing.bit_count() > 1:
                return False
            if self.playing:
                self.places += (self._first_playing_after(seat),)
            self.places += self.frozen
        self.turn, self.ledger = OVER, self.ledger.settled()
        return True

    def debts(self) -> list[Debt]:
        """Every payment, once the deal is over."""
        finish = Finish(self.hands, self.places, self.frozen, self.ledger, self.winning_move, self.unanswered)
        return debts(self.kernel, finish)

    def scores(self) -> tuple[int, ...]:
        return totals(self.debts(), len(self.hands))
