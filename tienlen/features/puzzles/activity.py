"""A puzzle at the table, and what follows it."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from tienlen.engine.rules import Rules
from tienlen.features.puzzles import words
from tienlen.features.puzzles.end import PuzzleEnd
from tienlen.features.puzzles.progress import Mark, next_puzzle
from tienlen.features.puzzles.puzzle import Game, Puzzle, Theme, load_puzzles
from tienlen.features.puzzles.session import PuzzleSession
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui import timing
from tienlen.ui.kit.buttons import Button
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.action_bar import COACH_KEYS, HINT_KEYS, PASS_KEYS
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.guide import Guide
from tienlen.ui.table.messages import Message
from tienlen.ui.table.table import Table


class PuzzleActivity(Activity):
    session: PuzzleSession

    def __init__(self, services: Services, session: PuzzleSession, among: Sequence[Puzzle]) -> None:
        super().__init__(services, session)
        self._among, self._shown = among, session.deal
        self._lost_for = 0.0  # seconds since the player was told that the win has gone

    def title(self) -> str:
        puzzle = self.session.puzzle
        number = _("Puzzle {count}").format(count=puzzle.number)
        return " · ".join(
            (number, words.game_title(puzzle.game), words.difficulty_names()[puzzle.difficulty])
        )

    @property
    def rules(self) -> RuleSet:
        """A puzzle's own rules leave out the fines, so How to play would call them house rules."""
        return RuleSet(Rules.preset(self.session.puzzle.game, players=self.session.deal.rules.players))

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

    def prompt(self, usual: Message) -> Message:
        session = self.session
        if session.shown_from and not session.is_over:
            return Message(
                _("Best play on both sides") if session.slip else _("Watch the solution"), "waiting"
            )
        if usual.tone == "prompt":
            if session.slip:
                return Message(_("The win has gone. Undo, or play on to see why"))
            if self.table.commands.turn.hint is not None and session.idea:
                return Message(words.move_text(session.idea))
        return usual

    def tools(self) -> dict[str, Button]:
        session, commands = self.session, self.table.commands
        may_watch = not session.is_over and not session.shown_from
        may_solve = bool(session.slip) or may_watch
        solution = Button(
            "solution", _("Solution"), partial(self._show, session.show_solution) if may_solve else None
        )
        own = {"coach": solution._replace(key=COACH_KEYS)}
        if not session.slip:
            label = _("Show move") if session.is_hinted else _("Hint")
            own["hint"] = Button("hint", label, self._hint, key=HINT_KEYS, enabled=commands.awaits_player)
            return own
        own["hint"] = Button(
            "why", _("Show why"), partial(self._show, session.show_line) if may_watch else None, key=HINT_KEYS
        )
        if commands.main_action != "play":
            may_pass = commands.awaits_player and session.view.can_pass
            own["pass"] = Button("pass", _("Pass"), commands.pass_turn, key=PASS_KEYS, enabled=may_pass)
            own["play"] = Button("take_back", _("Undo that move"), self._undo_slip, "gold", pygame.K_RETURN)
        return own

    def update(self, seconds: float) -> None:
        session, commands, slip = self.session, self.table.commands, self.session.slip
        self._lost_for = self._lost_for + seconds if slip else 0
        if session.poll():
            self.services.display.redraw()
        has_slipped = bool(session.slip and not slip)
        if has_slipped:
            commands.guard_keys()
            self.services.play_sound("refuse")
        # The player should follow a refutation or a solution, so its moves come one by one at any speed.
        if has_slipped or ((session.slip or session.shown_from) and session.deal is not self._shown):
            commands.pause(timing.AUTO_PASS_AT_LEAST)
        self._shown = session.deal

    def _hint(self) -> None:
        """The first press gives the idea, and the second raises the cards."""
        session, commands = self.session, self.table.commands
        if not commands.hurry_to_turn():
            return
        if not commands.turn.legal_plays or (session.is_hinted and session.idea):
            commands.hint()
        else:
            commands.attend()
            session.take_hint()
            self.services.play_sound("select")

    def _undo_slip(self) -> None:
        """Ignore an Enter that comes so soon that it was meant for the losing move."""
        if self._lost_for >= timing.NOTICING:
            self.table.commands.undo()

    def _show(self, start_line: Callable[[], None]) -> None:
        start_line()
        self.table.commands.jump()
        self.table.commands.pause(timing.AUTO_PASS_AT_LEAST)

    def ending(self) -> Scene:
        services, session = self.services, self.session
        following = next_puzzle(services.save, [each for each in self._among if each != session.puzzle])
        following_buttons = (
            [Button("next", _("Next puzzle"), partial(self._open, following))] if following else []
        )
        if session.slip:
            refutation = session.slip.refutation
            buttons = [
                Button(
                    "solution",
                    _("Solution"),
                    partial(self._go_on, partial(self._show, session.show_solution)),
                ),
                Button("take_back", _("Undo that move"), partial(self._go_on, self.table.commands.undo)),
            ]
            title, text = words.slip_title(refutation), words.refutation_text(refutation, self.names)
            return PuzzleEnd(self, title, text, buttons)
        if not session.is_solved:
            again = Button("again", _("Try it yourself"), partial(self._open, session.puzzle))
            text = _("It wins against any defence. Play it yourself to mark the puzzle as solved.")
            return PuzzleEnd(self, _("That is the solution"), text, [*following_buttons, again])
        if session.is_clean:
            text = _("You went out first against the best defence, with no help or slip.")
            return PuzzleEnd(self, _("Solved!"), text, following_buttons, Mark.CLEAN)
        text = _("For a star, come back after some other puzzles, and solve it with no help or slip.")
        if session.puzzle.id in services.save.puzzles.clean:
            text = _("You keep the star that you earned before.")
        return PuzzleEnd(self, _("Solved, with help"), text, following_buttons, Mark.SOLVED)

    def _go_on(self, command: Callable[[], None]) -> None:
        self.services.nav.pop()
        command()

    def _open(self, puzzle: Puzzle) -> None:
        self.leave()
        open_puzzle(self.services, puzzle, self._among)


def open_puzzle(services: Services, puzzle: Puzzle, among: Sequence[Puzzle] = ()) -> None:
    """The next one will be chosen from `among`, or else from them all."""
    session = PuzzleSession(services.store, services.worker, puzzle)
    services.nav.push(Table(services, PuzzleActivity(services, session, among or load_puzzles())))
