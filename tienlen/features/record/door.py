"""What the rest of the game may import from this feature."""

from tienlen.features.record.screen import Statistics

__all__ = ["Statistics"]
