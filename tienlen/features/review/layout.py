"""Where the parts of Review belong, in points: the table at the left, and the coach at the right."""

from functools import lru_cache

from pygame import FRect

from tienlen.player import PLAYER
from tienlen.ui.card_images import SMALL_BACK
from tienlen.ui.kit import gaps
from tienlen.ui.kit.canvas import Point
from tienlen.ui.table.layout import EDGE, TOP_BAR
from tienlen.ui.table.plan import labels_height
from tienlen.ui.table.pose import Pose

RAISE = 14  # of the cards that were played
_GAP = gaps.SMALL
# Each is a usual size, and how much it grows for each unit of text scale.
_FOOT, _PANEL_PERCENT, _ROW, _TAG, _CAPTION = (112, 36), (39, 15), (64, 10), (26, 18), (32, 22)
_LARGEST_PILE = 150


class ReviewLayout:
    """The opponents have a row each, in the order of play, so that even seven whole hands can be read."""

    def __init__(self, size: Point, text_scale: float, players: int) -> None:
        def grown(usual: float, growth: float) -> float:
            return round(usual + growth * (text_scale - 1))

        width, height = size
        margin = max(EDGE, width / 2 - 780)
        self.foot = FRect(0, height - grown(*_FOOT), width, grown(*_FOOT))
        body = FRect(margin, TOP_BAR + _GAP, width - 2 * margin, self.foot.top - TOP_BAR - 2 * _GAP)
        self.panel = FRect(0, body.y, round(body.w * grown(*_PANEL_PERCENT) / 100), body.h)
        self.panel.right = body.right
        table = FRect(body.topleft, (body.w - self.panel.w - EDGE, body.h))

        opponents = players - 1
        pitch = min(grown(*_ROW), table.h * min(0.5, 0.13 * opponents) // opponents)
        gap = 6 if pitch > 50 else 3
        self.rows = [FRect(table.x, table.y + at * pitch, table.w, pitch - gap) for at in range(opponents)]

        spare = table.bottom - self.rows[-1].bottom
        tag, labels = grown(*_TAG), labels_height(text_scale)  # over the hand, and under it
        card = min(120, (spare - tag - RAISE - labels) * 0.5 // 4 * 4)
        self.hand = FRect(table.x + gaps.SMALL, table.bottom - labels - card, table.w - gaps.LARGE, card)
        self.hand_y = self.hand.centery

        top, line = self.rows[-1].bottom + _GAP, grown(*_CAPTION)
        middle = FRect(table.x, top, table.w, self.hand.top - RAISE - tag - gaps.HAIR - top)
        if middle.h - line >= 92:
            self.trick = FRect(middle.x, 0, middle.w, min(_LARGEST_PILE, middle.h - line))
            self.trick.centery = middle.centery - line / 2
            self.caption = FRect(middle.x, self.trick.bottom, middle.w, line)
        else:
            self.trick = FRect(middle.topleft, (middle.w * 0.62, middle.h))
            self.caption = FRect(self.trick.right + _GAP, top, middle.w - self.trick.w - _GAP, middle.h)
        self.pile: Point = table.centerx, self.trick.centery

    def at_seat(self, seat: int) -> Pose:
        return Pose(*(self.hand if seat == PLAYER else self.rows[seat - 1]).center, SMALL_BACK)


def inside_panel(panel: FRect) -> FRect:
    """The part of the coach's panel in which its words scroll."""
    return panel.inflate(-gaps.MEDIUM, -gaps.SMALL).move(gaps.TIGHT, 0)


review_layout = lru_cache(maxsize=2)(ReviewLayout)
