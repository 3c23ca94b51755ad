"""A hand laid out as the coach plans it: the plays to shed at the left, and the winners at the right."""

from itertools import accumulate

from pygame import FRect

from tienlen.coach.plan import Plan, PlannedPlay
from tienlen.engine.deal import Cards
from tienlen.ui.art.cards import CARD_ASPECT
from tienlen.ui.card_images import INDEX_STRIP
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.language import _
from tienlen.ui.table.pose import Pose

_STEP = INDEX_STRIP * 1.04  # within a play, as a share of a card's height
_BETWEEN_PLAYS, _BETWEEN_SIDES = 14, 40
_SMALL_CARD, _SINGLES_STEP = 88, 0.42  # rather than shrink any more, single cards overlap
_RULE = 9  # points under the cards, for the line that marks each play
_SIGN = 22


def plan_groups(plan: Plan) -> tuple[PlannedPlay, ...]:
    """From left to right."""
    return plan.to_shed + plan.winners


def plan_cards(plan: Plan) -> Cards:
    return tuple(card for group in plan_groups(plan) for card in group.play.in_sequence)


def plan_poses(plan: Plan, room: FRect, middle: float | None = None) -> list[Pose]:
    """For `plan_cards`: as tall as will fit, on the room's foot, and about `middle` if there is room."""
    if not plan.groups:
        return []
    poses = _row(plan, room, middle, singles_overlap=False)
    return (
        poses
        if poses[0].height >= min(room.h, _SMALL_CARD) - 3
        else _row(plan, room, middle, singles_overlap=True)
    )


def _row(plan: Plan, room: FRect, middle: float | None, singles_overlap: bool) -> list[Pose]:
    steps: list[
        tuple[float, float]
    ] = []  # to each card from the one before: a share of its height, and points
    groups = plan_groups(plan)
    for before, group in zip((None, *groups), groups, strict=False):
        if before and before.is_winner != group.is_winner:
            steps.append((CARD_ASPECT, _BETWEEN_SIDES))
        elif before:
            are_singles = len(before.play.cards) == len(group.play.cards) == 1
            steps.append(
                (_SINGLES_STEP, 0) if singles_overlap and are_singles else (CARD_ASPECT, _BETWEEN_PLAYS)
            )
        steps += [(_STEP, 0)] * (len(group.play.cards) - 1)
    heights, points = CARD_ASPECT + sum(step[0] for step in steps), sum(step[1] for step in steps)
    height = int(min(room.h, (room.w - points) / heights)) // 4 * 4
    width = height * CARD_ASPECT
    offsets = list(accumulate((share * height + gap for share, gap in steps), initial=0.0))
    whole = offsets[-1] + width
    left = max(room.left, min((room.centerx if middle is None else middle) - whole / 2, room.right - whole))
    return [Pose(left + width / 2 + offset, room.bottom - height / 2, height) for offset in offsets]


def label_height(canvas: Canvas) -> float:
    return labels_height(canvas.text_scale)


def labels_height(text_scale: float) -> float:
    return _RULE + 2 + round(21 * text_scale)


def draw_plan_labels(canvas: Canvas, plan: Plan, poses: list[Pose], room: FRect | None = None) -> None:
    """Under the cards as they rest. Place, word, sign and weight of line all tell the two sides apart."""
    sides: dict[bool, list[FRect]] = {False: [], True: []}
    rects = [pose.rect for pose in poses]
    for group in plan_groups(plan):
        play, rects = rects[0].union(rects[len(group.play.cards) - 1]), rects[len(group.play.cards) :]
        if rects:  # only as far as it shows
            play.w = min(play.w, rects[0].left - play.left)
        sides[group.is_winner].append(play)
        line = FRect(
            play.x + gaps.TIGHT,
            play.bottom + gaps.TIGHT + 1,
            play.w - gaps.SMALL,
            gaps.STROKE * (1 + group.is_winner),
        )
        canvas.box(line, theme.GOLD if group.is_winner else theme.SOFT, line.h / 2)
    for is_winner, plays in sides.items():
        if plays:
            _draw_label(
                canvas,
                plays[0].unionall(plays),
                is_winner,
                all(sides.values()),
                room or canvas.rect,
            )


def _draw_label(canvas: Canvas, side: FRect, is_winner: bool, has_neighbour: bool, room: FRect) -> None:
    text = _("Hard to beat") if is_winner else _("To shed")
    colour, sign = theme.GOLD_LIT if is_winner else theme.TEXT, canvas.grown(_SIGN)
    width = sign + canvas.measure(text, styles.TAG)
    x, y = side.centerx - width / 2, side.bottom + (_RULE + label_height(canvas)) / 2
    if has_neighbour:  # a word wider than its cards grows away from the other
        x = max(x, side.left - 10) if is_winner else min(x, side.right + 10 - width)
    x = max(room.left, min(x, room.right - width))
    _draw_sign(canvas, (x + sign / 2 - 3, y), is_winner, colour)
    with canvas.unread():
        canvas.text(text, (x + sign, y), styles.TAG, colour)


def _draw_sign(canvas: Canvas, at: Point, is_winner: bool, colour: theme.Colour) -> None:
    """A crown, or an arrow down and away."""
    crown = [(-7, 5), (-8, -4), (-3.5, 0), (0, -6), (3.5, 0), (8, -4), (7, 5), (-7, 5)]
    arrow = [(0, -6), (0, 6), (-5, 1), (0, 6), (5, 1)]
    path = [(at[0] + canvas.grown(x), at[1] + canvas.grown(y)) for x, y in (crown if is_winner else arrow)]
    canvas.line(path, colour, canvas.grown(gaps.STROKE))
