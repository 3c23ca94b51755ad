"""A speech bubble beside the speaker's head."""

import math
from functools import lru_cache

from pygame import FRect, Surface

from tienlen.ui.art import palette, svg
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point, centred
from tienlen.ui.table.layout import TOP_BAR, Chair, Layout
from tienlen.ui.table.pose import spread

_TAIL = 10
_WIDTH = 220


def _spots(chair: Chair, size: Point) -> list[tuple[FRect, Point, int]]:
    """Where a bubble could go, the best first: with the base of its tail, and how that is turned."""
    head, (width, height) = chair.head, size
    mouth = head.centery + head.h * 0.1
    above = centred(head.centerx, head.top - _TAIL - height / 2, *size)
    right = centred(head.right + _TAIL + width / 2, mouth, *size)
    left = centred(head.left - _TAIL - width / 2, mouth, *size)
    under = centred(head.centerx, head.bottom + _TAIL + height / 2, *size)
    high_right, high_left = (each.move_to(bottom=chair.face.top - gaps.WIDE) for each in (right, left))
    return [
        (right, right.midleft, 90),
        (left, left.midright, 270),
        (above, above.midbottom, 0),
        (high_right, high_right.midleft, 90),
        (high_left, high_left.midright, 270),
        (under, under.midtop, 180),
    ]


@lru_cache(maxsize=4)
def speech_spot(layout: Layout, seat: int, size: Point) -> tuple[FRect, Point, int]:
    """The spot that covers least. It may cover a neighbour's hair, but hardly ever a face, cards or words."""
    room = FRect(layout.content.x, TOP_BAR, layout.content.w, layout.rect.h)
    weighted = [
        *((chair.head, 6 if at == seat else 1) for at, chair in layout.chairs.items()),
        *((chair.face, 8) for chair in layout.chairs.values()),
        *((rect, 40) for rect in layout.in_use()),
    ]

    def cost(spot: tuple[FRect, Point, int]) -> float:
        bubble = spot[0].clamp(room)
        return round(sum(weight * math.prod(bubble.clip(rect).size) for rect, weight in weighted))

    bubble, tail, turn = min(_spots(layout.chairs[seat], size), key=cost)
    shown = bubble.clamp(room)
    return (
        shown,
        (tail[0], shown.centery) if turn in (90, 270) else (tail[0], tail[1] + shown.y - bubble.y),
        turn,
    )


def draw_speech(canvas: Canvas, layout: Layout, seat: int, text: str) -> FRect:
    """Returns the bubble."""
    style = styles.NOTICE
    lines, pitch = (
        canvas.lines(text, canvas.grown(_WIDTH) - 2 * gaps.LARGE, style),
        canvas.text_size(style) * 1.3,
    )
    size = (
        max(canvas.measure(line, style) for line in lines) + 2 * gaps.LARGE,
        len(lines) * pitch + gaps.LARGE,
    )
    bubble, tail, turn = speech_spot(layout, seat, size)
    draw_tail(canvas, tail, turn)
    canvas.box(bubble, theme.TEXT, gaps.CARD_CORNER)
    for line, down in zip(lines, spread(len(lines)), strict=True):
        canvas.text(line, (bubble.centerx, bubble.centery + down * pitch), style, theme.INK, align="centre")
    return bubble


def draw_tail(canvas: Canvas, base: Point, turn: int) -> None:
    """Unturned, it points down from the bubble's edge."""
    side = canvas.px(2 * (_TAIL + 1))

    def draw() -> Surface:
        wedge = f'<path d="M-9 -1L0 {_TAIL}L9 -1Z" {svg.filled(palette.IVORY)}/>'
        return svg.render(svg.placed(wedge, side / 2, side / 2, canvas.scale, turn), (side, side))

    canvas.image(canvas.cached(("tail", turn), draw), base)
