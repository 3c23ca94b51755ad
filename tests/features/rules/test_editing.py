import pytest
from hypothesis import given

from tests.support.strategies import QUICK, rule_mixes
from tienlen.engine import Rules
from tienlen.engine.games import GAMES, HOUSE, game_of, game_rules
from tienlen.engine.rules import fitted
from tienlen.features.rules.editing import (
    SETTINGS,
    conflict_to,
    value_of,
    values_of,
    with_seats,
    with_setting,
)


def with_option(rules, setting, value):
    return fitted(with_setting(vars(rules), setting, value))


def test_an_option_brings_what_it_needs_or_says_what_is_in_the_way():
    southern = Rules.preset("southern")
    assert with_option(southern, "twos_low", True).chops == "none"
    assert with_option(southern.changed(players=3), "hand_size", 17).instant_wins == {"four_twos"}
    assert conflict_to(southern, "hand_size", 17) == "needs_three_players"
    assert conflict_to(Rules.preset("classic"), "four_twos", True) == "twos_are_low"
    assert conflict_to(Rules(), "twos_cost_extra", True) == "other_scoring"
    assert conflict_to(southern, "runs", "wrap") is None


@QUICK
@given(rule_mixes())
def test_every_value_on_offer_can_be_had(rules):
    for setting in SETTINGS:
        for value in values_of(setting):
            if not conflict_to(rules, setting, value):
                assert value_of(with_option(rules, setting, value), setting) == value


@pytest.mark.parametrize("game", GAMES)
def test_a_game_keeps_its_name_at_any_table_and_is_whole_again_with_thirteen_cards(game):
    rules = game_rules(game)
    long_hands = with_seats(rules, 3, 17)
    assert (long_hands.hand_size, game_of(long_hands)) == (17, game)
    assert with_seats(long_hands, 4, 13) == rules
    assert game_of(rules.with_four_twos(True)) == game_of(rules.with_four_twos(False)) == game
    assert game_of(rules.changed(winner_leads=False)) == HOUSE


def test_an_idle_option_does_not_make_house_rules():
    assert game_of(Rules.preset("southern", twos_cost_extra=True)) == "southern"
