"""Exact play once two seats are left and counting cards reveals the other hand."""

from collections.abc import Sequence

from tienlen.bots.position import Option
from tienlen.engine.state import OVER, State

Outcome = tuple[tuple[int, ...], tuple[int, ...]]  # the scores by seat, and the places


class _OutOfBudget(Exception):
    pass


def solve(state: State, options: Sequence[Option], budget: int) -> list[Outcome] | None:
    """How each option ends if both seats race to go out; None if that takes over `budget` positions."""
    solver = _Solver(budget)
    try:
        return [solver.after(state, option) for option in options]
    except _OutOfBudget:
        return None


class _Solver:
    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.known: dict[object, Outcome] = {}

    def after(self, before: State, option: Option) -> Outcome:
        state = before.copy()
        state.apply(option)
        if state.turn == OVER:
            return state.scores(), state.places
        key = (*state.hands, state.turn, state.table and state.table[1:], state.passed, state.ledger)
        if key not in self.known:
            if len(self.known) >= self.budget:
                raise _OutOfBudget
            self.known[key] = self._best(state)
        return self.known[key]

    def _best(self, state: State) -> Outcome:
        seat, best = state.turn, None
        # Long plays first: they win soonest, and one win settles the position.
        options: list[Option] = [*sorted(state.moves(), key=lambda move: -move[2])]
        for option in options + [None] * bool(state.table):
            outcome = scores, places = self.after(state, option)
            if places[len(state.places)] == seat:
                return outcome
            if best is None or scores[seat] > best[0][seat]:
                best = outcome
        assert best is not None
        return best
