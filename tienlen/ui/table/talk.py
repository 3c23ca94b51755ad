"""The opponents' looks and words, and how long each stays. Play never waits for them."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tienlen.bots.opponents import Opponent
from tienlen.player import PLAYER
from tienlen.ui import timing
from tienlen.ui.portraits import Expression
from tienlen.ui.table.board import Board
from tienlen.ui.table.people import SeatFace
from tienlen.ui.table.reactions import MANNERS, Event, Seen, events

QUIET_MOVES = 6  # after a line, unless something rare happens
_RARE = 0.9  # an event with this chance of words
_OVERLOOKED: dict[str, tuple[Event, ...]] = {"hoa": ("wary", "sees_last_card")}


class Speech(NamedTuple):
    seat: int
    character: str
    event: Event
    number: int  # which of the character's lines for it


class Talk:
    def __init__(
        self, opponents: Sequence[Opponent], lines_said: dict[tuple[str, str], int], seed: int
    ) -> None:
        """`lines_said` outlasts the table. `seed` must owe nothing to the cards."""
        self._ids = {seat: each.id for seat, each in enumerate(opponents, 1)}
        self._lines_said, self._rng = lines_said, Random(seed)
        self.looks: dict[int, Expression] = {}
        self.speech: Speech | None = None
        self._look_left: dict[int, float] = {}
        self._speech_left = 0.0
        self._quiet_moves, self._last_speaker = QUIET_MOVES, 0
        self._has_met = False

    def react(self, seen: Seen) -> None:
        """To each move that everybody saw, and to the cards being dealt."""
        found = {seat: event for seat, event in events(seen).items() if event != "hello" or not self._has_met}
        self._has_met = True
        self._quiet_moves += 1
        for seat, event in found.items():
            if event not in _OVERLOOKED.get(self._ids[seat], ()):
                self.looks[seat], self._look_left[seat] = MANNERS[event].expression, timing.LOOK
        chance = max((MANNERS[event].chance for event in found.values()), default=0)
        if (chance >= _RARE or self._quiet_moves > QUIET_MOVES) and self._rng.random() < chance:
            keenest = [seat for seat, event in found.items() if MANNERS[event].chance == chance]
            seat = self._rng.choice([seat for seat in keenest if seat != self._last_speaker] or keenest)
            self.say(seat, found[seat])

    def say(self, seat: int, event: Event) -> None:
        key = self._ids[seat], event
        number = self._lines_said[key] = self._lines_said.get(key, self._rng.randrange(12)) + 1
        self.speech, self._speech_left = Speech(seat, self._ids[seat], event, number), timing.SPEECH
        self._quiet_moves, self._last_speaker = 0, seat

    def update(self, seconds: float) -> bool:
        """Returns whether a look or a line has ended."""
        before = len(self.looks), self.speech
        self._speech_left -= seconds
        if self._speech_left <= 0:
            self.speech = None
        self._look_left = {seat: left - seconds for seat, left in self._look_left.items() if left > seconds}
        self.looks = {seat: self.looks[seat] for seat in self._look_left}
        return (len(self.looks), self.speech) != before

    def hush(self) -> None:
        self.looks, self._look_left, self.speech = {}, {}, None

    def faces(self, board: Board, own_face: str) -> list[SeatFace]:
        """By seat. A look that has no event behind it follows from the board, which everyone can see."""
        ids = {PLAYER: own_face} | self._ids
        return [SeatFace(id, self._look(board, seat), seat in board.frozen) for seat, id in ids.items()]

    def _look(self, board: Board, seat: int) -> Expression:
        look = self.looks.get(seat)
        if board.turn == seat != PLAYER and look in (None, "resigned"):
            return "thinking"
        return settled_look(board, seat) if board.scores or not look else look


def settled_look(board: Board, seat: int) -> Expression:
    if board.places[:1] == (seat,):
        return "joyful"
    is_last = bool(board.pile) and board.places[len(board.counts) - 1 :] == (seat,)
    if seat in board.frozen or is_last:
        return "glum"
    if board.scores and board.scores[seat] < 0:
        return "worried"
    return "pleased" if seat in board.places and not board.instant_win else "calm"
