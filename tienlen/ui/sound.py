"""Sound effects; silence where there is no audio device.

An open device keeps Windows and macOS awake, so a thread opens it for a sound and closes it after a lull.
"""

import logging
import threading
import time
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Literal, NamedTuple

from tienlen.resources import asset_path
from tienlen.ui.system.speaker import Speaker

Effect = Literal[
    "select",
    "deal",
    "play",
    "pass",
    "clear",
    "swing",
    "chop",
    "last_card",
    "turn",
    "tense_turn",
    "refuse",
    "win",
    "lose",
    "click",
]
LULL = 20.0  # seconds of silence before the device is closed, or a missing one is tried again
TOO_LATE = 0.5  # a sound that waited longer for the device would no longer match the picture
_GLANCE = 0.1
log = logging.getLogger(__name__)


class _Request(NamedTuple):
    effect: Effect
    volume: int
    made_at: float


def effect_path(effect: Effect) -> Path:
    return asset_path("sounds", f"{effect}.wav")


class Sounds:
    """Silent until `start`. Only `close` ever waits."""

    def __init__(self) -> None:
        self.speaker = Speaker()
        self._requests: SimpleQueue[_Request | Literal["release", "close"]] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
        self._retry_at = 0.0
        self._is_released = True

    def start(self) -> None:
        self._thread.start()

    def play(self, effect: Effect, volume: int) -> None:
        if volume and self._thread.is_alive():
            self._is_released = False
            self._requests.put(_Request(effect, volume, time.monotonic()))

    def release(self) -> None:
        """Close the device as soon as what is playing has ended."""
        if not self._is_released:
            self._is_released = True
            self._requests.put("release")

    def close(self) -> None:
        if self._thread.is_alive():
            self._requests.put("close")
            self._thread.join(timeout=2)

    def _serve(self) -> None:
        patience = LULL
        while True:
            try:
                request = self._requests.get(timeout=patience if self.speaker.is_open else None)
            except Empty:
                if not self.speaker.is_playing:
                    self.speaker.close()
                continue
            if request == "close":
                self.speaker.close()
                return
            patience = _GLANCE if request == "release" else LULL
            if isinstance(request, _Request):
                self._play(request)

    def _play(self, request: _Request) -> None:
        if not self.speaker.is_open and request.made_at >= self._retry_at and not self.speaker.open():
            self._retry_at = time.monotonic() + LULL
        if self.speaker.is_open and time.monotonic() - request.made_at < TOO_LATE:
            try:
                # The power makes the steps closer to even for the ear.
                self.speaker.play(effect_path(request.effect), (request.volume / 100) ** 1.5)
            except OSError as error:
                log.warning("%s", error)
