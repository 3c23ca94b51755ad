"""A speech bubble, on felt that nothing else ever uses, or else on the speaker's own plate."""

from functools import lru_cache

from pygame import FRect, Surface

from tienlen.ui.art import svg
from tienlen.ui.art.palette import IVORY
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.seats import draw_count, portrait_rect

_PADDING = 10
_TAIL = 9


def _on_plate(plate: FRect) -> FRect:
    left = portrait_rect(plate).right + 4
    return FRect(left, plate.y, plate.right - left, plate.h)


@lru_cache(maxsize=8)
def speech_room(layout: Layout, seat: int) -> FRect:
    """Room for two lines: under the portrait, at its left, or at the worst on the plate."""
    plate = layout.plates[seat]
    face, size = portrait_rect(plate), (plate.w, plate.h + 4)
    under, beside = FRect((plate.x, face.bottom + _TAIL), size), FRect((0, 0), size)
    beside.midright = face.left - _TAIL, face.centery
    taken = layout.in_use()
    for other, rect in enumerate(layout.plates[1:], 1):
        taken += [rect, portrait_rect(rect), *(pose.rect for pose in layout.backs(other, 17))]
    free = (room for room in (under, beside) if layout.content.contains(room) and room.collidelist(taken) < 0)
    return next(free, _on_plate(plate))


def draw_speech(canvas: Canvas, layout: Layout, seat: int, text: str, count: int) -> FRect:
    """Returns the bubble."""
    room, plate = speech_room(layout, seat), layout.plates[seat]
    face, is_on_plate = portrait_rect(plate), room.colliderect(plate)
    style = styles.NOTICE
    lines, pitch = canvas.lines(text, room.w - 2 * _PADDING, style), canvas.text_size(style) * 1.3
    width = max(canvas.measure(line, style) for line in lines) + 2 * _PADDING + 8
    bubble = FRect(room.topleft, (min(room.w, max(face.w, width)), len(lines) * pitch + 14))
    if is_on_plate:
        bubble = room
        _draw_tail(canvas, (room.left, face.centery + 12), 90)
    elif room.top > plate.bottom:
        _draw_tail(canvas, (face.centerx, room.top), 180)
    else:
        bubble.midright = room.midright
        _draw_tail(canvas, room.midright, 270)
    canvas.box(bubble, theme.TEXT, gaps.CARD_CORNER)
    for at, line in enumerate(lines):
        y = bubble.centery + (at - (len(lines) - 1) / 2) * pitch
        canvas.text(line, (bubble.centerx, y), style, theme.INK, "centre", bubble.w - _PADDING)
    if is_on_plate:  # the count makes way, and stays in sight
        draw_count(canvas, (face.left + canvas.grown(12), face.top + canvas.grown(6)), count)
    return bubble


def _draw_tail(canvas: Canvas, base: Point, turn: int) -> None:
    """Unturned, it points down from the bubble's edge."""
    side = canvas.px(2 * _TAIL + 2)

    def draw() -> Surface:
        wedge = f'<path d="M-9 -1L0 {_TAIL}L9 -1Z" {svg.filled(IVORY)}/>'
        return svg.render(svg.placed(wedge, side / 2, side / 2, canvas.scale, turn), (side, side))

    canvas.image(canvas.cached(("tail", turn), draw), base)
