"""Some moves tried in the same guessed worlds: how the trick went, and how the deal ended."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain, takewhile
from typing import TYPE_CHECKING, NamedTuple

from tienlen.engine import packed
from tienlen.engine.payments import PaymentKind, totals
from tienlen.engine.play import Play
from tienlen.engine.state import OVER
from tienlen.engine.view import View

if TYPE_CHECKING:
    from tienlen.bots.search.playouts import PlayOut


class Trick(NamedTuple):
    """How the trick went on from the move."""

    held: bool  # nobody played after it
    chopped: bool  # it was 2s or a bomb, and a bomb fell on it
    went_out: frozenset[int]
    next_leader: int | None  # None if the deal ended


class PlayOutEnd(NamedTuple):
    """How the deal ended for the seat."""

    points: int
    place: int | None  # None where only the winner has one
    out_before: tuple[int, ...]  # the rivals who went out before it
    leads: int  # how many tricks it led after the move
    cards_left: int
    frozen: bool
    paid_for_twos: bool


class Trial:
    """`tricks` and `endings` go by move and then by world. Each is played only when it is first read."""

    def __init__(self, view: View, plays: Sequence[Play | None], worlds: int, seed: int) -> None:
        from tienlen.bots.search import playouts  # here, because unpickling a result must not load numpy

        self.view, self._play_on, self._final_worths = view, playouts.play_on, playouts.final_worths
        self.worlds = playouts.guesses(view, worlds, seed)
        moves = [play.move if play else None for play in plays]
        self.playouts, self.is_solved = playouts.begin(view, moves, self.worlds)

    @cached_property
    def tricks(self) -> list[list[Trick]]:
        self._play_on(self.view, chain(*self.playouts), lambda playout: _next_leader(playout) is not None)
        return [[self._trick(playout) for playout in some] for some in self.playouts]

    @cached_property
    def endings(self) -> list[list[PlayOutEnd]]:
        return self.first_endings(len(self.worlds))

    def first_endings(self, worlds: int) -> list[list[PlayOutEnd]]:
        """The endings in only so many worlds, which is quicker."""
        seat, pays_later = self.view.seat, self.view.kernel.is_staked
        first = [some[:worlds] for some in self.playouts]
        self._play_on(self.view, chain(*first), lambda playout: not (pays_later or playout.state.hands[seat]))
        return [[self._ending(playout) for playout in some] for some in first]

    def finish(self, playouts: Sequence["PlayOut"]) -> None:
        """Play these on past the seat's own ending, to that of the deal."""
        self._play_on(self.view, playouts, lambda _: False)

    def final_worths(self) -> list[list[float]]:
        """By move and world, what the finished deal is worth to the seat."""
        self.finish(list(chain(*self.playouts)))
        return [self._final_worths(self.view, some) for some in self.playouts]

    def _trick(self, playout: "PlayOut") -> Trick:
        kernel, (mine, *later) = self.view.kernel, playout.turns
        left, answers = list(playout.world), []
        for seat, move, _ in takewhile(lambda turn: not turn.leads, later):
            if move:
                left[seat] -= move.cards
                answers.append(move)
        is_precious = mine.action is not None and (kernel.is_twos(mine.action) or kernel.is_bomb(mine.action))
        return Trick(
            held=not answers,
            chopped=is_precious and bool(answers) and kernel.is_bomb(answers[0]),
            went_out=frozenset(seat for seat, hand in enumerate(playout.world) if hand and not left[seat]),
            next_leader=_next_leader(playout),
        )

    def _ending(self, playout: "PlayOut") -> PlayOutEnd:
        seat, state = self.view.seat, playout.state.copy()
        if state.turn != OVER:  # the order of those still playing no longer matters to this seat
            state.places += tuple(other for other in range(len(state.hands)) if other not in state.places)
        debts = state.debts()
        fines = (PaymentKind.LEFTOVERS, PaymentKind.TWOS)
        is_fined = any(
            debt.kind in fines and debt.payer == seat and debt.on_behalf_of is None for debt in debts
        )
        return PlayOutEnd(
            points=totals(debts, len(state.hands))[seat],
            place=state.places.index(seat) if seat in state.places else None,
            out_before=tuple(takewhile(lambda other: other != seat, playout.state.places)),
            leads=sum(turn.leads and turn.seat == seat for turn in playout.turns[1:]),
            cards_left=packed.size(state.hands[seat]),
            frozen=seat in state.frozen,
            paid_for_twos=is_fined and bool(state.hands[seat] & packed.TOP_RANK),
        )


def _next_leader(playout: "PlayOut") -> int | None:
    state = playout.state
    about_to = state.turn if state.table is None and state.turn != OVER else None
    return next((turn.seat for turn in playout.turns[1:] if turn.leads), about_to)


def open_places(view: View) -> range:
    """The places, from 0, in which this seat may still finish."""
    return range(len(view.places), 1 if view.kernel.stops_at_first else view.rules.players - len(view.frozen))
