"""A table's own prices: what is refused, how they are written, and what follows them."""

import pytest

from tests.support.strategies import position
from tienlen.engine import Deal, Rules, examples, parse_cards
from tienlen.engine.cards import format_cards
from tienlen.engine.games import GAMES, game_rules
from tienlen.engine.notation import NotationError
from tienlen.engine.rules import PRICES, fitted
from tienlen.engine.scoring import price_level, score_range
from tienlen.features.review.paste_words import fault_text

LEAST = {name: price.values[0] for name, price in PRICES.items()}
MOST = {name: price.values[-1] for name, price in PRICES.items()}
FIVE_PAIRS, SIX_PAIRS = "9S 9C 10S 10C JS JC QS QC KS KC", "3S 3C 4S 4C 5S 5C 6S 6C 7S 7C 8S 8C"


def pasted(options):
    return Deal.from_text(f"Rules: southern, {options}\nSeat 0: 3S\nSeat 1: 4S\nLeader: 0")


def paid(deal):
    return [(p.kind, p.payer, p.payee, p.points, format_cards(p.cards)) for p in deal.payments()]


@pytest.mark.parametrize("name", PRICES)
def test_a_bad_price_is_refused_by_name(name):
    for bad in (LEAST[name] - 1, MOST[name] + 1, 2.0, "2", True, None, 1 << 10**6, [1 << 10**6]):
        with pytest.raises(ValueError, match=f"^{name}: .* is not a whole number from {LEAST[name]} to"):
            Rules.preset("southern", **{name: bad})
    for bad in ("-1", "- 1", "1_0", "1-0", "2.5", "two", "", MOST[name] + 1, "9" * 9000):
        with pytest.raises(NotationError, match=f"^line 1: {name} must be a whole number") as refused:
            pasted(f"{name}={bad}")
        assert f"“{name}” must be a whole number from {LEAST[name]} to" in fault_text(refused.value)


def test_second_place_may_not_win_more_than_first():
    with pytest.raises(ValueError, match="price_second: 3 is more than price_first=2"):
        Rules.preset("southern", price_second=3)
    with pytest.raises(NotationError, match="price_second may not be more than price_first"):
        pasted("price_second=3")
    assert fitted(vars(Rules.preset("southern")) | {"price_first": 4, "price_second": 9}).price_second == 4


def test_a_text_names_only_the_prices_that_differ():
    rules_line = position("3S", "4S", preset="southern", price_red_two=4).to_text().splitlines()[0]
    assert rules_line == "Rules: southern, players=2, price_red_two=4"
    assert pasted("PriceRedTwo = 04").rules.price_red_two == 4


def test_only_the_prices_that_count_are_listed():
    twos = {"price_black_two", "price_red_two"}
    assert Rules().prices() == Rules(scoring="per_card").prices() == {}
    assert set(Rules(scoring="per_card", twos_cost_extra=True).prices()) == twos
    assert set(Rules.preset("northern").prices()) == {*twos, "frozen_times", "instant_times", "price_quad"}
    assert set(Rules.preset("southern", five_pairs_chop=True).prices()) == set(PRICES)
    assert set(PRICES) - set(Rules.preset("southern", players=3).prices()) == {
        "price_second",
        "price_five_pairs",
    }


def test_what_is_free_is_neither_paid_for_nor_shown():
    hands, moves = ("3S AS", "4S 2S 2H 9S 9C 9D 9H"), ("3S", "4S", "AS")
    deal = position(*hands, preset="southern", price_black_two=0, price_quad=0, moves=moves)
    assert paid(deal) == [("place", 1, 0, 2, ""), ("leftovers", 1, 0, 2, "2H")]
    deal = position("3S", "2S", scoring="per_card", twos_cost_extra=True, price_black_two=0, moves=["3S"])
    assert paid(deal) == [("cards", 1, 0, 1, "2S")]


def test_six_pairs_chop_five_for_the_price_of_five():
    options = {"instant_wins": [], "five_pairs_chop": True, "price_five_pairs": 11}
    deal = position(
        f"{FIVE_PAIRS} AH", SIX_PAIRS, preset="southern", moves=(FIVE_PAIRS, SIX_PAIRS), **options
    )
    assert paid(deal)[-1] == ("chop", 0, 1, 11, FIVE_PAIRS)


def test_the_examples_follow_the_prices():
    rules = Rules.preset("southern", price_first=3, price_black_two=0, price_red_two=4, instant_times=5)
    assert [price for _, price in examples.prices(rules)] == [0, 4, 3, 4, 5]
    assert examples.place_points(rules) == [3, 1, -1, -3]
    assert examples.loss_with(rules, parse_cards("5C 2H"), frozen=True) == 10
    assert examples.instant_win_points(rules) == 45
    chopped = examples.chop_table(rules.changed(five_pairs_chop=True))
    assert [len(target.cards) for target, bombs in chopped if len(bombs[-1].cards) == 10] == [
        1,
        2,
        3,
        6,
        4,
        8,
    ]


@pytest.mark.parametrize("game", GAMES)
def test_the_score_span_follows_the_prices_and_is_never_zero(game):
    rules = game_rules(game)
    least, usual, most = (score_range(rules.changed(**prices)).span for prices in (LEAST, {}, MOST))
    assert price_level(rules) == 1
    assert 0 < least < usual < most if rules.prices() else least == usual == most
