"""What the rest of the game may import from this feature."""

from tienlen.features.journey.route import unearned_keepsakes
from tienlen.features.journey.screen import Journey
from tienlen.features.journey.words import progress_text

__all__ = ["Journey", "progress_text", "unearned_keepsakes"]
