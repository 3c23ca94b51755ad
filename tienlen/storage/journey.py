"""How far the player has come on the journey."""

from dataclasses import dataclass

from tienlen.storage.records import SavedMatch


@dataclass(frozen=True)
class JourneyRecord:
    game: SavedMatch | None = None
