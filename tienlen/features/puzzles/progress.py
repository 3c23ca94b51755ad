"""What an attempt does to the player's record, and which puzzle suits that record next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum

from tienlen.engine.options import Chops, Suits
from tienlen.features.puzzles.puzzle import DIFFICULTIES, Game, Puzzle, load_puzzles
from tienlen.storage.puzzles import KEPT_ATTEMPTS, TOP_STEP, PuzzleTry
from tienlen.storage.save import Save, with_id

STEPS = (TOP_STEP + 1) // len(DIFFICULTIES)  # at each difficulty
UP, DOWN = 1, 2  # so the climb settles where two tries in three are clean
_LESSONS = {Game.SOUTHERN: "southern_payments", Game.NORTHERN: "northern_suits"}


class Mark(IntEnum):
    UNSOLVED = 0
    SOLVED = 1  # with help; or in version 1.0, which did not record how
    CLEAN = 2


class Marks:
    def __init__(self, save: Save) -> None:
        self._solved, self._clean = set(save.puzzles_solved), set(save.puzzles.clean)

    def of(self, puzzle: Puzzle) -> Mark:
        if puzzle.id in self._clean:
            return Mark.CLEAN
        return Mark.SOLVED if puzzle.id in self._solved else Mark.UNSOLVED

    def count(self, puzzles: Sequence[Puzzle], least: Mark) -> int:
        return sum(self.of(puzzle) >= least for puzzle in puzzles)


def _step(save: Save) -> int:
    """A save from 1.0 starts at the hardest difficulty of which it has solved a few."""
    if save.puzzles.step is not None:
        return save.puzzles.step
    ids = set(save.puzzles_solved)
    solved = Counter(puzzle.difficulty for puzzle in load_puzzles() if puzzle.id in ids)
    return STEPS * (max((each for each in DIFFICULTIES if solved[each] >= STEPS), default=1) - 1)


def suitable_difficulty(save: Save) -> int:
    return 1 + _step(save) // STEPS


def after_attempt(save: Save, puzzle: Puzzle, is_clean: bool) -> Save:
    """Only the first try counts, until the puzzle has dropped out of the recent ones."""
    record, step, suits = save.puzzles, _step(save), suitable_difficulty(save)
    if record.attempt_at(puzzle.id):
        return save
    if puzzle.id not in save.puzzles_solved:
        if is_clean and puzzle.difficulty >= suits:
            step = min(TOP_STEP, step + UP + puzzle.difficulty - suits)
        elif not is_clean and puzzle.difficulty <= suits:
            step = max(0, step - DOWN)
    recent = (*record.recent, PuzzleTry(puzzle.id, is_clean))[-KEPT_ATTEMPTS:]
    return replace(save, puzzles=replace(record, recent=recent, step=step))


def after_solving(save: Save, puzzle: Puzzle) -> Save:
    """It is clean unless a try with help is on record, so leaving the table and coming back hides nothing."""
    save = after_attempt(save, puzzle, is_clean=True)
    if PuzzleTry(puzzle.id, is_clean=True) in save.puzzles.recent:
        save = replace(save, puzzles=replace(save.puzzles, clean=with_id(save.puzzles.clean, puzzle.id)))
    return replace(save, puzzles_solved=with_id(save.puzzles_solved, puzzle.id))


def _games_met(save: Save, marks: Marks) -> set[Game]:
    """Those that the player has chosen to play, has had the lesson on, or has solved a puzzle of."""
    met = {Game.STANDARD} | {game for game, lesson in _LESSONS.items() if lesson in save.lessons_done}
    if save.setup.rules.chops is Chops.SOUTHERN:
        met.add(Game.SOUTHERN)
    if save.setup.rules.suits is Suits.FOLLOW:
        met.add(Game.NORTHERN)
    return met | {puzzle.game for puzzle in load_puzzles() if marks.of(puzzle)}


def next_puzzle(save: Save, among: Sequence[Puzzle]) -> Puzzle | None:
    """None once all of these have been solved cleanly, or solved just now."""
    marks, difficulty, by_id = Marks(save), suitable_difficulty(save), {each.id: each for each in among}
    games, tried = _games_met(save, marks), {each.id: at for at, each in enumerate(save.puzzles.recent, 1)}
    recent = [(by_id[each.id], each.is_clean) for each in save.puzzles.recent if each.id in by_id]
    # Themes take turns, and one that goes badly comes round twice as often. Standard has most turns.
    themes = Counter(puzzle.theme for puzzle, is_clean in recent for _ in range(1 + is_clean))
    played = Counter(puzzle.game for puzzle, _ in recent)
    latest = recent[-1][0].theme if recent else None

    def unsuitability(puzzle: Puzzle) -> tuple[int, ...]:
        return (
            tried.get(puzzle.id, 0),
            marks.of(puzzle),
            puzzle.game not in games,
            abs(puzzle.difficulty - difficulty),
            puzzle.theme is latest,
            themes[puzzle.theme],
            played[puzzle.game] * (1 if puzzle.game is Game.STANDARD else 3),
        )

    wanted = (each for each in among if marks.of(each) < (Mark.SOLVED if each.id in tried else Mark.CLEAN))
    return min(wanted, key=unsuitability, default=None)
