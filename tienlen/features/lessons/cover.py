"""What its tile on Home shows."""

from tienlen.features.lessons.course import LESSONS
from tienlen.storage.save import Save
from tienlen.ui.covers import Cover, Illustration
from tienlen.ui.language import _
from tienlen.ui.portraits import TEACHER

PLACE = "home"


def lessons_cover(save: Save) -> Cover:
    done = sum(lesson.id in save.lessons_done for lesson in LESSONS)
    line = _("{done} of {count} lessons done") if done else _("Short deals that teach the game")
    illustration = Illustration(PLACE, ((TEACHER, "pleased"), ("na", "joyful")))
    return Cover(illustration, line.format(done=done, count=len(LESSONS)))


def has_lessons_left(save: Save) -> bool:
    return any(lesson.id not in save.lessons_done for lesson in LESSONS)
