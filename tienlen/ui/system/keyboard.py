"""Key presses: system shortcuts, letter keys on other alphabets, and key repeat."""

import sys
import unicodedata

import pygame
from pygame import Event

REPEAT_DELAY = 0.4
REPEAT_INTERVAL = 0.06
_MOVES = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
_ERASERS = (pygame.K_BACKSPACE, pygame.K_DELETE)
_PLUS, _MINUS = (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), (pygame.K_MINUS, pygame.K_KP_MINUS)


def fullscreen_key_name() -> str:
    return "Ctrl + Cmd + F" if sys.platform == "darwin" else "F11"


def command_key_name() -> str:
    """The modifier of Undo and Paste."""
    return "Cmd" if sys.platform == "darwin" else "Ctrl"


def toggles_fullscreen(press: Event, is_fullscreen: bool) -> bool:
    if sys.platform != "darwin":
        return bool(press.key == pygame.K_F11)
    # macOS's Window menu handles these keys, except to leave a full screen that the game itself entered.
    has_keys = press.key == pygame.K_f and press.mod & pygame.KMOD_CTRL and press.mod & pygame.KMOD_META
    return is_fullscreen and bool(has_keys)


def text_size_step(press: Event) -> int:
    """1 for Ctrl and plus, -1 for Ctrl and minus, as in a browser; otherwise 0."""
    is_command = press.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not press.mod & pygame.KMOD_ALT
    return (press.key in _PLUS) - (press.key in _MINUS) if is_command else 0


def latin_key(key: int, scancode: int) -> int:
    """A letter of another alphabet stands for the Latin one printed on the same key."""
    if not pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z or key > sys.maxunicode:
        return key
    if 0 < key < 128 or unicodedata.name(chr(key), "").startswith("LATIN"):
        return key
    return pygame.K_a + scancode - pygame.KSCAN_A


class Keyboard:
    """Repeats only keys that move or erase. pygame repeats all, so a held Enter would keep playing cards."""

    def __init__(self) -> None:
        self._held: Event | None = None
        self._repeats_at = 0.0

    def press(self, event: Event, now: float, is_typing: bool) -> Event:
        scancode = getattr(event, "scancode", 0)  # a posted event has none, and no release will follow it
        press = Event(event.type, event.dict | {"key": latin_key(event.key, scancode), "repeat": False})
        repeats = scancode and (press.key in _MOVES or (is_typing and press.key in _ERASERS))
        self._held, self._repeats_at = press if repeats else None, now + REPEAT_DELAY
        return press

    def release(self, event: Event) -> None:
        if self._held and self._held.key == event.key:
            self.let_go()
        elif self._held:
            self._held.mod = event.mod  # Shift may have been let go

    def let_go(self) -> None:
        self._held = None

    def repeat(self, now: float) -> Event | None:
        if self._held is None or now < self._repeats_at:
            return None
        self._repeats_at = now + REPEAT_INTERVAL
        return Event(pygame.KEYDOWN, self._held.dict | {"repeat": True})
