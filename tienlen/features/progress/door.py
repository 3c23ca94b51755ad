"""What the rest of the game may import from this feature."""

from tienlen.features.progress.screen import ProgressPage

__all__ = ["ProgressPage"]
