"""Whatever a release saved opens whole."""

import json
from datetime import date

import pytest

from tests.storage.saves import (
    SAVE,
    VERSION_1,
    VERSION_1_GONE_OUT,
    VERSION_2,
    VERSION_2_FULL,
    edited,
    on_disk,
    problems,
    put,
    win,
)
from tests.support.playing import finish
from tienlen.engine import Rules
from tienlen.engine.cards import format_cards
from tienlen.features.daily.mode import first_try
from tienlen.features.match.mode import continue_match
from tienlen.storage.document import SaveWriter, read_save
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.statistics import tally_key


def test_a_version_1_save_opens_whole():
    save = SAVE
    assert (save.wins, save.deals_played, save.lessons_done) == (2, 20, ("order",))
    assert (save.settings.name, save.settings.felt, save.settings.auto_pass) == ("Nguyễn Ánh", "plum", False)
    assert save.rule_sets[0].rules == Rules(players=3, hand_size=17, scoring="per_card")
    assert (save.daily.place_on(date(2026, 12, 25)), save.daily.best_streak) == (3, 1)
    assert save.match.match.totals == (-23, 7, 27, -11)
    assert [(each.name, each.level) for each in save.match.opponents] == [
        (name, "easy") for name in ("Lan", "Minh", "Hoa")
    ]
    assert format_cards(save.match.deal.replayed().hand(0)) == "5H 6C 7D 8S 8C 9D 9H JC JD AC 2H"


@pytest.mark.parametrize("content", [VERSION_1, VERSION_1_GONE_OUT], ids=["long", "gone out"])
def test_every_value_of_version_1_is_in_the_new_file_and_the_old_file_is_kept(content, home, open_store):
    put(home, content)
    store = open_store()
    store.set(lessons_offered=store.save.lessons_offered)
    assert problems(store) == []
    old, new = json.loads(content), on_disk(home)
    assert (new["version"], (home / "tienlen.version-1-copy-1.json").read_bytes()) == (3, content)
    for key in ("wins", "deals_played", "statistics", "lessons_offered", "lessons_done", "puzzles_solved"):
        assert new[key] == old[key]
    assert old["settings"].items() <= new["settings"].items()
    tables = [[save["match"], *save["recent_deals"]] for save in (old, new)]
    for before, after in zip(*tables, strict=True):
        assert before["levels"] == [each["level"] for each in after["opponents"]]
        assert before["deal"].pop("rules").items() <= after["deal"].pop("rules").items()
        assert before["deal"] | {"standing": None} == after["deal"]
    results = [
        save["match"]["match"]["results"] + [deal["result"] for deal in save["recent_deals"]]
        for save in (old, new)
    ]
    for before, after in zip(*results, strict=True):
        payments = before.pop("payments")
        assert (after["subtotals"], after["scores"]) == (payments, [sum(seat) for seat in payments])
        assert before.items() <= after.items()
    assert read_save(SaveWriter()(store.save)).save == store.save


def test_a_finished_deal_keeps_the_score_that_a_corrected_rule_would_change():
    frozen = read_save(VERSION_1_GONE_OUT).save.recent_deals[-1]
    assert (frozen.result.scores, frozen.deal.replayed().scores()) == ((8, -1, -3, -4), (12, -4, -4, -4))


def test_a_win_that_version_1_had_yet_to_count_is_counted_once(home, open_store, worker):
    put(home, VERSION_1_GONE_OUT)
    store = open_store()
    assert (store.save.wins, store.save.deals_played) == (1, 3)
    session = finish(continue_match(store, worker))
    assert (store.save.wins, store.save.deals_played, session.match.played) == (2, 4, 2)


def test_a_version_1_daily_resumes_and_its_streak_goes_on(home, open_store, worker):
    put(home, VERSION_1_GONE_OUT)
    store, day = open_store(), date(2026, 12, 24)
    assert first_try(store, worker, date(2026, 12, 22)) is None
    session = first_try(store, worker, day)
    assert len(session.deal.moves) == 9
    finish(session)
    assert (store.save.daily.streak_on(day), store.save.daily.best_streak) == (3, 3)


def test_a_save_without_the_coachs_keys_keeps_everything_else():
    coach_keys = ("recent_deals", "lessons_offered", "lessons_done", "puzzles_solved")
    rest = {key: value for key, value in json.loads(VERSION_1).items() if key not in coach_keys}
    save, _content, _version, repair = read_save(json.dumps(rest).encode())
    assert (save.match, save.statistics, save.wins, repair) == (SAVE.match, SAVE.statistics, 2, None)


def test_a_deal_that_version_1_counted_is_not_counted_again(home, open_store):
    put(home, VERSION_1)
    store = open_store()
    win(store, store.save.recent_deals[-1].id)
    assert (store.save.wins, store.save.deals_played) == (2, 20)


def leaves(data, path=()):
    if not isinstance(data, dict | list):
        return {path: data}
    parts = data.items() if isinstance(data, dict) else enumerate(data)
    return {inner: leaf for key, part in parts for inner, leaf in leaves(part, (*path, key)).items()}


def as_version_3(content):
    """Every value of a version 2 file, where version 3 keeps it. A set-up's levels are tested apart."""
    data = json.loads(content) | {"version": 3}
    data["rule_sets"] = [{"rules": data.pop("house_rules")}]
    if not all(each.get("in_character") for each in data["setup"]["opponents"]):
        del data["setup"]["opponents"]
    return leaves(data)


def version_2_with(**parts):
    return read_save(json.dumps(json.loads(VERSION_2_FULL) | parts).encode())


