"""The characters: how each plays, and how strongly."""

from tienlen.bots.opponents import Opponent
from tienlen.ui.language import _
from tienlen.ui.words.table import level_names


def style_line(id: str) -> str:
    return {
        "na": _("Splits her pairs"),
        "minh": _("Rushes out his 2s"),
        "hoa": _("Overlooks a last card"),
        "bay": _("Never counts the cards"),
        "khoa": _("Hates to pass"),
        "tu": _("Sits on her 2s"),
        "lan": _("Loves a long run"),
        "tuan": _("Leads his pairs"),
        "mai": _("Waits, then strikes"),
        "dung": _("Leads singles first"),
        "linh": _("Works out the ending"),
        "tam": _("Thinks tricks ahead"),
    }[id]


def strength_text(opponent: Opponent) -> str:
    """A character's rating, or the level that they play at instead."""
    return str(opponent.rating) if opponent.in_character else level_names()[opponent.level]
