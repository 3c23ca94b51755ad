"""Where everything on the table belongs, in points."""

from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from tienlen.coach.plan import Plan
from tienlen.player import PLAYER
from tienlen.ui.art.cards import CARD_ASPECT
from tienlen.ui.art.table import Oval
from tienlen.ui.card_images import FULL_HEIGHT, INDEX_STRIP
from tienlen.ui.kit import gaps
from tienlen.ui.kit.canvas import DESIGN_SIZE, Point, centred
from tienlen.ui.portraits import BUST_ASPECT, CHIN, HEAD_TOP
from tienlen.ui.table.plan import labels_height, plan_poses
from tienlen.ui.table.pose import Pose, spread

TOP_BAR = 46
EDGE = 14  # between the window's edge and what stands beside it
RAISE = 28  # of a chosen card
BACK = 60  # the height of the cards that an opponent holds
OWN_FACE = 68
_WIDEST = 1560  # in a wider window, the table stays together
_LEFTOVER = 84  # the height of the player's cards once the deal is over
_OPEN_CARD, _STUDIED_CARD, _SMALLEST_OPEN_CARD = 84, 108, 62
_SMALLEST_HELD, _LEAST_PLAYS = 96, 84  # heights, while the coach speaks
_GROUP_GAP, _GROUPED_STEP = 14, INDEX_STRIP * 1.06
# Each pair is a length, and how much it grows for each whole step of the text scale.
_FOOT, _SKY, _PLAN_CARD, _NOTE_HEIGHT = (62, 20), (208, -70), (136, -80), (24, 30)
_LINE_WIDTH, _LINE_HEIGHT = (760, 200), (34, 24)
_PLATE_WIDTH, _PLATE_HEIGHT = (190, 130), (32, 22)
_OWN_WIDTH, _OWN_HEIGHT = (200, 160), (54, 30)
_TRACKER_WIDTH, _TRACKER_HEIGHT = (208, 110), (184, 50)
_ROUND, _FLAT = 420, 280  # half the table's depth; a flatter table seats more
_RIM, _OVERHANG = 17, 80  # the rim's thickness, and how far the table reaches beyond the window
_PLATE_DROP = 30  # from the table's edge to a name plate
_TALLEST_BUST, _WIDEST_HAND, _DROP_WIDTH = 310, 320, 680
_HIDDEN = 0.1  # the share of a bust that is below the rim, at its middle
# By the number of people beyond the table: how far out the outermost sits, as a share of the room.
_SPAN = {1: 0, 2: 0.5, 3: 0.72, 4: 0.78, 5: 0.81, 6: 0.84, 7: 0.86, 8: 0.88}


class Furniture(NamedTuple):
    """What shares the window with the cards."""

    tracker: bool = False
    teacher: bool = False  # the line is taller, and face-up hands are larger
    advice: int = 0  # the height of the coach's card, for which the plays make room
    is_over: bool = False  # the player's cards shrink, to make room for the result
    plan: bool = False  # the hand is laid out as the coach plans it
    hand: int = FULL_HEIGHT  # the most that the cards in the hand may measure


class Chair(NamedTuple):
    """Where someone sits, beyond the table."""

    bust: FRect
    plate: FRect  # the most that their name may take
    room: float  # the width that their cards may take

    @property
    def head(self) -> FRect:
        bust = self.bust
        return centred(bust.centerx, bust.y + bust.h * (HEAD_TOP + CHIN) / 2, bust.w * 0.66, bust.h * 0.54)

    @property
    def face(self) -> FRect:
        """The head without its hair."""
        head = self.head
        return FRect(head.x, head.y + head.h / 3, head.w, head.h * 2 / 3)


