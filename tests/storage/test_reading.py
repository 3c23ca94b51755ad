"""What a save file may look like and still open, and what happens when it does not."""

import json
import random
from dataclasses import replace

import pytest

from tests.storage.saves import DATA, GONE, SAVE, TODAYS, VERSION_1, edited, on_disk, problems, put, win
from tienlen.features.match.replay import ReplayMode
from tienlen.play.match_session import MatchSession
from tienlen.storage.document import MAX_BYTES, SaveWriter, read_save
from tienlen.storage.notices import Damage, SaveProblem
from tienlen.ui.notices import notice_text

TEXT = TODAYS.decode()
SHORT_SAVE = replace(SAVE, recent_deals=SAVE.recent_deals[:4])  # for long lists of cases
SHORT = SaveWriter()(SHORT_SAVE)


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r").encode("utf-32"),
        json.dumps(DATA, sort_keys=True, indent=4).encode(),
        edited(["wins"], "2"),
        edited(["wins"], 2.0),
        edited(["settings", "speed"], " Fast"),
        edited(["settings", "name"], "Nguye\u0302\u0303n A\u0301nh"),
        TEXT.replace('"players": 4', '"players": 4.0').encode(),
        TEXT.replace('"players": 4', '"players": "4"').encode(),
        VERSION_1.replace(b'"players": 4', b'"players": "4"'),
        TEXT.replace('"scoring": "southern"', '"scoring": "Southern"').encode(),
    ],
    ids=range(14),
)
def test_other_spellings_of_the_same_save_read_the_same(content):
    reading = read_save(content)
    assert (reading.save, reading.repair) == (SAVE, None)


def test_unknown_keys_load_and_are_written_back(home, open_store):
    put(home, json.dumps(DATA | {"later": [1], "settings": DATA["settings"] | {"glitter": 3}}).encode())
    store = open_store()
    store.set_settings(volume=10)
    assert problems(store) == []
    written = on_disk(home)
    assert (written["later"], written["settings"]["glitter"], written["wins"]) == ([1], 3, 2)


BAD_VALUES = [
    (["settings", "volume"], 900, 60),
    (["settings", "volume"], True, 60),
    (["settings", "speed"], "warp", "normal"),
    (["settings", "name"], ["x"], ""),
    (["settings", "volume"], float("nan"), 60),
    (["settings", "auto_pass"], "no", True),
    (["lessons_done"], "order", []),
    (["lessons_done"], ["x"] * 2001, []),
    (["rating"], [], DATA["rating"]),
    (["wins"], 1.5, 0),
    (["wins"], -1, 0),
    (["version"], "one", 3),
    (["setup", "rules", "runs"], {}, "no_twos"),
    (["setup", "length"], 7, 6),
    (["daily", "days"], "Tết", []),
    (["match"], 5, None),
    (["match", "opponents", 0, "level"], "expert", "normal"),
    (["match", "match", "length"], "six", None),
    (["recent_deals", 3, "result", "instant_win"], "five_aces", None),
]


@pytest.mark.parametrize(("path", "bad", "fallback"), BAD_VALUES)
def test_one_bad_value_falls_back_alone_and_is_reported(path, bad, fallback):
    reading = read_save(edited(path, bad, SHORT))
    assert json.loads(SaveWriter()(reading.save)) == json.loads(edited(path, fallback, SHORT))
    assert reading.repair


@pytest.mark.parametrize(
    ("path", "bad"),
    [(path, bad) for path, bad, _ in BAD_VALUES]
    + [([key], GONE) for key in DATA]
    + [(["settings", "name"], GONE), (["match", "match", "totals"], GONE), (["daily", "days"], GONE)],
    ids=str,
)
def test_a_bad_or_missing_value_is_restored_from_the_backup_with_a_notice(path, bad, home, open_store):
    content = edited(path, bad, SHORT)
    put(home, content, backup=SHORT)
    store = open_store()
    assert problems(store) == [SaveProblem.PART_RESTORED]
    assert (store.save, on_disk(home)) == (SHORT_SAVE, json.loads(SHORT))
    assert (home / store.notices[0].file).read_bytes() == content


