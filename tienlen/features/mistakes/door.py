"""What the rest of the game may import from this feature."""

from tienlen.features.mistakes.screen import Mistakes
from tienlen.features.mistakes.words import due_count_text

__all__ = ["Mistakes", "due_count_text"]
