"""Tells a screen reader what happens at the table, in order. It has only the boards and the words on show."""

import pygame

from tienlen.engine.play import Play
from tienlen.player import PLAYER
from tienlen.ui.access.reader import ScreenReader
from tienlen.ui.language import _
from tienlen.ui.table.board import Board
from tienlen.ui.table.commands import Commands
from tienlen.ui.table.director import BIG_MOMENTS, Beat
from tienlen.ui.table.hand import Held
from tienlen.ui.table.messages import Message, stake_text
from tienlen.ui.table.plates import seat_text
from tienlen.ui.table.reactions import Seen
from tienlen.ui.words import narration
from tienlen.ui.words.coach import spoken_advice
from tienlen.ui.words.plays import cards_text, play_phrase
from tienlen.ui.words.table import Names, instant_win_text

_HAND_KEYS = pygame.K_F5, pygame.K_5, pygame.K_KP_5
_TRICK_KEYS = pygame.K_F6, pygame.K_6, pygame.K_KP_6
_SEAT_KEYS = pygame.K_F7, pygame.K_7, pygame.K_KP_7
_REPEAT_KEYS = pygame.K_F8, pygame.K_8, pygame.K_KP_8


class Narrator:
    """For one deal."""

    def __init__(self, reader: ScreenReader, commands: Commands) -> None:
        self._reader, self._commands = reader, commands
        self._board: Board | None = None  # of the beat before
        self._since_move: list[str] = []
        self._raised: set[Held] = set()
        self._latest: dict[str, object] = {}  # by topic

    def on_beat(self, beat: Beat, names: Names) -> None:
        before, self._board = self._board, beat.board
        if not self._reader.is_active:
            return
        is_own = beat.seen and beat.seen.history[-1:] and beat.seen.history[-1].seat == PLAYER
        if beat.is_jump or (is_own and beat.moment != "auto_pass"):
            self._since_move.clear()
        if before is None or beat.is_jump:
            self._reader.say(*self._arrival(beat, names))
        else:
            self._since_move += (told := _story(beat, before, names))
            self._reader.say(*told)

    def _arrival(self, beat: Beat, names: Names) -> list[str]:
        board = beat.board
        if board.is_over:
            return []
        told = [_("Taken back") if beat.is_jump else "", narration.hand_text(self._commands.hand.cards)]
        if board.open_hands or (beat.moment != "dealing" and not beat.is_jump):
            told += _seats(board, names)
        return [*told, narration.to_beat_text(board.pile, names)] if board.pile else told

    def follow(self, message: Message, talk: str, names: Names, has_enter: bool) -> None:
        """After each frame is drawn. `has_enter` is whether that key is free to play the raised cards."""
        commands, turn, say = self._commands, self._commands.turn, self._reader.say
        if self._is_new("talk", talk):
            say(talk)
        prompt = message.text if message.tone == "prompt" else ""
        is_prompted = bool(prompt) and not commands.passes_itself and self._is_new("prompt", (prompt, turn))
        say(*self._selection_news(is_prompted, has_enter))
        reply = message.text if message.tone == "reply" else ""
        if self._is_new("reply", (reply, reply and message.note, commands.reply)):
            say(reply, message.note if reply else "")
        if is_prompted:
            say(prompt, message.note, self._ready_text(has_enter) if commands.hand.raised else "")
            self._reader.say_once(narration.table_help_text())
        if self._is_new("advice", (turn.advice, turn.shows_more)) and turn.advice:
            say(spoken_advice(turn.advice, names, turn.shows_more, commands.session.standing))

    def _is_new(self, topic: str, value: object) -> bool:
        was, self._latest[topic] = self._latest.get(topic), value
        return value != was

    def _selection_news(self, is_prompted: bool, has_enter: bool) -> list[str]:
        hand, turn = self._commands.hand, self._commands.turn
        before, self._raised = self._raised & set(hand.held), set(hand.raised)
        if self._is_new("hint", (turn, turn.hints_given)) and turn.hint is not None:
            play, place = turn.hints[turn.hint], {"count": turn.hint + 1, "total": len(turn.hints)}
            text = _("Hint {count} of {total}").format(**place)
            return [f"{text}: {narration.play_in_full(play)}" if play else text]
        if turn.advice or before == hand.raised:
            return []
        changes = (_("Lowered: {cards}"), before - hand.raised), (_("Raised: {cards}"), hand.raised - before)
        told = [
            text.format(cards=cards_text(held.card for held in hand.held if held in changed))
            for text, changed in changes
            if changed
        ]
        return told if is_prompted else [*told, self._ready_text(has_enter)]

    def _ready_text(self, has_enter: bool) -> str:
        play = self._commands.turn.selected if self._commands.main_action == "play" else None
        if not has_enter or not isinstance(play, Play):
            return ""
        return _("Enter plays {play}").format(play=play_phrase(play))

    def key(self, key: int, message: Message, names: Names) -> bool:
        """Returns whether it was one of the keys that read the table out."""
        board, say = self._commands.director.board, self._reader.say
        if key in _HAND_KEYS:
            say(narration.hand_text(self._commands.hand.cards, self._commands.hand.selection))
        elif key in _TRICK_KEYS:
            say(
                narration.to_beat_text(board.pile, names), stake_text(board.pile, names) if board.pile else ""
            )
        elif key in _SEAT_KEYS:
            say(*_seats(board, names))
        elif key in _REPEAT_KEYS:
            say(*self._since_move, message.text, message.note)
        else:
            return False
        return True


def _seats(board: Board, names: Names) -> list[str]:
    """In the order of play, from the next to the player."""
    return [seat_text(board, seat, names[seat]) for seat in (*range(1, len(names)), PLAYER)]


def _story(beat: Beat, before: Board, names: Names) -> list[str]:
    board, seen = beat.board, beat.seen
    if board.scores:
        return []  # the result will tell the points
    if seen is None and beat.moment in BIG_MOMENTS:
        return _standings(board, before, names)
    if won := board.instant_win:
        return [instant_win_text(won.seat, won.kind, names), cards_text(won.cards)]
    if seen is None:
        return [_("You passed") if beat.sound == "pass" else _("New trick")]
    return [*_move(beat, seen, names), *_standings(board, before, names)]


def _move(beat: Beat, seen: Seen, names: Names) -> list[str]:
    step, board = seen.history[-1], beat.board
    if beat.moment == "auto_pass":  # its message says why
        return []
    told = [narration.step_with_top(step, names)]
    if step.chops:
        told.append(stake_text(board.pile, names))
    if step.play and board.has_last_card(step.seat):
        told.append(narration.last_card_text(step.seat, names))
    return told


def _standings(board: Board, before: Board, names: Names) -> list[str]:
    places = [(seat, place) for place, seat in enumerate(board.places) if seat not in before.places]
    return [
        *(narration.out_text(seat, place, names) for seat, place in places if not board.counts[seat]),
        *(narration.frozen_text(seat, names) for seat in board.frozen if seat not in before.frozen),
    ]