def test_only_the_bad_value_is_taken_from_the_backup(home, open_store):
    put(home, edited(["wins"], "n/a"), backup=edited(["deals_played"], 19))
    save = open_store().save
    assert (save.wins, save.deals_played) == (2, 20)


def test_a_missing_file_is_restored_from_the_backup_with_a_notice(home, open_store):
    put(home, TODAYS, backup=TODAYS)
    (home / "tienlen.json").unlink()
    store = open_store()
    assert (problems(store), on_disk(home), store.is_first_launch) == ([SaveProblem.MISSING], DATA, False)


def test_a_file_that_goes_missing_during_play_loses_nothing(home, open_store):
    put(home, TODAYS)
    store = open_store()
    (home / "tienlen.json").unlink()
    win(store, "next")
    store.flush()
    assert (on_disk(home)["wins"], on_disk(home)["deals_played"]) == (3, 21)


@pytest.mark.parametrize(
    ("key", "value"), [("jokers", True), ("scoring", "by_weight"), ("instant_wins", ["dragon", "phoenix"])]
)
def test_an_unknown_rule_is_named_and_its_file_kept(key, value, home, open_store):
    content = edited(["match", "match", "rules", key], value)
    put(home, content)
    store = open_store()
    assert (problems(store), store.notices[0].rule) == ([SaveProblem.UNKNOWN_RULE], key)
    assert (home / store.notices[0].file).read_bytes() == content
    assert store.save.match.match.totals == SAVE.match.match.totals


@pytest.mark.parametrize(
    ("key", "bad"),
    [
        ("places", [9]),
        ("places", [0, 0, 0, 0, 0, 0, 0, 0, 0]),
        ("places", [1, 1, 2, 0]),
        ("scores", [1]),
        ("payments", [{"kind": "chop", "payer": 9, "payee": 0, "points": 1}]),
    ],
)
def test_one_bad_past_deal_is_dropped_alone(key, bad):
    reading = read_save(edited(["recent_deals", 3, "result", key], bad))
    assert reading.save.recent_deals == SAVE.recent_deals[:3] + SAVE.recent_deals[4:]
    assert reading.repair.problem is SaveProblem.PART_LOST


def test_a_past_deal_is_dropped_if_a_seat_pays_for_a_place_that_it_does_not_have():
    payment = {"kind": "place", "payer": 3, "payee": 1, "points": 2}
    result = DATA["recent_deals"][3]["result"] | {"places": [1, 2], "payments": [payment]}
    reading = read_save(edited(["recent_deals", 3, "result"], result))
    assert reading.save.recent_deals == SAVE.recent_deals[:3] + SAVE.recent_deals[4:]


DAMAGED = {
    "empty": (b"", Damage.EMPTY),
    "cut short": (TODAYS[:500], Damage.BROKEN),
    "a legacy encoding": (TEXT.encode("cp1252", "replace"), Damage.NOT_UNICODE),
    "a list": (b"[1, 2]", Damage.SOMETHING_ELSE),
    "other json": (b'{"name": "left-pad", "version": "1.3.0"}', Damage.SOMETHING_ELSE),
    "bottomless": (b"[" * 200_000, Damage.SOMETHING_ELSE),
    "huge": (TODAYS + b" " * MAX_BYTES, Damage.TOO_LARGE),
}


@pytest.mark.parametrize("kind", DAMAGED)
def test_a_damaged_file_is_kept_and_the_backup_is_used(kind, home, open_store):
    put(home, DAMAGED[kind][0], backup=edited(["wins"], 7))
    store = open_store()
    assert problems(store) == [SaveProblem.RESTORED]
    assert store.save.wins == on_disk(home)["wins"] == 7
    assert (home / store.notices[0].file).read_bytes() == DAMAGED[kind][0]
    assert store.notices[0].damage is DAMAGED[kind][1]


def test_a_file_is_kept_when_its_backup_has_the_same_damage(home, open_store):
    put(home, TODAYS[:-9], backup=TODAYS[:-9])
    store = open_store()
    assert problems(store) == [SaveProblem.STARTED_AFRESH]
    assert (home / store.notices[0].file).read_bytes() == TODAYS[:-9]


