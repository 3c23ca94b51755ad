"""The table for one of the player's own mistakes, and a round of such practice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from tienlen.coach.grades import Grade
from tienlen.coach.habits import Habit
from tienlen.coach.verdicts import Verdict
from tienlen.engine.play import Play
from tienlen.engine.standing import Standing
from tienlen.features.mistakes.exercises import Exercise
from tienlen.features.mistakes.session import DrillSession, Marking, position_of
from tienlen.features.mistakes.words import due_text, habit_words
from tienlen.features.puzzles.door import Puzzle, open_puzzle_in
from tienlen.features.review.door import amount_text
from tienlen.ui.kit.buttons import Button, Link
from tienlen.ui.language import _, ngettext, sentences
from tienlen.ui.portraits import TEACHER
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.action_bar import COACH_KEYS
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.ending import Ending, onward
from tienlen.ui.table.messages import Message, problem_text
from tienlen.ui.table.moves import Moves
from tienlen.ui.table.table import Table
from tienlen.ui.words.coach import reason_text
from tienlen.ui.words.plays import play_phrase
from tienlen.ui.words.rules import set_title


@dataclass(frozen=True)
class Round:
    """Some positions, taken one after another. To a puzzle's table, it is a `Series`."""

    exercises: Sequence[Exercise]
    habit: Habit | None = None  # that they are all about
    at: int = 0
    right: int = 0  # of those before

    def title(self) -> str:
        if len(self.exercises) == 1:
            return _("Your mistakes")
        count = _("Position {count} of {total}").format(count=self.at + 1, total=len(self.exercises))
        return count + " · " + habit_words(self.habit)[0] if self.habit else count

    def after(self, is_right: bool) -> "Round":
        return replace(self, at=self.at + 1, right=self.right + is_right)

    @property
    def is_over(self) -> bool:
        return self.at == len(self.exercises)

    def onward(self, activity: Activity, is_clean: bool) -> Button:
        following = self.after(is_clean)

        def go_on() -> None:
            if following.is_over:
                activity.services.nav.pop()
                activity.services.nav.push(following.ending(activity))
            else:
                activity.leave()
                open_round(activity.services, following)

        return Button("next", _("Next"), go_on)

    def ending(self, activity: Activity) -> Scene:
        text = _("You found a good move in {count} of the {total} positions.")
        text = text.format(count=self.right, total=len(self.exercises))
        if not self.right:
            text = _("Those were hard. Now you have seen the better moves, so next time will be easier.")
        return Ending(
            activity, _("Practice done"), sentences(text, habit_words(self.habit)[1] if self.habit else "")
        )


