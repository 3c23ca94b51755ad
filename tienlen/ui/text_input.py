"""The system's text input, which is on only while a field is being edited."""

import math

import pygame
from pygame import Event, Rect

from tienlen.ui.kit.text_field import TextField


class TextInput:
    """Stopping text input cancels the syllable being composed, so the field is given it first."""

    def __init__(self) -> None:
        self.field: TextField | None = None
        self._box: Rect | None = None
        self._kept = ""  # what we committed, and the input method may yet send as well
        self._withdrawn = (-math.inf, "")  # when the input method took back what it was composing
        pygame.key.stop_text_input()  # or an input method would swallow the letter keys

    def follow(self, field: TextField, box: Rect, now: float) -> None:
        """Say which field is being edited, and where it is in the window."""
        if field is not self.field:
            self.finish(now)
            self.field = field
            pygame.key.start_text_input()
        if box != self._box:
            pygame.key.set_text_input_rect(box)  # macOS discards one that is set before input starts
        self._box = box

    def finish(self, now: float) -> None:
        if self.field is None:
            return
        when, text = self._withdrawn
        if when == now and not self.field.composing:  # taken back by the very click that brought us here
            self.field.composing = text
        self._kept, self._withdrawn = self.field.composing or self._kept, (-math.inf, "")
        self.field.finish()
        self.field = self._box = None
        pygame.key.stop_text_input()

    def key_pressed(self) -> None:
        """Whatever comes next is new typing."""
        self._kept, self._withdrawn = "", (-math.inf, "")

    def is_echo(self, event: Event, now: float) -> bool:
        """Sees every text event. True for the input method's late copy of what was kept."""
        if event.type == pygame.TEXTEDITING and not event.text:
            if self.field and self.field.composing:
                self._withdrawn = now, self.field.composing
            return False
        kept, self._kept, self._withdrawn = self._kept, "", (-math.inf, "")
        return event.type == pygame.TEXTINPUT and event.text == kept
