"""Editing one line of text, typed, pasted or composed through an input method."""

import unicodedata
from collections.abc import Callable

import pygame
from pygame import Event

from tienlen.ui.kit.bidi import reads_leftwards
from tienlen.ui.kit.keys import ENTER
from tienlen.ui.system import telex

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
_ALWAYS_LEAVE = (pygame.K_TAB, pygame.K_ESCAPE)
_LEAVE = (*_ALWAYS_LEAVE, *ENTER, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN)


def copy_text(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


class TextField:
    def __init__(self, text: str, limit: int, on_change: Callable[[str], None]) -> None:
        self.text, self.caret = text, len(text)
        self.composing = ""  # what the input method has not yet committed
        self.all_selected = self.types_telex = False
        self._limit, self._on_change = limit, on_change

    def handle(self, event: Event) -> bool:
        """Returns whether the event was for this field."""
        if event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.KEYDOWN:
            return event.key not in _ALWAYS_LEAVE if self.composing else self._key(event.key, event.mod)
        else:
            return False
        return True

    def finish(self) -> None:
        """Editing has ended: keep what was being composed."""
        if self.composing:
            self._replace(self.caret, self.caret, self.composing)

    def _type(self, text: str) -> None:
        if self.types_telex and len(text) == 1 and not (self.composing or self.all_selected):
            self._replace(0, self.caret, telex.typed(self.text[: self.caret], text))
        else:
            self._replace(self.caret, self.caret, text)

    def _key(self, key: int, mod: int) -> bool:
        back, on = (
            (pygame.K_RIGHT, pygame.K_LEFT) if reads_leftwards(self.text) else (pygame.K_LEFT, pygame.K_RIGHT)
        )
        moves = {
            back: max(0, self.caret - 1),
            on: min(len(self.text), self.caret + 1),
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        if key in moves:
            self.caret, self.all_selected = moves[key], False
        elif key == pygame.K_BACKSPACE:
            self._replace(max(0, self.caret - 1), self.caret, "")
        elif key == pygame.K_DELETE:
            self._replace(self.caret, self.caret + 1, "")
        elif key == pygame.K_a and mod & _COMMAND:
            self.all_selected = True
        elif (key == pygame.K_v and mod & _COMMAND) or (key == pygame.K_INSERT and mod & pygame.KMOD_SHIFT):
            self._replace(self.caret, self.caret, " ".join(pasted_text().split()))
        else:
            return key not in _LEAVE
        return True

    def _replace(self, start: int, end: int, new: str) -> None:
        if self.all_selected:
            start, end = 0, len(self.text)
        new = "".join(letter for letter in new if unicodedata.category(letter) not in ("Cc", "Cs"))
        tail = self.text[end:]
        head = unicodedata.normalize("NFC", self.text[:start] + new)[: self._limit - len(tail)]
        self.text, self.caret, self.composing, self.all_selected = head + tail, len(head), "", False
        self._on_change(self.text)
