"""What the rest of the game may import from this feature."""

from tienlen.features.journey.route import unearned_keepsakes, unreached_places
from tienlen.features.journey.screen import Journey
from tienlen.features.journey.words import place_names

__all__ = ["Journey", "place_names", "unearned_keepsakes", "unreached_places"]
