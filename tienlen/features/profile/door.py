"""What the rest of the game may import from this feature."""

from tienlen.features.profile.screen import open_profile

__all__ = ["open_profile"]
