"""What the rest of the game may import from this feature."""

from tienlen.features.daily.activity import daily_status, open_daily

__all__ = ["daily_status", "open_daily"]
