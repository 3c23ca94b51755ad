"""One running copy of the game for each save folder."""

from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout

PATIENCE = 1.0  # seconds, for a copy that is just closing


class AlreadyOpen(Exception):
    """Another copy of the game is running on this folder."""


def lock_folder(folder: Path) -> ExitStack:
    """Take the folder until the result is closed, or the process ends in any way. Raises AlreadyOpen."""
    held = ExitStack()
    with suppress(OSError):  # a folder that is read-only or has no locks must not stop play
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # A soft lock is only a marker file, which a kill would leave behind.
            held.enter_context(FileLock(folder / "tienlen.lock", PATIENCE, fallback_to_soft=False))
        except Timeout as error:
            raise AlreadyOpen from error
        for left_by_a_kill in folder.glob("tienlen.*.tmp"):
            left_by_a_kill.unlink()
    return held
