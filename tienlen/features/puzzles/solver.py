"""Exact play with every hand face up: can one seat go out first, with all the others in league against it?"""

from collections.abc import Iterator
from itertools import count
from math import inf

from tienlen.bots.turn import table_key
from tienlen.engine.deal import Cards
from tienlen.engine.partition import fewest_plays
from tienlen.engine.play import play_of
from tienlen.engine.shapes import Move
from tienlen.engine.state import State


class TooHard(Exception):
    """The search has used up its budget."""


class Solver:
    """An AND/OR search for one seat and one set of rules, which remembers what it settles.

    A line's length is the number of turns that the seat takes before somebody goes out.
    """

    def __init__(self, seat: int, budget: float = inf) -> None:
        self.seat, self.budget = seat, budget
        self.visited = 0
        self._wins: dict[object, bool] = {}
        self._lengths: dict[object, tuple[float, float]] = {}  # the least and most that each can be
        self._moves: dict[object, list[Move | None]] = {}  # ordering them was half of a search's time

    def wins(self, state: State) -> bool:
        if state.places:
            return state.places[0] == self.seat
        key = _key(state)
        if key not in self._wins:
            outcomes = (self.wins(after) for _, after in self._children(state))
            self._wins[key] = any(outcomes) if state.turn == self.seat else all(outcomes)
        return self._wins[key]

    def winning_moves(self, state: State) -> list[Move | None]:
        """Every suit variant that wins for the seat, which is to act."""
        return [move for move in _actions(state, every=True) if self.wins(_after(state, move))]

    def defence(self, state: State) -> Move | None:
        """The quickest refutation open to the defender to act, or else the longest resistance."""
        children = list(self._children(state))
        if len(children) == 1:
            return children[0][0]
        seat_wins = self.wins(state)
        turns = self.length(state)
        if seat_wins:
            return next(move for move, after in children if not self._forces(after, True, turns - 1))
        return next(move for move, after in children if self._forces(after, False, turns))

    def resistance(self, state: State) -> Move | None:
        """The move that holds out longest for the seat, which is to act and is lost."""
        return max(self._children(state), key=lambda child: self.length(child[1]))[0]

    def length(self, state: State) -> int:
        """The seat's turns from here, when the winning side hurries and the losing side stalls."""
        seat_wins = self.wins(state)
        return next(turns for turns in count() if self._forces(state, seat_wins, turns))

    def _forces(self, state: State, for_seat: bool, turns: int) -> bool:
        """Whether the seat (or else the defence) can make sure of going out first within so many turns."""
        if turns < 0:
            return False
        if state.places:
            return (state.places[0] == self.seat) == for_seat
        key = _key(state)
        if self._wins.get(key, for_seat) != for_seat:
            return False
        if for_seat and fewest_plays(state.kernel, state.hands[self.seat])[0] > turns:
            return False
        least, most = self._lengths.get((key, for_seat), (0, inf))
        if not least <= turns < most:
            return turns >= most
        seat_acts = state.turn == self.seat
        if seat_acts and not turns:
            return False
        outcomes = (self._forces(after, for_seat, turns - seat_acts) for _, after in self._children(state))
        forced = any(outcomes) if seat_acts == for_seat else all(outcomes)
        self._lengths[key, for_seat] = (least, turns) if forced else (turns + 1, most)
        return forced

    def _children(self, state: State) -> Iterator[tuple[Move | None, State]]:
        # The seat loses nothing by building runs from its cheapest suits. A defender might: the higher
        # card that it keeps could later stand in a partner's way.
        partnered = state.turn != self.seat and len(state.hands) > 2
        choice = state.hands[state.turn], state.table, state.is_secret_turn, state.must_include, partnered
        if choice not in self._moves:
            self._moves[choice] = _actions(state, every=partnered)
        for move in self._moves[choice]:
            self.visited += 1
            if self.visited > self.budget:
                raise TooHard
            yield move, _after(state, move)


def _key(state: State) -> object:
    return *state.hands, state.turn, state.owner, state.passed, table_key(state)


def _after(state: State, move: Move | None) -> State:
    after = state.copy()
    after.apply(move)
    return after


def _actions(state: State, every: bool) -> list[Move | None]:
    """The likeliest moves first: those that leave the fewest plays, lowest first, and then the pass."""
    kernel, hand, moves = state.kernel, state.hands[state.turn], state.moves(every)
    if len(moves) > 1:
        moves.sort(key=lambda move: (fewest_plays(kernel, hand - move.cards)[0], move.top))
    return [*moves, None] if state.table else [*moves]


def cards_of(state: State, move: Move | None) -> Cards:
    return play_of(state.kernel.order, move).cards if move else ()
