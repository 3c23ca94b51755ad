"""The twelve characters: their order, their habits, and what holds for them as for the levels."""

import random
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from tests.bots.deals import redealt
from tests.bots.test_levels import any_rules, odd_deal, play_out
from tests.support.scenarios.seating import opponents_at
from tests.support.strategies import position, positions, random_deal
from tienlen.bots import CHARACTERS, LEVELS, analysis, leaning, make_bot
from tienlen.bots.characters import CAST
from tienlen.bots.evaluator.ranking import evaluated
from tienlen.bots.levels import LEVEL_RATINGS
from tienlen.bots.opponents import (
    COMPANIES,
    Opponent,
    as_characters,
    as_themself,
    company_near,
    filled,
)
from tienlen.coach.verdicts import score_span
from tienlen.engine import Deal, Rules
from tienlen.engine.shuffle import numbered_hands
from tienlen.play.computer import NEEDS_NUMPY, without_numpy, without_search
from tools import arena
from tools.habits import TURNS, count_habit

WITH_HABITS = [id for id in CHARACTERS if CAST[id].style.habit]


def choice(id, deal, seed=0):
    return " ".join(map(str, make_bot(id, seed).choose(deal.view(deal.turn))))


@cache
def ordinary_turns():
    deals, views = [Deal.start(Rules(), numbered_hands(number, Rules())) for number in range(14)], []
    while due := [deal.view(deal.turn) for deal in deals if not deal.is_over]:
        views += [view for view in due if view.moves()]
        playing = [deal for deal in deals if not deal.is_over]
        deals = list(map(Deal.play, playing, make_bot("normal").choose_each(due)))
    return views


def test_the_ratings_rise_in_small_steps_from_easy_to_master():
    points = [CAST[id].points for id in CHARACTERS]
    assert len(CHARACTERS) == 12
    assert not set(CHARACTERS) & set(LEVELS)
    assert all(0.02 < stronger - weaker < 0.1 for weaker, stronger in pairwise(points))
    assert abs(CAST[CHARACTERS[0]].rating - LEVEL_RATINGS["easy"]) < 30
    assert CAST[CHARACTERS[-1]].rating == LEVEL_RATINGS["master"]
    assert make_bot(CHARACTERS[-1]).style == make_bot("master").style


@pytest.mark.parametrize("id", WITH_HABITS)
def test_each_habit_shows_against_both_neutral_players(id):
    bot = make_bot(id)
    views = [view for view in ordinary_turns() if bot.style.habit.moves(view)][-120:]
    counts = count_habit(bot, views, bot.choose_each(views))
    way = -1 if id in ("bay", "tu") else 1
    assert all(way * (counts[id] - counts[level]) > 0.05 * counts[TURNS] for level in ("normal", "hard"))


def test_the_arena_reports_the_habit(capsys):
    arena.main(["na", "easy", "--deals", "3", "--jobs", "1"])
    assert "na splits a pair for its lowest answer: " in capsys.readouterr().out


def test_a_habit_pulls_no_harder_for_the_fines_in_a_southern_span():
    def worth(rules):
        deal = Deal.start(rules, numbered_hands(1, rules))
        return leaning.play_saved(evaluated([deal.view(deal.turn)], None)[0])

    assert worth(Rules()) == pytest.approx(0.08 * 3)
    assert worth(Rules.preset("southern")) == pytest.approx(0.04 * score_span(Rules.preset("southern")))


def test_linh_searches_only_near_the_end(monkeypatch):
    searched, search = [], analysis.search_moves
    monkeypatch.setattr(
        analysis, "search_moves", lambda view, **how: searched.append(len(view.hand)) or search(view, **how)
    )
    by_size = {len(view.hand): view for view in ordinary_turns() if len(view.moves()) > 1}
    make_bot("linh").choose_each([by_size[size] for size in (13, 7, 6, 3)])
    assert searched == [6, 3]


@pytest.mark.parametrize("id", WITH_HABITS)
def test_no_habit_or_lapse_is_absurd(id):
    rival = "4D 6H 8D 9D JD QD KD"
    goes_out = position("3S " + rival, "2S", moves=["3S"]), position("7S 8C 9H", rival)
    keeps_a_bomb = position("3S " + rival, "5S 5C 5D 5H 7S", moves=["3S"])
    has_a_low_answer = position("3S " + rival, "4S 6S 7C 9S JC KC 2S 2H", moves=["3S"])
    for seed in range(6):
        assert [choice(id, deal, seed) for deal in goes_out] == ["2S", "7S 8C 9H"]
        assert "5" not in choice(id, keeps_a_bomb, seed)
        assert "2" not in choice(id, has_a_low_answer, seed)


@pytest.mark.parametrize("id", WITH_HABITS)
def test_any_rules_and_odd_hands_produce_no_illegal_move(id):
    rng = random.Random(id)
    play_out([random_deal(rng, any_rules(rng)), odd_deal(rng, (1, 2, 5, 20))], make_bot(id))


def test_hidden_cards_and_batching_change_no_choice(shallow_search):
    rng = random.Random(5)
    deals = [deal for deal in positions(2) if not deal.is_over and deal.legal_plays()][-12:]
    views = [deal.view(deal.turn) for deal in deals]
    twins = [(redealt(deal, rng) or deal).view(deal.turn) for deal in deals]
    for id in CHARACTERS[:-1]:
        assert make_bot(id, 3).choose_each(views) == [make_bot(id, 3).choose(view) for view in twins]


def test_an_opponent_plays_as_themself_or_at_a_level():
    assert (Opponent("lan", "easy").bot, Opponent("lan", "easy").rating) == ("easy", LEVEL_RATINGS["easy"])
    assert (as_themself("lan").bot, as_themself("lan").rating) == ("lan", CAST["lan"].rating)
    assert replace(as_themself("tam"), level="easy").level == "master"


def test_everyone_has_a_stand_in_without_numpy_and_without_search():
    everyone = list(map(as_themself, CHARACTERS))
    assert without_numpy(everyone) == (*CHARACTERS[:4], *["normal"] * 8)
    assert without_search(everyone) == (*CHARACTERS[:10], "hard", "hard")
    assert {"hard", "master", *CHARACTERS[4:]} == NEEDS_NUMPY


def test_the_companies_share_out_the_cast_from_weakest_to_strongest():
    tables = [sorted((each.id for each in people[:3]), key=CHARACTERS.index) for people in COMPANIES.values()]
    assert [id for table in tables for id in table] == list(CHARACTERS)
    assert [company_near(CAST[table[1]].rating) for table in tables] == list(COMPANIES)


@pytest.mark.parametrize(
    ("level", "nearest"),
    [
        ("easy", "na bay minh"),
        ("normal", "hoa khoa minh"),
        ("hard", "linh dung tam"),
        ("master", "tam linh dung"),
    ],
)
def test_levels_become_the_nearest_characters_all_different(level, nearest):
    people = as_characters(opponents_at([level] * 7))
    assert ([each.bot for each in people[:3]], len(set(people))) == (nearest.split(), 7)


def test_a_character_keeps_their_seat_from_a_level_that_is_as_near():
    people = as_characters([Opponent("lan", "master"), as_themself("tam"), as_themself("tam")], 3)
    assert [each.bot for each in people] == ["linh", "tam", "dung"]


def test_where_nobody_was_chosen_every_face_plays_as_itself():
    assert [each.bot for each in filled(())] == ["normal"] * 3 + list(CHARACTERS[:4])
    assert [each.name for each in filled((), 3)] == ["Cô Sáu", "Anh Lộc", "Chị Yến"]
    assert Opponent("sau", "master") == as_themself("sau")
