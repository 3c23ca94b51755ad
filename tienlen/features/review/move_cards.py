"""A move shown as its cards under a label: beside the hand, and on the tiles that lead to the moments."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from tienlen.coach.grades import Grade
from tienlen.coach.verdicts import Verdict
from tienlen.engine.play import Play
from tienlen.features.review.past_table import HAND_WIDTH
from tienlen.features.review.verdicts import VERDICT_COLOURS, verdict_width, write_verdict
from tienlen.ui.art.cards import CARD_ASPECT
from tienlen.ui.card_images import INDEX_STRIP, CardImages, row_width
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, centred
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.marks import pill
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.table.layout import Layout
from tienlen.ui.words.coach import move_text, verdict_names

_BESIDE_HAND, _ON_TILE, _LEAST_CARD = 84, 64, 32  # the heights of the cards
_WIDEST_SIDE, _LEAST_WIDTH = 310, 150
_ROOMY_STEP = 0.44 * CARD_ASPECT  # of a card's height


def _size(canvas: Canvas, play: Play | None, label: str, height: float, widest: float) -> tuple[float, float]:
    cards = row_width(len(play.cards), height, height * _ROOMY_STEP) if play else 0
    words = verdict_width(canvas) + gaps.SMALL + canvas.measure(label, styles.TAG)
    width = min(widest, max(_LEAST_WIDTH, max(cards, words) + 2 * gaps.MEDIUM))
    return width, canvas.line_height() + height + 2 * gaps.SMALL + gaps.TIGHT


def _draw_move(
    canvas: Canvas, images: CardImages, plate: FRect, play: Play | None, label: str, verdict: Verdict
) -> None:
    inside, mark = plate.inflate(-2 * gaps.MEDIUM, -2 * gaps.SMALL), verdict_width(canvas) + gaps.SMALL
    words = min(inside.w, mark + canvas.measure(label, styles.TAG))
    line = FRect(inside.centerx - words / 2, inside.y, words, canvas.line_height())
    room = FRect(inside.x, line.bottom + gaps.TIGHT, inside.w, inside.bottom - line.bottom - gaps.TIGHT)
    if room.h < _LEAST_CARD:
        line.centery = plate.centery
    with canvas.unread():
        write_verdict(canvas, line, verdict, label, styles.TAG, theme.TEXT)
        if room.h < _LEAST_CARD:
            return
        if not play:
            pill(canvas, _("Pass"), room.center, styles.STRONG, theme.INK, theme.SOFT, room.w)
            return
        count = len(play.cards)
        height = min(room.h + 1, room.w / (CARD_ASPECT + INDEX_STRIP * (count - 1))) // 4 * 4
        step = min(height * _ROOMY_STEP, (room.w - height * CARD_ASPECT) / max(1, count - 1))
        left = room.centerx - row_width(count, height, step) / 2
        images.row(play.in_sequence, left, room.centery, height, step)


def draw_both_moves(canvas: Canvas, images: CardImages, layout: Layout, grade: Grade, made: str) -> None:
    """The move that was made at the left of the hand, and the coach's at the right if it is another."""
    moves = [(-1, grade.play, made, grade.verdict)]
    if grade.verdict is not Verdict.BEST:
        label = _("The coach’s choice") if grade.verdict is Verdict.GOOD else _("Better")
        moves.append((1, grade.best.play, label, Verdict.BEST))
    for side, play, label, verdict in moves:
        width, height = _size(canvas, play, label, _BESIDE_HAND, _WIDEST_SIDE)
        x = layout.rect.centerx + side * (HAND_WIDTH / 2 + gaps.WIDE + width / 2)
        plate = centred(x, layout.foot.top - gaps.SMALL - height / 2, width, height)
        canvas.box(plate, theme.PLATE, gaps.CARD_CORNER, VERDICT_COLOURS[verdict], gaps.STROKE)
        _draw_move(canvas, images, plate, play, label, verdict)


def moment_name(grade: Grade) -> str:
    return _("Well played") if grade.verdict is Verdict.BEST else verdict_names()[grade.verdict]


def _tile_row(canvas: Canvas, layout: Layout, grades: Collection[Grade]) -> FRect:
    """The tiles' room, with half a gap at each end. A name plate above it makes it shorter."""
    widest = (layout.advice.w - 2 * gaps.WIDE) / 3 - gaps.LARGE
    sizes = [_size(canvas, each.play, moment_name(each), _ON_TILE, widest) for each in grades]
    width, height = max(sizes, default=(0, 0))
    row = centred(layout.rect.centerx, 0, len(sizes) * (width + gaps.LARGE), height)
    row.bottom = layout.plays.bottom - gaps.TIGHT
    top = max(
        [row.top, *(plate.bottom + gaps.TIGHT for plate in layout.plates[1:] if plate.colliderect(row))]
    )
    return FRect(row.x, top, row.w, row.bottom - top)


def draw_moment_tiles(
    ui: Widgets, images: CardImages, layout: Layout, moments: dict[int, Grade], go_to: Callable[[int], None]
) -> None:
    """In the middle of the table, above the coach's words.

    If they do not fit between the seats, the least costly moment has no tile. The stepper still marks it.
    """
    canvas, shown = ui.canvas, dict(moments)
    while (row := _tile_row(canvas, layout, shown.values())).h < canvas.line_height() + gaps.SMALL and shown:
        del shown[min(shown, key=lambda at: shown[at].cost)]
    for column, (at, grade) in enumerate(shown.items()):
        count, step = list(moments).index(at) + 1, row.w / len(shown)
        tile = FRect(row.x + column * step, row.y, step, row.h).inflate(-gaps.LARGE, 0)
        name = _("Moment {count} of {total}").format(count=count, total=len(moments))
        told = f"{moment_name(grade)}: {move_text(grade.play)}"
        control = Control(
            f"moment{count}", tile, Role.BUTTON, name, ControlState(), partial(go_to, at), description=told
        )
        ui.surface(control, radius=gaps.CARD_CORNER)
        _draw_move(canvas, images, tile, grade.play, moment_name(grade), grade.verdict)
