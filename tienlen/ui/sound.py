"""Sound effects; silence where there is no audio device."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, get_args

import pygame

from tienlen.resources import asset_path

Effect = Literal["select", "deal", "play", "pass", "clear", "chop", "turn", "refuse", "win", "lose", "click"]


@contextmanager
def _no_complaints() -> Iterator[None]:
    """Without a device, ALSA writes a page of errors straight to the terminal."""
    if sys.platform != "linux":
        yield
        return
    terminal = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)


class Sounds:
    def __init__(self) -> None:
        self.loaded: dict[Effect, pygame.mixer.Sound] = {}

    def open(self) -> None:
        """Opening a device can be slow, so this waits until the first frame is up."""
        try:
            with _no_complaints():
                pygame.mixer.init(44100, channels=2, buffer=1024)
        except (pygame.error, NotImplementedError, OSError):
            return
        self.loaded = {
            name: pygame.mixer.Sound(asset_path("sounds", f"{name}.wav")) for name in get_args(Effect)
        }

    def play(self, effect: Effect, volume: int) -> None:
        if volume and (sound := self.loaded.get(effect)):
            sound.set_volume((volume / 100) ** 1.5)  # closer to even steps for the ear
            sound.play()
