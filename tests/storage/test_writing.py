import errno
import json
import os
import random
import subprocess
import sys
import threading
import time
from dataclasses import replace

import pytest
from cattrs import Converter

from tests.storage.saves import SAVE, TODAYS, on_disk, problems, until, win, with_deal
from tienlen.storage.document import SaveWriter, read_save
from tienlen.storage.files import save_folder
from tienlen.storage.lock import lock_folder
from tienlen.storage.notices import SaveProblem
from tienlen.storage.statistics import Tally, tally_key


def test_the_folder_is_the_systems_unless_tienlen_home_is_set(home, monkeypatch):
    assert save_folder() == home
    monkeypatch.delenv("TIENLEN_HOME")
    assert save_folder().name == "tienlen"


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
        assert (on_disk(home)["wins"], store.is_unsaved) == (1, True)
    assert (store.save.wins, problems(store)) == (3, [SaveProblem.CANNOT_WRITE])
    store.close()
    assert (open_store().save.wins, store.is_unsaved) == (3, False)


@pytest.mark.saving_thread
def test_a_failed_save_is_tried_again_with_no_further_change(home, open_store, monkeypatch):
    monkeypatch.setattr("tienlen.storage.store.CHECK_SECONDS", 0.01)
    home.write_text("a file is in the way")
    store = open_store()
    win(store, "one")
    until(lambda: store.is_unsaved)
    home.unlink()
    until(lambda: not store.is_unsaved)
    assert on_disk(home)["wins"] == 1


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


@pytest.mark.saving_thread
def test_nothing_that_a_frame_calls_waits_for_the_disk(home, open_store, monkeypatch):
    store, is_writing, may_finish = open_store(), threading.Event(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _descriptor: (is_writing.set(), may_finish.wait(20)))
    win(store, "first")
    assert is_writing.wait(20)
    win(store, "second")
    store.refresh()
    assert (store.save.wins, (home / "tienlen.json").exists()) == (2, False)
    may_finish.set()
    store.flush()
    assert on_disk(home)["wins"] == 2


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
    assert list(store.folder.glob("*.tmp"))
    with lock_folder(store.folder):
        assert not list(store.folder.glob("*.tmp"))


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


@pytest.mark.saving_thread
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


def test_a_move_converts_only_the_deal_and_reads_back_the_same(monkeypatch):
    writer, converted = SaveWriter(), []
    writer(SAVE)
    deal = replace(SAVE.match.deal, moves=SAVE.match.deal.moves[:-1])
    save = replace(SAVE, match=replace(SAVE.match, deal=deal))
    with monkeypatch.context() as patch:
        real = Converter.unstructure
        patch.setattr(Converter, "unstructure", lambda *call: (converted.append(call[1]), real(*call))[1])
        content = writer(save)
    assert (read_save(content).save, converted) == (save, [save.match.opponents, deal])
