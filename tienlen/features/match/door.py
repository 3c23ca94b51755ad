"""What the rest of the game may import from this feature."""

from tienlen.features.match.activity import ScoredDeals, open_numbered_deals, open_replay
from tienlen.features.match.new_match import NewMatch
from tienlen.features.match.start import open_new_match, open_saved_match

__all__ = [
    "NewMatch",
    "ScoredDeals",
    "open_new_match",
    "open_numbered_deals",
    "open_replay",
    "open_saved_match",
]
