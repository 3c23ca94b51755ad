"""Where everything on the table belongs, in points."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from tienlen.ui.art.cards import CARD_ASPECT
from tienlen.ui.card_images import FULL_HEIGHT, INDEX_STRIP, SMALL_BACK
from tienlen.ui.kit.canvas import Point, centred

TOP_BAR, BOTTOM_BAR = 48, 68
PLATE, OWN_PLATE = (222, 54), (196, 54)
PILE_CARD = 160
RAISE = 30
# By number of opponents: how many sit at each side, and how many along the top.
_SEATING = {1: (0, 1), 2: (1, 0), 3: (1, 1), 4: (1, 2), 5: (2, 1), 6: (2, 2), 7: (2, 3)}


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0  # degrees clockwise

    def covers(self, point: Point) -> bool:
        turn, dx, dy = math.radians(self.angle), point[0] - self.x, point[1] - self.y
        across, down = dx * math.cos(turn) + dy * math.sin(turn), dy * math.cos(turn) - dx * math.sin(turn)
        return abs(across) <= self.height * CARD_ASPECT / 2 and abs(down) <= self.height / 2


def _spread(count: int) -> list[float]:
    return [at - (count - 1) / 2 for at in range(count)]


class Layout:
    def __init__(
        self,
        size: Point,
        players: int,
        clockwise: bool,
        foot: float = BOTTOM_BAR,
        hand_card: float = FULL_HEIGHT,
    ) -> None:
        rect = self.rect = FRect((0, 0), size)
        self.hand_card = hand_card
        floor, middle = rect.bottom - foot, rect.centerx
        self.hand_y = floor - hand_card * 0.63
        self.hand_top = self.hand_y - hand_card / 2
        spare = (rect.h - 800) / 2
        self.pile: Point = middle, 324 + spare
        self.caption_y = self.pile[1] + 106
        self.message_y = self.hand_top - RAISE - 24
        self._side = side = max(136, middle - 640)
        at_side, on_top = _SEATING[players - 1]
        heights = [(), (330,), (414, 232)][at_side]
        ring = [
            *((side, y + spare) for y in heights),
            *((middle + 296 * offset, 150 + spare / 3) for offset in _spread(on_top)),
            *((rect.w - side, y + spare) for y in reversed(heights)),
        ]
        own = middle - min(middle - 110, 600), floor - 44
        self.plates = [centred(*own, *OWN_PLATE)]
        self.plates += [centred(*centre, *PLATE) for centre in (ring if clockwise else ring[::-1])]
        self.tracker = FRect(rect.w - own[0] - OWN_PLATE[0] / 2, floor - 204, OWN_PLATE[0], 188)
        self._hand_width = 2 * (middle - own[0]) - OWN_PLATE[0] - 44

    def hand(self, count: int) -> list[Pose]:
        """A shallow fan."""
        width = self.hand_card * CARD_ASPECT
        step = min(width * 0.55, (self._hand_width - width) / max(1, count - 1))
        bend = 0.7 if count <= 13 else 0.5
        bend *= self.hand_card == FULL_HEIGHT
        return [
            Pose(
                self.rect.centerx + at * step, self.hand_y + (at * bend) ** 2 * 0.5, self.hand_card, at * bend
            )
            for at in _spread(count)
        ]

    def backs(self, seat: int, count: int) -> list[Pose]:
        plate, squeeze = self.plates[seat], min(1, 13 / max(1, count))
        return [
            Pose(
                plate.centerx + at * 9 * squeeze,
                plate.top - 22 + (at * squeeze) ** 2 * 0.22,
                SMALL_BACK,
                at * 2 * squeeze,
            )
            for at in _spread(count)
        ]

    def open_hand(self, seat: int, count: int) -> list[Pose]:
        plate, room = self.plates[seat], 280
        height = min(92, room // (CARD_ASPECT + INDEX_STRIP * (count - 1)))
        step = height * INDEX_STRIP
        half = (height * CARD_ASPECT + step * (count - 1)) / 2
        x = max(half + 8, min(self.rect.w - half - 8, plate.centerx))
        return [Pose(x + at * step, plate.top - height * 0.26, height) for at in _spread(count)]

    def play(self, count: int, height: float = PILE_CARD) -> list[Pose]:
        """The play to beat."""
        width = height * CARD_ASPECT
        room = 2 * (self.pile[0] - self._side - 156)
        step = min(width * 0.44, (room - width) / max(1, count - 1))
        return [Pose(self.pile[0] + at * step, self.pile[1], height) for at in _spread(count)]

    def beaten(self, count: int, under: Pose) -> list[Pose]:
        """The play before it, peeping out at the left."""
        height = 128
        step = height * INDEX_STRIP
        edge = under.x - (under.height - height) * CARD_ASPECT / 2
        first = max(edge - count * step - 6, self._side + 160 + height * CARD_ASPECT / 2)
        return [Pose(first + at * step, under.y - 6, height, -3) for at in range(count)]

    def at_seat(self, seat: int) -> Pose:
        return Pose(self.plates[seat].centerx, self.plates[seat].top - 22, SMALL_BACK)


layout_for = lru_cache(maxsize=4)(Layout)
