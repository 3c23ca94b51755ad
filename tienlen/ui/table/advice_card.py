"""The coach's words on a card beside the coach's face, in the place of the table's line."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import FRect

from tienlen.bots.characters import CHARACTERS
from tienlen.coach.advice import Advice
from tienlen.engine.standing import Standing
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.language import sentences
from tienlen.ui.portraits import TEACHER, draw_portrait
from tienlen.ui.words.coach import figures_text, move_text, plan_text, reason_text
from tienlen.ui.words.table import Names

_FACE, _DOWN = 64, 9
_AROUND = _FACE + gaps.MEDIUM + gaps.LARGE  # the width that is not words
_SPACING = 1.32
_NOTE, PRAISE, BLAME = (58, 70, 66), (12, 96, 60), (140, 12, 24)  # inks for an ivory card


class AdviceLine(NamedTuple):
    text: str
    style: TextStyle
    colour: theme.Colour


def coach_face(seated: Collection[str]) -> str:
    """Bà Tư looks over the player's shoulder. If she is playing, the strongest who is not takes her place."""
    return next(id for id in (TEACHER, *reversed(CHARACTERS)) if id not in seated)


def wrapped(
    canvas: Canvas, room: FRect, text: str, style: TextStyle = styles.NOTICE, ink: theme.Colour | None = None
) -> list[AdviceLine]:
    return [AdviceLine(line, style, ink or theme.INK) for line in canvas.lines(text, room.w - _AROUND, style)]


def advice_lines(
    canvas: Canvas,
    room: FRect,
    advice: Advice,
    names: Names,
    shows_more: bool,
    standing: Standing | None = None,
) -> list[AdviceLine]:
    """The move and one reason. With `shows_more`, the next reason, the plan and the chances instead."""
    reasons = [reason_text(reason, names) for reason in advice.reasons]
    if not shows_more:
        return wrapped(canvas, room, move_text(advice.play), styles.STRONG) + wrapped(
            canvas, room, reasons[0]
        )
    plan, figures = plan_text(advice.plan), figures_text(advice, standing)
    first, notes = (reasons[1], sentences(plan, figures)) if reasons[1:] else (plan, figures)
    return wrapped(canvas, room, first) + wrapped(canvas, room, notes, styles.CAPTION, _NOTE)


def card_height(canvas: Canvas, lines: list[AdviceLine]) -> int:
    return max(_FACE, round(_words_height(canvas, lines)) + 2 * _DOWN)


def _words_height(canvas: Canvas, lines: list[AdviceLine]) -> float:
    return sum(canvas.text_size(line.style) * _SPACING for line in lines)


def draw_advice(canvas: Canvas, room: FRect, lines: list[AdviceLine], face: str) -> FRect:
    """Draw the words at the bottom of `room`, and return the rectangle that they and the face take."""
    whole = FRect(
        0, 0, max(canvas.measure(*line[:2]) for line in lines) + _AROUND, card_height(canvas, lines)
    )
    whole.midbottom = room.midbottom
    card = FRect(whole.x + _FACE / 2, whole.y, whole.w - _FACE / 2, whole.h)
    canvas.box(card, theme.TEXT, gaps.CARD_CORNER)
    draw_portrait(canvas, face, card.midleft, _FACE, "pleased", theme.GOLD)
    y = card.centery - _words_height(canvas, lines) / 2
    for text, style, colour in lines:
        pitch = canvas.text_size(style) * _SPACING
        canvas.text(text, (whole.x + _FACE + gaps.MEDIUM, y + pitch / 2), style, colour)
        y += pitch
    return whole
