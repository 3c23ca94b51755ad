"""The save in memory. A thread keeps the file in step with it, so that no frame waits for the disk."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from os.path import isfile
from pathlib import Path
from typing import Any

from tienlen.storage.document import Reading, SaveWriter
from tienlen.storage.files import SaveFile
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.save import Save
from tienlen.storage.sync import includes

log = logging.getLogger(__name__)
CHECK_SECONDS = 5.0  # between tries after a failure, and between looks for a change made elsewhere
_LET_THE_FRAME_FINISH = 0.008  # seconds; the two threads would otherwise compete for the interpreter


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[Notice] = deque()
        self.is_unsaved = False  # the last try to save failed
        self.replaced: deque[Save] = deque()  # the saves that gave way to a file from elsewhere
        self._told: set[Notice] = set()
        self._file = SaveFile(folder, self._notify_once)
        self.save = self._written = self._file.open()
        self.is_first_launch = self._file.is_new
        self._memory, self._disk = threading.Lock(), threading.Lock()
        self._wake = threading.Event()
        self._closed = False
        self._mention_older_files()
        if self._file.needs_writing:
            self._wake.set()
        threading.Thread(target=self._keep_up, name="save", daemon=True).start()

    @property
    def has_new_matches(self) -> bool:
        """Whether a file from elsewhere has changed a match, and the screens have yet to follow."""
        return any(old.matches != self.save.matches for old in list(self.replaced))

    def notify(self, notice: Notice) -> None:
        if notice not in list(self.notices):  # a copy, since another thread may add one
            self.notices.append(notice)

    def change(self, change: Callable[[Save], Save]) -> None:
        with self._memory:
            self.save = change(self.save)
        self._wake.set()

    def set(self, **values: Any) -> None:
        self.change(lambda save: replace(save, **values))

    def set_settings(self, **values: Any) -> None:
        self.change(lambda save: replace(save, settings=replace(save.settings, **values)))

    def refresh(self) -> None:
        """Look soon for a change that a sync program has made to the file."""
        self._wake.set()

    def flush(self) -> None:
        """Bring the file and the save into step, and wait for that. A failure sets `is_unsaved`."""
        with self._disk:
            try:
                if theirs := self._file.changed_elsewhere():
                    self._choose(theirs)
                save = self.save
                if save is not self._written or self._file.needs_writing:
                    self._file.write(save)
                self._written, self.is_unsaved = save, False
            except Exception as error:  # no error may end the thread, or nothing more would be saved
                if not self.is_unsaved:
                    if not isinstance(error, OSError):
                        log.exception("the save failed")
                    self.is_unsaved = True
                    self.notify(Notice(SaveProblem.CANNOT_WRITE))

    def close(self) -> None:
        self._closed = True
        self._wake.set()
        self.flush()

    def _choose(self, theirs: Reading) -> None:
        """Use a file from elsewhere. If both sides changed, use the one with more deals and keep both."""
        with self._memory:
            ours = self.save
            if theirs.save in (ours, self._written):
                self._file.take(theirs)  # only its spelling has changed
                return
            has_changed_here = (
                ours != self._written or self._file.needs_writing or not includes(theirs.save, ours)
            )
            if has_changed_here and ours.deals_played >= theirs.save.deals_played:
                self._file.keep_conflict(theirs.content)
                return
            self.save = self._written = self._file.take(theirs)
            self.replaced.append(ours)
        if has_changed_here:
            self._file.keep_conflict(SaveWriter()(ours))

    def _notify_once(self, notice: Notice) -> None:
        """For the state of the disk, which every save would report again."""
        if notice not in self._told:
            self._told.add(notice)
            self.notify(notice)

    def _mention_older_files(self) -> None:
        """Releases 1.0 and 1.1 each save in a file of their own when they find a newer save."""
        for version in (1, 2):
            path, told = self.folder / f"tienlen.v{version}.json", f"told_of_version_{version}_file"
            if not getattr(self.save, told) and isfile(path):  # noqa: PTH113  (Path.is_file can raise)
                self.notify(Notice(SaveProblem.OLDER_VERSION, str(path)))
                self.set(**{told: True})

    def _keep_up(self) -> None:
        while not self._closed:
            self._wake.wait(CHECK_SECONDS)
            time.sleep(_LET_THE_FRAME_FINISH)
            self._wake.clear()
            if not self._closed:
                self.flush()
