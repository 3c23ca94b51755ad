from collections import Counter
from datetime import date

import pytest

from tienlen.engine import Rules
from tienlen.engine.cards import PACK, format_cards
from tienlen.engine.shuffle import daily_number, match_deal_number, numbered_hands, parse_deal_number


@pytest.mark.parametrize(
    ("number", "rules", "seat", "hand"),
    [
        (1, Rules(), 0, "3S 3H 4H 6D 6H 7C 8C 9C 10C QS AC AH 2H"),
        (1, Rules(), 3, "4C 5S 5C 6S 7H 9D 9H 10H JC JD JH QC AS"),
        (123456789, Rules(players=8), 7, "3S 4H 5S 5C 5D 6S 7S 7C 8D 10S 10D AC 2C"),
        (0, Rules(players=3, hand_size=17), 1, "3S 4S 5S 6D 7H 8C 8D 9S JC QC QH KC KD AC 2C 2D 2H"),
    ],
)
def test_a_deal_number_always_gives_the_same_cards(number, rules, seat, hand):
    assert format_cards(numbered_hands(number, rules)[seat]) == hand


def test_later_deals_and_daily_deals_are_pinned():
    assert [match_deal_number(1, index) for index in (0, 1, 5)] == [1, 131385450, 29450474]
    assert daily_number(date(2027, 2, 6)) == 624391521


def test_every_card_reaches_a_seat_as_often_as_any_other():
    seen = Counter(card for number in range(2000) for card in numbered_hands(number, Rules())[0])
    chi_squared = sum((seen[card] - 500) ** 2 / 375 for card in PACK)
    assert 25 < chi_squared < 88  # 51 degrees of freedom, 0.1% at each end


@pytest.mark.parametrize("text", ["1234567", " #1234567\n", "1,234,567", "1.234.567", "1\u00a0234\u00a0567"])
def test_deal_numbers_are_read_as_people_paste_them(text):
    assert parse_deal_number(text) == 1234567


@pytest.mark.parametrize("text", ["", "-4", "1.5", "12a", "1e5", "9" * 19])
def test_other_text_is_no_deal_number(text):
    with pytest.raises(ValueError, match="not a deal number"):
        parse_deal_number(text)
