"""What the rest of the game may import from this feature."""

from tienlen.features.first_deal.activity import open_first_deal

__all__ = ["open_first_deal"]
