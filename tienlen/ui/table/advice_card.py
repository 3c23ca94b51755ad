"""The coach's advice, between the trick and the hand: the move, the reasons, the plan and the figures."""

from typing import NamedTuple

from pygame import FRect

from tienlen.coach.advice import Advice
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.fonts import Weight
from tienlen.ui.table.guide import Guide
from tienlen.ui.words.coach import MOST_REASONS, figures_text, move_text, plan_text, reason_text
from tienlen.ui.words.table import Names

_ACROSS, _DOWN = 18, 9  # padding
_SPACING = 1.32
_SPARED = 32  # points that a second reason must leave, or the trick would be at its very smallest
_NOTE, _RIGHT, _WRONG = (58, 70, 66), (12, 96, 60), (140, 12, 24)  # inks for an ivory card


class AdviceLine(NamedTuple):
    text: str
    size: float
    colour: theme.Colour
    weight: Weight


def advice_lines(
    canvas: Canvas, room: FRect, advice: Advice, names: Names, heading: Guide | None = None
) -> list[AdviceLine]:
    """The move, its first reason, and a second where there is room. A heading replaces the notes."""

    def wrapped(text: str, size: float, colour: theme.Colour, weight: Weight) -> list[AdviceLine]:
        return [
            AdviceLine(line, size, colour, weight)
            for line in canvas.lines(text, room.w - 2 * _ACROSS, size, weight)
        ]

    move = wrapped(move_text(advice.play), 17, theme.INK, "Bold")
    notes = [
        line
        for text in (plan_text(advice.plan), figures_text(advice))
        for line in wrapped(text[:1].upper() + text[1:], theme.SMALL, _NOTE, "Regular")
    ]
    for count in range(MOST_REASONS, 0, -1):
        why = " ".join(reason_text(reason, names) for reason in advice.reasons[:count])
        lines = [*move, *wrapped(why, 16, theme.INK, "Medium"), *notes]
        if card_height(canvas, lines) <= room.h - _SPARED:
            break
    if heading:
        title = wrapped(
            f"{heading.title} · {heading.note}", 17, _WRONG if heading.is_warning else _RIGHT, "Bold"
        )
        return [*title, *wrapped(heading.text, theme.SMALL, theme.INK, "Regular"), *lines[: -len(notes)]]
    return lines


def card_height(canvas: Canvas, lines: list[AdviceLine]) -> int:
    return round(sum(canvas.text_size(line.size) * _SPACING for line in lines)) + 2 * _DOWN


def draw_advice(canvas: Canvas, room: FRect, lines: list[AdviceLine]) -> FRect:
    """Draw the advice at the bottom of `room`, and return its rectangle."""
    width = max(canvas.measure(line.text, line.size, line.weight) for line in lines) + 2 * _ACROSS
    card = FRect(0, 0, width, card_height(canvas, lines))
    card.midbottom = room.midbottom
    canvas.box(card, theme.TEXT, 16)
    y = card.top + _DOWN
    for text, size, colour, weight in lines:
        pitch = canvas.text_size(size) * _SPACING
        canvas.text(text, (card.centerx, y + pitch / 2), size, colour, weight, "centre")
        y += pitch
    return card
