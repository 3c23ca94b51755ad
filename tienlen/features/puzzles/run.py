"""A run: puzzles that get harder until the third miss. It is saved, so leaving it loses nothing."""

from dataclasses import replace
from random import Random

from tienlen.features.puzzles.progress import Marks, games_met
from tienlen.features.puzzles.puzzle import Puzzle, load_puzzles
from tienlen.storage.puzzles import PuzzleRun
from tienlen.storage.save import Save

RUNGS = 30  # a run climbs from the easiest puzzles to the hardest in so many
_TOP_SHARE = 1 / 4  # past the last rung, it draws on this share of the hardest


def run_under_way(save: Save) -> PuzzleRun | None:
    run = save.puzzles.run
    return run if run and not run.is_over else None


def with_new_run(save: Save) -> Save:
    record = save.puzzles
    run = PuzzleRun(record.run.number + 1 if record.run else 1, record.best_run)
    return replace(save, puzzles=replace(record, run=run))


def puzzle_of(run: PuzzleRun, save: Save) -> Puzzle:
    """The one that the run has come to. On each rung, one that is not solved yet is preferred."""
    games, marks, rung = games_met(save), Marks(save), run.solved + run.misses
    ladder = sorted((each for each in load_puzzles() if each.game in games), key=lambda each: each.rating)
    if rung < RUNGS:
        choices = ladder[len(ladder) * rung // RUNGS : len(ladder) * (rung + 1) // RUNGS]
        Random(run.number * RUNGS + rung).shuffle(choices)
        return min(choices, key=marks.of)
    hardest = ladder[-round(len(ladder) * _TOP_SHARE) :]
    Random(run.number).shuffle(hardest)
    return hardest[(rung - RUNGS) % len(hardest)]


def scored(run: PuzzleRun, is_solved: bool) -> PuzzleRun:
    return replace(run, solved=run.solved + is_solved, misses=run.misses + (not is_solved))


def with_run(save: Save, run: PuzzleRun) -> Save:
    best = max(save.puzzles.best_run, run.solved)
    return replace(save, puzzles=replace(save.puzzles, run=run, best_run=best))
