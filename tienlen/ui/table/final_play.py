"""The play that ended a deal, kept in sight beside the result."""

from pygame import FRect

from tienlen.features.review.pile import pile_targets
from tienlen.ui.art.cards import CARD_ASPECT
from tienlen.ui.card_images import INDEX_STRIP, CardImages, Picture
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.language import _
from tienlen.ui.table.board import Board
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.pose import Pose, spread
from tienlen.ui.table.sprites import Target
from tienlen.ui.words.table import Names, instant_win_text, step_text

_WIDTH, _MARGIN, _PADDING = 268, 12, 16
_IN_A_ROW = 6
_ROW_PITCH = 0.56  # of a card's height


def _column(layout: Layout) -> FRect:
    return FRect(layout.content.right + 2 - _WIDTH, _MARGIN, _WIDTH, layout.rect.h - 2 * _MARGIN)


def final_play(layout: Layout, board: Board) -> list[Target]:
    """The top of the pile, in rows at the right. It is empty if the table has been cleared."""
    targets = list(pile_targets(layout, board))
    if board.pile and (play := board.pile[-1].play):
        targets = targets[-len(play.cards) :]
    if not targets:
        return []
    rows, column = -(-len(targets) // _IN_A_ROW), _column(layout)
    each = -(-len(targets) // rows)
    height = 140 if len(targets) <= 4 else 112
    step, moved = height * INDEX_STRIP * 1.06, []
    step = min(step, (_WIDTH - 2 * _PADDING - height * CARD_ASPECT) / max(1, each - 1))
    for row, down in enumerate(spread(rows)):
        line, y = targets[row * each : (row + 1) * each], column.centery - 12 + down * height * _ROW_PITCH
        for target, across in zip(line, spread(len(line)), strict=True):
            moved.append(target._replace(pose=Pose(column.centerx + across * step, y, height)))
    return moved


def draw_final_play(canvas: Canvas, images: CardImages, layout: Layout, board: Board, names: Names) -> FRect:
    """Returns the room that is left."""
    column, targets = _column(layout), final_play(layout, board)
    left = layout.content.left - 2
    if not targets:
        return FRect(left, column.y, column.right - left, column.h)
    if won := board.instant_win:
        title, caption = _("The winning hand"), instant_win_text(won.seat, won.kind, names)
    else:
        title, caption = _("The final play"), step_text(board.pile[-1], names)
    width = _WIDTH - 2 * _PADDING
    title_height = canvas.paragraph_height(title, width, styles.STRONG)
    top, bottom = targets[0].pose.rect.top - title_height - 12, targets[-1].pose.rect.bottom + 12
    height = bottom + canvas.paragraph_height(caption, width, styles.CAPTION) - top + 2 * _PADDING
    canvas.box(FRect(column.x, top - _PADDING, _WIDTH, height), theme.PANEL, gaps.SHEET_CORNER, theme.TRIM)
    canvas.describe(f"{title}: {caption}", FRect(column.x, top, _WIDTH, height), is_news=False)
    canvas.paragraph(title, (column.x + _PADDING, top), width, styles.STRONG, theme.GOLD, align="centre")
    for target in targets:
        canvas.image(
            images.get(Picture(target.card, target.pose.height, 0, target.highlight)), target.pose[:2]
        )
    canvas.paragraph(caption, (column.x + _PADDING, bottom), width, styles.CAPTION, align="centre")
    return FRect(left, column.y, column.x - _MARGIN - left, column.h)
