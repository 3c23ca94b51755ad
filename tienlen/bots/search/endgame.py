"""Exact play once two seats are left and counting cards reveals the other hand."""

from collections.abc import Sequence
from dataclasses import replace

from tienlen.bots.evaluator.position import Action
from tienlen.bots.evaluator.ranking import Estimate, Ranking
from tienlen.bots.evaluator.worth import final_figures
from tienlen.bots.turn import rivals, table_key
from tienlen.engine import packed
from tienlen.engine.state import OVER, State
from tienlen.engine.view import View

Outcome = tuple[tuple[int, ...], tuple[int, ...]]  # the scores by seat, and the places

MOST_POSITIONS = 6000
MOST_CARDS = 14  # in the two hands, where every line has to be followed


class _OutOfBudget(Exception):
    pass


def solved(ranking: Ranking, actions: Sequence[Action], effort: float) -> dict[Action, Estimate]:
    """How each action ends if each seat plays for its score. Empty if a card is hidden, or it is too big."""
    view = ranking.view
    if not (state := _counted(view)):
        return {}
    solver = _Solver(MOST_POSITIONS * effort)
    try:
        ends = [solver.after(state, action) for action in actions]
    except _OutOfBudget:
        return {}
    found = ranking.estimates(actions, final_figures(ends, view.seat, ranking.root.aim))
    return {
        action: replace(each, samples=(each.worth, each.worth))
        for action, each in zip(actions, found, strict=True)
    }


def best_lines(view: View, actions: Sequence[Action]) -> list[list[Action]]:
    """Each action and the best play that follows it, to the end. Empty where `solved` is."""
    if not (start := _counted(view)):
        return []
    solver, lines = _Solver(MOST_POSITIONS), []
    for action in actions:
        state, line = start.copy(), [action]
        try:
            outcome = solver.after(state, action)
            state.apply(action)
            while state.turn != OVER:
                line.append(next(each for each in _actions(state) if solver.after(state, each) == outcome))
                state.apply(line[-1])
        except _OutOfBudget:
            return []
        lines.append(line)
    return lines


def _counted(view: View) -> State | None:
    """The whole position, if counting reveals it and it is small enough to try."""
    others, unseen = rivals(view), view.unseen()
    if len(others) > 1 or packed.size(unseen) != view.counts[others[0]]:
        return None
    if not view.rules.scoring.is_by_place_alone and len(view.hand) + view.counts[others[0]] > MOST_CARDS:
        return None
    return view.imagine([unseen * (seat in others) for seat in range(view.rules.players)])


def _actions(state: State) -> list[Action]:
    """The legal actions, longest first: those win soonest, which can end the search early."""
    return [*sorted(state.moves(), key=lambda move: -move.size), *[None] * bool(state.table)]


class _Solver:
    def __init__(self, budget: float) -> None:
        self.budget = budget
        self.known: dict[object, Outcome] = {}

    def after(self, before: State, action: Action) -> Outcome:
        state = before.copy()
        state.apply(action)
        if state.turn == OVER:
            return state.scores(), state.places
        key = (
            *state.hands,
            state.turn,
            table_key(state),
            state.passed,
            state.ledger,
            state.has_played,
            state.unanswered,
        )
        if key not in self.known:
            if len(self.known) >= self.budget:
                raise _OutOfBudget
            self.known[key] = self._best(state)
        return self.known[key]

    def _best(self, state: State) -> Outcome:
        seat, best = state.turn, None
        is_race = state.kernel.rules.scoring.is_by_place_alone  # else one win may pay more than another
        for action in _actions(state):
            outcome = scores, places = self.after(state, action)
            if is_race and places[len(state.places)] == seat:
                return outcome
            if best is None or scores[seat] > best[0][seat]:
                best = outcome
        assert best is not None
        return best
