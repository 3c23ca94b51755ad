"""What a save file may look like and still open, and what happens when it does not."""

import json
import random
from datetime import date
from pathlib import Path

import pytest

from tienlen.engine import Rules
from tienlen.engine.cards import format_cards
from tienlen.session.match_session import MatchSession, can_continue
from tienlen.storage.document import SaveWriter, read_save
from tienlen.storage.notices import SaveProblem

VERSION_1 = Path(__file__).with_name("version-1.json").read_bytes()
DATA = json.loads(VERSION_1)
TEXT = VERSION_1.decode()


def put(home, content):
    home.mkdir(exist_ok=True)
    (home / "tienlen.json").write_bytes(content)


def edited(path, value, source=VERSION_1):
    data = inner = json.loads(source)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return json.dumps(data).encode()


def test_a_version_1_save_opens_whole():
    save = read_save(VERSION_1)
    assert (save.wins, save.deals_played) == (2, 20)
    assert (save.settings.name, save.settings.felt, save.settings.volume) == ("Nguyễn Ánh", "plum", 30)
    assert save.house_rules == Rules(players=3, hand_size=17, scoring="per_card")
    assert (save.daily.day, save.daily.place, save.lessons_done) == (date(2026, 12, 25), 3, ("order",))
    assert save.match.match.totals == (-23, 7, 27, -11)
    assert format_cards(save.match.deal.replayed().hand(0)) == "5H 6C 7D 8S 8C 9D 9H JC JD AC 2H"
    assert all(deal.deal.replayed().scores() == deal.result.scores for deal in save.recent_deals)
    assert json.loads(SaveWriter()(save)) == DATA


def test_a_save_without_the_coachs_keys_keeps_everything_else():
    coach_keys = ("recent_deals", "lessons_offered", "lessons_done", "puzzles_solved")
    rest = {key: value for key, value in DATA.items() if key not in coach_keys}
    assert rest.items() <= json.loads(SaveWriter()(read_save(json.dumps(rest).encode()))).items()


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        json.dumps(DATA, sort_keys=True, indent=4).encode(),
        edited(["wins"], "2"),
        edited(["wins"], 2.0),
        edited(["settings", "speed"], " Fast"),
        edited(["settings", "name"], "Nguye\u0302\u0303n A\u0301nh"),
    ],
    ids=range(9),
)
def test_other_spellings_of_the_same_save_read_the_same(content):
    assert read_save(content) == read_save(VERSION_1)


def test_unknown_keys_load_and_are_written_back(home, open_store):
    put(home, json.dumps(DATA | {"later": [1], "settings": DATA["settings"] | {"glitter": 3}}).encode())
    store = open_store()
    store.set_settings(volume=10)
    store.flush()
    written = json.loads((home / "tienlen.json").read_bytes())
    assert (written["later"], written["settings"]["glitter"], written["wins"]) == ([1], 3, 2)


@pytest.mark.parametrize(
    ("path", "bad", "fallback"),
    [
        (["settings", "volume"], 900, 60),
        (["settings", "volume"], True, 60),
        (["settings", "speed"], "warp", "normal"),
        (["settings", "name"], ["x"], ""),
        (["settings", "window_width"], float("nan"), 1280),
        (["wins"], -1, 0),
        (["version"], "one", 1),
        (["setup", "rules", "runs"], {}, "no_twos"),
        (["setup", "length"], 7, 6),
        (["daily", "day"], "Tết", None),
        (["match"], 5, None),
        (["match", "levels"], ["expert"], ["normal"] * 3),
        (["match", "match", "length"], "six", None),
    ],
)
def test_one_bad_value_falls_back_alone(path, bad, fallback):
    assert json.loads(SaveWriter()(read_save(edited(path, bad)))) == json.loads(edited(path, fallback))


def test_a_bad_win_count_is_taken_from_the_backup(home, open_store):
    put(home, edited(["wins"], "n/a"))
    (home / "tienlen.json.bak").write_bytes(edited(["deals_played"], 19))
    save = open_store().save
    assert (save.wins, save.deals_played) == (2, 20)


def test_one_bad_past_deal_is_dropped_alone():
    kept = read_save(edited(["recent_deals", 3, "result", "places"], [9])).recent_deals
    whole = read_save(VERSION_1).recent_deals
    assert kept == whole[:3] + whole[4:]


DAMAGED = {
    "empty": b"",
    "cut short": VERSION_1[:500],
    "binary": bytes(range(256)),
    "a list": b"[1, 2]",
    "other json": b'{"name": "left-pad", "version": "1.3.0"}',
    "nested": b'{"wins": 1, "x": ' + b"[" * 200 + b"]" * 200 + b"}",
    "bottomless": b"[" * 200_000,
    "huge": VERSION_1 + b" " * 10_000_000,
}


@pytest.mark.parametrize("kind", DAMAGED)
def test_a_damaged_file_is_kept_and_the_backup_is_used(kind, home, open_store):
    first = open_store()
    first.set(wins=7)
    first.close()
    put(home, DAMAGED[kind])
    store = open_store()
    store.flush()
    assert store.save.wins == json.loads((home / "tienlen.json").read_bytes())["wins"] == 7
    [(problem, name)] = store.notices
    assert problem is SaveProblem.RESTORED
    assert (home / name).read_bytes() == DAMAGED[kind]


def test_the_backup_is_used_if_the_game_stopped_just_after_moving_a_damaged_file(home, open_store):
    home.mkdir()
    (home / "tienlen.damaged-1.json").write_bytes(b"")
    (home / "tienlen.json.bak").write_bytes(VERSION_1)
    assert open_store().save.wins == 2


def test_each_damaged_file_gets_a_name_of_its_own(home, open_store):
    for content in (b"first", b"second"):
        put(home, content)
        (home / "tienlen.json.bak").unlink(missing_ok=True)
        store = open_store()
        store.close()
        assert [notice.problem for notice in store.notices] == [SaveProblem.STARTED_AFRESH]
    assert sorted(path.read_bytes() for path in home.glob("*damaged*")) == [b"first", b"second"]


def test_a_folder_in_the_files_place_is_moved_aside(home, open_store):
    (home / "tienlen.json").mkdir(parents=True)
    open_store().flush()
    assert (home / "tienlen.json").is_file()
    assert (home / "tienlen.damaged-1.json").is_dir()


def test_a_newer_versions_file_is_left_alone(home, open_store):
    newer = edited(["version"], 2)
    put(home, newer)
    store = open_store()
    assert store.save.wins == 2
    store.set(wins=3)
    store.close()
    assert list(store.notices) == [(SaveProblem.NEWER_VERSION, "tienlen.v1.json")]
    assert (home / "tienlen.json").read_bytes() == newer
    assert open_store().save.wins == 3


def paths_in(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(min(2, len(data))):
            yield from paths_in(data[key], (*path, key))


def test_no_single_bad_value_stops_a_save_from_opening_or_a_match_from_resuming(open_store, worker):
    rng, store = random.Random(1), open_store()
    junk = [None, True, -1, 9, 10**400, 1.5, "", "2H 2H 2H", [], [[]], {}, {"a": 1}]
    paths = [path for path in paths_in(DATA) if path and path[0] not in ("version", "statistics")]
    for path in paths:
        small = DATA | {"recent_deals": DATA["recent_deals"][:2], "statistics": {}}
        save = read_save(edited(path, rng.choice(junk), json.dumps(small)))
        assert save.deals_played == 20 or path == ("deals_played",)
        if path[0] == "match" and can_continue(save):
            assert MatchSession(store, worker, save.match, None).view.hand
