"""Reading and writing whole files, on disks that other programs use too."""

import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
LOCK_SECONDS = 2.0  # a save holds the lock for a hundredth of that


def _retrying(action: Callable[[], T]) -> T:
    """Windows refuses while another program, often a virus scanner, has the file open."""
    for _ in range(5):
        with suppress(PermissionError):
            return action()
        time.sleep(0.02)
    return action()


def read_file(path: Path, limit: int) -> bytes:
    """One byte over the limit at most, which is enough to tell that it is too long."""
    with _retrying(lambda: path.open("rb")) as file:
        return file.read(limit + 1)


def behind_links(path: Path) -> Path:
    return Path(os.path.realpath(path))


def unused(path_numbered: Callable[[int], Path]) -> Path:
    return next(path for path in map(path_numbered, count(1)) if not os.path.lexists(path))


class Folder:
    def __init__(self, path: Path, lock_name: str) -> None:
        self.path, self._lock_name = path, lock_name
        self._has_lock = self._lock_is_stuck = False

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Goes on without the lock if its holder is stuck, or the file system has none."""
        from filelock import FileLock  # slow to import, and the first frame does not need it

        self.path.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.path / self._lock_name)
        with suppress(OSError, NotImplementedError):
            lock.acquire(0 if self._lock_is_stuck else LOCK_SECONDS)
        self._has_lock, self._lock_is_stuck = lock.is_locked, not lock.is_locked
        try:
            yield
        finally:
            lock.release()

    def write(self, path: Path, content: bytes, last_check: Callable[[], None] = lambda: None) -> None:
        """All of it or none, through any link. `last_check` may raise OSError to call it off."""
        path = behind_links(path)
        # Under the lock one name is enough, and a kill then leaves no litter.
        suffix = ".tmp" if self._has_lock else f".{secrets.token_hex(4)}.tmp"
        temporary = path.with_name(path.name + suffix)
        try:
            with temporary.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            last_check()
            _retrying(lambda: temporary.replace(path))
        except OSError:
            with suppress(OSError):
                temporary.unlink()
            raise
