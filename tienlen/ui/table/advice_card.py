"""The coach's advice, in the place of the table's line."""

from typing import NamedTuple

from pygame import FRect

from tienlen.coach.advice import Advice
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.language import sentences
from tienlen.ui.words.coach import figures_text, move_text, plan_text, reason_text
from tienlen.ui.words.table import Names

_ACROSS, _DOWN = 18, 9  # padding
_SPACING = 1.32
_NOTE = 58, 70, 66  # a softer ink for an ivory card


class AdviceLine(NamedTuple):
    text: str
    style: TextStyle
    colour: theme.Colour


def advice_lines(
    canvas: Canvas, room: FRect, advice: Advice, names: Names, shows_more: bool
) -> list[AdviceLine]:
    """The move and one reason. With `shows_more`, the next reason, the plan and the chances instead."""

    def wrapped(text: str, style: TextStyle, colour: theme.Colour) -> list[AdviceLine]:
        return [AdviceLine(line, style, colour) for line in canvas.lines(text, room.w - 2 * _ACROSS, style)]

    reasons = [reason_text(reason, names) for reason in advice.reasons]
    if shows_more:
        plan = plan_text(advice.plan)
        notes = sentences(plan[:1].upper() + plan[1:], figures_text(advice))
        return [
            *wrapped("".join(reasons[1:2]), styles.NOTICE, theme.INK),
            *wrapped(notes, styles.CAPTION, _NOTE),
        ]
    title = wrapped(move_text(advice.play), styles.STRONG, theme.INK)
    return [*title, *wrapped(reasons[0], styles.NOTICE, theme.INK)]


def card_height(canvas: Canvas, lines: list[AdviceLine]) -> int:
    return round(sum(canvas.text_size(line.style) * _SPACING for line in lines)) + 2 * _DOWN


def draw_advice(canvas: Canvas, room: FRect, lines: list[AdviceLine]) -> FRect:
    """Draw the advice at the bottom of `room`, and return its rectangle."""
    width = max(canvas.measure(line.text, line.style) for line in lines) + 2 * _ACROSS
    card = FRect(0, 0, width, card_height(canvas, lines))
    card.midbottom = room.midbottom
    canvas.box(card, theme.TEXT, gaps.CARD_CORNER)
    y = card.top + _DOWN
    for text, style, colour in lines:
        pitch = canvas.text_size(style) * _SPACING
        canvas.text(text, (card.centerx, y + pitch / 2), style, colour, "centre")
        y += pitch
    return card
