"""The coach's advice, between the trick and the hand: the move, the reasons, the plan and the figures."""

from typing import NamedTuple

from pygame import FRect

from tienlen.coach.advice import Advice
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.fonts import Weight
from tienlen.ui.words.coach import MOST_REASONS, figures_text, move_text, plan_text, reason_text
from tienlen.ui.words.table import Names

_ACROSS, _DOWN = 18, 9  # padding
_SPACING = 1.32
_SPARED = 32  # points that a second reason must leave, or the trick would be at its very smallest
_NOTE = (58, 70, 66)


class Line(NamedTuple):
    text: str
    size: float
    colour: theme.Colour
    weight: Weight


def advice_lines(canvas: Canvas, room: FRect, advice: Advice, names: Names) -> list[Line]:
    """The first reason is always given in full, and a second where there is room for it."""

    def wrapped(text: str, size: float, colour: theme.Colour, weight: Weight) -> list[Line]:
        return [
            Line(line, size, colour, weight)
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
    return lines


def card_height(canvas: Canvas, lines: list[Line]) -> int:
    return round(sum(canvas.text_size(line.size) * _SPACING for line in lines)) + 2 * _DOWN


def draw_advice(canvas: Canvas, room: FRect, lines: list[Line]) -> FRect:
    """It stands on the room's foot. Returns the card."""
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