def test_a_set_ups_levels_become_characters_but_a_saved_match_keeps_its_own():
    levels = [{"id": id, "level": "normal"} for id in ("lan", "minh", "mai")]
    unseated = [{"id": "hoa", "in_character": True}]
    match = json.loads(VERSION_2_FULL)["match"] | {"opponents": levels}
    save = version_2_with(setup={"rules": {}, "opponents": levels + unseated}, match=match).save
    assert [each.bot for each in save.setup.opponents[:3]] == ["hoa", "khoa", "minh"]
    assert len({each.bot for each in save.setup.opponents}) == 7
    assert [(each.id, each.bot) for each in save.match.opponents] == [
        (each["id"], "normal") for each in levels
    ]


def test_the_house_rules_become_the_first_set_with_their_statistics_and_their_match():
    house, key = {"runs": "wrap"}, "unassisted/house/*/*"
    match = {"id": "m", "match": {"rules": house, "number": 1, "totals": [0] * 4, "firsts": [0] * 4}}
    reading = version_2_with(
        house_rules=house, setup={"rules": house}, match=match, statistics={key: {"deals": 5}}
    )
    save = reading.save
    assert save.rule_sets == (
        RuleSet(Rules(runs="wrap", instant_wins=["four_twos"]), "house"),
    )  # as switched
    assert (save.current_rules, save.match.set_id, reading.repair) == (save.rule_sets[0], "house", None)
    assert save.statistics[tally_key(False, save.rule_sets[0].id)].deals == 5


def test_house_rules_that_were_edited_after_the_last_match_began_make_two_sets():
    save = version_2_with(
        house_rules={"runs": "wrap"}, setup={"rules": {"winner_leads": False}}, settings={}
    ).save
    assert [each.rules for each in save.rule_sets] == [Rules(runs="wrap"), Rules(winner_leads=False)]
    assert save.current_rules == save.rule_sets[1]


@pytest.mark.parametrize("bad", [7, "x", [], {"runs": "sideways"}])
def test_damaged_house_rules_cost_nothing_else(bad):
    reading = version_2_with(house_rules=bad)
    assert (
        reading.repair
        and reading.save.recent_deals[0].deal == read_save(VERSION_2_FULL).save.recent_deals[0].deal
    )


def test_a_version_2_save_opens_whole_and_plays_on(home, open_store, worker):
    put(home, VERSION_2)
    store = open_store()
    save = store.save
    assert (save.wins, save.deals_played, save.settings.name) == (2, 6, "Ngọc Lan")
    assert save.rule_sets[0].rules == Rules.preset("southern", pays_for_all=True, leftovers_to="next_place")
    assert [
        (each.kind, each.payer, each.payee, each.points) for each in save.recent_deals[1].result.payments
    ] == [
        ("place", 1, 3, 2),
        ("place", 2, 0, 1),
        ("leftovers", 1, 2, 1),
        ("chop", 2, 3, 2),
    ]
    assert all(deal.deal.replayed().places == deal.result.places for deal in save.recent_deals)
    assert as_version_3(VERSION_2).items() <= leaves(json.loads(SaveWriter()(save))).items()
    session = continue_match(store, worker)
    assert (session.deal.rules, session.match.totals) == (Rules.preset("northern"), (12, -8, 3, -7))
    assert format_cards(session.deal.hand(0)) == "4C 4D 5H 6H 7C 8H 9H JH QD KH AD"
    daily = first_try(store, worker, date(2026, 12, 25))
    assert len(daily.deal.moves) == 6
    finish(session)
    finish(daily)
    assert (store.save.deals_played, store.save.daily.best_streak, problems(store)) == (8, 2, [])


def test_every_value_that_release_1_1_saved_is_written_back_as_it_was():
    reading = read_save(VERSION_2_FULL)
    save = reading.save
    assert (reading.repair, save.settings.name, save.rating.decisions, len(save.matches)) == (
        None,
        "Ánh Dương",
        21,
        3,
    )
    assert as_version_3(VERSION_2_FULL).items() <= leaves(json.loads(SaveWriter()(save))).items()


@pytest.mark.parametrize(
    ("name", "content"), [("tienlen.v1.json", VERSION_1), ("tienlen.v2.json", VERSION_2)], ids=["1.0", "1.1"]
)
def test_progress_that_an_older_release_kept_apart_is_mentioned_once_ever(home, open_store, name, content):
    put(home, VERSION_2)
    open_store().close()
    (home / name).write_bytes(content)
    store = open_store()
    store.close()
    assert list(store.notices) == [Notice(SaveProblem.OLDER_VERSION, str(home / name))]
    assert (problems(open_store()), (home / name).read_bytes()) == ([], content)
    assert (home / "tienlen.version-2-copy-1.json").read_bytes() == VERSION_2


def test_a_newer_versions_file_that_arrives_during_play_is_left_alone(home, open_store):
    put(home, VERSION_2)
    store = open_store()
    store.flush()  # the migration
    put(home, newer := edited(["version"], 4))
    win(store, "next")
    assert (problems(store), (home / "tienlen.json").read_bytes()) == ([SaveProblem.NEWER_VERSION], newer)
    assert open_store().save.deals_played == 7


def test_a_newer_versions_file_is_left_alone(home, open_store):
    newer = edited(["version"], 4)
    put(home, newer)
    store = open_store()
    assert store.save.wins == 2
    store.set(wins=3)
    store.close()
    assert list(store.notices) == [Notice(SaveProblem.NEWER_VERSION, "tienlen.v3.json")]
    assert (home / "tienlen.json").read_bytes() == newer
    assert open_store().save.wins == 3
