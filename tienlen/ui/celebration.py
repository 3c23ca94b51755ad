"""For a won match: the room is hung for Tết, with fireworks and falling blossom."""

import math
import random
from functools import partial

import pygame
from pygame import FRect

from tienlen.ui import timing
from tienlen.ui.art.festival import blossom, branch, lantern
from tienlen.ui.kit import gaps, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.services import Services

DURATION = 2 * timing.WIN
_BRANCH = 330
# From the window's edge inwards: how far in each lantern hangs, the length of its cord, and its height.
_LANTERNS = (48, 24, 110), (150, 8, 84), (260, 4, 64)
# When each firework bursts, as a share of the whole, and where, as shares of the window.
_BURSTS = (
    *((0.02, 0.12, 0.46), (0.1, 0.88, 0.4), (0.2, 0.3, 0.12), (0.28, 0.72, 0.14)),
    *((0.38, 0.9, 0.62), (0.46, 0.1, 0.3), (0.56, 0.5, 0.08)),
)
_BURST_SHARE, _FALL_SHARE = 0.26, 0.55
_PETALS = [(rng.random(), rng.random(), rng.random()) for rng in map(random.Random, range(44))]


class Celebration:
    """A scene draws itself between `draw_behind` and `draw_over`. The decorations stay when it is over."""

    def __init__(self, services: Services) -> None:
        self._services, self._progress = services, 0.0
        self.update(0)
        services.play_sound("win")

    @property
    def is_busy(self) -> bool:
        return self._progress < 1

    def update(self, seconds: float) -> None:
        motion = self._services.prefs.motion
        self._progress = min(1, self._progress + seconds / (DURATION * motion)) if motion else 1

    def draw_behind(self, canvas: Canvas) -> None:
        rect = canvas.rect
        left = canvas.cached("branch", partial(branch, canvas.px(_BRANCH)))
        right = canvas.cached("other branch", partial(pygame.transform.flip, left, True, False))
        out = _BRANCH * (_eased(self._progress / 0.2) - 0.5)
        canvas.image(left, (out, rect.h - out))
        canvas.image(right, (rect.w - out, rect.h - out))
        for at, (inset, cord, height) in enumerate(_LANTERNS):
            top = (cord + height) * _eased((self._progress - 0.03 * at) / 0.18) - height
            picture = canvas.cached(("lantern", height), partial(lantern, canvas.px(height)))
            for x in (inset, rect.w - inset):
                canvas.box(FRect(x - 1, top - cord, gaps.STROKE, cord + 1), theme.TRIM)
                canvas.image(picture, (x, top + height / 2))
        self.draw_fireworks(canvas)

    def draw_fireworks(self, canvas: Canvas) -> None:
        rect = canvas.rect
        for start, across, down in _BURSTS:
            _draw_burst(canvas, rect.w * across, rect.h * down, (self._progress - start) / _BURST_SHARE)

    def draw_over(self, canvas: Canvas) -> None:
        for across, delay, spin in _PETALS:
            fall = (self._progress - delay * (1 - _FALL_SHARE)) / _FALL_SHARE
            if 0 < fall < 1 and self.is_busy:
                x = canvas.rect.w * across + 36 * math.sin(fall * 7 + spin * 6)
                size, turn = 18 + 6 * round(spin * 2), round(spin * 6 + fall * 18) % 6 * 12
                picture = canvas.cached(("petal", size, turn), partial(blossom, canvas.px(size), turn))
                canvas.image(picture, (x, (canvas.rect.h + 2 * size) * fall - size))


def _eased(progress: float) -> float:
    return 1 - (1 - max(0, min(1, progress))) ** 3


def _draw_burst(canvas: Canvas, x: float, y: float, progress: float) -> None:
    if not 0 < progress < 1:
        return
    for count, reach, colour in ((18, 130, theme.GOLD_LIT), (10, 70, theme.TEXT)):
        for at in range(count):
            turn, far = math.tau * at / count, reach * _eased(progress)
            spot = x + far * math.cos(turn), y + far * math.sin(turn) + 36 * progress**2
            canvas.disc(spot, gaps.HAIR + round(9 * (1 - progress)), colour)
