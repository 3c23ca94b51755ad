"""What holds for every level."""

import os
import random
import subprocess
import sys

import pytest

from tests.bots.deals import redealt, staked_or_northern_rules
from tests.support.strategies import position, positions, random_deal, random_rules
from tienlen.bots import LEVELS, Bot, make_bot
from tienlen.bots.analysis import evaluate_moves, search_moves
from tienlen.coach.advice import advise
from tienlen.coach.luck import hand_luck
from tienlen.engine import Deal, Rules
from tienlen.engine.cards import MAX_HAND, PACK

BRIEF = 0.03  # Master's effort: the same search, in fewer worlds


@pytest.mark.parametrize("level", LEVELS)
def test_redealing_the_hidden_cards_changes_neither_the_view_nor_the_choice(level, shallow_search):
    rng, compared = random.Random(1), 0
    for seed in range(14):
        choices = [d for d in positions(seed) if not d.is_over and len(d.legal_plays()) + d.can_pass > 1]
        for deal in rng.sample(choices, min(len(choices), 2)):
            twin = redealt(deal, rng)
            if twin and twin.origin.hands != deal.origin.hands:
                compared += 1
                seen, seen_in_twin = deal.view(deal.turn), twin.view(deal.turn)
                assert seen == seen_in_twin
                bot = Bot(level, seed, effort=BRIEF)
                assert bot.choose(seen) == bot.choose(seen_in_twin)
    assert compared >= 15


def play_out(deals, bot):
    """`Deal.play` raises on an illegal move."""
    while deals := [deal for deal in deals if not deal.is_over]:
        choices = bot.choose_each([deal.view(deal.turn) for deal in deals])
        deals = [deal.play(cards) for deal, cards in zip(deals, choices, strict=True)]


def any_rules(rng):
    return rng.choice([random_rules, staked_or_northern_rules])(rng)


def odd_deal(rng, sizes):
    while True:
        rules = any_rules(rng)
        cards = rng.sample(PACK * rules.packs, 52 * rules.packs)
        hands = [cards[seat :: rules.players][: rng.choice(sizes)] for seat in range(rules.players)]
        try:
            return Deal.start(rules, hands, rng.choice([None, 0]))
        except ValueError:
            continue


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_random_rule_mixes_and_odd_hands_produce_no_illegal_move(level):
    rng = random.Random(2)
    deals = [random_deal(rng, any_rules(rng)) for _ in range(25)]
    deals += [odd_deal(rng, (1, 2, 5, 26)) for _ in range(15)]
    play_out(deals, make_bot(level))


def test_master_makes_no_illegal_move_under_random_rule_mixes(shallow_search):
    rng, bot = random.Random(3), Bot("master", 0, effort=BRIEF)
    for seed in range(30):
        start = odd_deal(rng, (1, 2, 5, 26)) if seed % 2 else random_deal(rng, any_rules(rng))
        choices = [deal for deal in positions(seed, start) if deal.legal_plays()]
        for deal in rng.sample(choices, min(len(choices), 2)):
            deal.play(bot.choose(deal.view(deal.turn)))


@pytest.mark.parametrize("level", LEVELS)
def test_the_largest_hand_of_two_packs_is_played(level):
    rules = Rules(players=5, runs="wrap")
    cards = sorted(PACK * 2)
    deal = Deal.start(rules, [cards[4 : 4 + MAX_HAND], *([card] for card in cards[:4])], leader=0)
    deal.play(make_bot(level).choose(deal.view(0)))


def test_choosing_together_is_choosing_one_by_one():
    northern = random_deal(random.Random(0), Rules.preset("northern"))
    views = [deal.view(deal.turn) for deal in (*positions(4), *positions(4, northern)) if not deal.is_over]
    bot = make_bot("hard")
    assert bot.choose_each(views) == [bot.choose(view) for view in views]


@pytest.mark.parametrize("level", ["expert", "Hard", 2, None, ["easy"]])
def test_an_unknown_level_is_refused_with_the_known_ones(level):
    with pytest.raises(ValueError, match=r"one of \('easy', 'normal', 'hard', 'master'\)"):
        make_bot(level)


@pytest.mark.parametrize("ask", [make_bot("easy").choose, evaluate_moves, search_moves, advise, hand_luck])
@pytest.mark.parametrize("given", [position("3S 4S", "5S"), None, "3S"], ids=["deal", "none", "text"])
def test_anything_but_a_view_is_refused_with_the_way_to_get_one(ask, given):
    with pytest.raises(ValueError, match=r"deal\.view\(deal\.turn\)"):
        ask(given)


@pytest.mark.parametrize("level", LEVELS)
def test_a_view_whose_turn_it_is_not_is_refused(level):
    with pytest.raises(ValueError, match="not seat 1's turn"):
        make_bot(level).choose(position("3S 4S", "5S").view(1))
    with pytest.raises(ValueError, match="over"):
        make_bot(level).choose(position("3S", "5S", moves=["3S"]).view(1))


CHOICES_IN_A_PROCESS = """
import sys
from tienlen.bots import Bot
from tienlen.engine import Deal, Rules
from tienlen.engine.shuffle import numbered_hands

deal = Deal.start(Rules(), numbered_hands(5, Rules()))
for level in ["easy", "normal"] * 4 + ["hard", "master"] * 3:
    cards = Bot(level, seed=7, effort=0.1).choose(deal.view(deal.turn))
    print(level, cards, "numpy" in sys.modules)
    deal = deal.play(cards)
"""


def test_every_process_chooses_alike_and_the_lower_levels_leave_numpy_unloaded():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", CHOICES_IN_A_PROCESS], env=os.environ | {"PYTHONHASHSEED": salt}, text=True
        )
        for salt in "12"
    )
    assert first == second
    assert all(line.endswith("False") for line in first.splitlines()[:8])
