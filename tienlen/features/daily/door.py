"""What the rest of the game may import from this feature."""

from tienlen.features.daily.activity import open_daily

__all__ = ["open_daily"]
