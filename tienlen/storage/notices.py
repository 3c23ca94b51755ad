"""What the player has to be told about the save, as data for the UI to put into words."""

from enum import Enum, auto
from typing import NamedTuple


class SaveProblem(Enum):
    RESTORED = auto()  # the file was damaged, and the backup stands in
    STARTED_AFRESH = auto()  # the file was damaged, and there was no backup
    MISSING = auto()  # the file had gone, and the backup stands in
    PART_RESTORED = auto()
    PART_LOST = auto()
    UNKNOWN_RULE = auto()
    NEWER_VERSION = auto()
    BUSY = auto()
    CONFLICT = auto()  # the file was busy, and has deals that were not played here
    CANNOT_WRITE = auto()
    CANNOT_RESUME = auto()
    CANNOT_REVIEW = auto()
    OVERTAKEN = auto()  # another open copy has gone on with this match, or ended it


class Notice(NamedTuple):
    problem: SaveProblem
    file: str = ""
    rule: str = ""
