"""Makes the changes in a deal into a sequence of boards, each held long enough to follow."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from tienlen.engine.deal import Deal
from tienlen.player import PLAYER
from tienlen.ui import timing
from tienlen.ui.sound import Effect
from tienlen.ui.table.board import Board
from tienlen.ui.table.reactions import Seen

Moment = Literal["dealing", "auto_pass", "chop", "last_card", "win", "instant_win"]


class Beat(NamedTuple):
    board: Board
    hold: float = 0
    sound: Effect | None = None
    moment: Moment | None = None
    at_least: float = 0  # real seconds, whatever the speed
    seen: Seen | None = None  # if it shows something new to the whole table
    is_jump: bool = False  # it does not follow from the beat before


class Director:
    def __init__(self, deal: Deal, face_up: bool, on_beat: Callable[[Beat], None]) -> None:
        self._face_up, self._on_beat = face_up, on_beat
        self._deal = deal
        self._queue: deque[Beat] = deque()
        self._wait = self._real_wait = 0.0
        self.beat = Beat(Board.at_rest(deal, face_up))

    @property
    def board(self) -> Board:
        return self.beat.board

    @property
    def is_current(self) -> bool:
        """The board shows the deal as it is."""
        return not self._queue

    @property
    def is_resting(self) -> bool:
        return not self._queue and self._wait <= 0 and self._real_wait <= 0

    @property
    def moment(self) -> Moment | None:
        return None if self.is_resting else self.beat.moment

    @property
    def progress(self) -> float:
        """How far through its hold this beat is, from 0 to 1."""
        return 1 - max(0, self._wait) / self.beat.hold if self.beat.hold else 1

    @property
    def elapsed(self) -> float:
        """How long this beat has been on show, in seconds at normal speed."""
        return self.progress * self.beat.hold

    def begin(self, deal: Deal) -> None:
        """Deal the cards out, or take up a deal that is under way."""
        self._deal, board = deal, Board.at_rest(deal, self._face_up)
        self._queue.clear()
        if deal.moves:
            self._show(Beat(board, timing.AFTER_PLAY))
            return
        dealt = replace(board, hand=deal.hand(PLAYER), places=(), instant_win=None, is_over=False)
        self._show(Beat(dealt, timing.AFTER_DEALING, "deal", "dealing", seen=Seen(dealt.counts)))
        if won := board.instant_win:
            sound: Effect = "win" if won.seat == PLAYER else "chop"
            seen = Seen.of(deal.view(PLAYER))
            self._queue.append(Beat(board, timing.INSTANT_WIN, sound, "instant_win", seen=seen))

    def jump_to(self, deal: Deal) -> None:
        self._deal = deal
        self._queue.clear()
        self._show(Beat(Board.at_rest(deal, self._face_up), sound="clear", is_jump=True))

    def follow(self, deal: Deal, is_auto_pass: bool = False) -> None:
        """Show the moves since the last call."""
        shown, self._deal = self._deal, deal
        beats = []
        for cards in deal.moves[len(shown.moves) :]:
            before, shown = shown, shown.play(cards)
            is_public = bool(cards) or not before.is_secret_turn
            if is_public or before.turn == PLAYER:
                seen = Seen.of(shown.view(PLAYER)) if is_public else None
                beats.append(self._beat_for(before, shown, bool(cards))._replace(seen=seen))
        if not beats:
            return
        if is_auto_pass:
            beats[0] = beats[0]._replace(
                hold=timing.AFTER_AUTO_PASS, moment="auto_pass", at_least=timing.AUTO_PASS_AT_LEAST
            )
        # The last board comes from the settled deal, so that a secret pass changes nothing on screen.
        last, resting = beats.pop(), Board.at_rest(deal, self._face_up)
        lingering = Board.of(deal, self._face_up)
        if resting == lingering:
            beats.append(last._replace(board=resting))
        else:
            hold = max(last.hold, timing.BEFORE_CLEARING)
            beats.append(last._replace(board=replace(lingering, turn=None), hold=hold))
            beats.append(Beat(resting, timing.AFTER_CLEARING, "clear"))
        self._queue += beats
        self._show(self._queue.popleft())

    def _beat_for(self, before: Deal, after: Deal, is_play: bool) -> Beat:
        board = Board.of(after, self._face_up)
        if not is_play:
            return Beat(board, timing.AFTER_PASS, "pass")
        if not before.places and after.places[:1] == (PLAYER,):
            return Beat(board, timing.WIN, "win", "win")
        if board.pile[-1].chops:
            return Beat(board, timing.CHOP, "chop", "chop")
        if board.has_last_card(board.pile[-1].seat) and not self._face_up:  # open hands hold no suspense
            return Beat(board, timing.AFTER_PLAY, "last_card", "last_card")
        return Beat(board, timing.DEAL_END if after.is_over else timing.AFTER_PLAY, "play")

    def update(self, seconds: float, pace: float) -> None:
        self._real_wait -= seconds
        self._wait = self._wait - seconds / pace if pace else 0
        if self._real_wait > 0:
            return
        if not pace:
            self.skip()
        elif self._wait <= 0 and self._queue:
            # One beat a frame at most, so that a long frame cannot hide a move.
            self._show(self._queue.popleft())

    def skip(self) -> None:
        while self._queue:
            self._show(self._queue.popleft())
        self._wait = self._real_wait = 0

    def _show(self, beat: Beat) -> None:
        self.beat, self._wait, self._real_wait = beat, beat.hold, beat.at_least
        self._on_beat(beat)
