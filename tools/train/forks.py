"""What the search finds at close decisions of self-play, kept so that the evaluator can learn it.

The near-best moves are played forward as Master plays them, but in the true world alone. That is an unbiased
guess at the hidden hands and costs nothing to draw, and many positions in one world each teach more than one
position in many. Only the gaps between a decision's moves are learnt, so the luck that they share cancels.
"""

from collections import defaultdict

import numpy as np

from tienlen.bots.evaluator import network
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import Batch
from tienlen.bots.evaluator.observation import Offset
from tienlen.bots.evaluator.position import Position
from tienlen.bots.evaluator.weights import input_size
from tienlen.bots.search.rollouts import Rollouts
from tienlen.engine.options import Suits

KEPT = 1 << 16
MOVES = 3  # at a fork
WINDOW = 0.05  # how far behind the favourite a move may be, as a share of the score span
DEPTH, FADE = 3, 0.65
TOGETHER = 256  # rollouts in step


class Forks:
    """A ring of recent forks. One is `ready` once its moves have been played forward."""

    def __init__(self, suits: Suits, seed: int) -> None:
        self.context = np.zeros((KEPT, input_size(suits, "context")), np.float32)
        self.candidates = np.zeros((KEPT, MOVES, input_size(suits, "candidate")), np.float32)
        self.is_tried = np.zeros((KEPT, MOVES), bool)
        self.shares = np.zeros((KEPT, MOVES), np.float32)  # each move's result, as a share of the span
        self.scoring, self.is_bounded = np.zeros(KEPT, np.int64), np.zeros(KEPT, bool)
        self.ready = np.zeros(KEPT, bool)
        self.written = 0
        self._span = np.ones(KEPT, np.float32)
        self._rng = np.random.default_rng(seed)
        self._waiting: dict[int, list[tuple[int, int, Position]]] = defaultdict(list)  # by seat

    def add(self, batch: Batch, points: Array, positions: list[Position]) -> None:
        """Fork each position that has a close second move."""
        shares = points / batch.span[batch.at]
        best = batch.best(shares)
        behind = shares[best][batch.at] - shares
        # Noise in the order gives a turn to moves that the evaluator underrates.
        order = np.where(behind > 0, behind + WINDOW / 3 * self._rng.gumbel(size=len(behind)), -np.inf)
        ends = [*batch.starts[1:].tolist(), len(shares)]
        for at, (position, start, end) in enumerate(zip(positions, batch.starts.tolist(), ends, strict=True)):
            close = [column for column in range(start, end) if order[column] < WINDOW]
            if len(close) > 1:
                self._fork(batch, at, sorted(close, key=order.__getitem__)[:MOVES], position)

    def _fork(self, batch: Batch, at: int, columns: list[int], position: Position) -> None:
        row = self.written % KEPT
        self.written += 1
        self.context[row] = batch.context[:, at]
        self.scoring[row] = batch.observed.fields[Offset.SCORING, at]
        self.is_bounded[row], self._span[row] = batch.is_bounded[at], batch.span[at]
        self.is_tried[row], self.ready[row] = np.arange(MOVES) < len(columns), False
        for slot, column in enumerate(columns):
            self.candidates[row, slot] = batch.candidates[:, column]
            branch = position.with_hands(position.state.hands)
            branch.apply(batch.actions[column])
            self._waiting[position.state.turn].append((row, slot, branch))

    def play_forward(self, weights: network.Weights) -> None:
        for seat, waiting in self._waiting.items():
            # A rare seat's forks must be done before the ring comes round to them.
            if len(waiting) >= TOGETHER or (waiting and (self.written - waiting[0][0]) % KEPT > KEPT // 2):
                rows, slots, branches = zip(*waiting, strict=True)
                points = Rollouts(seat, DEPTH, weights).blended(branches, FADE)[:, 0]
                self.shares[rows, slots] = points / self._span[list(rows)]
                self.ready[list(rows)] = True
                waiting.clear()
