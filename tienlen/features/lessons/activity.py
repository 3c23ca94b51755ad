"""The table for a lesson."""

from functools import partial

from tienlen.features.lessons.course import LESSONS
from tienlen.features.lessons.lesson import Lesson
from tienlen.features.lessons.session import LessonSession
from tienlen.features.match.start import open_new_match
from tienlen.ui.app import App
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.table.guide import Guide
from tienlen.ui.table.linked_table import LinkedTable
from tienlen.ui.table.practice_end import Onward, PracticeEnd
from tienlen.ui.words.rules import rules_title


class LessonTable(LinkedTable):
    session: LessonSession

    def __init__(self, app: App, session: LessonSession, is_alone: bool) -> None:
        self._is_alone = is_alone
        super().__init__(app, session)

    def subtitle(self) -> str:
        count = LESSONS.index(self.session.lesson) + 1
        return _("Lesson {count} of {length}").format(count=count, length=len(LESSONS))

    def guide(self) -> Guide:
        lesson, task = self.session.lesson, self.session.task
        return Guide(_(lesson.title), _(task.prompt if task and self.awaits_player else lesson.summary))

    def outcome(self) -> Scene:
        app, lesson = self.app, self.session.lesson
        text, later = _(lesson.closing or lesson.summary), LESSONS[LESSONS.index(lesson) + 1 :]
        if self._is_alone:
            return PracticeEnd(app, self, _("Lesson complete"), text, None)
        if later:
            onward = _("Next lesson"), partial(open_lesson, app, later[0])
            return PracticeEnd(app, self, _("Lesson complete"), text, onward)
        # The last lesson is on Northern suits, and the match may well not be.
        rules = app.store.save.current_setup.rules
        text = _("That was the last lesson. Now for a real match: {rules}, {count} players.")
        text = text.format(rules=rules_title(rules), count=rules.players)
        return PracticeEnd(app, self, _("Lesson complete"), text, first_match(app))


def first_match(app: App) -> Onward:
    label = _("Play a match") if app.store.save.deals_played else _("Play your first match")
    return label, partial(open_new_match, app)


def open_lesson(app: App, lesson: Lesson, alone: bool = False) -> None:
    """One taken `alone` leads back to where it was opened, and not on through the course."""
    app.push(LessonTable(app, LessonSession(app.store, app.worker, lesson), alone))
