"""The files in the save folder: which one to believe, and what to keep before writing over it."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import platformdirs

from tienlen.storage.disk import behind_links, read_file, unused, write_file
from tienlen.storage.document import MAX_BYTES, NotASave, Reading, SaveWriter, read_save
from tienlen.storage.notices import Damage, Notice, SaveProblem
from tienlen.storage.save import VERSION, Save
from tienlen.storage.sync import includes

FILE_NAME = "tienlen.json"


def save_folder() -> Path:
    home = os.environ.get("TIENLEN_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("tienlen", appauthor=False)


def _content(path: Path) -> bytes:
    """The file's bytes, or none if it cannot be read."""
    with suppress(OSError):
        return read_file(path, MAX_BYTES)
    return b""


def _reading(content: bytes) -> Reading | None:
    with suppress(NotASave):
        return read_save(content)
    return None


class SaveFile:
    """Only `write` changes anything on disk."""

    def __init__(self, folder: Path, notify: Callable[[Notice], None]) -> None:
        self.path, self._notify = folder / FILE_NAME, notify
        self.is_new = False  # nothing had ever been saved here
        self.needs_writing = False  # even if the save does not change
        self._to_bytes = SaveWriter()
        self._known = b""  # what the file held when it was last read or written
        self._fault: NotASave | OSError | None = None  # why the last look at it failed
        self._has_save = False  # one has been read or written, so the player is not starting afresh
        self._to_keep: list[tuple[str, bytes, Notice | None]] = []

    @property
    def _backup(self) -> Path:
        return self.path.with_name(self.path.name + ".bak")

    @property
    def _waiting(self) -> Path:
        """The file that takes the saves while another program holds the real one."""
        return self.path.with_suffix(".waiting.json")

    def open(self) -> Save:
        """Return the best save to be had from the file, its backup and the waiting file."""
        found, backup = self._read(), _content(self._backup)
        previous = None if found and found.content == backup else _reading(backup)
        if (best := found or previous) and best.version > VERSION:
            self._leave_to_newer_version()
            ours = self.open()
            self.is_new, has_ours = False, not self.is_new
            return ours if has_ours else replace(best.save, unknown={})
        if (left := _content(self._waiting)) and not _reading(left):
            self._keep("damaged", left, Notice(SaveProblem.PART_LOST))
        if waiting := _reading(left):
            best, self.needs_writing = self._with_waiting(found, waiting), True
        elif found and previous and not found.repair and not includes(found.save, previous.save):
            self.keep_conflict(backup)  # a sync program has written over progress that was made here
        is_missing = isinstance(self._fault, FileNotFoundError | NotADirectoryError)
        if best and is_missing and not waiting:
            self._notify(Notice(SaveProblem.MISSING))
        self.is_new = is_missing and not best
        self.needs_writing |= isinstance(self._fault, NotASave) or bool(best and is_missing)
        if previous and not found:
            self._known = backup  # a held file that turns out to equal its backup has not changed
        return self.take(best) if best else Save()

    def _with_waiting(self, found: Reading | None, waiting: Reading) -> Reading:
        if not found or includes(waiting.save, found.save):
            return waiting
        other, best = sorted((waiting, found), key=lambda each: each.save.deals_played)
        if not includes(best.save, other.save):
            self.keep_conflict(other.content)
        return best

    def changed_elsewhere(self) -> Reading | None:
        """Return what another program has saved in the file since the last look, if anything."""
        found = self._read()
        if found and found.version > VERSION:
            self._leave_to_newer_version()
            self.needs_writing = True
            return self.changed_elsewhere()
        return found

    def _read(self) -> Reading | None:
        self._fault = None
        try:
            if os.path.isdir(self.path):  # noqa: PTH112  (Path.is_dir can raise)
                raise NotASave(Damage.SOMETHING_ELSE)
            content = read_file(self.path, MAX_BYTES)
            if not content or content != self._known:
                found, self._known = read_save(content, _content(self._backup)), content
                return found
        except (NotASave, OSError) as fault:
            self._fault = fault
        return None

    def _leave_to_newer_version(self) -> None:
        self.path, self._known = self.path.with_suffix(f".v{VERSION}.json"), b""
        self._notify(Notice(SaveProblem.NEWER_VERSION, self.path.name))

    def take(self, reading: Reading) -> Save:
        """Return the save, and arrange to keep its file as it is if it had to be mended or migrated."""
        self._has_save = True
        if reading.repair:
            self._keep("damaged", reading.content, reading.repair)
        if reading.version < VERSION:
            self._keep(f"version-{reading.version}-copy", reading.content, None)
        return reading.save

    def keep_conflict(self, content: bytes) -> None:
        self._keep("conflict", content, Notice(SaveProblem.CONFLICT))

    def _keep(self, label: str, content: bytes, notice: Notice | None) -> None:
        self._to_keep.append((label, content, notice))
        self.needs_writing = True

    def write(self, save: Save) -> None:
        """Call it just after `changed_elsewhere`. Raises OSError if the save is not on disk afterwards."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._set_aside()
        content = self._to_bytes(save)
        self.needs_writing = not self._replace_file(content)
        if self.needs_writing:
            if _content(self._waiting) != content:
                write_file(self._waiting, content)
            self._notify(Notice(SaveProblem.BUSY))
            return
        self._known, self._has_save = content, True
        with suppress(OSError):  # the save itself is safe
            self._waiting.unlink(missing_ok=True)
            write_file(self._backup, content)

    def _replace_file(self, content: bytes) -> bool:
        """Return False if that fails, as when another program holds the file or its drive is away."""
        if isinstance(self._fault, OSError) and not isinstance(self._fault, FileNotFoundError):
            return False  # it could not be read, so it may hold something new
        with suppress(OSError):
            write_file(self.path, content)
            return True
        return False

    def _set_aside(self) -> None:
        if isinstance(fault := self._fault, NotASave):
            shutil.move(behind_links(self.path), kept := self._unused_name("damaged"))
            problem = SaveProblem.RESTORED if self._has_save else SaveProblem.STARTED_AFRESH
            self._notify(Notice(problem, kept.name, damage=fault.damage, line=fault.line))
        while self._to_keep:
            label, content, notice = self._to_keep[0]
            write_file(kept := self._unused_name(label), content)
            del self._to_keep[0]
            if notice:
                self._notify(notice._replace(file=kept.name))

    def _unused_name(self, label: str) -> Path:
        return unused(lambda number: self.path.with_suffix(f".{label}-{number}.json"))
