"""The table as lines of text, which a screen reader goes through with Tab."""

from pygame import FRect

from tienlen.player import PLAYER
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.language import sentences
from tienlen.ui.table.commands import Commands
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.messages import Message
from tienlen.ui.table.plates import seat_text
from tienlen.ui.words.coach import spoken_advice
from tienlen.ui.words.narration import hand_text, to_beat_text
from tienlen.ui.words.table import Names


def describe_table(
    canvas: Canvas,
    layout: Layout,
    commands: Commands,
    message: Message,
    names: Names,
    own_points: str,
) -> None:
    """None of it is news, since the narrator has told it already."""
    board, hand, advice = commands.director.board, commands.hand, commands.turn.advice_on_show
    held = [pose.rect for pose in layout.hand(hand.group_sizes)] or [layout.plates[0]]
    lines: list[tuple[str, FRect]] = [
        (
            spoken_advice(advice, names, commands.turn.shows_more, commands.session.standing)
            if advice
            else sentences(message.text, message.note),
            layout.line,
        ),
        (to_beat_text(board.pile, names), layout.drop_zone),
        (hand_text(hand.cards, hand.selection), held[0].unionall(held)),
    ]
    lines.append((sentences(seat_text(board, PLAYER, names[PLAYER]), own_points), layout.plates[PLAYER]))
    for text, rect in lines:
        canvas.describe(text, rect, is_news=False)
