"""Filters for mouse and trackpad events: wheel steps, double clicks and shaky clicks."""

import math

import pygame
from pygame import Event

from tienlen.ui import timing

SWIPE_GAP = 0.1  # seconds; wheel events closer than this are one movement
SPIN_INTERVAL = 0.35  # between steps, while a notched wheel keeps spinning
_SAME_SPOT = 12  # points
TREMOR = 90  # points that a shaking hand may stray, which is more than the visible strip of a card


class Wheel:
    """Turns a wheel's notch, or the dozens of events of one trackpad swipe, into one step."""

    def __init__(self) -> None:
        self._moved_at = self._stepped_at = -math.inf
        self._direction = 0  # of the step that this movement has made

    def step(self, event: Event, now: float) -> Event | None:
        if now - self._moved_at > SWIPE_GAP:
            self._direction = 0
        self._moved_at = now
        if abs(event.y) <= abs(event.x):
            return None
        direction = 1 if event.y > 0 else -1
        is_notch = getattr(event, "precise_y", event.y) == event.y
        if direction == self._direction and not (is_notch and now - self._stepped_at >= SPIN_INTERVAL):
            return None
        self._direction, self._stepped_at = direction, now
        return Event(pygame.MOUSEWHEEL, x=0, y=direction)


class DoubleClickGuard:
    """Drops the second click of a double click, if the first one changed what is under the pointer."""

    def __init__(self) -> None:
        self._last = self._guarded = (-math.inf, (0.0, 0.0))

    def guard(self, now: float) -> None:
        if self._last[0] == now:
            self._guarded = self._last

    def drops(self, event: Event, now: float) -> bool:
        if event.type == pygame.MOUSEBUTTONUP:
            self._last = now, event.pos
        if event.type != pygame.MOUSEBUTTONDOWN:
            return False
        when, where = self._guarded
        return now - when < timing.DOUBLE_CLICK and math.dist(where, event.pos) < _SAME_SPOT


class ClickSteadier:
    """For a shaking hand: a click lands where it was pressed, and a burst of clicks on one spot is one."""

    def __init__(self) -> None:
        self._last = -math.inf, (0.0, 0.0)  # press or release
        self._pressed_at: dict[int, tuple[float, float]] = {}  # by button

    def steadied(self, event: Event, now: float, is_on: bool) -> Event | None:
        """The event to use, or None to drop it. Call it even while off, because a click may turn it on."""
        if event.type == pygame.MOUSEMOTION:
            return event
        (when, where), self._last = self._last, (now, event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            if is_on and now - when < timing.DOUBLE_CLICK and math.dist(where, event.pos) < TREMOR:
                return None
            self._pressed_at[event.button] = event.pos
            return event
        pressed_at = self._pressed_at.pop(event.button, None)
        if is_on and pressed_at and math.dist(pressed_at, event.pos) < TREMOR:
            return Event(event.type, event.dict | {"pos": pressed_at})
        return event
