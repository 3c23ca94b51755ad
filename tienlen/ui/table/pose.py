"""Where a card lies, in points."""

import math
from typing import NamedTuple

from pygame import FRect

from tienlen.ui.art.cards import CARD_ASPECT
from tienlen.ui.kit.canvas import Point, centred


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0  # degrees clockwise

    @property
    def rect(self) -> FRect:
        """As if it were upright."""
        return centred(self.x, self.y, self.height * CARD_ASPECT, self.height)

    @property
    def drawn_angle(self) -> float:
        """Coarser, so that fewer pictures are needed."""
        return round(self.angle * 2) / 2

    def moved(self, across: float, down: float) -> "Pose":
        return Pose(self.x + across, self.y + down, self.height, self.angle)

    def covers(self, point: Point) -> bool:
        tilt, dx, dy = math.radians(self.angle), point[0] - self.x, point[1] - self.y
        across, down = dx * math.cos(tilt) + dy * math.sin(tilt), dy * math.cos(tilt) - dx * math.sin(tilt)
        return abs(across) <= self.height * CARD_ASPECT / 2 and abs(down) <= self.height / 2


def spread(count: int) -> list[float]:
    """So many offsets, one apart, around zero."""
    return [at - (count - 1) / 2 for at in range(count)]
