"""The player's preferences, and the table that they last set up."""

import unicodedata
from dataclasses import dataclass, field
from typing import Annotated, Literal

from tienlen.bots.opponents import FIRST_OPPONENTS, Opponent, as_characters
from tienlen.engine.match import Length
from tienlen.engine.rules import Rules
from tienlen.storage.limits import UnknownKeys, within

Speed = Literal["slow", "normal", "fast", "instant"]
SortOrder = Literal["rank", "suit", "combinations"]
Felt = Literal["jade", "indigo", "plum", "slate", "mat", "river", "pine", "brocade"]
CardBack = Literal["lacquer", "indigo", "jade", "tile", "lantern", "lotus", "apricot"]
Face = Literal["p1", "p2", "p3", "p4", "p5", "p6", "p7", "p8"]
NAME_LENGTH = 40
MINIMUM_SIZE = (896, 504)  # of the window, in points


def clean_name(text: str) -> str:
    """One line of text, composed so that a letter and its accents draw as one."""
    shown = "".join(c for c in " ".join(text.split()) if unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", shown)[:NAME_LENGTH]


Name = Annotated[str, clean_name]


@dataclass(frozen=True)
class Settings:
    four_twos: bool = False  # for the built-in games; a rule set has its own
    language: str = ""  # empty follows the system
    name: Name = ""
    face: Face = "p1"
    telex: bool = False
    speed: Speed = "normal"
    reduced_motion: bool = False
    large_text: bool = False
    steady_hand: bool = False
    volume: Annotated[int, within(0, 100)] = 60
    four_colour: bool = False
    place: str = ""  # a stop's id; empty until the player chooses where their table stands
    felt: Felt = "jade"
    card_back: CardBack = "lacquer"
    clockwise: bool = True
    sort: SortOrder = "rank"
    auto_pass: bool = True
    complete_selection: bool = False
    tracker: bool = False
    table_talk: bool = True
    fullscreen: bool = False
    window_width: Annotated[int, within(MINIMUM_SIZE[0], 16384)] = 1280
    window_height: Annotated[int, within(MINIMUM_SIZE[1], 16384)] = 800
    window_maximised: bool = False
    unknown: UnknownKeys = field(default_factory=dict)


@dataclass(frozen=True)
class Setup:
    rules: Rules = field(default_factory=Rules)
    opponents: Annotated[tuple[Opponent, ...], as_characters] = FIRST_OPPONENTS
    length: Length | None = 6
    set_id: str = ""  # of the player's rule set, if one is in force
