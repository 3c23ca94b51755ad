"""A lesson at the table."""

from functools import partial

from tienlen.features.lessons.course import LESSONS
from tienlen.features.lessons.cover import PLACE
from tienlen.features.lessons.lesson import Lesson
from tienlen.features.lessons.session import LessonSession
from tienlen.features.match.door import open_new_match
from tienlen.storage.save import Save
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.controls import Action
from tienlen.ui.language import _
from tienlen.ui.portraits import TEACHER
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.ending import Ending, onward
from tienlen.ui.table.messages import Message
from tienlen.ui.table.table import Table
from tienlen.ui.table.teacher import instructing


class LessonActivity(Activity):
    session: LessonSession
    place, teacher = PLACE, TEACHER

    def __init__(self, services: Services, session: LessonSession, is_alone: bool) -> None:
        self._is_alone = is_alone
        super().__init__(services, session)

    def title(self) -> str:
        return _(self.session.lesson.title)

    def prompt(self, usual: Message) -> Message:
        task, commands = self.session.task, self.table.commands
        if not (task and commands.awaits_player):
            return usual
        return instructing(usual, Message(_(task.prompt), "prompt", _(task.note)), commands)

    def ending(self) -> Scene:
        lesson, buttons = self.session.lesson, []
        if not self._is_alone:
            label, open_next = way_on(self.services, lesson)
            buttons = [Button("done", _("Done"), self.leave), onward(label, partial(self._go_on, open_next))]
        return Ending(self, _("Lesson complete"), _(lesson.closing or lesson.summary), buttons)

    def _go_on(self, open_next: Action) -> None:
        self.leave()
        open_next()


def next_lesson(save: Save, after: Lesson | None = None) -> Lesson | None:
    """The first that is not done yet, counting on from `after`."""
    start = LESSONS.index(after) if after else 0
    return next((each for each in LESSONS[start:] if each.id not in save.lessons_done), None)


def way_on(services: Services, after: Lesson | None = None) -> tuple[str, Action]:
    """The gold button's label and action: the next lesson, or a match if there is none."""
    save = services.save
    if lesson := next_lesson(save, after):
        label = _("Next: {lesson}") if after or save.lessons_done else _("Start: {lesson}")
        return label.format(lesson=_(lesson.title)), partial(open_lesson, services, lesson)
    label = _("Play a match") if save.deals_played else _("Play your first match")
    return label, partial(open_new_match, services)


def open_lesson(services: Services, lesson: Lesson, alone: bool = False) -> None:
    """One taken `alone` leads back to where it was opened, and not on to the next."""
    session = LessonSession(services.store, services.worker, lesson)
    services.nav.push(Table(services, LessonActivity(services, session, alone)))