def test_broken_json_is_reported_with_its_line(home, open_store):
    put(home, TODAYS.replace(b'"deals_played"', b"deals_played"))
    store = open_store()
    assert problems(store) == [SaveProblem.STARTED_AFRESH]
    assert "broken at line 4" in notice_text(store.notices[0])


def test_a_bad_value_is_never_mended_from_another_deal():
    shifted = edited(["recent_deals"], DATA["recent_deals"][1:] + DATA["recent_deals"][:1])
    save = read_save(edited(["recent_deals", 3, "day"], "soon"), backup=shifted).save
    assert save.recent_deals == SAVE.recent_deals[:3] + SAVE.recent_deals[4:]


def test_a_value_that_is_bad_in_the_backup_too_falls_back_to_its_default():
    reading = read_save(edited(["wins"], float("nan")), backup=edited(["wins"], -1))
    assert (reading.save.wins, reading.save.deals_played, reading.repair.problem) == (
        0,
        20,
        SaveProblem.PART_LOST,
    )


def padded(item):
    """A save just under the limit, most of it in one unknown key."""
    count = (MAX_BYTES - len(TODAYS) - 100) // (len(item) + 1)
    return b'{"padding": [' + b",".join([item] * count) + b"]," + TODAYS[1:]


def test_a_save_just_under_the_limit_is_never_rewritten_over_it(home, open_store):
    content = padded(b'"abcdefghijklmnopqrstuvwxyz"')
    put(home, content)
    store = open_store()
    win(store, "next")
    assert problems(store) == [SaveProblem.PART_LOST]
    assert (home / store.notices[0].file).read_bytes() == content
    again = open_store()
    assert (again.save.wins, again.save.match, problems(again)) == (3, SAVE.match, [])


def test_each_damaged_file_gets_a_name_of_its_own(home, open_store):
    for content in (b"first", b"second"):
        put(home, content)
        (home / "tienlen.json.bak").unlink(missing_ok=True)
        store = open_store()
        store.close()
        assert problems(store) == [SaveProblem.STARTED_AFRESH]
    assert sorted(path.read_bytes() for path in home.glob("*damaged*")) == [b"first", b"second"]


def test_a_folder_in_the_files_place_is_moved_aside(home, open_store):
    (home / "tienlen.json").mkdir(parents=True)
    open_store().flush()
    assert (home / "tienlen.json").is_file()
    assert (home / "tienlen.damaged-1.json").is_dir()


def paths_in(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(min(2, len(data))):
            yield from paths_in(data[key], (*path, key))


@pytest.mark.parametrize("content", [VERSION_1, TODAYS], ids=["version 1", "today's"])
def test_no_single_bad_value_stops_a_save_from_opening_or_a_match_from_resuming(content, open_store, worker):
    rng, store, small = random.Random(1), open_store(), json.loads(content)
    small |= {"recent_deals": small["recent_deals"][:1], "statistics": {}}
    del small["match"]["match"]["results"][2:]
    junk = [GONE, None, True, -1, 9, 10**400, 1.5, "", "2H 2H 2H", [], [[]], {}, {"a": 1}]
    for path in filter(None, paths_in(small)):
        save = read_save(edited(path, rng.choice(junk), json.dumps(small))).save
        assert save.deals_played == 20 or path == ("deals_played",)
        if path[0] == "match" and save.match_to_continue:
            assert MatchSession(store, worker, ReplayMode(), save.match).view.hand


def test_recent_form_keeps_only_marks_that_are_places():
    key = next(iter(DATA["statistics"]))
    assert read_save(edited(["statistics", key, "form"], "12x9-0²8")).save.statistics[key].form == "12-8"


def test_a_long_number_written_with_a_point_keeps_every_digit():
    content = edited(["match", "match", "secret"], 123456789012345677)
    save = read_save(content.replace(b"123456789012345677", b"123456789012345677.0")).save
    assert save.match.match.secret == 123456789012345677
