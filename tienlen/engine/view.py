"""All that one seat may know of a deal, and nothing else."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tienlen.engine import packed
from tienlen.engine.cards import Card
from tienlen.engine.kernel import Kernel, kernel_for
from tienlen.engine.legality import legal_move
from tienlen.engine.play import Play, Step, play_of
from tienlen.engine.refusal import IllegalPlay, Refusal, RefusalKind
from tienlen.engine.rules import Rules
from tienlen.engine.shapes import Move
from tienlen.engine.stakes import ChopLedger
from tienlen.engine.standing import Situation
from tienlen.engine.state import State

_UNTOLD = Situation()


@dataclass(frozen=True)
class View:
    rules: Rules
    seat: int
    hand: tuple[Card, ...]  # weakest first
    counts: tuple[int, ...]  # cards held, by seat
    history: tuple[Step, ...]  # without secret passes
    table: Play | None
    table_seat: int | None
    passed: frozenset[int]
    places: tuple[int, ...]
    frozen: tuple[int, ...]
    ledger: ChopLedger
    opens_lowest: bool  # the lowest dealt card opens this deal
    my_turn: bool
    must_include: Card | None  # the opening card, while this seat has to play it
    is_over: bool
    situation: Situation = _UNTOLD

    def told(self, situation: Situation) -> "View":
        """This view, for a seat that also knows who is playing and how the match stands."""
        return replace(self, situation=situation)

    @property
    def kernel(self) -> Kernel:
        return kernel_for(self.rules)

    @property
    def can_pass(self) -> bool:
        return self.my_turn and self.table is not None

    @property
    def is_secret_turn(self) -> bool:
        """This seat has passed, and is offered a chop."""
        return self.my_turn and self.seat in self.passed

    @property
    def is_out(self) -> bool:
        """This seat has gone out, or is frozen."""
        return self.seat in self.places + self.frozen

    @property
    def place(self) -> int | None:
        """This seat's place, from 0, or None until it is certain. A frozen seat's is known early."""
        if self.seat in self.places:
            return self.places.index(self.seat)
        if self.seat in self.frozen and not self.is_over:
            return self.rules.players - len(self.frozen) + self.frozen.index(self.seat)
        return None

    def played(self) -> list[int]:
        """The cards that each seat has played, packed."""
        played = [0] * self.rules.players
        for step in self.history:
            if step.play:
                played[step.seat] += step.play.move.cards
        return played

    def unseen(self) -> int:
        """The cards that other seats may hold, packed. Some of them may be undealt."""
        kernel = self.kernel
        unseen = kernel.pack_of_cards - kernel.order.pack(self.hand) - sum(self.played())
        opening = self.history[0].play.move.cards if self.history and self.history[0].play else 0
        if self.must_include:
            opening = kernel.order.pack([self.must_include])
        if self.opens_lowest and opening:
            unseen &= -packed.unit(packed.lowest(opening))  # nothing below the opening card was dealt
        return unseen

    def imagine(self, hands: Sequence[int] | None = None) -> State:
        """This position, with this seat to act and these packed hands.

        Without `hands` the others are empty: good for listing moves, but not for playing on.
        """
        kernel = self.kernel
        opening = kernel.order.pack([self.must_include]) if self.must_include else 0
        state = State(kernel, hands or [0] * self.rules.players, self.seat, opening)
        state.hands[self.seat] = kernel.order.pack(self.hand)
        if self.table and self.table_seat is not None:
            state.table, state.owner = self.table.move, self.table_seat
        state.passed = sum(1 << seat for seat in self.passed)
        state.has_played = sum({1 << step.seat for step in self.history if step.play})
        state.playing -= sum({1 << seat for seat in self.places + self.frozen})
        state.places, state.frozen, state.ledger = self.places, self.frozen, self.ledger
        if self.places:
            state.winning_move = self._moves_of(self.places[0])[-1] if self.history else None
        if kernel.is_staked and self.rules.pays_for_all and state.has_played.bit_count() == 1:
            state.unanswered = self._moves_of(self.history[0].seat)
        return state

    def _moves_of(self, seat: int) -> tuple[Move, ...]:
        return tuple(step.play.move for step in self.history if step.play and step.seat == seat)

    def moves(self, every: bool = False) -> list[Move]:
        return self.imagine().moves(every) if self.my_turn else []

    def play_of(self, move: Move) -> Play:
        return play_of(self.kernel.order, move)

    def legal_plays(self) -> list[Play]:
        order = self.kernel.order
        return [play_of(order, move) for move in self.moves(every=True)]

    def check(self, cards: Iterable[Card]) -> Play | Refusal | None:
        """What these cards would be now: a play, a refusal, or None for a legal pass."""
        if not self.my_turn:
            return Refusal(RefusalKind.DEAL_OVER if self.is_over else RefusalKind.NOT_YOUR_TURN)
        try:
            move = legal_move(self.imagine(), cards)
        except IllegalPlay as illegal:
            return illegal.refusal
        return self.play_of(move) if move else None
