"""What one way of playing decides for itself: its next deal, what counts, and where it is saved."""

from abc import ABC, abstractmethod

from tienlen.engine.match import Match
from tienlen.engine.standing import Standing
from tienlen.storage.records import Placing, SavedMatch
from tienlen.storage.save import Save


class Mode:
    """A method that takes a save returns the changed save, and does nothing else."""

    allows_help = True  # Undo and Coach
    waits_for_player = False  # a player who leaves after going out can come back to watch the end
    resumes = False  # if not, leaving a deal gives it up

    def before_deal(self, record: SavedMatch, save: Save) -> Match:
        """The match that the next deal is dealt from."""
        return record.match.with_four_twos(save.four_twos_under(record.rule_set))

    def standing(self, record: SavedMatch, save: Save) -> Standing | None:
        """How the match stands, with the player's goal. A single deal is played for its points."""
        return None if record.match.length == 1 else record.match.standing()

    def counting(self, save: Save, placing: Placing) -> Save:
        """The save with the player's place counted."""
        return save.counting(placing)

    def saving(self, save: Save, before: SavedMatch, after: SavedMatch) -> Save:
        """The save once the match has gone from one state to the other."""
        return save


class SavedMode(Mode, ABC):
    """A mode with a field of its own in the save, so that it goes on after a quit."""

    resumes = True

    @abstractmethod
    def saved(self, save: Save) -> SavedMatch | None:
        """The match in that field, if it can go on."""

    @abstractmethod
    def holding(self, save: Save, record: SavedMatch | None) -> Save:
        """The save with this match in that field."""

    def saving(self, save: Save, before: SavedMatch, after: SavedMatch) -> Save:
        return self.holding(save, None if after.match.is_over else after)
