"""Whose turn it is and what a move changes: the mutable core that `Deal` wraps and the search copies."""

from collections.abc import Sequence

from tienlen.engine.kernel import Kernel
from tienlen.engine.scoring import ChopLedger, Payments, chopped_value, payments
from tienlen.engine.shapes import Move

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

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin.kernel, twin.hands, twin.turn, twin.owner = self.kernel, self.hands[:], self.turn, self.owner
        twin.must_include, twin.table, twin.passed = self.must_include, self.table, self.passed
        twin.has_played, twin.playing, twin.places = self.has_played, self.playing, self.places
        twin.frozen, twin.ledger = self.frozen, self.ledger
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

    def apply(self, move: Move | None) -> None:
        """Make a legal move in place; None is a pass."""
        seat, hands, kernel = self.turn, self.hands, self.kernel
        if move is None:
            self.passed |= 1 << seat
        else:
            if self.table and kernel.rules.scoring == "southern" and kernel.is_bomb(move):
                value = chopped_value(kernel, self.table)
                self.ledger = self.ledger.chopped(value, self.owner, seat, went_out=not hands[self.owner])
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

    def _clear_table(self) -> None:
        self.table, self.passed, self.ledger = None, 0, self.ledger.settled()
        if not self.playing >> self.owner & 1:
            self.owner = self._first_playing_after(self.owner)
        self.turn = self.owner

    def _first_playing_after(self, seat: int) -> int:
        return next(other for other in self.kernel.seats_after[seat] if self.playing >> other & 1)

    def _go_out(self, seat: int) -> bool:
        """Give the seat its place, and say whether that ends the deal."""
        scoring = self.kernel.rules.scoring
        if scoring == "southern" and not self.places:
            self.frozen = tuple(s for s in self.kernel.seats_after[seat] if not self.has_played >> s & 1)
            self.playing &= self.has_played
        self.places += (seat,)
        self.playing &= ~(1 << seat)
        if scoring != "per_card":
            if self.playing.bit_count() > 1:
                return False
            if self.playing:
                self.places += (self._first_playing_after(seat),)
            self.places += self.frozen
        self.turn, self.ledger = OVER, self.ledger.settled()
        return True

    def payments(self) -> tuple[Payments, ...]:
        """Each seat's points, itemised, once the deal is over."""
        return payments(self.kernel.rules, self.hands, self.places, self.frozen, self.ledger)

    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, self.payments()))
