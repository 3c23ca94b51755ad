"""A season's rules, on results that are set rather than played."""

from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest

from tests.support.club import after_deal, after_evenings, after_seasons, played, with_season
from tienlen.engine.match import Result
from tienlen.engine.shuffle import match_deal_number
from tienlen.features.club.mode import after_table
from tienlen.features.club.season import (
    MIDDLE,
    SMALL,
    TOP,
    finalists,
    finishing_order,
    players_sitting,
    players_table,
    ranking,
    seats,
    standings,
    tables,
    unfinished,
)
from tienlen.features.club.stakes import last_evenings_needs, stake_text
from tienlen.storage.club import MEMBERS, YOU, Evening, Honour, TableResult
from tienlen.storage.document import SaveWriter, read_save
from tienlen.storage.save import Save
from tienlen.storage.settings import Settings
from tienlen.storage.sync import includes
from tienlen.storage.trophies import Trophy
from tienlen.ui.language import set_language

NEW = with_season(Save())


def with_orders(season, *orders):
    """One more evening, in which the three tables finish in these orders."""
    evening = Evening(tuple(TableResult(tuple(order), (0,) * 4) for order in orders))
    return replace(season, evenings=(*season.evenings, evening))


def test_winners_move_up_the_last_move_down_and_higher_tables_earn_more():
    season = with_orders(NEW.club.season, *tables(NEW.club.season))
    assert players_table(NEW.club.season) == SMALL
    assert tables(season) == [
        ("tam", "dung", "mai", "lan"),
        ("tuan", "tu", "khoa", "minh"),
        ("hoa", "bay", "na", YOU),
    ]
    points = {rank.member: rank.points for rank in standings(season)}
    assert [points[member] for member in MEMBERS] == [12, 9, 6, 3, 8, 6, 4, 2, 4, 3, 2, 1]


def test_equal_season_points_go_by_evenings_won_and_then_by_the_last_evening():
    order = ranking(with_orders(NEW.club.season, *tables(NEW.club.season)))
    assert order[3:9] == ("mai", "tu", "minh", "khoa", "tuan", "bay")  # 6, 6, 4, 4, 3 and 3 points


def test_a_tie_at_a_table_goes_by_wins_then_the_last_deal_then_the_standings():
    season = NEW.club.season
    sitting = players_sitting(season)
    start = sitting.match
    by_wins = after_deal(after_deal(start, [1, 0, 2, 3]), [2, 0, 1, 3])  # 4, 4, 4 and 0 points
    assert finishing_order(season, sitting, by_wins) == [2, 1, 0, 3]
    level = start.after(Result(1, (0,), (3, -1, -1, -1)))
    assert [sitting.members[seat] for seat in finishing_order(season, sitting, level)] == [
        YOU,
        "minh",
        "bay",
        "na",
    ]


def test_a_whole_season_gives_its_cups_its_honour_and_the_next_seasons_seats():
    save = after_evenings(NEW, 0, 0, 3, 0, 0, 0, 0)
    assert (save.club.cups, [each.id for each in save.trophies]) == ((3, 2, 1), [Trophy.FINALIST])
    (final,) = unfinished(save.club.season)
    assert (set(final.members), final.match.length) == (set(finalists(save.club.season)), 6)
    assert with_season(save).club == save.club  # no new season before the final
    save = after_evenings(save, 0)
    assert (save.club.titles, save.club.honours) == (1, (Honour(1, YOU, 0),))
    second = with_season(save).club.season
    assert (second.number, seats(second), players_table(second)) == (2, seats(save.club.season), TOP)
    assert {rank.points for rank in standings(second)} == {0}


def test_the_final_is_played_without_a_player_who_is_not_in_it():
    save = after_evenings(NEW, *[3] * 7)
    assert (players_sitting(save.club.season), len(unfinished(save.club.season)), save.trophies) == (
        None,
        1,
        (),
    )
    (honour,) = after_evenings(save, 0).club.honours
    assert (honour.champion in finalists(save.club.season), honour.place) == (True, 11)


