"""The trophies that the player has won. `play/feats.py` says what earns each."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto


class Trophy(StrEnum):
    """In the cabinet's order, roughly the easiest first. Saves use these names, so they never change."""

    FIRST_WIN = auto()
    CHOP = auto()
    CAUGHT_TWO = auto()
    NO_PASS = auto()
    LONG_RUN = auto()
    ESCAPE = auto()
    NO_TWOS = auto()
    FREEZE = auto()
    HAT_TRICK = auto()
    CHAMPION_BEATEN = auto()
    FULL_TABLE = auto()
    SPADE_THREE = auto()
    COMEBACK = auto()
    FOUR_PAIRS = auto()
    BOMB_FINISH = auto()
    INSTANT_WIN = auto()
    CLEAN_SWEEP = auto()
    OVER_CHOP = auto()
    FREEZE_ALL = auto()
    FINALIST = auto()


@dataclass(frozen=True)
class WonTrophy:
    id: Trophy
    day: date
    deal_id: str = ""  # empty for one that no single deal earned
