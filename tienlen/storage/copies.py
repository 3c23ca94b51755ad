"""Copies of the save in other places, for when its own folder cannot be written."""

import os
import sys
import tempfile
from contextlib import suppress
from datetime import date
from enum import Enum, auto
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

import platformdirs

from tienlen.storage.disk import unused, write_file
from tienlen.storage.document import SaveWriter
from tienlen.storage.files import FILE_NAME
from tienlen.storage.save import Save

_MOUNT_POINTS = ("media/*", "media/*/*", "run/media/*/*", "mnt/*", "Volumes/*")


class FolderKind(Enum):
    DOCUMENTS = auto()
    DESKTOP = auto()
    HOME = auto()
    DRIVE = auto()


class Destination(NamedTuple):
    kind: FolderKind
    path: Path


def destinations(save: Save) -> list[Destination]:
    """The well-known folders and plugged-in drives that can take this save just now."""
    content = SaveWriter()(save)
    known = [*_own_folders(), *(Destination(FolderKind.DRIVE, path) for path in _drives())]
    # Without a Desktop folder, Linux names the home folder for it. The later name is the true one.
    return [each for each in {each.path: each for each in known}.values() if _can_take(each.path, content)]


def write_copy(save: Save, parent: Path) -> Path:
    """Write the save into a new folder in `parent`, and return the file. Raises OSError."""
    folder = unused(lambda number: parent / f"Tien Len {date.today()} ({number})".removesuffix(" (1)"))
    folder.mkdir()
    try:
        write_file(folder / FILE_NAME, SaveWriter()(save))
    except OSError:
        folder.rmdir()
        raise
    return folder / FILE_NAME


def leave_copy(save: Save) -> Path | None:
    """Write a copy when the player cannot be asked where. Return the file, or None if nowhere takes it."""
    for destination in _own_folders():
        with suppress(OSError):
            return write_copy(save, destination.path)
    with suppress(OSError):
        return write_copy(save, Path(tempfile.gettempdir()))
    return None


def _own_folders() -> list[Destination]:
    return [
        Destination(FolderKind.DOCUMENTS, platformdirs.user_documents_path()),
        Destination(FolderKind.DESKTOP, platformdirs.user_desktop_path()),
        Destination(FolderKind.HOME, Path.home()),
    ]


def _drives() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:\\") for letter in ascii_uppercase[3:]]
    found: list[Path] = []
    for pattern in _MOUNT_POINTS:
        with suppress(OSError):
            found += sorted(filter(os.path.ismount, Path("/").glob(pattern)))
    return found


def _can_take(folder: Path, content: bytes) -> bool:
    """Try it, because permissions say nothing about a full disk."""
    with suppress(OSError):
        write_file(trial := unused(lambda number: folder / f".tienlen-trial-{number}"), content)
        trial.unlink()
        return True
    return False
