"""What one way of playing decides for itself."""

from abc import ABC, abstractmethod

from tienlen.engine.match import Match
from tienlen.storage.records import Placing, SavedMatch
from tienlen.storage.save import Save
from tienlen.storage.settings import Settings


class Mode(ABC):
    """The methods that take a save are pure, because the store runs them again on what is on disk."""

    allows_help = True  # Undo and Coach
    waits_for_player = False  # a deal that is left after going out is still there to be watched
    resumes = False  # otherwise to leave a deal is to give it up

    def before_deal(self, match: Match, settings: Settings) -> Match:
        """The match that the next deal is dealt from."""
        return match.with_four_twos(settings.four_twos)

    def counting(self, save: Save, placing: Placing) -> Save:
        return save.counting(placing)

    @abstractmethod
    def saving(self, save: Save, before: SavedMatch, after: SavedMatch) -> Save:
        """The save once the match has gone from one state to the other."""

    @abstractmethod
    def is_overtaken(self, save: Save, record: SavedMatch) -> bool:
        """Whether another open copy has gone further with this match, or has ended or replaced it."""


class SavedMode(Mode):
    """A mode with a field of its own in the save, so that it goes on after a quit."""

    resumes = True

    @abstractmethod
    def saved(self, save: Save) -> SavedMatch | None: ...

    @abstractmethod
    def holding(self, save: Save, record: SavedMatch | None) -> Save: ...

    def saving(self, save: Save, before: SavedMatch, after: SavedMatch) -> Save:
        if self.is_overtaken(save, before):
            return save
        return self.holding(save, None if after.match.is_over else after)

    def is_overtaken(self, save: Save, record: SavedMatch) -> bool:
        held = self.saved(save)
        return (
            held is None
            or (held.deal_id, held.match.totals) != (record.deal_id, record.match.totals)
            or held.is_counted > record.is_counted
        )
