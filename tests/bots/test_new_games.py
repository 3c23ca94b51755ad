"""Easy and Normal under Northern suits, and under the scorings and payments of the staked games."""

import pytest

from tests.support.strategies import position
from tienlen.bots import make_bot

COUNTING = {"preset": "southern", "scoring": "count_cards"}
TAKES_ALL = {"preset": "southern", "scoring": "winner_takes_all"}
DOUBLING = {"preset": "southern", "spade_three_finish": True, "instant_wins": ()}
NORTHERN = {"preset": "northern"}
LONG = "3C 4D 5C 6H 8H 9C 10C JD QD KC AC"


def choice(deal, level="normal"):
    return " ".join(map(str, make_bot(level).choose(deal.view(deal.turn))))


def test_easy_leads_a_low_card_whose_other_colour_is_no_partner():
    assert choice(position("4S 4H 9D KS", LONG, **NORTHERN), "easy") == "4S"


def test_normal_answers_around_a_run_in_one_suit_and_not_a_mixed_one():
    def answer(hand):
        return choice(position(hand, f"{LONG} 3S 3H", leader=1, moves=["3S"], **NORTHERN))

    assert answer("5S 6S 7S JS 4H") == "JS"
    assert answer("5S 6D 7H JS 4H") == "5S"


def test_normal_blocks_a_last_card_with_the_suit_that_is_safest():
    moves = ["QS", "", "KS", "", "AS", ""]
    assert choice(position("4D JS QS KS AS QH", "5H", moves=moves, **NORTHERN)) == "JS"


@pytest.mark.parametrize("rules", [COUNTING, TAKES_ALL, NORTHERN], ids=str)
def test_normal_breaks_a_run_rather_than_risk_being_frozen(rules):
    hands = ("5S 6S 7S 3D 3H", f"{LONG} 4S")
    assert choice(position(*hands, leader=1, moves=["4S"])) == ""
    assert choice(position(*hands, leader=1, moves=["4S"], **rules)) != ""


def test_normal_does_not_make_the_pass_that_could_pay_for_all():
    def answer(**options):
        return choice(position("5S 6S 7S 3D 3H", f"{LONG} 4S", leader=1, moves=["4S"], **options))

    assert answer(preset="southern") == ""
    assert answer(preset="southern", pays_for_all=True) != ""


def test_normal_sheds_a_two_before_it_is_caught_with_it():
    def answer(**rules):
        return choice(position("3S 4S QS AD 2H", "4C 5D 6H 10D", moves=["3S", "4C"], **rules))

    assert answer() == "QS"
    assert answer(**COUNTING) == "2H"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_spade_three_is_kept_for_last_only_when_nothing_can_stop_it(level):
    to_the_ace = "4S 5S 6S 7S 8S 9S 10S JS QS KS AH"
    assert choice(position(f"3S {to_the_ace}", "4D 9D", **DOUBLING), level) == to_the_ace
    assert choice(position(f"3S {to_the_ace}", "4D 9D"), level) == f"3S {to_the_ace}"
    assert choice(position("3S 4S 5S 6S", "4D 9D 10D", **DOUBLING), level) == "3S 4S 5S 6S"


def test_normal_puts_another_three_in_its_run():
    assert choice(position("3S 3H 4S 5S", "4D 9D", **DOUBLING)) == "3H 4S 5S"
