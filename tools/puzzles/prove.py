"""Prove every shipped puzzle, and time the solver on them: python -m tools.puzzles.prove"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import median
from time import process_time

from tienlen.engine.deal import Deal
from tienlen.engine.state import State
from tienlen.features.puzzles.outlook import outlook_of
from tienlen.features.puzzles.puzzle import Puzzle, load_puzzles
from tienlen.features.puzzles.solver import Solver
from tienlen.player import PLAYER
from tools.puzzles.endings import MOST_CARDS, puzzle_rules
from tools.puzzles.judge import Judged, asked_about, id_of, judge
from tools.puzzles.likeness import likeness_of

FIRST_RELEASE = 60  # puzzles, which stay although a few are alike


def wins(state: State, known: dict[object, bool]) -> bool:
    """Plain minimax over every legal move. It shares none of the solver's short cuts, so it checks them."""
    if state.places:
        return state.places[0] == PLAYER
    key = (*state.hands, state.turn, state.owner, state.passed, state.table)
    if key not in known:
        outcomes = (wins(after, known) for _, after in _children(state))
        known[key] = any(outcomes) if state.turn == PLAYER else all(outcomes)
    return known[key]


def _children(state: State) -> Iterator[tuple[object, State]]:
    longest_first = sorted(state.moves(every=True), key=lambda move: -move.size)
    for move in [*longest_first, None] if state.table else longest_first:
        after = state.copy()
        after.apply(move)
        yield move, after


def faults(puzzle: Puzzle, judged: Judged | None) -> Iterator[str]:
    deal = puzzle.deal
    if deal.turn != PLAYER or deal.places or judged is None:
        yield "it does not make a puzzle"
        return
    state, known = deal.state(), dict[object, bool]()
    winners = {move for move, after in _children(state) if wins(after, known)}
    checks = {
        "minimax finds other winning moves": winners == set(Solver(PLAYER).winning_moves(state)),
        "its solution does not go out first": deal.after(judged.outlook.line).places[0] == PLAYER,
        "its id is not its position's": puzzle.id == id_of(deal, puzzle.game),
        "its rules are not its game's": deal.rules == puzzle_rules(puzzle.game, deal.rules.players),
        "a hand is too large": all(len(deal.hand(seat)) <= MOST_CARDS for seat in range(deal.rules.players)),
        f"its theme is {judged.theme}": puzzle.theme is judged.theme,
        f"its difficulty is {judged.difficulty}": puzzle.difficulty == judged.difficulty,
        f"its rating is {judged.rating}": puzzle.rating == judged.rating,
    }
    yield from (fault for fault, holds in checks.items() if not holds)


def near_duplicates(solved: Sequence[tuple[Puzzle, Judged]]) -> Iterator[tuple[Puzzle, Puzzle]]:
    likenesses = [(puzzle, likeness_of(judged.deal, judged.outlook.line)) for puzzle, judged in solved]
    for (earlier, one), (later, other) in combinations(likenesses, 2):
        if later.number > FIRST_RELEASE and one.is_near(other):
            yield earlier, later


def answer_times(deal: Deal) -> Iterator[float]:
    """CPU seconds for each question that the game can ask, up to the first wrong move."""
    for position in asked_about(deal, Solver(PLAYER)):
        start = process_time()
        outlook_of(position)
        yield process_time() - start


def _report(solved: Sequence[tuple[Puzzle, Judged]]) -> None:
    counts = {
        "themes": Counter(f"{puzzle.theme} {puzzle.difficulty}" for puzzle, _ in solved),
        "games": Counter(puzzle.game.value for puzzle, _ in solved),
        "players": Counter(str(judged.deal.rules.players) for _, judged in solved),
        "first moves": Counter(judged.first_idea.name.lower() for _, judged in solved),
    }
    for name, counter in counts.items():
        print(f"{name}:", ", ".join(f"{key}: {count}" for key, count in sorted(counter.items())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time", action="store_true", help="also time every question that the game can ask")
    args, puzzles, solved, found = parser.parse_args(), load_puzzles(), [], []
    for puzzle in puzzles:
        judged = judge(puzzle.deal, puzzle.game, Solver(PLAYER))
        found += [f"puzzle {puzzle.number}: {fault}" for fault in faults(puzzle, judged)]
        solved += [(puzzle, judged)] if judged else []
    found += [f"puzzle {later.number}: it is like {first.number}" for first, later in near_duplicates(solved)]
    if found:
        raise SystemExit("\n".join(found))
    print(f"all {len(puzzles)} puzzles proved in {process_time():.0f} s of CPU")
    _report(solved)
    if args.time:
        times = [1000 * seconds for puzzle in puzzles for seconds in answer_times(puzzle.deal)]
        print(f"{len(times)} answers: median {median(times):.1f} ms, most {max(times):.0f} ms")


if __name__ == "__main__":
    main()
