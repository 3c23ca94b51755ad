"""Other programs use the save too: one that syncs it, one that holds it open, and the game itself."""

import errno
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.storage.saves import DATA, SAVE, TODAYS, edited, on_disk, problems, put, until, win, with_deal
from tienlen.storage import disk, lock
from tienlen.storage.document import SaveWriter, read_save
from tienlen.storage.lock import AlreadyOpen, lock_folder
from tienlen.storage.notices import SaveProblem


def played(*ids):
    """The usual save after these further deals."""
    save = SAVE
    for id in ids:
        save = with_deal(save, SAVE.recent_deals[0], id)
    return SaveWriter()(save)


def kept(home, store):
    assert problems(store) == [SaveProblem.CONFLICT]
    return read_save((home / store.notices[0].file).read_bytes()).save


@pytest.fixture
def store(home, open_store):
    put(home, TODAYS, backup=TODAYS)
    return open_store()


@pytest.fixture
def idle_store(home, open_store):
    """One with no thread, so that it looks at the disk only when the test flushes it."""
    put(home, TODAYS, backup=TODAYS)
    store = open_store()
    store.close()
    return store


@pytest.mark.saving_thread
def test_a_file_that_a_sync_program_changed_is_read_again(home, store):
    put(home, played("there"))
    store.refresh()
    until(lambda: store.save.deals_played == 21)
    win(store, "here")
    assert (problems(store), on_disk(home)["counted"][-2:]) == ([], ["there", "here"])


def test_the_store_tells_when_a_match_has_gone_on_elsewhere(home, store):
    later = with_deal(replace(SAVE, match=None), SAVE.recent_deals[0], SAVE.match.deal_id)
    put(home, SaveWriter()(later))
    assert (problems(store), store.save, list(store.replaced)) == ([], later, [SAVE])


@pytest.mark.parametrize("was_written", [True, False])
@pytest.mark.parametrize(
    ("theirs", "used", "other"), [(["there"], "here", "there"), (["far", "there"], "there", "here")]
)
def test_when_both_sides_changed_the_one_with_more_deals_is_used_and_both_are_kept(
    was_written, theirs, used, other, home, idle_store
):
    win(idle_store, "here")
    if was_written:
        idle_store.flush()
    put(home, played(*theirs))
    assert kept(home, idle_store).counted[-1] == other
    assert idle_store.save.counted[-1] == on_disk(home)["counted"][-1] == used


def test_moves_at_the_table_outlast_an_older_file_being_put_back(home, store):
    older = edited(["match", "deal", "moves"], DATA["match"]["deal"]["moves"][:-1])
    put(home, older)
    assert (kept(home, store), store.save, on_disk(home)) == (read_save(older).save, SAVE, DATA)


def test_a_setting_changed_elsewhere_is_kept_when_it_meets_a_change_here(home, idle_store):
    idle_store.set_settings(volume=5)
    put(home, edited(["settings", "name"], "Tư"))
    assert (kept(home, idle_store).settings.name, on_disk(home)["settings"]["volume"]) == ("Tư", 5)


def test_progress_that_was_written_over_while_the_game_was_closed_is_kept(home, open_store):
    put(home, played("there"), backup=played("here"))
    store = open_store()
    assert (kept(home, store).counted[-1], store.save.counted[-1]) == ("here", "there")
    assert problems(open_store()) == []


def test_a_file_that_is_only_half_synced_is_left_to_be_finished(home, store):
    put(home, played("there")[:500])
    store.flush()
    put(home, played("there"))
    assert (problems(store), store.save.deals_played) == ([], 21)


def hold_open(patch, *methods):
    """As Windows behaves while another program has the save."""
    patch.setattr(disk, "time", SimpleNamespace(sleep=lambda _seconds: None))  # it tries again at once
    for method in methods:

        def refusing(path, *arguments, real=getattr(Path, method), **keywords):  # noqa: B008
            if "tienlen.json" in (getattr(each, "name", "") for each in (path, *arguments)):
                raise PermissionError
            return real(path, *arguments, **keywords)

        patch.setattr(Path, method, refusing)


