import random

import numpy as np
import pytest

from tests.bots.deals import staked_or_northern_rules
from tests.support.strategies import position, positions, random_deal
from tienlen.engine import Rules, Standing
from tienlen.engine.bounds import score_bounds
from tienlen.engine.match import Match, Result


def test_a_standing_takes_any_list_of_integers():
    assert Standing(np.array([5, 9]), np.int64(1)) == Standing((5, 9), 1, top=1, firsts=(0, 0))


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"totals": (1,)}, "totals"),
        ({"totals": "59"}, "totals"),
        ({"totals": {0: 5, 1: 9}}, "totals"),
        ({"totals": (5, 9.5)}, "totals"),
        ({"totals": (5, 10**400)}, "totals"),
        ({"totals": range(10**12)}, "totals"),
        ({"deals_left": -1}, "deals_left"),
        ({"deals_left": None}, "deals_left"),
        ({"top": 0}, "top"),
        ({"top": 3}, "top"),
        ({"top": True}, "top"),
        ({"firsts": (1, 0, 0)}, "firsts"),
        ({"deals_won": -1}, "deals_won"),
    ],
)
def test_a_bad_standing_is_refused_by_name(given, named):
    with pytest.raises(ValueError, match=named):
        Standing(**{"totals": (5, 9)} | given)


def test_a_match_has_a_standing_until_it_ends_unless_it_is_endless():
    result, match = Result(0, (1, 0), (0, 1)), Match.start(Rules(players=2), 0, 3)
    assert match.after(result).standing(2, 1) == Standing((0, 1), 1, top=2, firsts=(0, 1), deals_won=1)
    assert match.after(result).after(result).after(result).standing() is None
    assert Match.start(Rules(), 0, None).standing() is None


@pytest.mark.parametrize("seed", range(40))
def test_every_score_is_within_the_bounds_that_its_seat_could_see(seed):
    rng = random.Random(seed)
    *turns, end = positions(seed, random_deal(rng, staked_or_northern_rules(rng) if seed % 4 else None))
    for deal in turns:
        least, most = score_bounds(deal.view(deal.turn))
        assert least <= end.scores()[deal.turn] <= most


def test_the_bounds_are_exact_where_only_places_are_paid():
    deal = position("4S 2H", "3D", "5H 6H", "7H 8H", leader=1, moves=["3D", "", ""])
    assert (score_bounds(deal.rewound(0).view(1)), score_bounds(deal.view(0))) == ((0, 3), (0, 2))
