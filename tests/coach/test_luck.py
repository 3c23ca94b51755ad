import pytest

from tests.support.strategies import position
from tienlen.coach.luck import hand_luck
from tienlen.engine import Deal, Rules, parse_cards
from tienlen.engine.cards import PACK

STRONG = "9S 10S JS QS KS KC AS AC AD 2S 2C 2D 2H"
WEAK = "3C 3D 4S 4C 6S 6C 7S 9C 9D 10C 10D QC QD"


def dealt(hand, rules, leader=None, reverse=False):
    mine = parse_cards(hand)
    rest = sorted((card for card in PACK if card not in mine), reverse=reverse)
    return Deal.start(rules, [mine, rest[0::3], rest[1::3], rest[2::3]], leader)


def test_a_strong_hand_is_lucky_and_a_weak_one_is_not():
    strong, weak = (hand_luck(dealt(hand, Rules()).view(0)) for hand in (STRONG, WEAK))
    assert 0 <= weak.percentile < 0.3 < 0.9 < strong.percentile <= 1
    assert 0 <= weak.points < weak.average == strong.average < strong.points <= 3
    assert strong.average == pytest.approx(1.5, abs=0.25)


def test_northern_luck_sees_suits():
    ranks = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    in_suits = " ".join(rank + "SH"[at > 4] for at, rank in enumerate(ranks)) + " AD 2C"
    mixed = " ".join(rank + "SHCD"[at % 4] for at, rank in enumerate(ranks)) + " AD 2C"
    runs, singles = (hand_luck(dealt(hand, Rules.preset("northern")).view(0)) for hand in (in_suits, mixed))
    assert singles.percentile < 0.5 < 0.85 < runs.percentile
    assert singles.points < 0 < runs.points
    assert runs.average == pytest.approx(0, abs=1)  # of a span of 32


def test_luck_does_not_depend_on_the_other_hands():
    assert hand_luck(dealt(WEAK, Rules()).view(0)) == hand_luck(dealt(WEAK, Rules(), reverse=True).view(0))


def test_an_instant_win_is_worth_its_payment():
    luck = hand_luck(dealt(STRONG, Rules(instant_wins={"four_twos"}), leader=1).view(0))
    assert luck.points == 3
    assert luck.percentile > 0.95


def test_luck_is_not_judged_once_play_has_begun():
    with pytest.raises(ValueError, match="before the first play"):
        hand_luck(position("3S 4S", "5S 6S", moves=["3S"]).view(0))
