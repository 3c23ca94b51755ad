"""What can be clicked or reached by keyboard in a scene, and which of it has the focus."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Event, FRect

from tienlen.ui.kit.text_field import TextField

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


@dataclass
class Control:
    id: str
    rect: FRect
    action: Callable[[], object]
    keys: tuple[int, ...] = ()
    step: Callable[[int], object] | None = None  # what Left and Right do while it has the focus
    field: TextField | None = None
    is_part: bool = False  # a piece of a larger control: for the mouse only


class Controls:
    """Widgets register here as they are drawn. A click never takes the focus, except into text."""

    def __init__(self, on_activate: Callable[[], None]) -> None:
        self.items: list[Control] = []
        self.focus: str | None = None
        self.pointer: tuple[float, float] | None = None
        self._pressed: str | None = None
        self._on_activate = on_activate

    def add(self, control: Control) -> None:
        self.items.append(control)

    def let_go(self) -> None:
        """Forget the pointer, and a press whose release may never come."""
        self.pointer = self._pressed = None

    def is_hovered(self, rect: FRect) -> bool:
        return self.pointer is not None and rect.collidepoint(self.pointer)

    @property
    def focused(self) -> Control | None:
        return next((control for control in self.items if control.id == self.focus), None)

    def at(self, point: tuple[float, float]) -> Control | None:
        hits = [control for control in self.items if control.rect.collidepoint(point)]
        return min(hits, key=lambda control: control.rect.w * control.rect.h, default=None)

    def handle(self, event: Event) -> bool:
        """Returns whether a control used the event."""
        focused = self.focused
        if focused and focused.field and focused.field.handle(event):
            return True
        if event.type == pygame.KEYDOWN:
            return self._key(event.key, event.mod, focused)
        if event.type == pygame.MOUSEMOTION:
            self.pointer = event.pos
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            hit = self.at(event.pos)
            self._pressed = hit.id if hit else None
            self.focus = hit.id if hit and hit.field else None
            return hit is not None
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self._pressed:
            hit, pressed, self._pressed = self.at(event.pos), self._pressed, None
            if hit and hit.id == pressed and not hit.field:
                self._activate(hit.action)
            return True
        return False

    def _activate(self, action: Callable[[], object]) -> None:
        self._on_activate()
        action()

    def _key(self, key: int, mod: int, focused: Control | None) -> bool:
        if key == pygame.K_TAB:
            self._tab(focused, -1 if mod & pygame.KMOD_SHIFT else 1)
        elif focused and key in (*ENTER, pygame.K_SPACE):
            self._activate(focused.action)
        elif focused and (step := focused.step) and key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._activate(lambda: step(_ARROWS[key][0]))
        elif owner := next((control for control in self.items if key in control.keys), None):
            if mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META):
                return False
            self._activate(owner.action)
        elif key in _ARROWS:
            self._move(focused, _ARROWS[key])
        else:
            return False
        return True

    def _tab(self, focused: Control | None, direction: int) -> None:
        stops = [control for control in self.items if not control.is_part]
        if stops:
            at = stops.index(focused) + direction if focused in stops else min(direction, 0)
            self.focus = stops[at % len(stops)].id

    def _move(self, focused: Control | None, way: tuple[int, int]) -> None:
        if focused is None:
            self._tab(None, 1)
            return
        here = focused.rect
        ahead: list[tuple[float, int, str]] = []
        for control in self.items:
            there = control.rect
            across = max(0, there.left - here.right, here.left - there.right)
            down = max(0, there.top - here.bottom, here.top - there.bottom)
            along = (there.centerx - here.centerx) * way[0] + (there.centery - here.centery) * way[1]
            forward, aside = (across, down) if way[0] else (down, across)
            if not control.is_part and along > 0 and (forward or not aside):
                ahead.append((forward + 8 * aside, len(ahead), control.id))
        if ahead:
            self.focus = min(ahead)[2]
