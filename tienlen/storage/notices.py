"""What the player has to be told about the save, as data for the UI to put into words."""

from enum import Enum, auto
from typing import NamedTuple


class SaveProblem(Enum):
    RESTORED = auto()  # the file was damaged, and the backup is in use
    STARTED_AFRESH = auto()  # the file was damaged, and there was no backup
    MISSING = auto()  # the file had gone, and the backup is in use
    PART_RESTORED = auto()
    PART_LOST = auto()
    UNKNOWN_RULE = auto()
    NEWER_VERSION = auto()
    OLDER_VERSION = auto()  # an older release has kept progress in a file of its own
    BUSY = auto()
    CONFLICT = auto()  # the save was changed both here and elsewhere
    MATCH_CHANGED = auto()  # the file was read again, and a match in progress is not as it was
    CANNOT_WRITE = auto()
    CANNOT_RESUME = auto()
    CANNOT_REVIEW = auto()


class Damage(Enum):
    """Why a file cannot be read as a save."""

    EMPTY = auto()
    TOO_LARGE = auto()
    NOT_UNICODE = auto()
    BROKEN = auto()  # it is not JSON
    SOMETHING_ELSE = auto()


class Notice(NamedTuple):
    problem: SaveProblem
    file: str = ""
    rule: str = ""
    damage: Damage | None = None
    line: int = 0  # where broken JSON goes wrong
