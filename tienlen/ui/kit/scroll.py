"""How far a scene's scrolling part has moved, and the wheel and the bar that move it."""

import pygame
from pygame import Event, FRect

from tienlen.ui.kit import gaps

LINE = 96  # points for a notch of the wheel, a swipe or an arrow key
_BAR, _SHORTEST_THUMB = 20, 44
_CLEARANCE = 24  # around something that is brought into view


class Scroll:
    def __init__(self) -> None:
        self.offset = 0.0  # infinity opens it at the end
        self.limit = 0.0
        self.window = FRect()  # what shows of the content; the bar lies along its right edge
        self.grip: float | None = None  # how far down the thumb it is held

    def fit(self, window: FRect, content_height: float) -> None:
        overflow = content_height - window.h
        self.window, self.limit = window, overflow if overflow > 1 else 0
        self.move(0)

    def move(self, by: float) -> bool:
        """Returns whether it moved."""
        before, self.offset = self.offset, max(0, min(self.limit, self.offset + by))
        return self.offset != before

    def turn_page(self, direction: int) -> bool:
        return self.move(direction * max(LINE, self.window.h - LINE))

    def reveal(self, rect: FRect) -> None:
        """Scroll `rect` into view. If it is taller than the window, show its top."""
        below = max(0, rect.bottom + _CLEARANCE - self.window.bottom)
        self.move(min(below, rect.top - _CLEARANCE - self.window.top))

    @property
    def track(self) -> FRect:
        return FRect(
            self.window.right - _BAR, self.window.y + gaps.SMALL, _BAR, self.window.h - 2 * gaps.SMALL
        )

    @property
    def thumb(self) -> FRect:
        track = self.track
        height = max(_SHORTEST_THUMB, track.h * self.window.h / (self.window.h + self.limit))
        return FRect(track.x, track.y + (track.h - height) * self.offset / self.limit, track.w, height)

    def handle(self, event: Event) -> bool:
        """Returns whether the event was for the wheel or the bar."""
        is_left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if not self.limit:
            self.grip = None
            return False
        if event.type == pygame.MOUSEWHEEL:
            self.move(-LINE * event.y)
        elif event.type == pygame.MOUSEBUTTONDOWN and is_left and self.track.collidepoint(event.pos):
            thumb = self.thumb
            self.grip = event.pos[1] - thumb.y if thumb.collidepoint(event.pos) else thumb.h / 2
            self._drag(event.pos[1] - self.grip)
        elif event.type == pygame.MOUSEMOTION and self.grip is not None:
            if not getattr(event, "buttons", (True,))[0]:  # released in another window
                self.grip = None
                return False
            self._drag(event.pos[1] - self.grip)
        elif event.type == pygame.MOUSEBUTTONUP and is_left and self.grip is not None:
            self.grip = None
        else:
            return False
        return True

    def _drag(self, thumb_top: float) -> None:
        thumb = self.thumb
        self.move((thumb_top - thumb.y) * self.limit / max(1, self.track.h - thumb.h))
