"""The coach's advice, between the trick and the hand: the move, the reasons, the plan and the figures."""

from typing import NamedTuple

from pygame import FRect

from tienlen.coach.advice import Advice
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.table.guide import Guide
from tienlen.ui.words.coach import MOST_REASONS, figures_text, move_text, plan_text, reason_text
from tienlen.ui.words.table import Names

_ACROSS, _DOWN = 18, 9  # padding
_SPACING = 1.32
_SPARED = 32  # points that a second reason must leave, or the trick would be at its very smallest
_NOTE, _RIGHT, _WRONG = (58, 70, 66), (12, 96, 60), (140, 12, 24)  # inks for an ivory card


class AdviceLine(NamedTuple):
    text: str
    style: TextStyle
    colour: theme.Colour


def advice_lines(
    canvas: Canvas, room: FRect, advice: Advice, names: Names, heading: Guide | None = None
) -> list[AdviceLine]:
    """The move, its first reason, and a second where there is room. A heading replaces the notes."""

    def wrapped(text: str, style: TextStyle, colour: theme.Colour) -> list[AdviceLine]:
        return [AdviceLine(line, style, colour) for line in canvas.lines(text, room.w - 2 * _ACROSS, style)]

    move = wrapped(move_text(advice.play), styles.STRONG, theme.INK)
    notes = [
        line
        for text in (plan_text(advice.plan), figures_text(advice))
        for line in wrapped(text[:1].upper() + text[1:], styles.CAPTION, _NOTE)
    ]
    for count in range(MOST_REASONS, 0, -1):
        why = " ".join(reason_text(reason, names) for reason in advice.reasons[:count])
        lines = [*move, *wrapped(why, styles.NOTICE, theme.INK), *notes]
        if card_height(canvas, lines) <= room.h - _SPARED:
            break
    if heading:
        title = wrapped(
            f"{heading.title} · {heading.note}", styles.STRONG, _WRONG if heading.is_warning else _RIGHT
        )
        return [*title, *wrapped(heading.text, styles.CAPTION, theme.INK), *lines[: -len(notes)]]
    return lines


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
