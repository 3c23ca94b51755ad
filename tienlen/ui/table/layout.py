"""Where everything on the table belongs, in points."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from tienlen.coach.plan import Plan
from tienlen.ui.art.cards import CARD_ASPECT
from tienlen.ui.card_images import FULL_HEIGHT, INDEX_STRIP, SMALL_BACK
from tienlen.ui.kit.canvas import Point, centred
from tienlen.ui.table.plan import labels_height, plan_poses
from tienlen.ui.table.pose import Pose, spread

TOP_BAR = 46
EDGE = 14  # between the window's edge and what stands beside it
RAISE = 28
PORTRAIT = 78
FAN_SHIFT = 30  # a seat's cards stand to the right of its portrait
_PILE_CARD = 150
_SMALLEST_TRICK = 64
_OPEN_HAND_WIDTH = 280
_GROUP_GAP, _GROUPED_STEP = 14, INDEX_STRIP * 1.06
_FAN = 48  # how far a seat's cards stand above its plate
# By number of opponents: how many sit at the left, along the top, and at the right.
_SEATING = {1: (0, 1, 0), 2: (1, 0, 1), 3: (1, 1, 1), 4: (1, 2, 1), 5: (2, 1, 2), 6: (2, 2, 2), 7: (2, 3, 2)}


class Furniture(NamedTuple):
    """What shares the window with the cards."""

    tracker: bool = False
    guide: bool = False  # it takes the seats at the left
    advice: int = 0  # the height of the coach's card, for which the trick makes room


class Layout:
    def __init__(
        self, size: Point, text_scale: float, players: int, clockwise: bool, furniture: Furniture
    ) -> None:
        rect = self.rect = FRect((0, 0), size)
        self._furniture, middle = furniture, rect.centerx

        def grown(usual: float, growth: float) -> float:
            return round(usual + growth * (text_scale - 1))

        foot = grown(68, 20)
        self.foot = FRect(0, rect.h - foot, rect.w, foot)
        margin = max(EDGE, middle - 780)  # in a very wide window, the table stays together
        self.content = rect.inflate(-2 * margin, 0)
        plate_size = grown(256, 90), grown(54, 25)

        self.hand_y = self.foot.top - FULL_HEIGHT * 0.6
        hand_top = self.hand_y - FULL_HEIGHT / 2
        self.tracker = FRect(0, 0, grown(208, 110), grown(184, 70))
        self.tracker.bottomright = self.content.right, self.foot.top - 8

        line = grown(38, 24)
        self.message_y = hand_top - RAISE - 6 - line / 2
        lines_top = self.message_y - line * 1.5
        top_seats = TOP_BAR + 6 + _FAN + max(0, rect.h - 720) / 6
        ceiling = top_seats + plate_size[1] + 10
        pile_card = min(_PILE_CARD, lines_top - ceiling - 6)
        self.pile: Point = middle, (ceiling + lines_top + min(16, lines_top - ceiling - pile_card - 6)) / 2
        self.caption_y = self.pile[1] + pile_card / 2 + 3 + line / 2
        self.guide = FRect(margin, TOP_BAR + 12, grown(380, 100), lines_top + line - TOP_BAR - 12)

        side = max(plate_size[0], _OPEN_HAND_WIDTH) + 14
        left = self.guide.right + 14 if furniture.guide else margin + side
        self.trick = FRect(left, self.pile[1] - pile_card / 2, self.content.right - side - left, pile_card)

        self.drum = min(380, 2 * (self.foot.top - self.pile[1]), 2 * (self.pile[1] - TOP_BAR)) // 2 * 2
        self.drop_zone = FRect(margin + side, ceiling - 4, 0, hand_top - RAISE - 2 - ceiling)
        self.drop_zone.w = rect.w - 2 * self.drop_zone.x

        own = FRect(margin, 0, grown(228, 160), grown(54, 40))  # tall enough for a name's accents
        own.centery = self.foot.centery
        ring = self._ring(players - 1, plate_size, top_seats)
        self.plates = [own, *(ring if clockwise else ring[::-1])]
        # The lines under the trick run between the side seats, or else under them.
        is_flanked = any(plate.bottom > lines_top for plate in ring)
        between = self.content.w - 2 * (plate_size[0] + 8)  # which leaves those seats room to speak
        self.message_width = between if is_flanked else min(between, grown(720, 400))
        self._make_room_for_coach(text_scale, grown(136, -80), ceiling, left)
        self.hand = lru_cache(maxsize=2)(self._hand)  # asked again at every frame

    def _make_room_for_coach(self, text_scale: float, card: float, ceiling: float, left: float) -> None:
        """The planned hand is smaller than the usual one, and the advice stands over it between the seats."""
        start, end = self._hand_span()
        self.plan = FRect(start, self.foot.top - labels_height(text_scale) - card, end - start, card)
        right, top = self.content.right - self.plates[1].w - 8, ceiling + _SMALLEST_TRICK + 8
        left = left if self._furniture.guide else self.rect.w - right
        self.advice = FRect(left, top, right - left, self.plan.top - RAISE - 8 - top)
        self.advice.inflate_ip(min(0, 820 * text_scale - self.advice.w), 0)
        floor = self.advice.bottom - self._furniture.advice - 8
        if self._furniture.advice and floor < self.trick.bottom:
            self.trick.h = min(self.trick.h, floor - ceiling) // 4 * 4
            self.trick.bottom = floor

    def _hand_span(self) -> tuple[float, float]:
        right = self.tracker.left - 18 if self._furniture.tracker else self.content.right - 12
        return self.content.left + 12, right

    def in_use(self) -> list[FRect]:
        """All that may hold a card, words or a control, apart from the seats."""
        rect, hand_top = self.rect, self.foot.top - FULL_HEIGHT * 1.1 - RAISE
        return [
            FRect(0, 0, rect.w, TOP_BAR),
            FRect(0, hand_top, rect.w, rect.h - hand_top),
            FRect(self.pile[0] - self.message_width / 2, self.trick.top, self.message_width, rect.h),
            self.trick,
            self.advice,
            *[self.tracker] * self._furniture.tracker,
            *[self.guide] * self._furniture.guide,
        ]

    def _ring(self, opponents: int, size: Point, top: float) -> list[FRect]:
        """The opponents' plates, clockwise."""
        (width, height), content = size, self.content
        at_left, on_top, at_right = _SEATING[opponents]
        pitch, middle = max(_OPEN_HAND_WIDTH, width) + 20, content.centerx
        if self._furniture.guide:
            on_top, at_left = on_top + at_left, 0
            middle = max(middle, self.guide.right + pitch * on_top / 2)
        row = height + _FAN + 4
        upper = max(top + height / 2 + row, self.pile[1] + _FAN / 2 - row / 2 - 12)
        heights = (), (self.pile[1] + _FAN / 2,), (upper, upper + row)
        return [
            *(centred(content.left + width / 2, y, *size) for y in reversed(heights[at_left])),
            *(centred(middle + pitch * offset, top + height / 2, *size) for offset in spread(on_top)),
            *(centred(content.right - width / 2, y, *size) for y in heights[at_right]),
        ]

    def _hand(self, groups: tuple[int, ...]) -> list[Pose]:
        """One group is a shallow fan. Several stand upright and apart, in smaller cards if need be."""
        count, middle = sum(groups), self.rect.centerx
        height: float = FULL_HEIGHT
        left, right = self._hand_span()
        if len(groups) > 1:
            widths = len(groups) * CARD_ASPECT + (count - len(groups)) * _GROUPED_STEP
            room = right - left - _GROUP_GAP * (len(groups) - 1)
            height = min(height, int(room / widths) // 12 * 12)
            step, gap, bend = height * _GROUPED_STEP, height * CARD_ASPECT + _GROUP_GAP, 0.0
        else:
            width = height * CARD_ASPECT
            step = gap = min(width * 0.55, (2 * (right - middle) - width) / max(1, count - 1))
            bend = 0.7 if count <= 13 else 0.5
        steps = [step if at else gap for size in groups for at in range(size)]
        offsets = list(accumulate(steps[1:], initial=0.0))[:count]
        span = offsets[-1] if offsets else 0
        first = min(middle - span / 2, right - height * CARD_ASPECT / 2 - span)
        return [
            Pose(first + offset, self.hand_y + (at * bend) ** 2 * 0.5, height, at * bend)
            for offset, at in zip(offsets, spread(count), strict=True)
        ]

    def planned_hand(self, plan: Plan) -> list[Pose]:
        return plan_poses(plan, self.plan, self.rect.centerx)

    def backs(self, seat: int, count: int) -> list[Pose]:
        x, y, height, _ = self.at_seat(seat)
        squeeze = min(1, 13 / max(1, count))
        return [
            Pose(x + at * 9 * squeeze, y + (at * squeeze) ** 2 * 0.22, height, at * 2 * squeeze)
            for at in spread(count)
        ]

    def open_hand(self, seat: int, count: int) -> list[Pose]:
        plate = self.plates[seat]
        height = min(88, _OPEN_HAND_WIDTH // (CARD_ASPECT + INDEX_STRIP * max(0, count - 1)))
        step = height * INDEX_STRIP
        half = (height * CARD_ASPECT + step * (count - 1)) / 2
        x = max(self.content.left + half, min(self.content.right - half, plate.centerx))
        y = plate.top - min(_FAN, height * 0.76) + height / 2
        return [Pose(x + at * step, y, height) for at in spread(count)]

    def at_seat(self, seat: int) -> Pose:
        plate = self.plates[seat]
        return Pose(plate.centerx + FAN_SHIFT, plate.top - _FAN + SMALL_BACK / 2, SMALL_BACK)


layout_for = lru_cache(maxsize=4)(Layout)
