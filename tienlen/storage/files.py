"""The save file with its backup: which of them to believe, and what to keep before writing."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import platformdirs

from tienlen.storage.disk import Folder, behind_links, read_file, unused
from tienlen.storage.document import Reading, SaveWriter, read_save
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.parsing import MAX_BYTES, NotASave
from tienlen.storage.save import VERSION, Save

FILE_NAME = "tienlen.json"


class Busy(OSError):
    """Another program has the file, and there is nothing else to go on."""


class ChangedMeanwhile(OSError):
    """Another copy of the game saved between this one's reading and its writing."""


def save_folder() -> Path:
    home = os.environ.get("TIENLEN_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("tienlen", appauthor=False)


def _content(path: Path) -> bytes:
    """Empty if there is none to be had."""
    try:
        return read_file(path, MAX_BYTES)
    except OSError:
        return b""


def _save_in(content: bytes) -> Save:
    try:
        return read_save(content).save
    except NotASave:
        return Save()


class SaveFile:
    def __init__(self, folder: Path, notify: Callable[[Notice], None]) -> None:
        self.path = folder / FILE_NAME
        self._folder, self._notify = Folder(folder, f"{FILE_NAME}.lock"), notify
        self._to_bytes = SaveWriter()
        self._reading: Reading | None = None  # the latest save that was found or written
        self._is_damaged = self._is_busy = self._is_missing = False

    @property
    def is_new(self) -> bool:
        """Nothing has ever been saved here."""
        return self._is_missing and self._reading is None

    @property
    def needs_mending(self) -> bool:
        return self._is_damaged or bool(self._reading and (self._is_missing or self._reading.repair))

    @property
    def _backup(self) -> Path:
        return self.path.with_name(self.path.name + ".bak")

    @property
    def _stand_in(self) -> Path:
        """Takes the saves while another program will not let go of the file."""
        return self.path.with_suffix(".waiting.json")

    def read(self) -> Save:
        """The best save to be had. Changes nothing on disk, and never raises."""
        self._is_damaged = self._is_busy = self._is_missing = False
        try:
            content = read_file(self._newest, MAX_BYTES)
            if not self._reading or content != self._reading.content:
                self._reading = read_save(content, lambda: _content(self._backup))
        except (FileNotFoundError, NotADirectoryError):
            self._is_missing = True
            if self._read_backup():
                self._notify(Notice(SaveProblem.MISSING))
        except (NotASave, OSError, MemoryError) as error:
            self._is_damaged = isinstance(error, NotASave) or os.path.isdir(self.path)  # noqa: PTH112
            self._is_busy = not self._is_damaged
            self._read_backup()
        if self._reading and self._reading.version > VERSION:
            return self._leave_to_newer_version(self._reading.save)
        return self._reading.save if self._reading else Save()

    @property
    def _newest(self) -> Path:
        with suppress(OSError):
            written = self._stand_in.stat().st_mtime_ns
            if not self.path.exists() or written >= self.path.stat().st_mtime_ns:
                return self._stand_in
            # The program that held the file may have written it back as it was, with a later time.
            if _save_in(_content(self._stand_in)).deals_played > _save_in(_content(self.path)).deals_played:
                return self._stand_in
        return self.path

    def _read_backup(self) -> bool:
        try:
            self._reading = read_save(_content(self._backup))
        except (NotASave, MemoryError):
            return False
        return True

    def _leave_to_newer_version(self, readable: Save) -> Save:
        """What can be read of the newer file is the starting point, until ours exists beside it."""
        self._reading = Reading(replace(readable, unknown={}), b"")
        self.path = self.path.with_suffix(f".v{VERSION}.json")
        self._notify(Notice(SaveProblem.NEWER_VERSION, self.path.name))
        return self.read()

    def update(self, change: Callable[[Save], Save]) -> Save:
        """Apply the change to what is on disk. Raises OSError with nothing overwritten."""
        with self._folder.locked():
            save = change(self.read())
            if self._is_busy and not self._reading:
                raise Busy
            self._keep_what_would_be_lost()
            content = self._to_bytes(save)
            self._write(content, save)
            self._reading = Reading(save, content)
            with suppress(OSError):  # the save itself is safe
                self._folder.write(self._backup, content)
        return save

    def _keep_what_would_be_lost(self) -> None:
        reading = self._reading
        if self._is_damaged:
            kept = self._unused_name("damaged")
            shutil.move(behind_links(self._newest), kept)
            self._notify(Notice(SaveProblem.RESTORED if reading else SaveProblem.STARTED_AFRESH, kept.name))
        if reading and reading.repair:
            self._folder.write(kept := self._unused_name("damaged"), reading.content)
            self._notify(reading.repair._replace(file=kept.name))
        if reading and reading.version < VERSION:
            self._folder.write(self._unused_name(f"version-{reading.version}-copy"), reading.content)
        if reading:  # so that a save that fails again and again keeps them only once
            self._reading = Reading(reading.save, reading.content)

    def _unused_name(self, label: str) -> Path:
        return unused(lambda number: self.path.with_suffix(f".{label}-{number}.json"))

    def _write(self, content: bytes, save: Save) -> None:
        if not self._is_busy:
            passed_over = _content(self._stand_in if self._newest == self.path else self.path)
            with suppress(PermissionError, FileNotFoundError):  # held open, or a link to a drive that is away
                self._folder.write(self.path, content, self._refuse_if_changed)
                with suppress(OSError):
                    self._keep_if_it_has_other_deals(passed_over, save)
                    self._stand_in.unlink()
                return
        self._folder.write(self._stand_in, content)
        self._notify(Notice(SaveProblem.BUSY))

    def _keep_if_it_has_other_deals(self, content: bytes, save: Save) -> None:
        """The file and its stand-in can both have been played on, as when a folder is synced."""
        if content and not {*_save_in(content).counted[-1:]} <= {*save.counted}:
            self._folder.write(kept := self._unused_name("conflict"), content)
            self._notify(Notice(SaveProblem.CONFLICT, kept.name))

    def _refuse_if_changed(self) -> None:
        """Possible only when one of the two went on without the lock."""
        with suppress(FileNotFoundError):
            if read_file(self._newest, MAX_BYTES) != (self._reading and self._reading.content):
                raise ChangedMeanwhile
