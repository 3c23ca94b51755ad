"""The player's hand in Review, and the tags on the cards that they and the coach chose."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from pygame import FRect

from tienlen.coach.plan import Plan
from tienlen.engine.deal import Cards
from tienlen.ui.art.cards import CARD_ASPECT
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point, centred
from tienlen.ui.language import _
from tienlen.ui.table.plan import plan_groups
from tienlen.ui.table.pose import Pose, spread

_FRAME = 5


def row_poses(count: int, room: FRect) -> list[Pose]:
    width = room.h * CARD_ASPECT
    step = min(width * 0.55, (room.w - width) / max(1, count - 1))
    return [Pose(room.centerx + at * step, room.centery, room.h) for at in spread(count)]


def spots_of(cards: Cards, hand: Cards, start: int = 0) -> list[int]:
    """Where these cards lie in the hand. Of twins, the first from `start` on is taken."""
    wanted, spots = Counter(cards), []
    for at in (*range(start, len(hand)), *range(start)):
        if wanted[hand[at]]:
            wanted[hand[at]] -= 1
            spots.append(at)
    return sorted(spots)


def advised_spot(plan: Plan) -> int:
    """Where the plan's first play begins, which is the coach's move."""
    before = takewhile(lambda group: group is not plan.groups[0], plan_groups(plan))
    return sum(len(group.play.cards) for group in before)


def _draw_tag(canvas: Canvas, text: str, centre: Point, fill: theme.Colour, room: FRect) -> None:
    size = canvas.measure(text, styles.TAG) + 18, canvas.text_size() + 8
    centre = max(room.left + size[0] / 2, min(room.right - size[0] / 2, centre[0])), centre[1]
    canvas.box(centred(*centre, *size), fill, size[1] / 2, theme.INK)
    with canvas.unread():
        canvas.text(text, centre, styles.TAG, theme.INK, align="centre")


def tag_played(canvas: Canvas, poses: Sequence[Pose], room: FRect) -> None:
    """Draw one tag above the played cards, with a line down to each."""
    if not poses:
        return
    top, xs = poses[0].rect.top, [pose.rect.left + pose.height * 0.14 for pose in poses]
    y = top - canvas.text_size() / 2 - 9
    canvas.box(FRect(xs[0], y - 1, xs[-1] - xs[0], gaps.HAIR), theme.TEXT)
    for x in xs:
        canvas.box(FRect(x - 1, y - 1, gaps.HAIR, top - y + 1), theme.TEXT)
    _draw_tag(canvas, _("Your move"), ((xs[0] + xs[-1]) / 2, y), theme.TEXT, room)


def tag_advised(canvas: Canvas, poses: Sequence[Pose], room: FRect, text: str) -> None:
    """Frame and tag the coach's cards, which lie side by side in the plan."""
    if not poses:
        return
    rect = poses[0].rect.unionall([pose.rect for pose in poses])
    # Gold alone is lost on ivory, so it lies on ink.
    canvas.box(
        rect.inflate(2 * _FRAME + gaps.TIGHT, 2 * _FRAME + gaps.TIGHT),
        theme.CLEAR,
        gaps.CARD_CORNER,
        theme.INK,
        _FRAME + gaps.TIGHT,
    )
    canvas.box(rect.inflate(2 * _FRAME, 2 * _FRAME), theme.CLEAR, gaps.CORNER, theme.GOLD, _FRAME)
    spot = rect.centerx, rect.bottom - canvas.text_size() / 2
    _draw_tag(canvas, text, spot, theme.GOLD, room)
