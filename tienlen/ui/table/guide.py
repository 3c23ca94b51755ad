"""The card beside a lesson's or a puzzle's table, which says what to do."""

from typing import NamedTuple

from pygame import FRect

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.language import sentences

_PADDING = 18


class Guide(NamedTuple):
    title: str
    text: str
    note: str = ""  # in smaller letters, underneath
    is_warning: bool = False

    @property
    def in_words(self) -> str:
        return sentences(self.title, self.text, self.note)


def guide_fits(players: int) -> bool:
    """A larger table has seats where the guide would be."""
    return players <= 4


def draw_guide(canvas: Canvas, room: FRect, guide: Guide) -> None:
    x, width = room.x + _PADDING, room.w - 2 * _PADDING
    title_height = canvas.paragraph_height(guide.title, width, styles.STRONG) + 4
    note_height = canvas.paragraph_height(guide.note, width, styles.CAPTION) + gaps.SMALL * bool(guide.note)
    height = (
        title_height
        + canvas.paragraph_height(guide.text, width, styles.CAPTION)
        + note_height
        + 2 * gaps.MEDIUM
    )
    colour = theme.ROSE if guide.is_warning else theme.GOLD
    canvas.box(FRect(room.topleft, (room.w, height)), theme.PANEL, gaps.CARD_CORNER, colour)
    canvas.paragraph(guide.title, (x, room.y + gaps.MEDIUM), width, styles.STRONG, colour)
    end = canvas.paragraph(guide.text, (x, room.y + gaps.MEDIUM + title_height), width, styles.CAPTION)
    canvas.paragraph(guide.note, (x, end + gaps.SMALL), width, styles.CAPTION, theme.SOFT)
