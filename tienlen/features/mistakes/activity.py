"""The table for one of the player's own mistakes. The answer is explained in place, on the hand."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from tienlen.coach.verdicts import Verdict
from tienlen.engine.play import Play
from tienlen.features.mistakes.session import DrillSession, Marking, position_of
from tienlen.features.mistakes.words import due_text
from tienlen.features.review.door import amount_text
from tienlen.storage.drills import Drill
from tienlen.ui.kit.buttons import Button
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.ending import Ending, onward
from tienlen.ui.table.guide import Guide, guide_fits
from tienlen.ui.table.messages import Message
from tienlen.ui.table.table import Table
from tienlen.ui.words.plays import play_phrase
from tienlen.ui.words.rules import set_title


class Round(NamedTuple):
    """Some positions, taken one after another."""

    drills: Sequence[Drill]
    at: int = 0
    right: int = 0  # of those before


class DrillActivity(Activity):
    session: DrillSession

    def __init__(self, services: Services, session: DrillSession, round: Round) -> None:
        super().__init__(services, session)
        self._round = round

    def update(self, seconds: float) -> None:
        if self.session.try_to_mark(date.today()):
            if marking := self.session.marking:
                self.table.commands.pin_advice(marking.advice)
                self.services.play_sound("win" if marking.is_right else "refuse")
            else:
                self.table.commands.refuse(lambda: _("The coach could not answer: try again"))
            self.services.display.redraw()

    def title(self) -> str:
        at, total = self._round.at + 1, len(self._round.drills)
        count = (
            _("Position {count} of {total}").format(count=at, total=total)
            if total > 1
            else _("Your mistakes")
        )
        if guide_fits(self.session.deal.rules.players):
            return count + " · " + set_title(self.session.rule_set)
        words = self.guide()
        return words.title + " · " + (words.note if self.session.marking else count)

    def guide(self) -> Guide:
        marking = self.session.marking
        if not marking:
            text = _("You went wrong here in a real deal. Any good move will do.")
            return Guide(_("Find a better move"), text, _("Moves shows what has been played."))
        note = due_text(marking.drill, date.today()) if marking.drill else _("Learned: it will not come back")
        title = _("That works") if marking.is_right else _("There is a better move")
        return Guide(title, _marking_text(marking), note, is_warning=not marking.is_right)

    def prompt(self, usual: Message) -> Message:
        if self.session.is_answered and not self.session.marking:
            return Message(_("The coach is thinking…"))
        return usual

    def tools(self) -> dict[str, Button]:
        if not self.session.is_answered:
            return {}
        label = _("Next") if self._following() else _("Done")
        idle = {
            "pass": _("Pass"),
            "play": _("Play"),
            "hint": _("Hint"),
            "undo": _("Undo"),
        }
        buttons = {id: Button(id, label, None) for id, label in idle.items()}
        return buttons | (
            {"play": onward(label, self._go_on)}
            if self.session.marking
            else {"coach": Button("coach", _("Coach"), None)}
        )

    @property
    def _right(self) -> int:
        return self._round.right + bool(self.session.marking and self.session.marking.is_right)

    def _following(self) -> Round | None:
        drills, at, _right = self._round
        return Round(drills, at + 1, self._right) if at + 1 < len(drills) else None

    def _go_on(self) -> None:
        if not self.table.commands.is_ready:  # as when Enter was pressed twice to answer
            return
        if following := self._following():
            self.leave()
            open_round(self.services, following)
        elif len(self._round.drills) > 1:
            self.session.is_done = True
        else:
            self.leave()

    def ending(self) -> Scene:
        text = _("You found a good move in {count} of the {total} positions.")
        total = len(self._round.drills)
        return Ending(self, _("Practice done"), text.format(count=self._right, total=total))


def _move_name(play: Play | None) -> str:
    return play_phrase(play) if play else _("a pass")


def _marking_text(marking: Marking) -> str:
    answer, original = marking.answer, marking.original
    if not marking.is_right:
        text = _("Your answer, {move}, costs you {amount}.")
        if answer.play == original.play:
            text += " " + _("You chose it in the real deal too.")
    elif answer.verdict is Verdict.BEST:
        text = _("Your answer, {move}, is as good as any.")
    else:
        text = _("Your answer, {move}, is a good move.")
    text = text.format(move=_move_name(answer.play), amount=amount_text(answer.loss))
    if answer.play != original.play:
        before = _("In the real deal, {move} cost you {amount}.")
        text += " " + before.format(move=_move_name(original.play), amount=amount_text(original.loss))
    return text


def open_round(services: Services, round: Round) -> None:
    drill = round.drills[round.at]
    if deal := position_of(drill):
        session = DrillSession(services.store, services.worker, drill, deal)
        services.nav.push(Table(services, DrillActivity(services, session, round)))
