"""The save in memory, written out by a thread so that no frame waits for the disk."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Any

from tienlen.storage.files import FILE_NAME, Notice, SaveFile, SaveProblem
from tienlen.storage.save import Save

Change = Callable[[Save], Save]
LOCK_SECONDS = 2
_LET_THE_FRAME_FINISH = 0.008  # seconds; the two threads would otherwise compete for the interpreter


def _applied(changes: list[Change], save: Save) -> Save:
    return reduce(lambda so_far, change: change(so_far), changes, save)


def _unchanged(save: Save) -> Save:
    return save


class Store:
    """Changes are functions, run again on whatever is on disk: so two open copies lose nothing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[Notice] = deque()
        self._told: set[Notice] = set()
        self._file = SaveFile(folder, self.notify)
        self.save = self._file.read()
        self._unwritten: list[tuple[str | None, Change]] = []
        self._memory, self._disk = threading.Lock(), threading.Lock()
        self._wake = threading.Event()
        self._closed = False
        threading.Thread(target=self._keep_writing, name="save", daemon=True).start()
        if self._file.is_damaged:
            self.change(_unchanged)

    def notify(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def change(self, change: Change, supersedes: str | None = None) -> None:
        """Changes that share a `supersedes` name replace one another while they wait."""
        with self._memory:
            self.save = change(self.save)
            if supersedes:
                self._unwritten = [entry for entry in self._unwritten if entry[0] != supersedes]
            self._unwritten.append((supersedes, change))
        self._wake.set()

    def set(self, **values: Any) -> None:
        self.change(lambda save: replace(save, **values), supersedes=" ".join(values))

    def set_settings(self, **values: Any) -> None:
        self.change(lambda save: replace(save, settings=replace(save.settings, **values)))

    def flush(self) -> None:
        """Write what is waiting. If that fails it keeps waiting, and goes with the next change."""
        with self._disk:
            with self._memory:
                batch = list(self._unwritten)
            if not batch:
                return
            try:
                written = self._write([change for _, change in batch])
            except OSError:
                self.notify(Notice(SaveProblem.CANNOT_WRITE))
                return
            with self._memory:
                done = set(map(id, batch))
                self._unwritten = [entry for entry in self._unwritten if id(entry) not in done]
                self.save = _applied([change for _, change in self._unwritten], written)

    def refresh(self) -> None:
        """Take in what another open copy has saved."""
        self.change(_unchanged)
        self.flush()

    def close(self) -> None:
        self._closed = True
        self._wake.set()
        self.flush()

    def _write(self, changes: list[Change]) -> Save:
        from filelock import FileLock  # slow to import, and the first frame does not need it

        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / f"{FILE_NAME}.lock", timeout=LOCK_SECONDS):
            save = _applied(changes, self._file.read())
            self._file.write(save)
        return save

    def _keep_writing(self) -> None:
        while not self._closed:
            self._wake.wait()
            time.sleep(_LET_THE_FRAME_FINISH)
            self._wake.clear()
            self.flush()