def test_tables_may_finish_in_any_order_and_none_counts_twice():
    ends = set()
    for order in permutations(unfinished(NEW.club.season)):
        save = NEW
        for sitting in (order[0], *order, *order):
            save = after_table(save, sitting, played(sitting))
        ends.add(save.club)
    (club,) = ends
    assert (len(club.season.evenings), club.cups, players_table(club.season)) == (1, (0, 0, 1), MIDDLE)


def test_no_deal_number_follows_from_one_that_was_shown():
    save, numbers = NEW, []
    for _ in range(8):
        for sitting in unfinished(save.club.season):
            numbers += [replace(sitting.match, played=at).next_number for at in range(sitting.match.length)]
            assert sitting.match.secret > 10**12  # too many to search
        save = after_evenings(save, 0)
    assert len(set(numbers)) == len(numbers) == 90
    assert not {match_deal_number(shown, at) for shown in numbers for at in range(1, 6)} & set(numbers)
    assert players_sitting(with_season(Save(), seed=8).club.season).match.number not in numbers


@pytest.mark.parametrize("seed", range(12))
def test_what_the_last_evening_is_said_to_need_is_true(seed):
    rng, season = Random(seed), NEW.club.season
    for _ in range(6):
        orders = (
            sorted(each, key=lambda member: rng.random() - 0.3 * (member == YOU)) for each in tables(season)
        )
        season = with_orders(season, *orders)
    surely, possibly = last_evenings_needs(season)
    for orders in rng.sample(list(product(*map(permutations, tables(season)))), 60):
        place, is_in = (
            orders[players_table(season)].index(YOU),
            YOU in finalists(with_orders(season, *orders)),
        )
        assert (place < surely) <= is_in <= (place < possibly)


@pytest.mark.parametrize(
    ("places", "line"),
    [
        ((), "Win tonight for the bronze cup and a seat at the middle table"),
        ((0, 0), "Win tonight, and the gold cup is yours"),
        ((0, 3), "Win tonight to move up to the middle table"),
        ((0, 0, 0, 3), "You and Tuấn are level in the race for the final"),
        ((0,) * 6, "Your seat in the final is safe. Tonight decides where you start next season"),
        ((0, 3, 3, 3, 3, 3), "Win tonight, and you start next season a table higher"),
        ((0, 0, 2), "Mai holds the last seat in the final, 2 points ahead of you"),
        ((0, 0, 2, 3, 0, 1), "Win tonight, and you are sure of the final"),
        ((0,) * 7, "Everyone starts level, and 6 deals decide the title"),
    ],
)
def test_the_line_says_what_is_at_stake(places, line):
    set_language("en")
    club = after_evenings(NEW, *places).club
    assert stake_text(club, club.season, Settings()) == line


def test_a_hundred_seasons_add_little_to_the_save_and_it_reads_back_whole():
    first, last = after_seasons(Save(), 1), after_seasons(Save(), 100)
    content = SaveWriter()(last)
    assert len(content) - len(SaveWriter()(first)) < 5000
    assert read_save(content).save == last
    assert [each.season for each in last.club.honours] == list(range(1, 101))


def test_a_damaged_season_is_dropped_and_the_honours_stay():
    content = SaveWriter()(after_seasons(Save(), 2)).replace(b'"seed": 1', b'"seed": "x"')
    reading = read_save(content)
    assert (reading.save.club.season, bool(reading.repair)) == (None, True)
    assert with_season(reading.save).club.season.number == 3


def test_a_synced_file_that_lacks_an_evening_does_not_replace_one_that_has_it():
    later = after_evenings(NEW, 1)
    other_table = unfinished(NEW.club.season)[0]
    assert includes(later, NEW) and not includes(NEW, later) and not includes(Save(), NEW)
    assert includes(NEW, after_table(NEW, other_table, played(other_table)))  # it is simply played again