class DrillActivity(Activity):
    session: DrillSession
    teacher = TEACHER

    def __init__(self, services: Services, session: DrillSession, round: Round) -> None:
        super().__init__(services, session)
        self._round = round
        self._shows_more = False

    def update(self, seconds: float) -> None:
        if self.session.try_to_mark(date.today()):
            if marking := self.session.marking:
                shown = marking.answer.play if marking.is_right else marking.advice.play
                self.table.commands.pin_cards(shown.cards if shown else ())
                self.services.play_sound("win" if marking.is_right else "refuse")
            else:
                self.table.commands.refuse(lambda: _("The coach could not answer: try again"))
            self.services.display.redraw()

    def title(self) -> str:
        return self._round.title() + " · " + set_title(self.session.rule_set)

    def prompt(self, usual: Message) -> Message:
        session, commands = self.session, self.table.commands
        if marking := session.marking:
            when = _("Learned: it will not come back") if marking.drill is None else ""
            return Message(sentences(_verdict_text(marking), when), "reply", self._explanation(marking))
        if session.is_answered:
            return Message(_("The coach is thinking…"))
        if usual.tone != "prompt":
            return usual
        text = problem_text(_("Find a better move"), commands.turn)
        made = session.view.check(session.drill.made)
        note = _("In the real deal, you chose {move}.").format(
            move=_move_name(made if isinstance(made, Play) else None)
        )
        return Message(text, "prompt", sentences(note, _deals_left_text(session.drill.deal.standing)))

    def total(self, seat: int) -> int | None:
        """The match's points at the time, since the answer is marked by them too."""
        standing = self.session.drill.deal.standing
        return standing.totals[seat] if standing and any(standing.totals) else None

    def _explanation(self, marking: Marking) -> str:
        """The coach's reason, unless it is about another move than the one on show. Or else the costs."""
        reason = marking.advice.reason
        if reason and _has_reason(marking) and not self._shows_more:
            return reason_text(reason, self.names)
        when = due_text(marking.drill, date.today()) if marking.drill else ""
        return sentences(*_cost_texts(marking), when)

    def links(self) -> list[Link]:
        return [
            Link(
                "played",
                _("Moves"),
                lambda: self.services.nav.push(Moves(self.services, self.session.view, self.names)),
                (),
            )
        ]

    def tools(self) -> dict[str, Button]:
        if not self.session.is_answered:
            return {}
        idle = {
            "pass": _("Pass"),
            "play": _("Play"),
            "hint": _("Hint"),
            "undo": _("Undo"),
            "coach": _("Coach"),
        }
        buttons = {id: Button(id, label, None) for id, label in idle.items()}
        if marking := self.session.marking:
            buttons["play"] = onward(_("Done") if self._following.is_over else _("Next"), self._go_on)
            if _has_reason(marking):
                label = _("Less") if self._shows_more else _("More")
                buttons["coach"] = Button("coach", label, self._turn_page, key=COACH_KEYS)
        return buttons

    def _turn_page(self) -> None:
        self._shows_more = not self._shows_more

    @property
    def _following(self) -> Round:
        return self._round.after(bool(self.session.marking and self.session.marking.is_right))

    def _go_on(self) -> None:
        if not self.table.commands.is_ready:  # as when Enter was pressed twice to answer
            return
        if not self._following.is_over:
            self.leave()
            open_round(self.services, self._following)
        elif len(self._round.exercises) > 1:
            self.session.is_done = True
        else:
            self.leave()

    def ending(self) -> Scene:
        return self._following.ending(self)


def _move_name(play: Play | None) -> str:
    return play_phrase(play) if play else _("a pass")


def _deals_left_text(standing: Standing | None) -> str:
    if not standing:
        return ""
    count = standing.deals_left
    text = ngettext(
        "The match had {count} more deal to go.", "The match had {count} more deals to go.", count
    )
    return text.format(count=count) if count else _("It was the last deal of the match.")


def _has_reason(marking: Marking) -> bool:
    return not marking.is_right or marking.answer.play == marking.advice.play


def _verdict_text(marking: Marking) -> str:
    if not marking.is_right:
        return _("There is a better move: {move}.").format(move=_move_name(marking.advice.play))
    is_best = marking.answer.verdict is Verdict.BEST
    text = _("That works: {move} is as good as any.") if is_best else _("That works: {move} is a good move.")
    return text.format(move=_move_name(marking.answer.play))


def _cost_texts(marking: Marking) -> Iterator[str]:
    answer, original = marking.answer, marking.original
    if not marking.is_right:
        yield _cost_text(_("Your answer, {move}, costs you {amount}."), answer)
    elif answer.play != original.play:
        yield _cost_text(_("In the real deal, {move} cost you {amount}."), original)


def _cost_text(text: str, grade: Grade) -> str:
    """A move can cost few points and still be a mistake, because of how the match stands."""
    is_points = grade.loss >= grade.cost / 2
    amount = amount_text(grade.loss) if is_points else _("some of your chance in the match")
    return text.format(move=_move_name(grade.play), amount=amount)


def open_round(services: Services, round: Round) -> None:
    exercise = round.exercises[round.at]
    if isinstance(exercise, Puzzle):
        open_puzzle_in(services, exercise, round)
    elif deal := position_of(exercise):
        session = DrillSession(services.store, services.worker, exercise, deal)
        services.nav.push(Table(services, DrillActivity(services, session, round)))