class Layout:
    def __init__(
        self, size: Point, text_scale: float, players: int, clockwise: bool, furniture: Furniture
    ) -> None:
        rect = self.rect = FRect((0, 0), size)
        self._furniture, self._text_scale, grown = furniture, text_scale, partial(_grown, text_scale)
        self.content = rect.inflate(-2 * max(EDGE, (rect.w - _WIDEST) / 2), 0)
        self.foot = FRect(0, rect.h - grown(*_FOOT), rect.w, grown(*_FOOT))
        self.tracker = FRect(0, 0, grown(*_TRACKER_WIDTH), grown(*_TRACKER_HEIGHT))
        self.tracker.bottomright = self.content.right, self.foot.top

        spare = rect.h - DESIGN_SIZE[1]
        self.is_crowded = players > 4
        slope = _FLAT if self.is_crowded else _ROUND
        self.oval = Oval(rect.centerx, grown(*_SKY) + spare / 2, rect.w / 2 + _OVERHANG, slope, _RIM)

        chairs = self.chairs_for(players - 1)
        self.chairs = dict(enumerate(chairs if clockwise else chairs[::-1], 1))
        own = FRect(self.content.x, 0, grown(*_OWN_WIDTH), grown(*_OWN_HEIGHT))
        own.centery = self.foot.centery + 1
        self.plates = [own, *(chair.plate for chair in self.chairs.values())]

        line, width = grown(*_LINE_HEIGHT), min(grown(*_LINE_WIDTH), self.content.w)
        top, hand_foot = self.oval.top + line + 36, self.foot.top - gaps.SMALL - 1
        self._card = self._card_height(FRect(rect.centerx - width / 2, top, width, hand_foot - top))
        self.hand_y, hand_top = hand_foot - self._card / 2, hand_foot - self._card
        self.line = centred(rect.centerx, hand_top - RAISE - gaps.TIGHT - line / 2, width, line)

        start, end = self._hand_span()
        card = grown(*_PLAN_CARD)
        self.plan = FRect(start, self.foot.top - labels_height(text_scale) - card, end - start, card)
        bottom = self.plan.top - RAISE - gaps.SMALL if furniture.plan else self.line.bottom
        self.advice = FRect(self.line.x, self.oval.top, width, bottom - self.oval.top)
        if furniture.tracker:
            self.advice.w = min(width, self.tracker.left - gaps.TIGHT - self.advice.x)

        # Plays lie in this box, wherever no plate is in the way.
        line_top = self.line.top - grown(*_NOTE_HEIGHT) * furniture.teacher
        floor = min(line_top, self.advice.bottom - furniture.advice) - 6
        self.plays = FRect(self.content.x, top, self.content.w, floor - top)
        self.pile: Point = rect.centerx, (top + self.line.top) / 2
        self.drop_zone = FRect(rect.centerx - _DROP_WIDTH / 2, self.oval.top + gaps.WIDE, _DROP_WIDTH, 0)
        self.drop_zone.h = hand_top - RAISE - 2 - self.drop_zone.y
        self.hand = lru_cache(maxsize=2)(self._hand)  # asked again at every frame

    def _card_height(self, room: FRect) -> int:
        """The hand's cards shrink if the coach's card would otherwise cover a play or a name in this room."""
        furniture = self._furniture
        if not furniture.advice or furniture.plan:
            return furniture.hand
        clear = max(
            [room.top + _LEAST_PLAYS, *(each.bottom for each in self.plates[1:] if each.colliderect(room))]
        )
        spare = room.bottom - RAISE - gaps.SMALL - furniture.advice - clear
        return max(_SMALLEST_HELD, min(furniture.hand, int(spare) // 12 * 12))

    def chairs_for(self, count: int) -> list[Chair]:
        """Chairs for so many people beyond the table, from left to right."""
        oval, left = self.oval, self.content.left - EDGE
        half = (self.content.right + EDGE - left) / 2
        span = half * _SPAN[count]
        pitch = 2 * span / (count - 1) if count > 1 else half
        # Only someone in the very middle has no words of the top bar above them.
        is_roomy = count <= 3
        height = min(
            _TALLEST_BUST if is_roomy else pitch * 1.25,
            (oval.top - (TOP_BAR - 14) * (not is_roomy)) / (1 - _HIDDEN),
        )
        # The outermost plates are pushed in from the window's edge, towards their neighbours.
        widest = min(pitch - gaps.SMALL, (pitch + half - span - EDGE - 1) * 2 / 3)
        plate = (
            min(widest, _grown(self._text_scale, *_PLATE_WIDTH)),
            _grown(self._text_scale, *_PLATE_HEIGHT),
        )
        chairs = []
        for offset in spread(count):
            x = left + half + offset * pitch
            nearness = (oval.y_at(x) - oval.top) / oval.half_height  # those at the sides look larger
            tall = min(height * (1 + nearness * 0.8), max(height, pitch * 1.25))
            bust = FRect(0, 0, tall * BUST_ASPECT, tall)
            edge = max(oval.y_at(x + side * bust.w * 0.42) for side in (-1, 1))
            bust.midbottom = x, max(oval.y_at(x) + tall * _HIDDEN, edge + 2)
            inward = (oval.middle - x) * 0.07 * is_roomy
            name = centred(
                x + inward, oval.y_at(x) + _PLATE_DROP * (1 + 2.3 * nearness) + plate[1] / 2, *plate
            ).clamp(self.content)
            to_edge = min(name.centerx - self.content.left, self.content.right - name.centerx)
            chairs.append(Chair(bust, name, min(pitch - gaps.LARGE, 2 * to_edge, _WIDEST_HAND)))
        return chairs

    def in_use(self) -> list[FRect]:
        """Where cards, names and words are, or may be."""
        held = [plate.union(plate.move(0, -BACK * 0.82)) for plate in self.plates[1:]]
        return [*held, self.plays]

    def _hand_span(self) -> tuple[float, float]:
        right = self.tracker.left - 18 if self._furniture.tracker else self.content.right - 12
        return self.content.left + 12, right

    def _leftovers(self, count: int) -> list[Pose]:
        step, y = _LEFTOVER * INDEX_STRIP * 1.25, self.foot.top - _LEFTOVER / 2 - 4
        return [Pose(self.rect.centerx + at * step, y, _LEFTOVER) for at in spread(count)]

    def _hand(self, groups: tuple[int, ...]) -> list[Pose]:
        """One group is a shallow fan. Several stand upright and apart, in smaller cards if need be."""
        count, middle = sum(groups), self.rect.centerx
        if self._furniture.is_over:
            return self._leftovers(count)
        height: float = self._card
        left, right = self._hand_span()
        if len(groups) > 1:
            widths = len(groups) * CARD_ASPECT + (count - len(groups)) * _GROUPED_STEP
            room = right - left - _GROUP_GAP * (len(groups) - 1)
            height = min(height, int(room / widths) // 12 * 12)
            step, gap, bend = height * _GROUPED_STEP, height * CARD_ASPECT + _GROUP_GAP, 0.0
        else:
            width = height * CARD_ASPECT
            step = gap = min(width * 0.55, (2 * (right - middle) - width) / max(1, count - 1))
            bend = 0.6 if count <= 13 else 0.45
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
        squeeze = min(1, 13 / max(1, count), (self.chairs[seat].room - 70) / (9 * max(1, count)))
        return [
            Pose(x + at * 9 * squeeze, y + (at * squeeze) ** 2 * 0.22, height, at * 2 * squeeze)
            for at in spread(count)
        ]

    def open_hand(self, seat: int, count: int) -> list[Pose]:
        """Held up above the plate, in two rows if one would make the cards too small to read."""
        chair, largest = self.chairs[seat], _STUDIED_CARD if self._furniture.teacher else _OPEN_CARD

        def tallest(in_a_row: int) -> float:
            return min(largest, chair.room // (CARD_ASPECT + INDEX_STRIP * max(0, in_a_row - 1)))

        each = count if tallest(count) >= _SMALLEST_OPEN_CARD else -(-count // 2)
        rows = [each, count - each] if each < count else [count]
        height = tallest(each) if len(rows) == 1 else min(tallest(each), _SMALLEST_OPEN_CARD + 6)
        step = height * INDEX_STRIP
        half = (height * CARD_ASPECT + step * (each - 1)) / 2
        x = max(self.content.left + half, min(self.content.right - half, chair.plate.centerx))
        y = chair.plate.top - height * 0.3
        return [
            Pose(x + at * step, y - (len(rows) - 1 - row) * height * 0.53, height)
            for row, size in enumerate(rows)
            for at in spread(size)
        ]

    def at_seat(self, seat: int) -> Pose:
        """The middle of a seat's cards."""
        if seat == PLAYER:
            return Pose(self.rect.centerx, self.hand_y, BACK)
        plate = self.plates[seat]
        return Pose(plate.centerx, plate.top - BACK * 0.32, BACK)


def _grown(text_scale: float, usual: float, growth: float) -> float:
    """A length that grows by so much for each whole step of the text scale."""
    return round(usual + growth * (text_scale - 1))


layout_for = lru_cache(maxsize=4)(Layout)
