"""What the rest of the game may import from this feature."""

from tienlen.features.mistakes.screen import Mistakes

__all__ = ["Mistakes"]
