import errno
import json
import os
import random
import subprocess
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import pytest
from filelock import FileLock

from tests.storage.saves import DATA, SAVE, TODAYS, on_disk, problems, put, win, with_deal
from tienlen.engine.match import Result
from tienlen.storage import disk, document
from tienlen.storage.document import SaveWriter
from tienlen.storage.encoding import encode
from tienlen.storage.files import SaveFile, save_folder
from tienlen.storage.notices import SaveProblem
from tienlen.storage.statistics import Tally, tally_key


def test_the_folder_is_the_systems_unless_tienlen_home_is_set(home, monkeypatch):
    assert save_folder() == home
    monkeypatch.delenv("TIENLEN_HOME")
    assert save_folder().name == "tienlen"


def test_two_open_copies_lose_no_win_and_no_setting(open_store):
    one, two = open_store(), open_store()
    one.set_settings(volume=10)
    two.set_settings(felt="plum")
    for at in range(20):
        win(one, f"one{at}")
        win(two, f"two{at}")
    one.close()
    two.close()
    save = open_store().save
    assert (save.wins, save.deals_played, save.settings.volume, save.settings.felt) == (40, 40, 10, "plum")


def test_a_deal_counts_once(open_store):
    store = open_store()
    win(store, "same")
    win(store, "same")
    assert store.save.wins == 1


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_when_the_disk_refuses_there_is_one_notice_and_nothing_is_lost(code, home, open_store, monkeypatch):
    store = open_store()
    win(store, "before")
    store.flush()

    def refuse(_descriptor):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        for name in ("during", "still"):
            win(store, name)
            store.flush()
        assert on_disk(home)["wins"] == 1
    assert (store.save.wins, problems(store)) == (3, [SaveProblem.CANNOT_WRITE])
    store.close()
    assert open_store().save.wins == 3


