"""Lessons and puzzles."""

from collections.abc import Iterator

from tienlen.learning.lessons import LESSONS
from tienlen.ui.scenes.lesson_table import open_lesson
from tienlen.ui.selftest.driver import Driver


def _lessons(driver: Driver) -> Iterator[str]:
    """The longest words of the lessons on Southern and Northern rules."""
    for lesson in LESSONS[-2:]:
        open_lesson(driver.app, lesson)
        for number, _ in enumerate(lesson.tasks, 1):
            driver.settle()
            yield f"lesson-{lesson.id}-{number}"
            driver.play_cards(lesson.next_move(driver.table.session.deal))
        driver.settle()
        yield f"lesson-{lesson.id}-end"
        driver.app.scene.back()


PARTS = (_lessons,)
