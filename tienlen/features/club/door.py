"""What the rest of the game may import from this feature."""

from tienlen.features.club.cabinet import Cabinet
from tienlen.features.club.screen import open_club

__all__ = ["Cabinet", "open_club"]
