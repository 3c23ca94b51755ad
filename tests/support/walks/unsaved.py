"""The mark and the question that show while the game cannot save."""

import errno
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.support.driver import Driver
from tienlen.storage import copies
from tienlen.storage.copies import Destination, FolderKind
from tienlen.storage.files import SaveFile


def refuse_saves(driver: Driver, patch: pytest.MonkeyPatch) -> None:
    """Make the save's disk full, and wait until the game has found that out."""

    def refuse(*_arguments: object) -> None:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    patch.setattr(SaveFile, "write", refuse)
    driver.app.store.set()
    driver.app.store.flush()
    driver.frame()


def unsaved(driver: Driver) -> Iterator[str]:
    driver.app.nav.go_home()
    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        folders = [Destination(kind, Path(scratch, kind.name.title())) for kind in FolderKind]
        folders[0] = Destination(FolderKind.DOCUMENTS, Path(scratch, "a-long-name-" * 8))
        for folder in folders:
            folder.path.mkdir()
        patch.setattr(copies, "_own_folders", lambda: folders)
        patch.setattr(copies, "_drives", list)
        refuse_saves(driver, patch)
        yield "unsaved-home"
        driver.click("notice", "quit")
        yield "unsaved-question"
        driver.click("copy")
        yield "unsaved-places"
        driver.click("place.0")
        yield "unsaved-copied"
    driver.app.store.flush()
    driver.frame()
    yield "unsaved-mended"
    driver.click("back")