@pytest.mark.parametrize("methods", [["replace"], ["open", "replace"]], ids=["readable", "unreadable"])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_file_that_is_held_for_a_while_costs_nothing(methods, restarts, home, open_store, monkeypatch):
    put(home, TODAYS, backup=TODAYS)
    with monkeypatch.context() as patch:
        hold_open(patch, *methods)
        store = open_store()
        win(store, "while busy")
        store.close()
    assert (store.notices.popleft().problem, store.is_unsaved, on_disk(home)) == (
        SaveProblem.BUSY,
        False,
        DATA,
    )
    later = open_store() if restarts else store
    assert (problems(later), on_disk(home)["wins"]) == ([], 3)
    assert sorted(path.name for path in home.iterdir()) == ["tienlen.json", "tienlen.json.bak"]


def test_a_held_file_with_no_backup_is_never_replaced_by_a_fresh_save(home, open_store, monkeypatch):
    put(home, TODAYS)
    with monkeypatch.context() as patch:
        hold_open(patch, "open")
        store = open_store()
        win(store, "while busy")
        store.close()
        assert (store.notices.popleft().problem, store.is_first_launch) == (SaveProblem.BUSY, False)
    assert (kept(home, store).counted, store.save, on_disk(home)) == (("while busy",), SAVE, DATA)


@pytest.mark.parametrize(
    ("in_file", "waiting", "used", "other"),
    [
        ([], ["here"], "here", None),
        (["here", "there"], ["here"], "there", None),
        (["far", "there"], ["here"], "there", "here"),
        (["there"], ["near", "here"], "here", "there"),
    ],
)
def test_a_waiting_file_is_taken_in(in_file, waiting, used, other, home, open_store):
    put(home, played(*in_file), backup=played(*waiting))  # as release 1.1 left them
    (home / "tienlen.waiting.json").write_bytes(played(*waiting))
    store = open_store()
    assert kept(home, store).counted[-1] == other if other else problems(store) == []
    assert (on_disk(home)["counted"][-1], list(home.glob("*waiting*"))) == (used, [])


def test_a_waiting_file_that_cannot_be_read_is_kept(home, open_store):
    put(home, TODAYS)
    (home / "tienlen.waiting.json").write_bytes(b"{broken")
    store = open_store()
    assert (problems(store), store.save) == ([SaveProblem.PART_LOST], SAVE)
    assert (home / store.notices[0].file).read_bytes() == b"{broken"


def test_a_link_to_a_drive_that_is_away_stays_a_link_and_catches_up(home, tmp_path, open_store):
    drive = tmp_path / "drive"
    home.mkdir()
    (home / "tienlen.json").symlink_to(drive / "save.json")
    (home / "tienlen.json.bak").write_bytes(TODAYS)
    store = open_store()
    win(store, "while away")
    store.close()
    drive.mkdir()
    (drive / "save.json").write_bytes(TODAYS)
    assert (problems(open_store()), (home / "tienlen.json").is_symlink()) == ([], True)
    assert json.loads((drive / "save.json").read_bytes())["wins"] == 3


_HOLDS_THE_FOLDER = """
import pathlib, sys
from tienlen.storage.lock import lock_folder
with lock_folder(pathlib.Path(sys.argv[1])):
    print("open", flush=True)
    input()
"""


def test_a_folder_has_one_running_copy_and_a_kill_frees_it(home, tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE", 0)
    command = [sys.executable, "-c", _HOLDS_THE_FOLDER, home]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as first:
        assert first.stdout.readline() == "open\n"
        with pytest.raises(AlreadyOpen):
            lock_folder(home)
        lock_folder(tmp_path / "another home").close()
        first.kill()
    monkeypatch.setattr(lock, "PATIENCE", 5)  # Windows frees a dead process's locks in its own time
    lock_folder(home).close()


@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK])
def test_a_file_system_without_locks_still_plays(code, home, open_store, monkeypatch):
    def no_locks(*_arguments):
        raise OSError(code, "no locks")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", no_locks)
    with lock_folder(home), lock_folder(home):
        store = open_store()
        win(store, "one")
        assert (problems(store), on_disk(home)["wins"]) == ([], 1)
