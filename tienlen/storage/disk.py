"""Reading and writing whole files, on disks that other programs use too."""

import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def _retrying(action: Callable[[], T]) -> T:
    """Windows refuses while another program, often a virus scanner, has the file open."""
    for _ in range(5):
        with suppress(PermissionError):
            return action()
        time.sleep(0.02)
    return action()


def read_file(path: Path, limit: int) -> bytes:
    """Read at most one byte over the limit, which is enough to tell that the file is too long."""
    with _retrying(lambda: path.open("rb")) as file:
        return file.read(min(limit, os.fstat(file.fileno()).st_size) + 1)


def write_file(path: Path, content: bytes) -> None:
    """Replace the file in one step, so that a kill leaves the old one or the new. A link stays a link."""
    path = behind_links(path)
    temporary = path.with_name(f"{path.name}.{secrets.token_hex(4)}.tmp")  # not shared with another writer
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


def behind_links(path: Path) -> Path:
    return Path(os.path.realpath(path))


def unused(path_numbered: Callable[[int], Path]) -> Path:
    return next(path for path in map(path_numbered, count(1)) if not os.path.lexists(path))
