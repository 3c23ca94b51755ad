"""The cards in the middle of Review's table: the whole trick, or the hand that won at once."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Protocol

from pygame import FRect

from tienlen.engine.deal import Cards
from tienlen.engine.play import Step
from tienlen.features.review.trick import trick_poses
from tienlen.player import PLAYER
from tienlen.ui.card_images import Highlight
from tienlen.ui.kit.canvas import Point
from tienlen.ui.table.board import Board
from tienlen.ui.table.pose import Pose
from tienlen.ui.table.sprites import Target

_DRIFT = 0.45  # of the way to its winner, that a trick slides as it fades


class PileRoom(Hashable, Protocol):
    """As much of a layout as the pile needs."""

    trick: FRect
    pile: Point
    hand_y: float

    def at_seat(self, seat: int) -> Pose: ...


@lru_cache(maxsize=2)
def pile_targets(layout: PileRoom, board: Board) -> Sequence[Target]:
    """Where the cards of the pile go, from the bottom up."""
    if board.instant_win:
        return _winning_hand(layout, board)
    if not board.pile:
        return []
    plays, last = [_laid(step) for step in board.pile], board.pile[-1].seat
    winner = layout.at_seat(last) if last != PLAYER else Pose(layout.pile[0], layout.hand_y, 0)
    drift = (winner.x - layout.pile[0]) * _DRIFT, (winner.y - layout.pile[1]) * _DRIFT
    poses = trick_poses(layout.trick, layout.pile[0], [len(cards) for cards in plays])
    return [
        Target(
            ("pile", index, step, at),
            step.seat,
            card,
            pose,
            "plain" if index == len(plays) - 1 else "dim",
            layout.at_seat(step.seat),
            exit=pose.moved(*drift),
        )
        for index, step in enumerate(board.pile)
        for at, (card, pose) in enumerate(zip(plays[index], poses[index], strict=True))
    ]


def _winning_hand(layout: PileRoom, board: Board) -> list[Target]:
    won, targets = board.instant_win, []
    assert won
    reason, (poses,) = (
        Counter(won.cards),
        trick_poses(layout.trick, layout.pile[0], [len(board.winning_hand)]),
    )
    for at, (card, pose) in enumerate(zip(board.winning_hand, poses, strict=True)):
        highlight: Highlight = "glow" if reason[card] > 0 else "dim"
        reason[card] -= 1
        targets.append(Target(("won", at), won.seat, card, pose, highlight, layout.at_seat(won.seat)))
    return targets


def _laid(step: Step) -> Cards:
    return step.play.in_sequence if step.play else ()
