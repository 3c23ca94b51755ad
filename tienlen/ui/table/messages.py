"""The table's one line, which says whatever the player most needs to be told."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import FRect

from tienlen.engine.play import Play, Step
from tienlen.engine.refusal import Refusal
from tienlen.player import PLAYER
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.language import _
from tienlen.ui.table.commands import Commands
from tienlen.ui.table.gestures import Gestures
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.pose import spread
from tienlen.ui.table.turn import Turn
from tienlen.ui.words.coach import advice_text
from tienlen.ui.words.payments import payment_text
from tienlen.ui.words.plays import card_text, play_phrase, refusal_text
from tienlen.ui.words.table import Names, points_text

Tone = Literal["waiting", "prompt", "reply", "go", "payment", "advice"]  # the last has a card of its own
_COLOURS: dict[Tone, tuple[theme.Colour, theme.Colour]] = {
    "waiting": (theme.SOFT, theme.BAR),
    "prompt": (theme.GOLD_LIT, theme.PLATE),
    "reply": (theme.INK, theme.TEXT),
    "payment": (theme.TEXT, theme.PLATE),
    "go": (theme.INK, theme.GOLD),
}


class Message(NamedTuple):
    text: str
    tone: Tone = "reply"
    note: str = ""  # in smaller letters, under a teacher's line


def current_message(commands: Commands, gestures: Gestures, names: Names) -> Message:
    turn = commands.turn
    if gestures.mode == "carry":
        return _while_carrying(commands, gestures.is_over_table)
    if commands.reply:
        return Message(commands.reply())
    if commands.unanswered:
        text = _("You could not beat {play}, so you passed").format(play=play_phrase(commands.unanswered))
        return Message(text)
    if commands.director.moment == "payment" and (result := commands.director.result):
        return Message(payment_text(commands.director.beat.payments[0], result, names), "payment")
    if not commands.awaits_player:
        return Message(_waiting_for(commands, names), "waiting")
    if turn.coach:
        return Message(_("The coach is thinking…"))
    if turn.advice:
        return Message(advice_text(turn.advice, names), "advice")
    if turn.hints_a_pass:
        return Message(_("Pass here, and keep your cards"))
    if objection := turn.objection:
        return Message(refusal_text(objection))
    if turn.advice_on_show:
        return Message(advice_text(turn.advice_on_show, names), "advice")
    return Message(_with_stake(_prompt(commands), commands, names), "prompt")


def _while_carrying(commands: Commands, is_over_table: bool) -> Message:
    selected = commands.turn.selected
    if not commands.is_ready:
        return Message(_("Wait for your turn"))
    if isinstance(selected, Refusal):
        return Message(refusal_text(selected))
    if is_over_table and isinstance(selected, Play) and commands.would_play:
        return Message(_("Let go to play {play}").format(play=play_phrase(selected)), "go")
    if is_over_table and (correction := commands.session.correction_for(commands.hand.selection)):
        return Message(_(correction))
    return Message(_("Drag to the middle to play"), "prompt")


def _waiting_for(commands: Commands, names: Names) -> str:
    seat = commands.director.board.turn
    if commands.session.is_over or not seat:
        return ""
    whose = _("{name}'s turn").format(name=names[seat])
    return _with_stake(
        _("You are out of this deal") + " · " + whose if commands.is_watching else whose, commands, names
    )


def _with_stake(text: str, commands: Commands, names: Names) -> str:
    pile = commands.director.board.pile
    return " · ".join(filter(None, (text, stake_text(pile, names) if pile else "")))


def _prompt(commands: Commands) -> str:
    turn = commands.turn
    if turn.view.is_secret_turn and turn.view.table:
        return _("You passed, but your bomb may still chop {play}").format(play=play_phrase(turn.view.table))
    return _("Your turn") + " · " + _task(turn, commands.passes_itself)


def problem_text(goal: str, turn: Turn) -> str:
    """The line for a position to solve, where not every lead will do."""
    return goal + " · " + (_task(turn, passes_itself=False) if turn.view.table else _("Your lead"))


def _task(turn: Turn, passes_itself: bool) -> str:
    view = turn.view
    if view.must_include and not view.table:
        return _("Open with the {card}").format(card=card_text(view.must_include))
    if not turn.legal_plays:
        return _("Nothing to play") if passes_itself else _("Nothing to play, so pass")
    if view.table:
        return _("Beat {play}, or pass").format(play=play_phrase(view.table))
    return _("Lead anything you like")


def draw_message(canvas: Canvas, layout: Layout, message: Message) -> None:
    """Words that are too long for one line grow upwards."""
    style, (ink, fill) = styles.LABEL, _COLOURS[message.tone]
    lines, pitch = (
        canvas.lines(message.text, layout.line.w - 2 * gaps.LARGE, style),
        canvas.line_height(style),
    )
    if not lines:
        return
    width = max(canvas.measure(line, style) for line in lines) + 2 * gaps.WIDE
    plate = FRect(0, 0, width, layout.line.h + (len(lines) - 1) * pitch)
    plate.midbottom = layout.line.midbottom
    canvas.box(plate, fill, layout.line.h / 2)
    for line, down in zip(lines, spread(len(lines)), strict=True):
        canvas.text(line, (plate.centerx, plate.centery + down * pitch), style, ink, align="centre")


def stake_text(pile: Sequence[Step], names: Names) -> str:
    """What hangs on the chop that tops this pile. It is not paid yet, since another chop may follow."""
    stake = pile[-1].stake
    if not stake:
        return ""
    chopped = pile[-2].seat
    template = _("You stand to pay {points}") if chopped == PLAYER else _("{name} stands to pay {points}")
    return template.format(name=names[chopped], points=points_text(stake))
