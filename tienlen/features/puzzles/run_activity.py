"""A run at the table. There is no Hint and no Undo, and a losing move is a miss."""

from functools import partial

from tienlen.engine.play import Play
from tienlen.features.puzzles import words
from tienlen.features.puzzles.activity import PuzzleTable, open_solution
from tienlen.features.puzzles.end import PuzzleEnd
from tienlen.features.puzzles.run import puzzle_of, run_under_way, scored, with_new_run, with_run
from tienlen.features.puzzles.session import PuzzleSession
from tienlen.play.worker import Worker
from tienlen.storage.puzzles import MISSES_IN_A_RUN, PuzzleRun
from tienlen.storage.store import Store
from tienlen.ui.kit.buttons import Button
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.action_bar import HINT_KEYS
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.table import Table


class RunSession(PuzzleSession):
    allows_undo = False

    def __init__(self, store: Store, worker: Worker, run: PuzzleRun) -> None:
        self.run, self._is_scored = run, False
        super().__init__(store, worker, puzzle_of(run, store.save))

    @property
    def is_over(self) -> bool:
        return bool(self.slip) or super().is_over

    @property
    def hints(self) -> list[Play | None]:
        return []

    @property
    def can_undo(self) -> bool:
        return False

    def undo(self) -> bool:
        return False

    def _on_change(self) -> None:
        super()._on_change()
        if self.is_solved:
            self._score(is_solved=True)

    def _on_help(self) -> None:
        super()._on_help()
        self._score(is_solved=False)

    def _score(self, is_solved: bool) -> None:
        if not self._is_scored:
            self.run, self._is_scored = scored(self.run, is_solved), True
            self.store.change(partial(with_run, run=self.run))


class RunActivity(PuzzleTable):
    session: RunSession

    def title(self) -> str:
        return words.run_text(self.session.run) + " · " + words.game_title(self.session.puzzle.game)

    def update(self, seconds: float) -> None:
        if self.session.poll():
            self.services.display.redraw()
            if self.session.slip:
                self.services.play_sound("refuse")

    def tools(self) -> dict[str, Button]:
        refuse = partial(self.table.commands.refuse, lambda: _("A run has no hints"))
        return {"hint": Button("hint", _("Hint"), refuse, key=HINT_KEYS, enabled=False)}

    def ending(self) -> Scene:
        session, run = self.session, self.session.run
        buttons = [_go_on(self)]
        if not session.slip:
            return PuzzleEnd(self, _("Solved!"), words.run_text(run), buttons)
        buttons.insert(0, Button("solution", _("Solution"), self._show_solution))
        refutation = session.slip.refutation
        title, text = words.slip_title(refutation), words.refutation_text(refutation, self.names)
        if not run.is_over:
            return PuzzleEnd(
                self, title, text, buttons, footnote=words.misses_text(MISSES_IN_A_RUN - run.misses)
            )
        is_best = run.solved > run.to_beat
        headline = _("A new best: {count} solved!") if is_best else _("The run is over: {count} solved")
        best = "" if is_best or not run.to_beat else _("Your best is {count}.").format(count=run.to_beat)
        ending = PuzzleEnd(
            self, headline.format(count=run.solved), f"{title}. {text}", buttons, footnote=best
        )
        ending.mood = "won" if is_best else "done"
        return ending

    def _show_solution(self) -> None:
        self.leave()
        open_solution(self.services, self.session.puzzle, _BackToTheRun())


class _BackToTheRun:
    """What follows the solution of a puzzle that was missed."""

    def title(self) -> str:
        return ""

    def onward(self, activity: Activity, is_clean: bool) -> Button | None:
        return _go_on(activity)


def _go_on(activity: Activity) -> Button:
    def go_on() -> None:
        activity.leave()
        open_run(activity.services)

    label = _("Next puzzle") if run_under_way(activity.services.save) else _("Another run")
    return Button("next", label, go_on)


def open_run(services: Services) -> None:
    """Go on with the run that is under way, or else start one."""
    if not run_under_way(services.save):
        services.store.change(with_new_run)
    if run := run_under_way(services.save):
        services.nav.push(
            Table(services, RunActivity(services, RunSession(services.store, services.worker, run)))
        )
