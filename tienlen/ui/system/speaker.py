"""The audio device, through SDL_mixer itself: pygame's mixer blocks every thread while a device opens."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_void_p
from pathlib import Path

from tienlen.ui.system import sdl

_AUDIO = 0x10  # SDL's subsystem
_FORMAT = 44100, 0x8010, 2, 1024  # rate, 16-bit samples, channels, buffer
_FULL_VOLUME = 128
_ANY_CHANNEL = _TO_THE_END = -1


@contextmanager
def _silenced_stderr() -> Iterator[None]:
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


class Speaker:
    """Use it from one thread only. Opening and closing can each take seconds."""

    def __init__(self) -> None:
        self.is_open = False
        self._loaded: dict[Path, c_void_p] = {}  # the format never changes, so these outlive the device

    @property
    def is_playing(self) -> bool:
        return self.is_open and bool(sdl.mixer().Mix_Playing(_ANY_CHANNEL))

    def open(self) -> bool:
        try:
            core, mixer = sdl.core(), sdl.mixer()
        except (OSError, AttributeError):
            return False
        with _silenced_stderr():
            if core.SDL_InitSubSystem(_AUDIO) == 0:
                self.is_open = mixer.Mix_OpenAudioDevice(*_FORMAT, None, 0) == 0
                if not self.is_open:
                    core.SDL_QuitSubSystem(_AUDIO)
        return self.is_open

    def play(self, path: Path, loudness: float) -> None:
        """Raises OSError if the file is not a sound."""
        mixer = sdl.mixer()
        if path not in self._loaded:
            data = path.read_bytes()
            chunk = mixer.Mix_LoadWAV_RW(c_void_p(sdl.core().SDL_RWFromConstMem(data, len(data))), True)
            if not chunk:
                raise OSError(f"{path} is not a sound")
            self._loaded[path] = c_void_p(chunk)
        mixer.Mix_VolumeChunk(self._loaded[path], round(loudness * _FULL_VOLUME))
        mixer.Mix_PlayChannelTimed(_ANY_CHANNEL, self._loaded[path], 0, _TO_THE_END)

    def close(self) -> None:
        if self.is_open:
            sdl.mixer().Mix_CloseAudio()
            sdl.core().SDL_QuitSubSystem(_AUDIO)
            self.is_open = False
