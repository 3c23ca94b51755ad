"""What an attempt does to the player's record, and which puzzle suits that record next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum

from tienlen.engine.options import Chops, Suits
from tienlen.features.puzzles.puzzle import DIFFICULTIES, Game, Puzzle, load_puzzles
from tienlen.storage.puzzles import HIGHEST_RATING, KEPT_ATTEMPTS, LOWEST_RATING, PuzzleTry
from tienlen.storage.save import Save, with_id

FIRST_RATING = 920
EASIER_BY = 120  # the next puzzle is so far below the player's rating that two tries in three are clean
_NEAR = 80  # puzzles within so many points of that suit equally well
_FIRST_SWING, _LATER_SWING = 160, 40  # the most that a try can move the rating
_STEPS, _RATING_PER_STEP = 4, 90  # release 1.1 had four steps to each difficulty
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


def puzzle_rating(save: Save) -> int:
    """A save from 1.1 starts by its step, and one from 1.0 by the hardest puzzles that it has a few of."""
    record = save.puzzles
    if record.rating is not None:
        return record.rating
    ids = set(save.puzzles_solved)
    solved = Counter(puzzle.difficulty for puzzle in load_puzzles() if puzzle.id in ids)
    hardest = max((each for each in DIFFICULTIES if solved[each] >= _STEPS), default=1)
    return FIRST_RATING + _RATING_PER_STEP * (_STEPS * (hardest - 1) if record.step is None else record.step)


def after_attempt(save: Save, puzzle: Puzzle, is_clean: bool) -> Save:
    """Only the first try counts, until the puzzle has dropped out of the recent ones."""
    record, rating = save.puzzles, puzzle_rating(save)
    if record.attempt_at(puzzle.id):
        return save
    if puzzle.id not in save.puzzles_solved:
        expected = 1 / (1 + 10 ** ((puzzle.rating - rating) / 400))
        swing = _FIRST_SWING + (_LATER_SWING - _FIRST_SWING) * min(1, len(record.recent) / KEPT_ATTEMPTS)
        rating = max(LOWEST_RATING, min(HIGHEST_RATING, round(rating + swing * (is_clean - expected))))
    recent = (*record.recent, PuzzleTry(puzzle.id, is_clean))[-KEPT_ATTEMPTS:]
    return replace(save, puzzles=replace(record, recent=recent, rating=rating))


def after_solving(save: Save, puzzle: Puzzle) -> Save:
    """It is clean unless a try with help is on record, so leaving the table and coming back hides nothing."""
    save = after_attempt(save, puzzle, is_clean=True)
    if PuzzleTry(puzzle.id, is_clean=True) in save.puzzles.recent:
        save = replace(save, puzzles=replace(save.puzzles, clean=with_id(save.puzzles.clean, puzzle.id)))
    return replace(save, puzzles_solved=with_id(save.puzzles_solved, puzzle.id))


def _own_game(save: Save) -> Game:
    """The game whose rules of play are nearest to the player's own."""
    rules = save.current_rules.rules
    if rules.suits is Suits.FOLLOW:
        return Game.NORTHERN
    return Game.SOUTHERN if rules.chops is Chops.SOUTHERN else Game.STANDARD


def games_met(save: Save) -> set[Game]:
    """Standard, the player's own, and any that they have had the lesson on or solved a puzzle of."""
    marks, taught = Marks(save), {game for game, lesson in _LESSONS.items() if lesson in save.lessons_done}
    return {Game.STANDARD, _own_game(save), *taught} | {
        each.game for each in load_puzzles() if marks.of(each)
    }


def next_puzzle(save: Save, among: Sequence[Puzzle]) -> Puzzle | None:
    """None once all of these have been solved cleanly, or solved just now."""
    marks, wanted_rating, by_id = (
        Marks(save),
        puzzle_rating(save) - EASIER_BY,
        {each.id: each for each in among},
    )
    games, tried = games_met(save), {each.id: at for at, each in enumerate(save.puzzles.recent, 1)}
    recent = [(by_id[each.id], each.is_clean) for each in save.puzzles.recent if each.id in by_id]
    # Themes take turns, and one that goes badly comes round twice as often.
    # Games take turns too, and the player's own has three for each of another's.
    themes = Counter(puzzle.theme for puzzle, is_clean in recent for _ in range(1 + is_clean))
    played = Counter(puzzle.game for puzzle, _ in recent)
    latest, own = recent[-1][0].theme if recent else None, _own_game(save)

    def unsuitability(puzzle: Puzzle) -> tuple[int, ...]:
        return (
            tried.get(puzzle.id, 0),
            marks.of(puzzle),
            puzzle.game not in games,
            abs(puzzle.rating - wanted_rating) // _NEAR,
            puzzle.theme is latest,
            themes[puzzle.theme],
            played[puzzle.game] * (1 if puzzle.game is own else 3),
        )

    wanted = (each for each in among if marks.of(each) < (Mark.SOLVED if each.id in tried else Mark.CLEAN))
    return min(wanted, key=unsuitability, default=None)
