"""The table's line when a teacher speaks it: larger, beside their face, and with a note under it."""

from collections.abc import Sequence

from pygame import FRect

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.language import _
from tienlen.ui.portraits import Expression, draw_portrait
from tienlen.ui.table.commands import Commands
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.messages import Message
from tienlen.ui.table.sprites import Target

Rows = list[tuple[str, styles.TextStyle]]
_FACE = 64
_SPACING = 1.25
_POINTER = (-10, -22), (0, -11), (10, -22)  # from the top edge of a card
_POINTER_STROKE, _INDEX_MIDDLE = 5, 0.2  # the second is a share of the height, left of the middle
_AROUND = _FACE + gaps.MEDIUM + gaps.WIDE  # the width that is not words


def teachers_rows(canvas: Canvas, layout: Layout, message: Message) -> Rows:
    """As few as fit. If those would cover a name, they are narrowed to pass between the outermost names."""
    parts, plates = ((message.text, styles.HEADING), (message.note, styles.NOTICE)), layout.plates[1:]

    def wrapped(width: float) -> Rows:
        return [(row, style) for text, style in parts for row in canvas.lines(text, width - _AROUND, style)]

    rows = wrapped(layout.content.w)
    between = max(plate.left for plate in plates) - min(plate.right for plate in plates)
    words = _room(canvas, layout, rows).inflate(0, -2 * gaps.SMALL)
    is_in_the_way = words.collidelist(plates) >= 0 and len(plates) > 2
    return wrapped(between) if is_in_the_way else rows


def _room(canvas: Canvas, layout: Layout, rows: Rows) -> FRect:
    width = max(canvas.measure(*row) for row in rows) + _AROUND
    height = sum(canvas.text_size(style) * _SPACING for _row, style in rows) + 2 * gaps.SMALL
    return FRect(0, 0, width, height).move_to(midbottom=layout.line.midbottom)


def draw_teachers_line(canvas: Canvas, layout: Layout, teacher: str, message: Message) -> None:
    """An instruction is on ivory, and a reply to the player on gold."""
    rows, is_reply = teachers_rows(canvas, layout, message), message.tone == "reply"
    whole = _room(canvas, layout, rows)
    plate = FRect(whole.x + _FACE / 2, whole.y, whole.w - _FACE / 2, whole.h)
    canvas.box(plate, theme.GOLD_LIT if is_reply else theme.TEXT, gaps.CARD_CORNER)
    look: Expression = "thinking" if is_reply else "pleased"
    draw_portrait(canvas, teacher, plate.midleft, _FACE, look, theme.GOLD)
    y = plate.y + gaps.SMALL
    for row, style in rows:
        pitch, ink = (
            canvas.text_size(style) * _SPACING,
            theme.INK if style is styles.HEADING else theme.ON_GOLD,
        )
        canvas.text(row, (whole.x + _FACE + gaps.MEDIUM, y + pitch / 2), style, ink)
        y += pitch


def draw_pointers(canvas: Canvas, commands: Commands, hand: Sequence[Target]) -> None:
    """An arrow over each card that the teacher points out, until the player raises it."""
    if commands.awaits_player and commands.director.moment != "dealing" and not commands.hand.plan:
        wanted = commands.session.pointed_out or ()
        for held, target in zip(commands.hand.held, hand, strict=True):
            if held.card in wanted and held not in commands.hand.raised:
                pose = target.pose
                x, y = pose.x - pose.height * _INDEX_MIDDLE + pose.angle, pose.y - pose.height / 2
                canvas.line(
                    [(x + across, y + down) for across, down in _POINTER], theme.GOLD, _POINTER_STROKE
                )


def instructing(usual: Message, instruction: Message, commands: Commands) -> Message:
    """The line for a turn that has an instruction. A reply keeps the way forward in its note."""
    if usual.tone != "reply":
        return instruction if usual.tone == "prompt" else usual
    if commands.turn.objection:
        return usual._replace(note=_("Choose a raised card again to lower it, or press Hint."))
    return usual._replace(note=instruction.text)
