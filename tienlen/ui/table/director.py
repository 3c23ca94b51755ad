"""Makes the changes in a deal into a sequence of boards, each held long enough to follow."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from tienlen.engine.deal import Deal
from tienlen.engine.match import Result
from tienlen.engine.payments import Payment, totals
from tienlen.player import PLAYER
from tienlen.ui import timing
from tienlen.ui.sound import Effect
from tienlen.ui.table.board import Board
from tienlen.ui.table.reactions import Seen

Moment = Literal[
    "dealing", "auto_pass", "last_card", "chop", "out", "frozen", "instant_win", "reveal", "payment"
]
BIG_MOMENTS: tuple[Moment, ...] = ("chop", "out", "frozen", "instant_win", "reveal", "payment")
_MANY_PAYMENTS = 5  # more than these go by faster


class Beat(NamedTuple):
    board: Board
    hold: float = 0
    sound: Effect | None = None
    moment: Moment | None = None
    at_least: float = 0  # real seconds, whatever the speed
    seen: Seen | None = None  # if it shows something new to the whole table
    is_jump: bool = False  # it does not follow from the beat before
    payments: tuple[Payment, ...] = ()  # those that are being made


class Director:
    def __init__(self, deal: Deal, face_up: bool, on_beat: Callable[[Beat], None]) -> None:
        self._face_up, self._on_beat = face_up, on_beat
        self._deal = deal
        self._queue: deque[Beat] = deque()
        self._wait = self._real_wait = 0.0
        self.result: Result | None = None  # of the last deal that was scored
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
            self._queue += self._scoring(deal)
            return
        dealt = replace(board, hand=deal.hand(PLAYER), places=(), instant_win=None, is_over=False)
        self._show(Beat(dealt, timing.AFTER_DEALING, "deal", "dealing", seen=Seen(dealt.counts)))
        if won := board.instant_win:
            sound: Effect = "win" if won.seat == PLAYER else "chop"
            seen = Seen.of(deal.view(PLAYER))
            self._queue.append(Beat(board, timing.INSTANT_WIN, sound, "instant_win", seen=seen))
            self._queue += self._scoring(deal)

    def jump_to(self, deal: Deal) -> None:
        self._deal = deal
        self._queue.clear()
        board = scoring[-1].board if (scoring := self._scoring(deal)) else Board.at_rest(deal, self._face_up)
        self._show(Beat(board, sound="clear", is_jump=True))

    def follow(self, deal: Deal, is_auto_pass: bool = False, at_once: bool = True) -> None:
        """Show the moves since the last call, at once or from the next frame."""
        shown, self._deal = self._deal, deal
        beats = []
        for cards in deal.moves[len(shown.moves) :]:
            before, shown = shown, shown.play(cards)
            is_public = bool(cards) or not before.is_secret_turn
            if is_public or before.turn == PLAYER:
                seen = Seen.of(shown.view(PLAYER)) if is_public else None
                first, *rest = self._beats_for(before, shown, bool(cards))
                beats += [first._replace(seen=seen), *rest]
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
        self._queue += beats + self._scoring(deal)
        if at_once:
            self._show(self._queue.popleft())

    def _beats_for(self, before: Deal, after: Deal, is_play: bool) -> list[Beat]:
        """One move may bring several moments: a chop, going out, and a freeze."""
        board = Board.of(after, self._face_up)
        if not is_play:
            return [Beat(board, timing.AFTER_PASS, "pass")]
        step, beats = board.pile[-1], []
        if step.chops:
            beats.append(Beat(board, timing.OVER_CHOP if step.over_chop else timing.CHOP, "chop", "chop"))
        if not board.counts[step.seat]:
            is_win = board.places[0] == step.seat == PLAYER
            beats.append(
                Beat(board, timing.WIN if is_win else timing.OUT, "win" if is_win else "play", "out")
            )
        if board.frozen and not before.view(PLAYER).frozen:
            beats = [each._replace(board=replace(board, frozen=())) for each in beats]
            beats.append(Beat(board, timing.FROZEN, "lose", "frozen"))
        if not beats and board.has_last_card(step.seat) and not self._face_up:  # open hands hold no suspense
            beats.append(Beat(board, timing.AFTER_PLAY, "last_card", "last_card"))
        # Only the last beat is given the settled turn, so the others must not show whose turn it is.
        beats[:-1] = [each._replace(board=replace(each.board, turn=None)) for each in beats[:-1]]
        return beats or [Beat(board, timing.DEAL_END if after.is_over else timing.AFTER_PLAY, "play")]

    def _scoring(self, deal: Deal) -> list[Beat]:
        """For a deal that is over: the hands are turned up, and then the payments are made one by one."""
        if not deal.is_over or self._face_up:
            return []
        self.result, players = Result.of(deal, 0), deal.rules.players
        board, payments = replace(Board.of(deal, face_up=True), scores=(0,) * players), self.result.payments
        awards = tuple(each for each in payments if each.payer is None)  # these come all at once
        rounds = [*[awards] * bool(awards), *((each,) for each in payments if each.payer is not None)]
        hold = timing.PAYMENT if len(rounds) <= _MANY_PAYMENTS else timing.QUICK_PAYMENT
        beats, paid = [Beat(board, timing.REVEAL, "clear", "reveal")], list[Payment]()
        for due in rounds:
            paid += due
            beats.append(
                Beat(replace(board, scores=totals(paid, players)), hold, "select", "payment", payments=due)
            )
        return beats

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
            beat = self._queue.popleft()
            self._show(
                beat._replace(sound=None) if beat.board.scores else beat
            )  # or they would all sound at once
        self._wait = self._real_wait = 0

    def _show(self, beat: Beat) -> None:
        self.beat, self._wait, self._real_wait = beat, beat.hold, beat.at_least
        self._on_beat(beat)
