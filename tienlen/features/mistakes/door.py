"""What the rest of the game may import from this feature."""

from tienlen.features.mistakes.habit import habit_to_work_on, practise_button, write_habit, write_trend
from tienlen.features.mistakes.screen import Mistakes

__all__ = ["Mistakes", "habit_to_work_on", "practise_button", "write_habit", "write_trend"]
