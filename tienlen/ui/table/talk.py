"""The opponents' looks and words, and how long each stays. Play never waits for them."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tienlen.bots.opponents import Opponent
from tienlen.ui import timing
from tienlen.ui.portraits import Expression
from tienlen.ui.table.board import Board
from tienlen.ui.table.reactions import MANNERS, Event, Seen, events
from tienlen.ui.table.seats import SeatFace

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

    def faces(self, board: Board) -> list[SeatFace | None]:
        """By seat."""
        ids = self._ids.items()
        return [None, *(SeatFace(id, self.looks.get(seat) or _settled_look(board, seat)) for seat, id in ids)]


def _settled_look(board: Board, seat: int) -> Expression:
    if seat in board.frozen or (board.pile and board.places[len(board.counts) - 1 :] == (seat,)):
        return "glum"
    return "pleased" if board.places[:1] == (seat,) else "calm"
