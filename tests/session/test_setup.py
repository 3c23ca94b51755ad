from tienlen.engine import Rules
from tienlen.session.setup import conflict_to, with_option


def test_an_option_brings_what_it_needs_or_says_what_is_in_the_way():
    southern = Rules.preset("southern")
    assert with_option(southern, "twos_low", True).chops == "none"
    assert with_option(southern.changed(players=3), "hand_size", 17).instant_wins == {"four_twos"}
    assert conflict_to(southern, "hand_size", 17) == "needs_three_players"
    assert conflict_to(Rules.preset("classic"), "four_twos", True) == "twos_are_low"
    assert conflict_to(Rules(), "twos_cost_extra", True) == "other_scoring"
    assert conflict_to(southern, "runs", "wrap") is None
