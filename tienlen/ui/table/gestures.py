"""Clicks, sweeps, drags and arrow keys over the player's hand."""

from collections.abc import Callable
from typing import Literal

import pygame
from pygame import Event

from tienlen.ui.kit.canvas import Point
from tienlen.ui.table.hand import Hand, Held
from tienlen.ui.table.layout import RAISE, Layout
from tienlen.ui.table.pose import Pose

DragMode = Literal["click", "sweep", "carry", "reorder"]
# "raised" is one card, by a click or a key; "stuck" is a try at moving a card of the coach's plan.
Gesture = Literal["raised", "changed", "played", "stuck"]
SLIP = 32  # points; a press that strays less than this is still a click
DELIBERATE = 90  # how far cards must be carried upwards to be played
_REORDER_LIFT = 12


class Gestures:
    def __init__(self, hand: Hand, report: Callable[[Gesture], None]) -> None:
        self.hand, self._report = hand, report
        self._cursor: int | None = None
        self.mode: DragMode | None = None
        self.is_over_table = False  # cards have been carried so far that letting go plays them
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
        """End any drag, and play nothing."""
        self.mode = self._grabbed = None
        self.is_over_table = False

    def is_carried(self, held: Held) -> bool:
        return self.mode == "carry" and held in self.hand.raised

    def poses(self, layout: Layout) -> list[Pose]:
        """Where each card of the hand is to be drawn."""
        poses = self._resting_poses(layout)
        dx, dy = self._to[0] - self._from[0], self._to[1] - self._from[1]
        for at, held in enumerate(self.hand.held):
            if self.is_carried(held):
                poses[at] = poses[at].moved(dx, dy)
            elif self.mode == "reorder" and held == self._grabbed:
                poses[at] = poses[at].moved(0, -_REORDER_LIFT)
        return poses

    def _resting_poses(self, layout: Layout) -> list[Pose]:
        hand = self.hand
        poses = layout.planned_hand(hand.plan) if hand.plan else layout.hand(hand.group_sizes)
        spots = zip(hand.held, poses, strict=True)
        return [pose.moved(0, -RAISE) if held in self.hand.raised else pose for held, pose in spots]

    def _card_at(self, point: Point, layout: Layout) -> Held | None:
        spots = zip(self.hand.held, self._resting_poses(layout), strict=True)
        return next((held for held, pose in reversed(list(spots)) if pose.covers(point)), None)

    def _column(self, x: float, layout: Layout) -> int:
        """The card whose visible strip is above or below this spot."""
        edges = [pose.rect.left for pose in self._resting_poses(layout)]
        return max(0, sum(edge <= x for edge in edges) - 1)

    def mouse(self, event: Event, layout: Layout, may_drag: bool) -> None:
        """Unless it may drag, a press stays a click on its card however far it strays."""
        if self._grabbed and self._grabbed not in self.hand.held:
            self.let_go()
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            self._press(event, layout)
        elif event.type == pygame.MOUSEMOTION and self.mode:
            if not any(getattr(event, "buttons", (True,))):  # it was released where we could not see
                self.let_go()
            elif self._grabbed and may_drag:
                self._to = event.pos
                self._drag(self._grabbed, layout)
        elif event.type == pygame.MOUSEBUTTONUP and self.mode and event.button == self._button:
            self._release(event.pos, layout)

    def _press(self, event: Event, layout: Layout) -> None:
        is_second_button = self.mode is not None and event.button != self._button
        self.let_go()
        if not is_second_button:  # which calls a drag off
            self._grabbed, self._button = self._card_at(event.pos, layout), event.button
            self.mode, self._cursor, self._from, self._to = "click", None, event.pos, event.pos
            self._raised_before = set(self.hand.raised)

    def _release(self, point: Point, layout: Layout) -> None:
        is_click, grabbed = self.mode == "click", self._grabbed
        plays = self.is_over_table and self._reaches_table(point, layout)
        self.let_go()
        if plays:
            self._report("played")
        elif is_click and self._button == pygame.BUTTON_RIGHT:
            self._lower_all()
        elif is_click and grabbed:
            self.toggle(self.hand.held.index(grabbed))

    def _reaches_table(self, point: Point, layout: Layout) -> bool:
        return self._from[1] - point[1] >= DELIBERATE and layout.drop_zone.collidepoint(point)

    def _drag(self, grabbed: Held, layout: Layout) -> None:
        hand = self.hand
        if self.mode == "click":
            self.mode = self._mode_of_drag(grabbed)
            if self.mode == "carry":
                hand.raised.add(grabbed)
                self._report("changed")
            elif self.mode == "reorder" and hand.plan:
                self.let_go()
                self._report("stuck")
        if self.mode == "carry":
            self.is_over_table = self._reaches_table(self._to, layout)
        elif self.mode == "reorder":
            hand.move(grabbed, self._column(self._to[0], layout))
        elif self.mode == "sweep":
            first, last = sorted((hand.held.index(grabbed), self._column(self._to[0], layout)))
            swept, before = set(hand.held[first : last + 1]), self._raised_before
            raised = before - swept if grabbed in before else before | swept
            if raised != hand.raised:
                hand.raised = raised
                self._report("changed")

    def _mode_of_drag(self, grabbed: Held) -> DragMode:
        across, up = abs(self._to[0] - self._from[0]), self._from[1] - self._to[1]
        if max(across, up) < SLIP:
            return "click"
        if self._button == pygame.BUTTON_RIGHT or pygame.key.get_mods() & pygame.KMOD_SHIFT:
            return "reorder"
        # From the end of the hand, the way to the middle is a shallow slope.
        return "carry" if up > across * (0.3 if grabbed in self.hand.raised else 1) else "sweep"

    def point_at(self, at: int) -> None:
        self._cursor = at

    def toggle(self, at: int) -> None:
        held = self.hand.held[at]
        self._set(held, held not in self.hand.raised)

    def _set(self, held: Held, raised: bool) -> None:
        if raised != (held in self.hand.raised):
            self.hand.raised = self.hand.raised ^ {held}
            self._report("raised" if raised else "changed")

    def _lower_all(self) -> None:
        self.hand.raised.clear()
        self._report("changed")

    def key(self, key: int, mod: int) -> bool:
        """Returns whether the key was for the hand.

        Backspace never is: a Vietnamese keyboard sends one whenever it adds an accent.
        """
        held, at = self.hand.held, self.cursor
        if not held:
            return False
        if key == pygame.K_DELETE or (key == pygame.K_DOWN and mod & pygame.KMOD_SHIFT):
            self._lower_all()
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            by = 1 if key == pygame.K_RIGHT else -1
            self._cursor = (min(by, 0) if at is None else at + by) % len(held)
            if at is not None and mod & pygame.KMOD_SHIFT and self.hand.plan:
                self._cursor = at
                self._report("stuck")
            elif at is not None and mod & pygame.KMOD_SHIFT:
                self.hand.move(held[at], self._cursor)
        elif key in (pygame.K_HOME, pygame.K_END):
            self._cursor = 0 if key == pygame.K_HOME else len(held) - 1
        elif key in (pygame.K_UP, pygame.K_DOWN) and at is None:
            self._cursor = 0
        elif key in (pygame.K_UP, pygame.K_DOWN) and at is not None:
            self._set(held[at], key == pygame.K_UP)
        elif key == pygame.K_SPACE and at is not None:
            self.toggle(at)
        else:
            return False
        return True
