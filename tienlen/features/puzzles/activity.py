"""The table for a puzzle, and what follows it."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from tienlen.engine.rules import Rules
from tienlen.features.puzzles import words
from tienlen.features.puzzles.commands import PuzzleCommands
from tienlen.features.puzzles.end import PuzzleEnd
from tienlen.features.puzzles.progress import Mark, next_puzzle
from tienlen.features.puzzles.puzzle import Game, Puzzle, Theme, load_puzzles
from tienlen.features.puzzles.session import PuzzleSession
from tienlen.features.rules.how_to_play import HowToPlay
from tienlen.ui.app import App
from tienlen.ui.kit.buttons import Button
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.table.action_bar import COACH_KEYS, HINT_KEYS, PASS_KEYS
from tienlen.ui.table.bars import Link
from tienlen.ui.table.guide import Guide
from tienlen.ui.table.linked_table import LinkedTable
from tienlen.ui.table.messages import Message


class PuzzleTable(LinkedTable):
    session: PuzzleSession
    commands: PuzzleCommands
    commands_type = PuzzleCommands

    def __init__(self, app: App, session: PuzzleSession, among: Sequence[Puzzle]) -> None:
        self._among = among
        super().__init__(app, session)

    def subtitle(self) -> str:
        puzzle = self.session.puzzle
        number = _("Puzzle {count}").format(count=puzzle.number)
        return " · ".join(
            (number, words.game_title(puzzle.game), words.difficulty_names()[puzzle.difficulty])
        )

    def links(self) -> list[Link]:
        """A puzzle's own rules leave out the fines, so Rules would call them house rules."""
        app, session = self.app, self.session

        def open_rules() -> None:
            app.push(HowToPlay(app, Rules.preset(session.puzzle.game, players=session.deal.rules.players)))

        return [link._replace(action=open_rules) if link.id == "rules" else link for link in super().links()]

    def guide(self) -> Guide:
        session, puzzle = self.session, self.session.puzzle
        needs_rules = puzzle.game is not Game.STANDARD or puzzle.theme is Theme.CHOPS
        note = words.rules_note(puzzle.game) if needs_rules else ""
        if slip := session.slip:
            text = words.refutation_text(slip.refutation, self.names)
            return Guide(words.slip_title(slip.refutation), text, note, is_warning=True)
        if session.shown_from:
            name, summary = words.theme_words()[puzzle.theme]
            return Guide(_("Solution") + " · " + name, summary, note)
        if session.is_hinted:
            text = words.idea_text(session.idea, self.names) if session.idea else _("The coach is thinking…")
            return Guide(_("Hint"), text, note)
        text = _("All the hands are face up, and the others defend together as well as they can.")
        return Guide(_("Go out first"), text, note)

    def message(self) -> Message:
        session, usual = self.session, super().message()
        if session.shown_from and not session.is_over:
            return Message(
                _("Best play on both sides") if session.slip else _("Watch the solution"), "waiting"
            )
        if usual.tone == "prompt" and self.gestures.mode is None:
            if session.slip:
                return Message(_("The win has gone. Undo, or play on to see why"))
            if self.turn.hint is not None and session.idea:
                return Message(words.move_text(session.idea))
        return usual

    def own_buttons(self) -> dict[str, Button]:
        session, commands = self.session, self.commands
        may_watch = not session.is_over and not session.shown_from
        may_solve = bool(session.slip) or may_watch
        solution = Button("solution", _("Solution"), commands.show_solution if may_solve else None)
        own = {"coach": solution._replace(key=COACH_KEYS)}
        if not session.slip:
            label = _("Show move") if session.is_hinted else _("Hint")
            own["hint"] = Button("hint", label, commands.hint, key=HINT_KEYS, enabled=self.awaits_player)
            return own
        own["hint"] = Button(
            "why", _("Show why"), commands.show_refutation if may_watch else None, key=HINT_KEYS
        )
        if commands.main_action != "play":
            may_pass = self.awaits_player and session.view.can_pass
            own["pass"] = Button("pass", _("Pass"), commands.pass_turn, key=PASS_KEYS, enabled=may_pass)
            own["play"] = Button(
                "take_back", _("Undo that move"), commands.undo_slip, "gold", pygame.K_RETURN
            )
        return own

    def update(self, seconds: float) -> None:
        self._is_ending &= self.session.is_over  # here even the last play can be undone
        super().update(seconds)

    def outcome(self) -> Scene:
        app, session = self.app, self.session
        following = next_puzzle(app.store.save, [each for each in self._among if each != session.puzzle])
        onward = [Button("next", _("Next puzzle"), partial(self._open, following))] if following else []
        if session.slip:
            refutation = session.slip.refutation
            buttons = [
                Button("solution", _("Solution"), partial(self._go_on, self.commands.show_solution)),
                Button("take_back", _("Undo that move"), partial(self._go_on, self.commands.undo)),
            ]
            title, text = words.slip_title(refutation), words.refutation_text(refutation, self.names)
            return PuzzleEnd(app, self, title, text, buttons)
        if not session.is_solved:
            again = Button("again", _("Try it yourself"), partial(self._open, session.puzzle))
            text = _("It wins against any defence. Play it yourself to mark the puzzle as solved.")
            return PuzzleEnd(app, self, _("That is the solution"), text, [*onward, again])
        if session.is_clean:
            text = _("You went out first against the best defence, with no help or slip.")
            return PuzzleEnd(app, self, _("Solved!"), text, onward, Mark.CLEAN)
        text = _("For a star, come back after some other puzzles, and solve it with no help or slip.")
        if session.puzzle.id in app.store.save.puzzles.clean:
            text = _("You keep the star that you earned before.")
        return PuzzleEnd(app, self, _("Solved, with help"), text, onward, Mark.SOLVED)

    def _go_on(self, command: Callable[[], None]) -> None:
        self.app.pop()
        command()

    def _open(self, puzzle: Puzzle) -> None:
        self.app.leave(self)
        open_puzzle(self.app, puzzle, self._among)


def open_puzzle(app: App, puzzle: Puzzle, among: Sequence[Puzzle] = ()) -> None:
    """The next one will be chosen from `among`, or else from them all."""
    app.push(PuzzleTable(app, PuzzleSession(app.store, app.worker, puzzle), among or load_puzzles()))
