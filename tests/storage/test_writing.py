import errno
import json
import os
import random
import subprocess
import sys
import time
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from tienlen.storage.document import SaveWriter, read_save
from tienlen.storage.files import SaveProblem, save_folder
from tienlen.storage.statistics import DailyRecord, Tally, tally_key

SAVE = read_save(Path(__file__).with_name("version-1.json").read_bytes())
WON = next(deal for deal in SAVE.recent_deals if deal.place == 0)


def win(store, name):
    store.change(lambda save: save.counting(replace(WON, id=name)))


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
        assert json.loads((home / "tienlen.json").read_bytes())["wins"] == 1
    assert (store.save.wins, list(store.notices)) == (3, [(SaveProblem.CANNOT_WRITE, "")])
    store.close()
    assert open_store().save.wins == 3


def test_a_folder_that_cannot_be_made_stops_nothing(home, open_store):
    home.write_text("a file is in the way")
    store = open_store()
    win(store, "one")
    store.flush()
    assert (store.save.wins, list(store.notices)) == (1, [(SaveProblem.CANNOT_WRITE, "")])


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
        save = save.counting(replace(rng.choice(SAVE.recent_deals), id=f"{count:06}"))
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


def test_the_daily_streak_counts_days_in_a_row_and_first_tries_only():
    day = date(2027, 1, 1)
    record = DailyRecord().after(day, 2).after(day, 0).after(day + timedelta(1), 1)
    assert (record.streak, record.place) == (2, 1)
    assert [record.streak_on(day + timedelta(gap)) for gap in (1, 2, 3)] == [2, 2, 0]
    assert record.after(day + timedelta(5), 0) == DailyRecord(day + timedelta(5), 0, 1, 2)
    assert not record.has_played(day - timedelta(300))
