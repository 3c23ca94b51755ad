"""What can be clicked or reached by keyboard in a scene, and which of it has the focus."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from tienlen.ui.kit.keys import ENTER, Key, pressed_key
from tienlen.ui.kit.scroll import LINE, Scroll
from tienlen.ui.kit.text_field import TextField

Action = Callable[[], object]
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class Role(Enum):
    """What a screen reader would call a control. Each matches a role in AccessKit."""

    BUTTON = auto()
    SWITCH = auto()
    RADIO_GROUP = auto()
    RADIO_BUTTON = auto()
    SPIN_BUTTON = auto()
    TEXT_INPUT = auto()
    LIST = auto()
    LIST_ITEM = auto()
    SCROLL_BAR = auto()
    TEXT = auto()  # only while a screen reader listens
    HEADING = auto()  # a scene's title, likewise


_PASSED_OVER = (Role.LIST, Role.SCROLL_BAR)  # each has keys of its own


class ControlState(NamedTuple):
    enabled: bool = True  # a disabled control may still have an action, to say why not
    checked: bool | None = None  # on, chosen or raised; None where that has no meaning
    value: str | None = None  # in the words that are shown


@dataclass(slots=True)
class Control:
    id: str
    rect: FRect
    role: Role
    name: str
    state: ControlState
    action: Action | None  # without one it takes no click or key, and only a screen reader reaches it
    _: KW_ONLY
    description: str = ""
    keys: tuple[Key, ...] = ()
    step: Callable[[int], object] | None = None  # what Left and Right do while it has the focus
    field: TextField | None = None
    part_of: str | None = None  # the id of a larger control, which takes the focus for it
    takes_mouse: bool = True  # not where the scene reads the mouse itself
    clip: FRect | None = None  # the window that it scrolls in
    take_cursor: Action | None = None  # in place of the focus, where the scene has a cursor of its own
    is_news: bool = False  # text that a screen reader says as it appears

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise ValueError(f"the control {self.id!r} has no name")

    def is_under(self, point: tuple[float, float]) -> bool:
        return self.rect.collidepoint(point) and (self.clip is None or self.clip.collidepoint(point))


class Controls:
    """Widgets register here as they are drawn. A click never takes the focus, except into text."""

    def __init__(self, on_activate: Callable[[], None]) -> None:
        self.items: list[Control] = []
        self.focus: str | None = None
        self.pointer: tuple[float, float] | None = None
        self.scroll = Scroll()
        self._pressed: str | None = None
        self._last_focus: str | None = None
        self.hovered: str | None = None
        self._on_activate = on_activate
        # The rest is for a screen reader.
        self.is_read = False
        self.title = ""
        self.cursor: str | None = None  # where the reader rests while nothing has the focus
        self.heard: set[str] | None = None  # the text that the reader has already announced

    def begin(self) -> None:
        """Clear the controls for a new frame. Hover comes from the last frame, whose layout is complete."""
        hit = self.at(self.pointer) if self.pointer else None
        self.hovered = hit.id if hit else None
        self.items, self.cursor = [], None

    def add(self, control: Control) -> None:
        self.items.append(control)

    def let_go(self) -> None:
        """Forget the pointer, and a press whose release may never come."""
        self.pointer = self._pressed = self.scroll.grip = None

    def find(self, id: str | None) -> Control | None:
        return None if id is None else next((control for control in self.items if control.id == id), None)

    @property
    def focused(self) -> Control | None:
        return self.find(self.focus)

    @property
    def tab_order(self) -> list[Control]:
        """Where Tab goes, in order."""
        wholes = (control for control in self.items if not control.part_of)
        return [each for each in wholes if each.action or (self.is_read and each.role not in _PASSED_OVER)]

    def give_focus(self, control: Control) -> None:
        if control.take_cursor:
            self.focus = None
            control.take_cursor()
        else:
            whole = self.find(control.part_of)
            self.focus = whole.id if whole and whole.action else control.id

    def at(self, point: tuple[float, float]) -> Control | None:
        hits = [item for item in self.items if item.action and item.takes_mouse and item.is_under(point)]
        return min(hits, key=lambda control: control.rect.w * control.rect.h, default=None)

    def focus_has_moved(self) -> bool:
        """Whether the focus has moved since the last call."""
        has_moved, self._last_focus = self.focus != self._last_focus, self.focus
        return has_moved

    def handle(self, event: Event) -> bool:
        """Returns whether a control used the event."""
        focused = self.focused
        if focused and focused.field and focused.field.handle(event):
            return True
        if event.type == pygame.KEYDOWN:
            return self._key(event.key, event.mod, focused)
        if event.type == pygame.MOUSEMOTION:
            self.pointer = event.pos
        if self.scroll.handle(event):
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            hit = self.at(event.pos)
            self._pressed = hit.id if hit else None
            self.focus = hit.id if hit and hit.field else None
            return hit is not None
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self._pressed:
            hit, pressed, self._pressed = self.at(event.pos), self._pressed, None
            if hit and hit.id == pressed and not hit.field:
                self.activate(hit.action)
            return True
        return False

    def activate(self, action: Action | None) -> None:
        if action:
            self._on_activate()
            action()

    def _key(self, key: int, mod: int, focused: Control | None) -> bool:
        pressed = pressed_key(key, mod)
        if key == pygame.K_TAB:
            self._tab(focused, -1 if mod & pygame.KMOD_SHIFT else 1)
        elif focused and focused.role is not Role.TEXT and key in (*ENTER, pygame.K_SPACE):
            self.activate(focused.action)
        elif focused and (step := focused.step) and key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.activate(lambda: step(_ARROWS[key][0]))
        elif key in PAGE_KEYS and self.scroll.turn_page(PAGE_KEYS[key]):
            pass
        elif owner := next((item for item in self.items if item.action and pressed in item.keys), None):
            self.activate(owner.action)
        elif key in (pygame.K_HOME, pygame.K_END):
            return self.scroll.move(self.scroll.limit * (1 if key == pygame.K_END else -1))
        elif key in _ARROWS and self.is_read:  # a screen reader follows the order of Tab
            self._tab(focused, sum(_ARROWS[key]))
        elif key in _ARROWS:
            self._move(focused, _ARROWS[key])
        else:
            return False
        return True

    def _tab(self, focused: Control | None, direction: int) -> None:
        if tab_order := self.tab_order:
            at = tab_order.index(focused) + direction if focused in tab_order else min(direction, 0)
            self.focus = tab_order[at % len(tab_order)].id

    def _move(self, focused: Control | None, way: tuple[int, int]) -> None:
        if not any(control.clip for control in self.tab_order) and self.scroll.move(way[1] * LINE):
            return  # there is only text to read
        if focused is None:
            self._tab(None, 1)
            return
        here = self._unscrolled(focused)
        ahead: list[tuple[float, int, str]] = []
        for control in self.tab_order:
            there = self._unscrolled(control)
            across = max(0, there.left - here.right, here.left - there.right)
            down = max(0, there.top - here.bottom, here.top - there.bottom)
            along = (there.centerx - here.centerx) * way[0] + (there.centery - here.centery) * way[1]
            forward, aside = (across, down) if way[0] else (down, across)
            if along > 0 and (forward or not aside):
                ahead.append((forward + 8 * aside, len(ahead), control.id))
        if ahead:
            self.focus = min(ahead)[2]

    def _unscrolled(self, control: Control) -> FRect:
        """The control's rectangle as if nothing scrolled."""
        if control.clip:
            return control.rect.move(0, self.scroll.offset)
        return control.rect.move(0, self.scroll.limit * (control.rect.y > self.scroll.window.centery))
