"""A puzzle at the table, and what follows it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Protocol

import pygame

from tienlen.engine.rules import Rules
from tienlen.features.puzzles import words
from tienlen.features.puzzles.end import PuzzleEnd
from tienlen.features.puzzles.progress import Mark, next_puzzle, puzzle_rating
from tienlen.features.puzzles.puzzle import Game, Puzzle, Theme, load_puzzles
from tienlen.features.puzzles.session import PuzzleSession
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui import timing
from tienlen.ui.kit.buttons import Button
from tienlen.ui.language import _
from tienlen.ui.portraits import TEACHER
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.action_bar import COACH_KEYS, HINT_KEYS, PASS_KEYS
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.messages import Message, problem_text
from tienlen.ui.table.table import Table


class Series(Protocol):
    """Puzzles, and perhaps other things, that are taken one after another."""

    def title(self) -> str:
        """The words at the top of the table, or nothing for the puzzle's own."""

    def onward(self, activity: Activity, is_clean: bool) -> Button | None:
        """The button that goes on from this puzzle's table, if anything follows it."""


class _Suited(NamedTuple):
    """Each puzzle is the one among these that suits the player best."""

    puzzle: Puzzle
    among: Sequence[Puzzle]

    def title(self) -> str:
        return ""

    def onward(self, activity: Activity, is_clean: bool) -> Button | None:
        following = next_puzzle(activity.services.save, [each for each in self.among if each != self.puzzle])

        def go_on(puzzle: Puzzle) -> None:
            activity.leave()
            open_puzzle(activity.services, puzzle, self.among)

        return Button("next", _("Next puzzle"), partial(go_on, following)) if following else None


class PuzzleTable(Activity):
    """What every puzzle's table has: its rules, and the goal in its line."""

    session: PuzzleSession
    teacher = TEACHER

    @property
    def rules(self) -> RuleSet:
        """A puzzle's own rules leave out the fines, so How to play would call them house rules."""
        return RuleSet(Rules.preset(self.session.puzzle.game, players=self.session.deal.rules.players))

    def prompt(self, usual: Message) -> Message:
        if usual.tone != "prompt":
            return usual
        puzzle = self.session.puzzle
        note = words.defence_note(self.names)
        if puzzle.game is not Game.STANDARD or puzzle.theme is Theme.CHOPS:
            note = words.rules_note(puzzle.game)
        return Message(problem_text(_("Go out first"), self.table.commands.turn), "prompt", note)


class PuzzleActivity(PuzzleTable):
    def __init__(self, services: Services, session: PuzzleSession, series: Series) -> None:
        super().__init__(services, session)
        self._series, self._shown = series, session.deal
        self._lost_for = 0.0  # seconds since the player was told that the win has gone

    def title(self) -> str:
        puzzle = self.session.puzzle
        name = self._series.title() or _("Puzzle {count}").format(count=puzzle.number)
        return " · ".join((name, words.game_title(puzzle.game), words.difficulty_names()[puzzle.difficulty]))

    def prompt(self, usual: Message) -> Message:
        session = self.session
        if session.is_over or usual.tone == "reply":
            return usual
        if slip := session.slip:
            text = words.slip_title(slip.refutation) + ". "
            text += _("Watch why.") if session.shown_from else _("Undo it, or play on to see why.")
            return Message(text, "reply", words.refutation_text(slip.refutation, self.names))
        if session.shown_from:
            return Message(
                _("Watch the solution"), "reply", words.theme_words()[session.puzzle.theme].summary
            )
        goal = super().prompt(usual)
        if not session.is_hinted or usual.tone != "prompt":
            return goal
        if not session.idea:
            return Message(_("The coach is thinking…"))
        idea = words.idea_text(session.idea, self.names)
        if self.table.commands.turn.hint is not None:
            return Message(words.move_text(session.idea), "reply", idea)
        return Message(idea, "reply", goal.note)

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
        onward = self._series.onward(self, session.is_solved and session.is_clean)
        following_buttons = [onward] if onward else []
        rating = words.rating_text(puzzle_rating(services.save), session.rating_before)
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
            again = Button("again", _("Try it yourself"), self._try_again)
            text = _("It wins against any defence. Play it yourself to mark the puzzle as solved.")
            return PuzzleEnd(self, _("That is the solution"), text, [*following_buttons, again])
        if session.is_clean:
            text = _("You went out first against the best defence, with no help or slip.")
            return PuzzleEnd(self, _("Solved!"), text, following_buttons, Mark.CLEAN, rating)
        text = _("For a star, come back after some other puzzles, and solve it with no help or slip.")
        if session.puzzle.id in services.save.puzzles.clean:
            text = _("You keep the star that you earned before.")
        return PuzzleEnd(self, _("Solved, with help"), text, following_buttons, Mark.SOLVED, rating)

    def _go_on(self, command: Callable[[], None]) -> None:
        self.services.nav.pop()
        command()

    def _try_again(self) -> None:
        self.leave()
        open_puzzle_in(self.services, self.session.puzzle, self._series)


def open_puzzle_in(services: Services, puzzle: Puzzle, series: Series) -> None:
    session = PuzzleSession(services.store, services.worker, puzzle)
    services.nav.push(Table(services, PuzzleActivity(services, session, series)))


def open_puzzle(services: Services, puzzle: Puzzle, among: Sequence[Puzzle] = ()) -> None:
    """The next one will be chosen from `among`, or else from them all."""
    open_puzzle_in(services, puzzle, _Suited(puzzle, among or load_puzzles()))


def open_solution(services: Services, puzzle: Puzzle, series: Series) -> None:
    session = PuzzleSession(services.store, services.worker, puzzle)
    session.show_line()
    table = Table(services, PuzzleActivity(services, session, series))
    table.commands.pause(timing.READING_A_LINE)
    services.nav.push(table)
