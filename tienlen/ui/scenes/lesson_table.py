"""The table for a lesson."""

from functools import partial

from tienlen.learning.lesson import Lesson
from tienlen.learning.lessons import LESSONS
from tienlen.session.practice import LessonSession
from tienlen.ui.app import App
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.scenes.linked_table import LinkedTable
from tienlen.ui.scenes.practice_end import PracticeEnd
from tienlen.ui.table.guide import Guide


class LessonTable(LinkedTable):
    session: LessonSession

    def subtitle(self) -> str:
        count = LESSONS.index(self.session.lesson) + 1
        return _("Lesson {count} of {length}").format(count=count, length=len(LESSONS))

    def guide(self) -> Guide:
        lesson, task = self.session.lesson, self.session.task
        return Guide(_(lesson.title), _(task.prompt if task and self.awaits_player else lesson.summary))

    def outcome(self) -> Scene:
        lesson = self.session.lesson
        later = LESSONS[LESSONS.index(lesson) + 1 :]
        onward = (_("Next lesson"), partial(open_lesson, self.app, later[0])) if later else None
        return PracticeEnd(self.app, self, _("Lesson complete"), _(lesson.closing or lesson.summary), onward)


def open_lesson(app: App, lesson: Lesson) -> None:
    app.push(LessonTable(app, LessonSession(app.store, app.worker, lesson)))
