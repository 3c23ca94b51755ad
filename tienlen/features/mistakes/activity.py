"""The table for one of the player's own mistakes. The answer is explained in place, on the hand."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import pygame

from tienlen.coach.grades import Verdict
from tienlen.engine.play import Play
from tienlen.features.mistakes.session import DrillSession, Marking, position_of
from tienlen.features.record.words import due_text
from tienlen.storage.drills import Drill
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.table.advice_card import Line
from tienlen.ui.table.commands import Commands
from tienlen.ui.table.gestures import Gesture
from tienlen.ui.table.guide import Guide
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.linked_table import LinkedTable
from tienlen.ui.table.messages import Message
from tienlen.ui.table.practice_end import PracticeEnd
from tienlen.ui.words.plays import play_phrase
from tienlen.ui.words.rules import rules_title
from tienlen.ui.words.table import number_text

_MOST_SEATS_BY_A_GUIDE = 4
_CARD_MARGINS = 36
_RIGHT, _WRONG = (12, 96, 60), (140, 12, 24)  # on ivory


class Round(NamedTuple):
    """Some positions, taken one after another."""

    drills: Sequence[Drill]
    at: int = 0
    right: int = 0  # of those before


class DrillCommands(Commands):
    session: DrillSession

    def on_gesture(self, gesture: Gesture) -> None:
        """Once the answer is in, a touch of the cards must not wipe out its explanation."""
        if self.session.marking:
            self.turn.take_advice(self.session.marking.advice)
        else:
            super().on_gesture(gesture)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.session.try_to_mark(date.today()):
            if marking := self.session.marking:
                self.reply = None
                self.turn.take_advice(marking.advice)
                self._app.play_sound("win" if marking.is_right else "refuse")
            else:
                self._refuse(lambda: _("The coach could not answer: try again"))
            self._app.redraw()


class DrillTable(LinkedTable):
    commands_type = DrillCommands
    session: DrillSession

    def __init__(self, app: App, session: DrillSession, round: Round) -> None:
        self._round = round
        super().__init__(app, session)

    def subtitle(self) -> str:
        at, total = self._round.at + 1, len(self._round.drills)
        count = (
            _("Position {count} of {total}").format(count=at, total=total)
            if total > 1
            else _("Your mistakes")
        )
        if self.guide():
            return count + " · " + rules_title(self.session.deal.rules)
        words = self._words()
        return words.title + " · " + (words.note if self.session.marking else count)

    def guide(self) -> Guide | None:
        """A larger table has seats where it would be, so there the top bar and the advice say it."""
        return self._words() if self.session.deal.rules.players <= _MOST_SEATS_BY_A_GUIDE else None

    def _advice_lines(self, layout: Layout) -> list[Line]:
        """With no guide, the verdict heads the coach's card, and the small figures make way for it."""
        lines = super()._advice_lines(layout)
        if not lines or self.guide() or not self.session.marking:
            return lines
        words, width = self._words(), layout.advice.w - _CARD_MARGINS
        title = Line(f"{words.title} · {words.note}", 17, _WRONG if words.is_warning else _RIGHT, "Bold")
        verdict = [
            line._replace(text=text)
            for line in (title, Line(words.text, theme.SMALL, theme.INK, "Regular"))
            for text in self.app.canvas.lines(line.text, width, line.size, line.weight)
        ]
        return verdict + [line for line in lines if line.size > theme.SMALL]

    def _words(self) -> Guide:
        marking = self.session.marking
        if not marking:
            text = _("You went wrong here in a real deal. Any good move will do.")
            return Guide(_("Find a better move"), text, _("Moves shows what has been played."))
        note = due_text(marking.drill, date.today()) if marking.drill else _("Learned: it will not come back")
        title = _("That works") if marking.is_right else _("There is a better move")
        return Guide(title, _marking_text(marking), note, is_warning=not marking.is_right)

    def message(self) -> Message:
        if self.session.is_answered and not self.session.marking:
            return Message(_("The coach is thinking…"))
        return super().message()

    def own_buttons(self) -> dict[str, Button]:
        if not self.session.is_answered:
            return {}
        label = _("Next") if self._following() else _("Done")
        onward = Button("next", label, self._go_on, "gold", pygame.K_RETURN)
        idle = {
            "pass": _("Pass"),
            "play": _("Play"),
            "hint": _("Hint"),
            "coach": _("Coach"),
            "undo": _("Undo"),
        }
        buttons = {id: Button(id, label, None) for id, label in idle.items()}
        return buttons | {"play": onward} if self.session.marking else buttons

    @property
    def _right(self) -> int:
        return self._round.right + bool(self.session.marking and self.session.marking.is_right)

    def _following(self) -> Round | None:
        drills, at, _right = self._round
        return Round(drills, at + 1, self._right) if at + 1 < len(drills) else None

    def _go_on(self) -> None:
        if not self.commands.is_ready:  # as when Enter was pressed twice to answer
            return
        if following := self._following():
            self.app.leave(self)
            open_round(self.app, following)
        elif len(self._round.drills) > 1:
            self.session.is_done = True
        else:
            self.app.leave(self)

    def outcome(self) -> Scene:
        text = _("You found a good move in {count} of the {total} positions.")
        total = len(self._round.drills)
        return PracticeEnd(
            self.app, self, _("Practice done"), text.format(count=self._right, total=total), None
        )


def _move_name(play: Play | None) -> str:
    return play_phrase(play) if play else _("a pass")


def _marking_text(marking: Marking) -> str:
    answer, original = marking.answer, marking.original
    if not marking.is_right:
        text = _("Your answer, {move}, gives up {points} points.")
        if answer.play == original.play:
            text += " " + _("You chose it in the real deal too.")
    elif answer.verdict is Verdict.BEST:
        text = _("Your answer, {move}, is as good as any.")
    else:
        text = _("Your answer, {move}, is a good move.")
    text = text.format(move=_move_name(answer.play), points=number_text(answer.loss, 2))
    if answer.play != original.play:
        before = _("In the real deal, {move} gave up {points}.")
        text += " " + before.format(move=_move_name(original.play), points=number_text(original.loss, 2))
    return text


def open_round(app: App, round: Round) -> None:
    drill = round.drills[round.at]
    if deal := position_of(drill):
        app.push(DrillTable(app, DrillSession(app.store, app.worker, drill, deal), round))
