"""The system's text input, which is on only while a field is being edited."""

import math

import pygame
from pygame import Event, Rect

from tienlen.ui.kit.text_field import TextField


class TextInput:
    """Ending text input discards a half-typed syllable, so that is added to the field first."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self.field: TextField | None = None
        self._box: Rect | None = None
        self._kept = ""  # a syllable that we added to the field, which the input method may also send
        self._withdrawn = (-math.inf, "")  # the time and text of the last syllable that it cancelled
        pygame.key.stop_text_input()  # otherwise an input method would swallow the letter keys

    def follow(self, field: TextField, box: Rect, now: float) -> None:
        """Say which field is being edited, and where it is in the window, in the window's points."""
        if pygame.display.get_driver() == "windows":  # there SDL takes this one rectangle in pixels
            density = self._window.get_surface().width / self._window.size[0]
            box = Rect([round(side * density) for side in box])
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
        if when == now and not self.field.composing:  # cancelled by the same click that leaves the field
            self.field.composing = text
        self._kept, self._withdrawn = self.field.composing or self._kept, (-math.inf, "")
        self.field.finish()
        self.field = self._box = None
        pygame.key.stop_text_input()

    def key_pressed(self) -> None:
        """After a key press, no text event can be a copy of an earlier syllable."""
        self._kept, self._withdrawn = "", (-math.inf, "")

    def is_echo(self, event: Event, now: float) -> bool:
        """Whether the event repeats a syllable that `finish` has added. Call it for every text event."""
        if event.type == pygame.TEXTEDITING and not event.text:
            if self.field and self.field.composing:
                self._withdrawn = now, self.field.composing
            return False
        kept, self._kept, self._withdrawn = self._kept, "", (-math.inf, "")
        return event.type == pygame.TEXTINPUT and event.text == kept
