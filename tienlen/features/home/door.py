"""What the rest of the game may import from this feature."""

from tienlen.features.home import doors
from tienlen.features.home.first_launch import suit_first_launch
from tienlen.features.home.screen import Home

__all__ = ["Home", "doors", "suit_first_launch"]
