"""The save folder: atomic writes, a backup, and files that must be left alone."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

import platformdirs

from tienlen.storage.document import MAX_BYTES, NotASave, SaveWriter, read_save
from tienlen.storage.save import VERSION, Save

T = TypeVar("T")
FILE_NAME = "tienlen.json"


class SaveProblem(Enum):
    RESTORED = auto()  # the file was damaged, and the backup stands in
    STARTED_AFRESH = auto()  # the file was damaged, and there was no backup
    NEWER_VERSION = auto()
    CANNOT_WRITE = auto()
    CANNOT_RESUME = auto()
    CANNOT_REVIEW = auto()


class Notice(NamedTuple):
    problem: SaveProblem
    file: str = ""


def save_folder() -> Path:
    home = os.environ.get("TIENLEN_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("tienlen", appauthor=False)


def _retrying(action: Callable[[], T]) -> T:
    """Windows refuses while another program, often a virus scanner, has the file open."""
    for _ in range(5):
        with suppress(PermissionError):
            return action()
        time.sleep(0.02)
    return action()


def write_atomically(path: Path, content: bytes) -> None:
    """The caller holds the folder's lock, so one temporary name is enough."""
    temporary = path.with_name(path.name + ".tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _retrying(lambda: temporary.replace(path))
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


def _read(path: Path) -> bytes:
    with _retrying(lambda: path.open("rb")) as file:
        return file.read(MAX_BYTES + 1)


class SaveFile:
    def __init__(self, folder: Path, notify: Callable[[Notice], None]) -> None:
        self.path = folder / FILE_NAME
        self._notify = notify
        self._to_bytes = SaveWriter()
        self._content: bytes | None = None  # the bytes that `_latest` came from
        self._latest = Save()
        self.is_damaged = False

    @property
    def _backup(self) -> Path:
        return self.path.with_name(self.path.name + ".bak")

    def _kept_as(self, number: int) -> Path:
        return self.path.with_suffix(f".damaged-{number}.json")

    def _read_backup(self) -> Save | None:
        try:
            return replace(read_save(_read(self._backup)), version=VERSION)
        except (OSError, NotASave):
            return None

    def read(self) -> Save:
        """The best save to be had. Changes nothing on disk, and never raises."""
        self.is_damaged = False
        try:
            content = _read(self.path)
            if content != self._content:
                self._latest, self._content = read_save(content, self._read_backup), content
        except (FileNotFoundError, NotADirectoryError):
            # A damaged file may have been moved aside without its replacement being written.
            if os.path.lexists(self._kept_as(1)):
                self._latest, self._content = self._read_backup() or self._latest, None
        except (OSError, NotASave):
            self.is_damaged = True
            self._latest, self._content = self._read_backup() or self._latest, None
        if self._latest.version > VERSION:
            # What can be read of the newer file is the starting point, until ours exists beside it.
            self._latest = replace(self._latest, version=VERSION, unknown={})
            self.path = self.path.with_suffix(f".v{VERSION}.json")
            self._content = None
            self._notify(Notice(SaveProblem.NEWER_VERSION, self.path.name))
            return self.read()
        return self._latest

    def write(self, save: Save) -> None:
        """Call it after `read`, with the lock held. Raises OSError with nothing overwritten."""
        if self.is_damaged:
            kept = next(name for name in map(self._kept_as, count(1)) if not os.path.lexists(name))
            self.path.rename(kept)
            problem = SaveProblem.STARTED_AFRESH if self._latest == Save() else SaveProblem.RESTORED
            self._notify(Notice(problem, kept.name))
        content = self._to_bytes(save)
        write_atomically(self.path, content)
        self._latest, self._content = save, content
        with suppress(OSError):  # the save itself is safe
            write_atomically(self._backup, content)
