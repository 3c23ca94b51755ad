"""What earns each trophy, and what earns none."""

from dataclasses import replace
from datetime import date

import pytest

from tests.support.playing import finish
from tests.support.scenarios.seating import position
from tienlen.bots.opponents import Opponent, as_themself
from tienlen.engine import Rules
from tienlen.engine.hints import hints
from tienlen.engine.match import Match, Result
from tienlen.features.match.mode import start_match
from tienlen.features.match.replay import replay
from tienlen.play.feats import feats
from tienlen.storage.records import FinishedDeal, SavedDeal, SavedMatch
from tienlen.storage.trophies import Trophy
from tienlen.ui.art.medals import EMBLEMS

QUAD, PAIRS = "5S 5C 5D 5H", "4S 4C 5S 5C 6S 6C 7S 7C"
NINE = "3S 4S 5S 6S 7S 8S 9S 10S JS"


def finished(hands, moves, leader=0, **rules):
    """The seats that are left play their first hints."""
    hands = hands.split("/")
    deal = position(
        Rules(players=len(hands), **rules), hands, leader, tuple(moves.split("/")) if moves else ()
    )
    while not deal.is_over:
        deal = deal.play(next((play.cards for play in hints(deal.view(deal.turn))), ()))
    return deal


def record_for(deal, /, **changes):
    return SavedMatch("m", Match.start(deal.rules, 1, 6), **changes)


@pytest.mark.parametrize(
    ("trophy", "earns", "does_not"),
    [
        ("first_win", ("4S/5S", ""), ("4S/5S", "", 1)),
        ("chop", (f"{QUAD} 3S/2S 4S", f"2S/{QUAD}", 1), (f"{QUAD} 3S/2S 4S", QUAD)),
        ("caught_two", ("4S/2S", ""), ("4S/2S/5S 6S", "")),
        ("no_pass", ("4S 9S/5S 6S", ""), ("4S 9S/3S 5S 6S", "5S//3S/4S//9S", 1)),
        ("long_run", (f"{NINE}/4C", NINE), (f"{NINE}/4C", NINE[3:])),
        (
            "escape",
            ("4S 5S 6S 7S 8S 9S AS/3C 3D", "3C/AS//4S 5S 6S 7S 8S 9S", 1),
            ("4S 5S 6S 7S 8S AS/3C 3D", "3C/AS//4S 5S 6S 7S 8S", 1),
        ),
        ("no_twos", ("AS/5S", ""), ("2S/5S", "")),
        ("freeze", ("9S/3S 4S/5S", "3S//9S", 1), ("9S/3S 4S", "3S/9S", 1)),
        ("freeze_all", ("9S/3S/4S/5S", ""), ("9S/3S/4S/5S 6S", "5S/9S", 3)),
        ("full_table", ("9S/3S/4S/5S/6S/7S", ""), ("9S/3S/4S/5S/6S", "")),
        ("spade_three", ("3S/4S", ""), ("3S 3C/4S", "3S 3C")),
        ("comeback", (f"2S AS/{QUAD} 3S 4S", f"2S/{QUAD}//3S/AS"), (f"2S AS/{QUAD} 3S", f"2S/{QUAD}//3S")),
        ("four_pairs", (f"{PAIRS}/3S", PAIRS), (f"{PAIRS}/3S", PAIRS[6:])),
        ("bomb_finish", (f"{QUAD}/3S", QUAD), (f"{QUAD} 9S/3S", QUAD)),
        (
            "over_chop",
            ("9S 9C 9D 9H 3S/2S 4S/5S 5C 5D 5H 6S", f"2S/{QUAD}/9S 9C 9D 9H", 1),
            (f"{QUAD} 3S/2S 4S", f"2S/{QUAD}", 1),
        ),
    ],
)
def test_a_feat_earns_its_trophy_and_a_near_miss_does_not(trophy, earns, does_not):
    deals = finished(*earns), finished(*does_not)
    assert [Trophy(trophy) in feats(deal, record_for(deal), ()) for deal in deals] == [True, False]


def test_an_instant_win_is_no_other_feat():
    deal = finished("2S 2C 2D 2H/3S/4S/5S", "", instant_wins=("four_twos",))
    assert feats(deal, record_for(deal), ()) == [Trophy.FIRST_WIN, Trophy.INSTANT_WIN]


def test_the_champion_must_be_playing_as_himself():
    deal = finished("4S/5S", "")
    found = [
        feats(deal, record_for(deal, opponents=(each,)), ()) for each in (as_themself("tam"), Opponent("tam"))
    ]
    assert [Trophy.CHAMPION_BEATEN in each for each in found] == [True, False]


@pytest.mark.parametrize(
    ("earlier", "trophies"),
    [
        ("ww", {"hat_trick"}),
        ("wl", set()),
        ("wa", set()),
        ("wwwww", {"hat_trick", "clean_sweep"}),
        ("awwww", {"hat_trick"}),
    ],
)
def test_wins_in_a_row_must_all_be_without_help(earlier, trophies):
    """Each earlier deal was won, lost, or won with assistance."""
    won, lost = finished("4S/5S", ""), finished("4S/5S", "", 1)
    recent = [
        FinishedDeal(
            f"m/{at}",
            date.today(),
            SavedDeal.of(won),
            Result.of(lost if mark == "l" else won, 1),
            (),
            mark == "a",
        )
        for at, mark in enumerate(earlier)
    ]
    record = record_for(won)
    record = replace(record, match=replace(record.match, played=len(earlier)))
    assert set(feats(won, record, recent)) & {"hat_trick", "clean_sweep"} == trophies


def test_only_an_honest_deal_earns_anything(open_store, worker):
    store, start = open_store(), position(Rules(players=2), ["9S", "4S"], 0)
    finish(replay(store, worker, SavedDeal.of(start), 1, ()))
    for changes in ({"chosen": True}, {"assisted": True}):
        finish(start_match(store, worker, record_for(start, deal=SavedDeal.of(start), **changes)))
    assert store.save.trophies == ()
    finish(start_match(store, worker, replace(record_for(start, deal=SavedDeal.of(start)), id="honest")))
    store.close()
    assert (open_store().save.trophies[0].id, store.save.trophies[0].deal_id) == (
        Trophy.FIRST_WIN,
        "honest/0",
    )
    assert store.save.without_statistics().trophies == store.save.trophies


def test_every_trophy_has_a_medal_of_its_own():
    assert len({EMBLEMS[trophy][1]() for trophy in Trophy}) == len(Trophy) == 20
