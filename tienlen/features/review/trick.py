"""Lays out a whole trick: the play to beat, with the plays before it in smaller rows at its left."""

from collections.abc import Sequence

from pygame import FRect

from tienlen.ui.art.cards import CARD_ASPECT
from tienlen.ui.card_images import INDEX_STRIP
from tienlen.ui.table.pose import Pose

# The heights to try, as shares of the room: of the play to beat, and of the plays before it.
_SIZES = ((1, 0.76), (1, 0.62), (1, 0.48), (0.84, 0.42), (0.7, 0.36), (0.56, 0.28))
_ROW_PITCH = 0.52  # of a card's height: enough to show its rank and suit
_GAP = 12


def trick_poses(room: FRect, middle: float, sizes: Sequence[int]) -> list[list[Pose]]:
    """For plays of these sizes, oldest first. The last is centred on `middle` if there is room."""
    *earlier, count = sizes
    for large, small in _SIZES:
        height = round(room.h * large)
        card_width = height * CARD_ASPECT
        step = card_width * (0.44 if count <= 6 else 0.37)
        width = card_width + step * (count - 1)
        plays = _in_rows(earlier, round(room.h * small), room.w - width - _GAP)
        cards = [pose.rect for play in plays for pose in play]
        block = cards[0].unionall(cards) if cards else FRect()
        before = block.w + _GAP * bool(cards)
        if block.h <= room.h and before + width <= room.w + 0.01:
            break
    left = min(max(middle - width / 2, room.left + before), room.right - width)
    across, down = left - _GAP - block.right, room.centery - block.centery
    top = [Pose(left + card_width / 2 + at * step, room.centery, height) for at in range(count)]
    return [*([pose.moved(across, down) for pose in play] for play in plays), top]


def _in_rows(sizes: Sequence[int], height: float, width: float) -> list[list[Pose]]:
    """From (0, 0), wrapped like words. A play's last card shows more of itself, to part it from the next."""
    step, card_width = height * INDEX_STRIP, height * CARD_ASPECT
    plays, x, y = [], 0.0, 0.0
    for count in sizes:
        if x and x + step * (count - 1) + card_width > width:
            x, y = 0, y + height * _ROW_PITCH
        plays.append([Pose(x + at * step, y, height) for at in range(count)])
        x += step * count + card_width * (0.34 if max(sizes) > 1 else 0.08)
    return plays
