"""The table for a puzzle."""

from collections.abc import Sequence
from functools import partial

from tienlen.learning.puzzles import Puzzle, load_puzzles
from tienlen.session.practice import PuzzleSession
from tienlen.ui.app import App
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.scenes.linked_table import LinkedTable
from tienlen.ui.scenes.practice_end import PracticeEnd
from tienlen.ui.table.guide import Guide


def difficulty_names() -> dict[int, str]:
    return {1: _("Easy"), 2: _("Medium"), 3: _("Hard")}


class PuzzleTable(LinkedTable):
    session: PuzzleSession

    def subtitle(self) -> str:
        puzzle = self.session.puzzle
        count = _("Puzzle {count}").format(count=load_puzzles().index(puzzle) + 1)
        return count + " · " + difficulty_names()[puzzle.difficulty]

    def guide(self) -> Guide:
        text = _("All the hands are face up, and the others defend together as well as they can.")
        return Guide(_("Go out first"), text)

    def outcome(self) -> Scene:
        app, puzzle = self.app, self.session.puzzle
        if not self.session.is_solved:
            text = _("Someone else went out first. There is a way to win against any defence.")
            return PracticeEnd(
                app, self, _("Not this time"), text, (_("Try again"), partial(open_puzzle, app, puzzle))
            )
        onward = None
        if following := _next_unsolved(load_puzzles(), puzzle, app.store.save.puzzles_solved):
            onward = _("Next puzzle"), partial(open_puzzle, app, following)
        return PracticeEnd(app, self, _("Solved!"), _("You went out first against the best defence."), onward)


def _next_unsolved(puzzles: Sequence[Puzzle], current: Puzzle, solved: Sequence[str]) -> Puzzle | None:
    at = puzzles.index(current)
    return next((puzzle for puzzle in (*puzzles[at + 1 :], *puzzles[:at]) if puzzle.id not in solved), None)


def open_puzzle(app: App, puzzle: Puzzle) -> None:
    app.push(PuzzleTable(app, PuzzleSession(app.store, app.worker, puzzle)))
