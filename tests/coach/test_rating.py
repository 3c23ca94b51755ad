import random
from dataclasses import replace
from statistics import fmean

import pytest

from tests.support.ratings import played_like
from tests.support.reviewing import BEST, BLUNDER, TRAP
from tests.support.strategies import position
from tienlen.bots import make_bot
from tienlen.bots.levels import FLAWLESS, LEVEL_RATINGS, YARDSTICK_RATING
from tienlen.coach.habits import Habit, costliest, habit_behind
from tienlen.coach.rating import YARDSTICKS, rated_move
from tienlen.coach.values import masters_search
from tienlen.engine import Deal, parse_cards
from tienlen.engine.shuffle import numbered_hands
from tienlen.storage.rating import KEPT_HISTORY, LOWEST, Performance, Rating
from tools import measure_rating


def test_a_blunder_costs_a_mistakes_worth_and_no_more():
    best, blunder = (rated_move(TRAP.view(0), cards) for cards in (BEST, BLUNDER))
    assert (best.loss, blunder.loss) == (0, pytest.approx(0.25 / 3))
    assert best.difficulty == blunder.difficulty


def test_the_yardsticks_are_rated_as_they_are_in_the_arena():
    assert fmean(LEVEL_RATINGS[bot.level] for bot in YARDSTICKS) == YARDSTICK_RATING


@pytest.mark.parametrize("table", measure_rating.TABLES)
def test_the_coachs_move_costs_nothing(table, shallow_search):
    rules, bot, checked = measure_rating.TABLES[table], make_bot("normal"), 0
    deal = Deal.start(rules, numbered_hands(5, rules))
    while not deal.is_over:
        view = deal.view(deal.turn)
        if checked < 2 and len(view.hand) <= 6 and len(view.moves()) > 1:  # short hands are quick to search
            play = masters_search(view, 0)[0].play
            assert rated_move(view, play.cards if play else ()).loss == 0
            checked += 1
        deal = deal.play(bot.choose(view))
    assert checked


def rating_after(ratings, start=None, decisions=7):
    rating = start or Rating()
    for each in ratings:
        rating = rating.after(played_like(each, decisions))
    return rating


def test_a_flawless_deal_never_lowers_the_rating():
    rng, rating = random.Random(0), Rating()
    for count in range(600):
        if count < 200:
            rating = rating.after(played_like(rng.randrange(-500, FLAWLESS), rng.randrange(1, 12)))
        before, rating = rating, rating.after(played_like(FLAWLESS, rng.randrange(1, 12)))
        assert before.estimate.value <= rating.estimate.value <= FLAWLESS


def test_it_is_provisional_at_first_then_firmer_and_follows_a_learner():
    assert Rating().estimate is None
    early, settled = (rating_after([1000] * deals) for deals in (19, 20))
    assert (early.estimate.is_provisional, early.deals_until_settled) == (True, 1)
    assert (settled.estimate.is_provisional, settled.deals_until_settled) == (False, 0)
    veteran = rating_after([1000] * 2000)
    assert veteran.estimate.error < 0.7 * settled.estimate.error
    assert rating_after([1500] * 200, veteran).estimate.value > 1450
    assert rating_after([-500] * 9).estimate.value == LOWEST


def test_cutting_deals_short_gains_nothing():
    whole, in_parts = rating_after([900] * 10, decisions=6), rating_after([900] * 60, decisions=1)
    assert whole.estimate == in_parts.estimate


def test_decisions_that_nobody_gets_wrong_leave_the_rating_where_it_is():
    rating = before = rating_after([1100] * 30)
    for _ in range(300):
        rating = rating.after(Performance(0, 0, 3))
    assert rating.mean == before.mean


def test_the_rating_settles_in_one_place_however_hard_the_decisions():
    for difficulty in (0.03, 0.5):
        rating = Rating()
        for _ in range(1500):
            rating = rating.after(Performance(difficulty, difficulty, 7))
        assert rating.estimate.value == pytest.approx(YARDSTICK_RATING, abs=2)


def test_the_history_stays_small_and_spans_every_deal():
    rating = Rating()
    for deals in range(1, 2001):
        rating = rating.after(played_like(1300, 7))
        assert min(deals, KEPT_HISTORY // 2) <= len(rating.history) <= KEPT_HISTORY + 1
        assert (rating.history[0].deals, rating.history[-1].deals) == (1, deals)
    assert rating.history[-1].value == rating.estimate.value


def test_the_measuring_tool_resumes_even_from_a_line_cut_short(tmp_path, monkeypatch, capsys):
    played = []
    decision = dict.fromkeys([*measure_rating.PLAYERS, "difficulty", "worst"], 0.02)
    monkeypatch.setattr(measure_rating, "RUN", 2)
    monkeypatch.setattr(measure_rating, "play", lambda *deal: played.append(deal) or [decision])
    command = ["standard", "--folder", str(tmp_path), "--deals"]
    measure_rating.main([*command, "3"])
    (ledger,) = tmp_path.iterdir()
    ledger.write_text(ledger.read_text()[:-5])
    measure_rating.main([*command, "5"])
    assert (len(played), len(set(played))) == (6, 5)
    assert f"rated {YARDSTICK_RATING:.0f} ± 0" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("table", "made", "better", "habit"),
    [
        ("4C", "2S", "9H", Habit.SPENDS_TWOS),
        ("4C", "", "2S", Habit.HOARDS_TWOS),
        ("4C", "", "9H", Habit.PASSES),
        ("4C", "6S", "9H", Habit.BREAKS_COMBINATIONS),
        ("4C", "9H", "", Habit.NEVER_PASSES),
        ("4C", "KD", "9H", Habit.PLAYS_HIGH),
        ("4C", "9H", "KD", Habit.PLAYS_LOW),
        (None, "9H", "5S 6S 7D", None),
    ],
)
def test_the_habit_behind_an_error(table, made, better, habit):
    hands = "5S 6S 7D 9H KD 2S", "4C 8C 8D"
    view = (position(*hands, leader=1, moves=[table]) if table else position(*hands)).view(0)
    plays = [view.check(parse_cards(cards)) for cards in (made, better)]
    assert habit_behind(view, *plays) == habit
    if made == "9H" and better:
        assert habit_behind(replace(view, counts=(6, 1)), *plays) == Habit.FEEDS_LAST_CARD


def test_a_habit_is_named_only_when_the_counts_support_it():
    twos, passes = [(Habit.SPENDS_TWOS, 100)], [(Habit.PASSES, 100)]
    assert costliest([]) is costliest(twos * 5) is costliest(twos * 12 + passes * 9) is None
    assert costliest(twos * 12 + passes * 2 + [("", 100), ("unknown", 100)]) == (Habit.SPENDS_TWOS, 12, 0.75)
    rng = random.Random(0)
    even = ([(rng.choice(list(Habit)), rng.uniform(33, 200)) for _ in range(60)] for _ in range(300))
    assert sum(costliest(errors) is not None for errors in even) <= 6
