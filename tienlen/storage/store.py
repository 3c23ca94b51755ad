"""The save in memory. A thread does all the reading and writing, so that no frame waits for the disk."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from tienlen.storage.files import Busy, ChangedMeanwhile, SaveFile
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.save import Save

Change = Callable[[Save], Save]
log = logging.getLogger(__name__)
RETRY_SECONDS = 5.0
REFRESH_SECONDS = 3.0  # after which a stuck disk no longer holds up what waits for a refresh
_TRIES = 5  # against another copy that keeps saving first
_LET_THE_FRAME_FINISH = 0.008  # seconds; the two threads would otherwise compete for the interpreter


def _applied(changes: list[Change], save: Save) -> Save:
    for change in changes:
        try:
            save = change(save)
        except MemoryError:
            raise
        except Exception:  # it would fail again at every try, and hold up all the changes behind it
            log.exception("a change did not fit what is on disk")
    return save


class Store:
    """Changes are functions, run again on whatever is on disk: so two open copies lose nothing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[Notice] = deque()
        self._told: set[Notice] = set()
        self._file = SaveFile(folder, self._notify_once)
        self.save = self._file.read()
        self.is_first_launch = self._file.is_new
        self.refreshed = threading.Event()  # clear from a `refresh` until `save` has caught up
        self.refreshed.set()
        self._refreshes = 0  # asked for so far
        self._after_refresh: tuple[Callable[[], object], float] | None = None  # with when it is due
        self._unwritten: list[tuple[str | None, Change]] = []
        self._memory, self._disk = threading.Lock(), threading.Lock()
        self._wake = threading.Event()
        self._closed = False
        threading.Thread(target=self._keep_up, name="save", daemon=True).start()
        if self._file.needs_mending:
            self.change(lambda save: save)

    def notify(self, notice: Notice) -> None:
        if notice not in list(self.notices):  # a copy, since another thread may add one
            self.notices.append(notice)

    def _notify_once(self, notice: Notice) -> None:
        """For the state of the disk, which every save would report again."""
        if notice not in self._told:
            self._told.add(notice)
            self.notify(notice)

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

    def refresh(self, then: Callable[[], object] | None = None) -> None:
        """Start taking in what another open copy has saved. `poll` calls `then` once that is done."""
        if then or not self._after_refresh:
            self._after_refresh = then or (lambda: None), time.monotonic() + REFRESH_SECONDS
        with self._memory:
            self._refreshes += 1
            self.refreshed.clear()
        self._wake.set()

    @property
    def is_refreshing(self) -> bool:
        return self._after_refresh is not None

    def poll(self) -> None:
        if self._after_refresh and (self.refreshed.is_set() or time.monotonic() > self._after_refresh[1]):
            then, self._after_refresh = self._after_refresh[0], None
            then()

    def flush(self) -> None:
        """Write what is waiting, and wait for it. If that fails, it is tried again later."""
        with self._disk, self._surviving():
            with self._memory:
                batch = list(self._unwritten)
            if batch and (written := self._write([change for _, change in batch])):
                self._catch_up(written, batch)
                self._told.discard(Notice(SaveProblem.CANNOT_WRITE))  # the next failure is news

    def close(self) -> None:
        self._closed = True
        self._wake.set()
        self.flush()

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        """No error may end the thread, or nothing more would be saved and nobody would be told."""
        try:
            yield
        except Exception as error:
            if not isinstance(error, OSError):
                log.exception("the save failed")
            self._notify_once(
                Notice(SaveProblem.BUSY if isinstance(error, Busy) else SaveProblem.CANNOT_WRITE)
            )

    def _write(self, changes: list[Change]) -> Save | None:
        for _ in range(_TRIES):
            with suppress(ChangedMeanwhile):
                return self._file.update(partial(_applied, changes))
        return None

    def _catch_up(self, on_disk: Save, written: list[tuple[str | None, Change]]) -> None:
        with self._memory:
            done = set(map(id, written))
            self._unwritten = [entry for entry in self._unwritten if id(entry) not in done]
            self.save = _applied([change for _, change in self._unwritten], on_disk)

    def _read_again(self) -> None:
        asked = self._refreshes
        with self._disk, self._surviving():
            self._catch_up(self._file.read(), [])
        with self._memory:
            if asked == self._refreshes:  # or else this reading is too old for the latest
                self.refreshed.set()

    def _keep_up(self) -> None:
        while not self._closed:
            self._wake.wait(RETRY_SECONDS if self._unwritten else None)
            if self.refreshed.is_set():
                time.sleep(_LET_THE_FRAME_FINISH)
            self._wake.clear()
            if not self.refreshed.is_set():
                self._read_again()
            if not self._closed:
                self.flush()
