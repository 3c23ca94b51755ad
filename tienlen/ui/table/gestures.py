"""Clicks, sweeps, drags and arrow keys over the player's hand."""

import math
from collections.abc import Callable
from typing import Literal

import pygame
from pygame import Event

from tienlen.ui.art.cards import CARD_ASPECT
from tienlen.ui.kit.canvas import Point
from tienlen.ui.table.hand import Hand, Held
from tienlen.ui.table.layout import RAISE, Layout, Pose

Mode = Literal["click", "sweep", "carry", "reorder"]
Outcome = Literal["raised", "changed", "played"]  # "raised" is one card, by a click or a key
_DRAG_STARTS = 10


class Gestures:
    def __init__(self, hand: Hand, report: Callable[[Outcome], None]) -> None:
        self.hand, self._report = hand, report
        self._cursor: int | None = None
        self.mode: Mode | None = None
        self._grabbed: Held | None = None
        self._button = 0
        self._from = self._to = (0.0, 0.0)
        self._raised_before: set[Held] = set()

    @property
    def cursor(self) -> int | None:
        """The card under the keyboard, if the keyboard is in use."""
        return (
            None if self._cursor is None or not self.hand.held else min(self._cursor, len(self.hand.held) - 1)
        )

    def let_go(self) -> None:
        self.mode = self._grabbed = None

    def is_dragged(self, held: Held) -> bool:
        return (
            held in self.hand.raised
            if self.mode == "carry"
            else self.mode == "reorder" and held == self._grabbed
        )

    def poses(self, layout: Layout, dragging: bool = True) -> list[Pose]:
        held = self.hand.held
        poses = layout.hand(len(held))
        for at, pose in enumerate(poses):
            x, y = pose.x, pose.y - RAISE * (held[at] in self.hand.raised)
            if dragging and self.is_dragged(held[at]):
                x, y = (
                    (x + self._to[0] - self._from[0], y + self._to[1] - self._from[1])
                    if self.mode == "carry"
                    else (x, y - 12)
                )
            poses[at] = pose._replace(x=x, y=y)
        return poses

    def card_at(self, point: Point, layout: Layout) -> Held | None:
        poses = self.poses(layout, dragging=False)
        return next(
            (self.hand.held[at] for at in reversed(range(len(poses))) if poses[at].covers(point)), None
        )

    def _column(self, x: float, layout: Layout) -> int:
        """The card whose visible strip is above or below this spot."""
        edges = [pose.x - pose.height * CARD_ASPECT / 2 for pose in self.poses(layout, dragging=False)]
        return max(0, sum(edge <= x for edge in edges) - 1)

    def mouse(self, event: Event, layout: Layout) -> None:
        if self._grabbed not in self.hand.held and self._grabbed:
            self.let_go()
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            self._grabbed, self._button = self.card_at(event.pos, layout), event.button
            self.mode, self._cursor, self._from, self._to = "click", None, event.pos, event.pos
            self._raised_before = set(self.hand.raised)
        elif event.type == pygame.MOUSEMOTION and self.mode and self._grabbed:
            self._to = event.pos
            self._drag(self._grabbed, layout)
        elif event.type == pygame.MOUSEBUTTONUP and self.mode and event.button == self._button:
            mode, grabbed = self.mode, self._grabbed
            self.let_go()
            if mode == "click" and event.button == pygame.BUTTON_RIGHT:
                self.hand.raised.clear()
                self._report("changed")
            elif mode == "click" and grabbed:
                self._set(grabbed, grabbed not in self.hand.raised)
            elif mode == "carry" and event.pos[1] < layout.hand_top - RAISE - 10:
                self._report("played")
            elif mode == "carry" and grabbed and math.dist(self._from, event.pos) < 2 * _DRAG_STARTS:
                self._set(grabbed, grabbed not in self._raised_before)  # a click with a shaky hand

    def _drag(self, grabbed: Held, layout: Layout) -> None:
        hand, dx, dy = self.hand, self._to[0] - self._from[0], self._to[1] - self._from[1]
        if self.mode == "click" and math.hypot(dx, dy) >= _DRAG_STARTS:
            if self._button == pygame.BUTTON_RIGHT or pygame.key.get_mods() & pygame.KMOD_SHIFT:
                self.mode = "reorder"
            elif -dy > abs(dx) * (0.3 if grabbed in hand.raised else 1):
                self.mode = "carry"
                hand.raised.add(grabbed)
                self._report("changed")
            else:
                self.mode = "sweep"
        if self.mode == "reorder":
            hand.move(grabbed, self._column(self._to[0], layout))
        elif self.mode == "sweep":
            first, last = sorted((hand.held.index(grabbed), self._column(self._to[0], layout)))
            swept, before = set(hand.held[first : last + 1]), self._raised_before
            raised = before - swept if grabbed in before else before | swept
            if raised != hand.raised:
                hand.raised = raised
                self._report("changed")

    def _set(self, held: Held, raised: bool) -> None:
        self.hand.raised = self.hand.raised | {held} if raised else self.hand.raised - {held}
        self._report("raised" if raised else "changed")

    def key(self, key: int, mod: int) -> bool:
        """Returns whether the key was for the hand."""
        held = self.hand.held
        if not held:
            return False
        at = self.cursor
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            by = 1 if key == pygame.K_RIGHT else -1
            self._cursor = (min(by, 0) if at is None else at + by) % len(held)
            if at is not None and mod & pygame.KMOD_SHIFT:
                self.hand.move(held[at], self._cursor)
        elif key in (pygame.K_UP, pygame.K_DOWN) and at is None:
            self._cursor = 0
        elif key in (pygame.K_UP, pygame.K_DOWN, pygame.K_SPACE) and at is not None:
            self._set(
                held[at], held[at] not in self.hand.raised if key == pygame.K_SPACE else key == pygame.K_UP
            )
        else:
            return False
        return True
