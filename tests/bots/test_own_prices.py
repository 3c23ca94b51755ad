"""The bots at a table with its own prices."""

import random

import pytest

from tests.bots.deals import staked_or_northern_rules
from tests.support.strategies import position, positions, random_deal
from tienlen.bots import make_bot
from tienlen.bots.analysis import evaluate_moves
from tienlen.bots.evaluator.prices import amounts_of, units
from tienlen.bots.evaluator.ranking import evaluated
from tienlen.engine import Deal, Rules
from tienlen.engine.cards import format_cards
from tienlen.engine.rules import PRICES
from tienlen.engine.shuffle import numbered_hands

SOUTHERN = Rules.preset("southern", instant_wins=[])
DOUBLED = SOUTHERN.changed(**{name: 2 * each.default for name, each in PRICES.items() if "price" in name})


def normals_move(hands, moves, preset, **options):
    deal = position(*hands, preset=preset, moves=moves, **options)
    return format_cards(make_bot("normal").choose(deal.view(deal.turn)))


@pytest.mark.parametrize(
    ("preset", "options"),
    [("southern", {}), ("standard", {"scoring": "per_card", "twos_cost_extra": True})],
)
def test_normal_sheds_a_dear_two_that_it_would_otherwise_keep(preset, options):
    hands, moves = ("3S 6D 8H 10C", "4S 5C 7D 9H JD 2H"), ("3S", "4S", "6D")
    assert normals_move(hands, moves, preset, **options) == "7D"
    assert normals_move(hands, moves, preset, price_red_two=30, **options) == "2H"


def test_doubling_every_price_doubles_the_estimates_and_changes_no_move():
    normal = make_bot("normal")
    for number in range(3):
        deals = [Deal.start(rules, numbered_hands(number, rules)) for rules in (SOUTHERN, DOUBLED)]
        while not deals[0].is_over:
            views = [deal.view(deal.turn) for deal in deals]
            usual, doubled = ([e.points for e in each.priors.values()] for each in evaluated(views, None))
            assert doubled == pytest.approx([2 * points for points in usual], abs=1e-3)
            [cards] = set(map(normal.choose, views))
            deals = [deal.play(cards) for deal in deals]


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
@pytest.mark.parametrize("stacking", ["last_pays_all", "each_pays"])
def test_five_pairs_take_three_dear_twos(level, stacking):
    hands = "2S 2D 2H 9H JD", "3S 3C 4S 4C 5S 5C 6S 6C 7S 7C 10D KH"
    options = {"instant_wins": [], "five_pairs_chop": True, "chop_stacking": stacking, "price_red_two": 60}
    deal = position(*hands, preset="southern", moves=["2S 2D 2H"], **options)
    assert len(make_bot(level).choose(deal.view(1))) == 10


def test_hard_sheds_a_dear_two_while_it_still_can():
    """The rival's last card nearly always beats the 4, and the 2 is then fined."""
    hands = "3S 3C QD", "4S 4H 5C 7D 9H JD 2H", "5S 8S", "6S 9S"
    moves = ["3S", "4H", "5S", "6S", "", "", "8S", "9S", "3C"]
    points = {}
    for price in (2, 40):
        view = position(*hands, preset="southern", moves=moves, price_red_two=price).view(1)
        found = {format_cards(each.play.cards): each.points for each in evaluate_moves(view) if each.play}
        points[price] = found["2H"] - found["4S"]
    assert format_cards(make_bot("hard").choose(view)) == "2H"
    assert points[40] > 3 * points[2] > 0


@pytest.mark.parametrize("seed", range(12))
def test_the_amounts_at_their_prices_add_up_to_the_score(seed):
    rng = random.Random(seed)
    *_, end = positions(seed, random_deal(rng, staked_or_northern_rules(rng).changed(instant_wins=())))
    state = end.state()
    for seat, score in enumerate(end.scores()):
        amounts = amounts_of(state.kernel, state.debts(), seat)
        priced = sum(amount * unit for amount, unit in zip(amounts, units(state.kernel), strict=True))
        assert priced == pytest.approx(0 if end.rules.scoring.is_by_place_alone else score)