def test_a_disk_that_refuses_again_after_it_has_recovered_gets_a_new_notice(open_store, monkeypatch):
    def refuse(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    store = open_store()
    for spell in ("first", "second"):
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", refuse)
            win(store, spell)
            assert problems(store) == [SaveProblem.CANNOT_WRITE]
            store.notices.clear()
            assert problems(store) == []
        store.flush()


def test_a_folder_that_cannot_be_made_stops_nothing(home, open_store):
    home.write_text("a file is in the way")
    store = open_store()
    win(store, "one")
    store.flush()
    assert (store.save.wins, problems(store)) == (1, [SaveProblem.CANNOT_WRITE])


def test_a_save_that_is_a_link_is_written_through(home, tmp_path, open_store):
    synced = tmp_path / "synced.json"
    synced.write_bytes(TODAYS)
    home.mkdir()
    (home / "tienlen.json").symlink_to(synced)
    store = open_store()
    win(store, "next")
    assert (problems(store), (home / "tienlen.json").is_symlink()) == ([], True)
    assert json.loads(synced.read_bytes())["wins"] == 3


def hold_open(patch, *methods):
    """As Windows behaves while another program has the save."""
    for method in methods:

        def refusing(path, *arguments, real=getattr(Path, method), **keywords):  # noqa: B008
            if "tienlen.json" in (getattr(each, "name", "") for each in (path, *arguments)):
                raise PermissionError
            return real(path, *arguments, **keywords)

        patch.setattr(Path, method, refusing)


@pytest.mark.parametrize("methods", [["replace"], ["open", "replace"]], ids=["readable", "unreadable"])
def test_a_busy_file_is_not_damaged_and_no_win_waits_for_it(methods, home, open_store, monkeypatch):
    put(home, TODAYS, backup=TODAYS)
    with monkeypatch.context() as patch:
        hold_open(patch, *methods)
        store = open_store()
        win(store, "while busy")
        store.close()
    assert (problems(store), on_disk(home), list(home.glob("*damaged*"))) == ([SaveProblem.BUSY], DATA, [])
    later = open_store()
    win(later, "afterwards")
    assert (problems(later), on_disk(home)["wins"], list(home.glob("*waiting*"))) == ([], 4, [])


def test_a_busy_file_with_no_backup_is_never_overwritten_by_an_empty_save(home, open_store, monkeypatch):
    put(home, TODAYS)
    with monkeypatch.context() as patch:
        hold_open(patch, "open")
        store = open_store()
        win(store, "while busy")
        assert (problems(store), store.is_first_launch) == ([SaveProblem.BUSY], False)
    store.flush()
    assert on_disk(home)["wins"] == store.save.wins == 3


def test_a_lock_that_is_never_let_go_loses_nothing_and_blames_nothing(home, open_store, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_SECONDS", 0.05)
    put(home, TODAYS)
    with FileLock(home / "tienlen.json.lock"):
        store = open_store()
        win(store, "while locked")
        store.close()
        assert (problems(store), on_disk(home)["wins"]) == ([], 3)


def test_a_file_system_without_locks_still_saves(home, open_store, monkeypatch):
    def no_locks(*_arguments):
        raise NotImplementedError

    monkeypatch.setattr(FileLock, "acquire", no_locks)
    store = open_store()
    win(store, "one")
    assert (problems(store), on_disk(home)["wins"]) == ([], 1)


def test_nothing_that_a_frame_calls_waits_for_the_disk(home, open_store, monkeypatch):
    store, is_writing, may_finish, done = open_store(), threading.Event(), threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda _descriptor: (is_writing.set(), may_finish.wait(20)))
    win(store, "first")
    assert is_writing.wait(20)
    win(store, "second")
    store.refresh(lambda: done.append(store.save.wins))
    store.poll()
    assert (store.save.wins, done, (home / "tienlen.json").exists()) == (2, [], False)
    may_finish.set()
    assert store.refreshed.wait(20)
    store.poll()
    assert done == [2]


# Saves once, then stops dead inside the given call of the next save.
_DIES_IN_MID_SAVE = """
import os, sys, time
from tienlen.storage.files import save_folder
from tienlen.storage.store import Store
store = Store(save_folder())
store.set(wins=1, deals_played=1)
store.flush()
name, calls_to_allow = sys.argv[1], iter(range(int(sys.argv[2])))
real = getattr(os, name)
def hang(*arguments, **keywords):
    if next(calls_to_allow, None) is None:
        print("saving", flush=True)
        time.sleep(60)
    return real(*arguments, **keywords)
setattr(os, name, hang)
store.set(wins=2, deals_played=2)
time.sleep(60)
"""


@pytest.mark.parametrize(("call", "allowed", "wins"), [("fsync", 0, 1), ("replace", 0, 1), ("fsync", 1, 2)])
def test_a_kill_in_mid_save_leaves_a_whole_file(call, allowed, wins, open_store):
    command = [sys.executable, "-c", _DIES_IN_MID_SAVE, call, str(allowed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout.readline() == "saving\n"
        child.kill()
    time.sleep(0.05)
    store = open_store()
    assert (store.save.wins, store.save.deals_played) == (wins, wins)
    store.set(wins=5)
    store.flush()
    assert (open_store().save.wins, list(store.notices)) == (5, [])


def test_the_file_does_not_grow_with_the_number_of_deals():
    save, sizes, rng = SAVE, [], random.Random(1)
    for count in range(1, 2001):
        save = with_deal(save, rng.choice(SAVE.recent_deals), f"{count:06}")
        if count in (200, 2000):
            sizes.append(len(SaveWriter()(save)))
    assert save.deals_played == 2020
    assert sizes[1] < sizes[0] * 1.05


def test_a_tally_follows_places_and_streaks():
    tally = Tally()
    for place in (0, 0, 2, None, 0):
        tally = tally.after(place)
    assert tally == Tally(deals=5, wins=3, places=(3, 0, 1), streak=1, best_streak=2, form="113-1")


def test_assisted_deals_are_tallied_apart_and_by_table():
    assert SAVE.statistics[tally_key(False)].deals == 1
    assert SAVE.statistics[tally_key(True, "southern", "4", "easy")].deals == 19


def until(condition):
    deadline = time.monotonic() + 5
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def test_an_unforeseen_error_gives_a_notice_and_saving_goes_on(home, open_store, monkeypatch):
    def out_of_memory(*_arguments):
        raise MemoryError

    store = open_store()
    with monkeypatch.context() as patch:
        patch.setattr(SaveWriter, "__call__", out_of_memory)
        win(store, "during")
        until(lambda: store.notices)
    win(store, "after")
    until((home / "tienlen.json").exists)
    assert (problems(store), on_disk(home)["wins"]) == ([SaveProblem.CANNOT_WRITE], 2)


def test_a_change_that_fails_on_what_another_copy_saved_holds_up_no_other(home, open_store, caplog):
    store = open_store()
    put(home, TODAYS)
    store.change(lambda save: save if save.wins == 0 else 1 / 0)
    win(store, "next")
    store.close()
    assert on_disk(home)["wins"] == 3
    assert "ZeroDivisionError" in caplog.text


def test_a_refresh_is_not_answered_by_a_reading_from_before_it(home, open_store, monkeypatch):
    store, has_read, may_go_on, seen = open_store(), threading.Event(), threading.Event(), []

    def slow(file, read=SaveFile.read):
        save = read(file)
        has_read.set()
        may_go_on.wait(20)
        return save

    monkeypatch.setattr(SaveFile, "read", slow)
    store.refresh()
    assert has_read.wait(20)
    put(home, TODAYS)
    store.refresh(lambda: seen.append(store.save.wins))
    may_go_on.set()
    assert store.refreshed.wait(20)
    store.poll()
    assert seen == [2]


def win_while_busy(home, open_store, monkeypatch):
    put(home, TODAYS, backup=TODAYS)
    with monkeypatch.context() as patch:
        hold_open(patch, "replace")
        store = open_store()
        win(store, "while busy")
        store.close()


def rewrite(home, content, seconds_later):
    put(home, content)
    written = (home / "tienlen.waiting.json").stat().st_mtime + seconds_later
    os.utime(home / "tienlen.json", (written, written))


def test_a_win_outlasts_the_other_program_writing_the_old_save_back(home, open_store, monkeypatch):
    win_while_busy(home, open_store, monkeypatch)
    rewrite(home, TODAYS, 1)
    store = open_store()
    win(store, "afterwards")
    assert (problems(store), on_disk(home)["wins"], list(home.glob("*waiting*"))) == ([], 4, [])


@pytest.mark.parametrize(("seconds_later", "kept"), [(1, "while busy"), (-1, "elsewhere")])
def test_when_both_files_have_new_deals_the_one_not_used_is_kept(
    seconds_later, kept, home, open_store, monkeypatch
):
    win_while_busy(home, open_store, monkeypatch)
    rewrite(home, SaveWriter()(with_deal(SAVE, SAVE.recent_deals[0], "elsewhere")), seconds_later)
    store = open_store()
    win(store, "afterwards")
    assert problems(store) == [SaveProblem.CONFLICT]
    assert json.loads((home / store.notices[0].file).read_bytes())["counted"][-1] == kept


def test_a_save_encodes_only_what_has_changed_and_reads_back_the_same(monkeypatch):
    writer, record, encoded = SaveWriter(), SAVE.match, []
    writer(SAVE)
    monkeypatch.setattr(document, "encode", lambda value: (encoded.append(value), encode(value))[1])
    result = replace(record.match.results[-1], number=7)
    save = replace(SAVE, match=replace(record, match=record.match.after(result), deal=None))
    assert json.loads(writer(save)) == encode(save)
    assert [value for value in encoded if isinstance(value, Result)] == [result]
