"""What the rest of the game may import from this feature."""

from tienlen.features.daily.activity import daily_cover, open_daily

__all__ = ["daily_cover", "open_daily"]
