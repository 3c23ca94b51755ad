from tests.support.strategies import position
from tienlen.engine import parse_cards
from tienlen.engine.cards import format_cards
from tienlen.engine.hints import LegalPlays, hints


def hinted(deal):
    return [format_cards(play.cards) for play in hints(deal.view(deal.turn))]


def test_whole_plays_come_before_those_that_break_a_combination():
    assert hinted(position("3S 3C 3D", "4S 5S 6S 9D KH", moves=["3S"])) == ["9D", "KH", "4S", "5S", "6S"]


def test_bombs_come_last():
    assert hinted(position("2S 3C", "4S 4C 4D 4H 2H", moves=["2S"])) == ["2H", "4S 4C 4D 4H"]


def test_runs_differing_only_below_the_top_card_are_one_hint():
    deal = position("3S 4S 5S KH", "4C 4D 5C 6C 6H", moves=["3S 4S 5S"])
    assert len(deal.legal_plays()) == 4
    assert hinted(deal) == ["4C 5C 6C", "4C 5C 6H"]


def test_choices_narrow_as_the_selection_grows():
    choices = LegalPlays(position("9S 9C 3S", "4S 4C 10S 10H QD QH", moves=["9S 9C"]).view(1))
    assert choices.companions(()) == set(parse_cards("10S 10H QD QH"))
    assert choices.companions(parse_cards("10S")) == set(parse_cards("10H"))
    assert choices.companions(parse_cards("10S 10H")) == set()
    assert choices.companions(parse_cards("4S")) is None
    assert choices.only_play_with(parse_cards("QH")) == parse_cards("QD QH")


def test_against_a_last_card_combinations_come_first_and_then_singles_from_the_top():
    assert hinted(position("3S 7S 8C 9D KH", "5S")) == ["7S 8C 9D", "KH", "9D", "8C", "7S", "3S"]
    assert hinted(position("3S 3C", "4S 9D KH", moves=["3S"])) == ["KH", "9D", "4S"]


def test_a_last_card_that_has_passed_is_no_threat():
    assert hinted(position("5S 6S 7S", "3C", "6D 9D KH", moves=["5S", ""])) == ["6D", "9D", "KH"]


def test_under_northern_rules_hints_follow_the_suit_and_keep_suited_runs_whole():
    deal = position("3S 3D 7H", "4S 5S 6S 8C 9S 10H JS 2D", preset="northern", moves=["3S"])
    assert hinted(deal) == ["9S", "JS", "2D", "4S", "5S", "6S"]
