"""What the rest of the game may import from this feature."""

from tienlen.features.lessons.activity import open_lesson
from tienlen.features.lessons.course import LESSONS
from tienlen.features.lessons.lesson import Lesson
from tienlen.features.lessons.screen import LessonList

__all__ = ["LESSONS", "Lesson", "LessonList", "open_lesson"]
