import errno
import os
import tempfile
from dataclasses import replace

import pytest

from tests.storage.saves import SAVE, put
from tienlen.storage import copies
from tienlen.storage.copies import destinations, leave_copy, write_copy
from tienlen.storage.document import read_save


def test_a_copy_opens_as_the_save_and_replaces_no_earlier_copy(home, tmp_path, open_store):
    first, second = write_copy(SAVE, tmp_path), write_copy(replace(SAVE, wins=3), tmp_path)
    put(home, first.read_bytes())
    assert (open_store().save, read_save(second.read_bytes()).save.wins) == (SAVE, 3)


def test_only_folders_that_can_be_written_are_offered(own_folders, tmp_path, monkeypatch):
    documents, desktop, personal = own_folders
    desktop.rmdir()
    monkeypatch.setattr(copies, "_drives", lambda: [tmp_path, tmp_path / "unplugged"])
    assert [each.path for each in destinations(SAVE)] == [documents, personal, tmp_path]
    assert list(documents.iterdir()) == []


def test_a_full_disk_is_not_offered_and_is_left_as_it_was(own_folders, monkeypatch):
    def refuse(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(OSError, match="full"):
        write_copy(SAVE, own_folders[0])
    assert (destinations(SAVE), list(own_folders[0].iterdir())) == ([], [])


def test_a_copy_made_unasked_goes_to_the_first_place_that_works(own_folders, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for folder in own_folders:
        assert leave_copy(SAVE).parents[1] == folder
        folder.rename(folder.with_suffix(".gone"))
    assert leave_copy(SAVE).parents[1] == tmp_path
