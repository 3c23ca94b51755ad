"""The whole trick in the middle of Review's table."""

from itertools import combinations

import pytest

from tests.support.strategies import position
from tests.ui.table.test_look import SMALLEST, index_corner
from tienlen.engine.cards import format_cards
from tienlen.features.review.layout import ReviewLayout
from tienlen.features.review.pile import pile_targets
from tienlen.features.review.trick import trick_poses
from tienlen.ui.table.board import Board


def test_the_whole_trick_is_on_the_table():
    moves = ["3S", "4S", "5S", "6S", "7S"]
    board = Board.of(position("4S 6S KS", "3S 5S 7S 9H", leader=1, moves=moves))
    targets = pile_targets(ReviewLayout(SMALLEST, 1, 2), board)
    assert format_cards([target.card for target in targets]) == " ".join(moves)
    assert [target.highlight for target in targets] == ["dim"] * 4 + ["plain"]


@pytest.mark.parametrize(
    "sizes", [[17], [1] * 13, [1] * 30, [2] * 13, [3] * 8, [6] * 4, [12] * 2, [1, 6, 4, 8]]
)
def test_every_card_of_a_long_trick_can_be_read(sizes):
    layout = ReviewLayout(SMALLEST, 1, 4)
    poses = [pose for play in trick_poses(layout.trick, layout.pile[0], sizes) for pose in play]
    assert all(layout.trick.inflate(2, 2).contains(pose.rect) for pose in poses)
    assert not any(index_corner(under).colliderect(over.rect) for under, over in combinations(poses, 2))
