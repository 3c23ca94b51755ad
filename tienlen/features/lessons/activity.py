"""A lesson at the table."""

from functools import partial

from tienlen.features.lessons.course import LESSONS
from tienlen.features.lessons.lesson import Lesson
from tienlen.features.lessons.session import LessonSession
from tienlen.features.match.door import open_new_match
from tienlen.ui.kit.controls import Action
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.ending import Ending, onward
from tienlen.ui.table.guide import Guide
from tienlen.ui.table.table import Table
from tienlen.ui.words.rules import set_title


class LessonActivity(Activity):
    session: LessonSession

    def __init__(self, services: Services, session: LessonSession, is_alone: bool) -> None:
        self._is_alone = is_alone
        super().__init__(services, session)

    def title(self) -> str:
        count = LESSONS.index(self.session.lesson) + 1
        return _("Lesson {count} of {length}").format(count=count, length=len(LESSONS))

    def guide(self) -> Guide:
        lesson, task = self.session.lesson, self.session.task
        return Guide(
            _(lesson.title), _(task.prompt if task and self.table.commands.awaits_player else lesson.summary)
        )

    def ending(self) -> Scene:
        services, lesson = self.services, self.session.lesson
        text, later = _(lesson.closing or lesson.summary), LESSONS[LESSONS.index(lesson) + 1 :]
        if self._is_alone:
            return Ending(self, _("Lesson complete"), text)
        if later:
            return self._ending_with(text, _("Next lesson"), partial(open_lesson, services, later[0]))
        # The last lesson is on Northern suits, and the match may well not be.
        rules = services.save.current_rules
        text = _("That was the last lesson. Now for a real match: {rules}, {count} players.")
        text = text.format(rules=set_title(rules), count=rules.rules.players)
        return self._ending_with(text, *first_match(services))

    def _ending_with(self, text: str, label: str, open_next: Action) -> Ending:
        def go_on() -> None:
            self.leave()
            open_next()

        return Ending(self, _("Lesson complete"), text, [onward(label, go_on)])


def first_match(services: Services) -> tuple[str, Action]:
    label = _("Play a match") if services.save.deals_played else _("Play your first match")
    return label, partial(open_new_match, services)


def open_lesson(services: Services, lesson: Lesson, alone: bool = False) -> None:
    """One taken `alone` leads back to where it was opened, and not on through the course."""
    services.nav.push(
        Table(
            services, LessonActivity(services, LessonSession(services.store, services.worker, lesson), alone)
        )
    )
