"""Positions with a plainly right answer."""

import pytest

from tests.bots.deals import ending
from tests.support.strategies import position
from tienlen.bots import LEVELS, make_bot
from tienlen.engine import parse_cards

thinkers = pytest.mark.parametrize("level", ["normal", "hard", "master"])
scorings = pytest.mark.parametrize(
    "rules", [{}, {"preset": "southern"}, {"scoring": "per_card"}, {"scoring": "loser_pays"}], ids=str
)


def choice(level, deal):
    return " ".join(map(str, make_bot(level).choose(deal.view(deal.turn))))


@pytest.mark.parametrize("level", LEVELS)
@scorings
@pytest.mark.parametrize("hand", ["9S 9H", "2S 2H"])
def test_goes_out_on_an_answer(level, rules, hand):
    deal = position("4S 4H 5C 8D", hand, "6S 7D JH", "KS KD 3C", moves=["4S 4H"], **rules)
    assert choice(level, deal) == hand


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("hand", ["5S 6H 7D 8C", "3S 3C 3H", "4S 4C 5S 5C 6D 6H"])
def test_goes_out_on_a_lead(level, hand):
    assert choice(level, position(hand, "9S JD", "KS KD 2H")) == hand


@thinkers
@scorings
@pytest.mark.parametrize(
    ("hand", "winner"), [("4S 2H", "2H"), ("5S 2D 2H", "2D 2H"), ("3C QS KS AH", "QS KS AH")]
)
def test_cashes_a_sure_winner_and_then_goes_out(level, rules, hand, winner):
    deal = position(hand, "9S", "6S 7D JH", "KC KD 8C", **rules)
    while deal.hand(0):
        assert deal.turn is not None
        cards = parse_cards(choice(level, deal)) if deal.turn == 0 else ()
        assert set(cards) <= set(parse_cards(winner)) or len(cards) == len(deal.hand(0))
        deal = deal.play(cards)


@thinkers
@scorings
def test_takes_the_trick_with_a_sure_winner_when_the_rest_goes_out(level, rules):
    deal = position("6S 9D JH", "4S 4C 2H", "8S 7D", "KC KD 8C", moves=["6S"], **rules)
    assert choice(level, deal) == "2H"


@thinkers
@scorings
@pytest.mark.parametrize("others", [["9S"], ["9S", "5H 10D QC AS"], ["9S", "5H 10D QC AS", "6S 6C JD KH 2S"]])
def test_leads_a_pair_not_a_low_single_to_a_player_on_one_card(level, rules, others):
    assert choice(level, position("4S 8C 8D", *others, **rules)) == "8C 8D"


@thinkers
@scorings
@pytest.mark.parametrize("bomb", ["7S 7C 7D 7H", "5S 5C 6S 6C 7D 7H"])
def test_chops_a_two_when_that_wins_the_deal(level, rules, bomb):
    deal = position("2H 3C", f"{bomb} 10S", "8S 9D JH", "KC KD 8C", moves=["2H"], **rules)
    assert choice(level, deal) == bomb


@thinkers
def test_chops_on_a_secret_turn(level):
    bomb = "5S 5C 6S 6C 7D 7H 8S 8D"
    hands = ["3C 9C 4D", f"{bomb} 10S QH", "2H 9D JH", "KC KD 8C"]
    deal = position(*hands, preset="southern", moves=["3C", "", "2H", "", ""])
    assert deal.is_secret_turn
    assert choice(level, deal) == bomb


RIVALS = ("3C 4D 6H 8H 9C 10C JD QD KC AC", "3D 4H 6D 8D 9D 10H JH QH KD AD")


@thinkers
def test_answers_with_a_spare_card_rather_than_a_run_or_a_two(level):
    deal = position(RIVALS[0], "5S 6S 7S 8S 9S JS KS KH 2H", RIVALS[1], moves=["4D"])
    assert choice(level, deal) == "JS"


@thinkers
def test_does_not_break_a_bomb_to_answer_a_low_card(level):
    deal = position(RIVALS[0], "3S 3H 4S 4C 7S 7C 7D 7H 5S", RIVALS[1], moves=["6H"])
    assert choice(level, deal) == ""


@thinkers
def test_leads_low_cards_in_their_cheapest_suits(level):
    deal = position("3S 4S 5S 5H 5D 5C 2H AH KH", *RIVALS, preset="classic")
    cards = parse_cards(choice(level, deal))
    fives = [card.suit for card in cards if str(card).startswith("5")]
    assert fives == list(range(len(fives)))


def test_master_wins_a_won_ending_without_dawdling():
    assert choice("master", ending("3S 4S 5S 6S AS", "QD")) == "3S 4S 5S 6S"


def test_master_holds_out_in_a_lost_ending():
    assert choice("master", ending("5S 7S AD 2S", "KD")) in ("2S", "AD")
