"""What the rest of the game may import from this feature."""

from tienlen.features.mistakes.screen import Mistakes
from tienlen.features.mistakes.words import mistakes_cover

__all__ = ["Mistakes", "mistakes_cover"]
