"""Which moments Review tells."""

import pytest

from tests.support.strategies import position
from tienlen.coach.advice import Advice
from tienlen.coach.grades import Grade
from tienlen.coach.verdicts import Verdict
from tienlen.engine import parse_cards
from tienlen.engine.standing import Standing
from tienlen.features.review.story import gains, moments_among
from tienlen.features.review.story_words import goal_text

_VERDICTS = {"b": Verdict.BEST, "g": Verdict.GOOD, "i": Verdict.INACCURACY, "m": Verdict.MISTAKE}


@pytest.mark.parametrize(
    ("verdicts", "gained", "moments"),
    [
        ("mibimm", {2: 0.1}, [2, 4, 5]),  # later errors cost more here
        ("miiib", {4: 0.001}, [0, 2, 3]),
        ("bbbbg", {0: 0.1, 1: 0.05, 2: 0.3, 3: 0.2, 4: 0.9}, [0, 2, 3]),
        ("bg", {0: 0, 1: 0}, []),
    ],
)
def test_the_costliest_errors_are_told_with_the_finest_move(verdicts, gained, moments):
    grades = {
        at: Grade(_VERDICTS[each], 0, 0, Advice(None, 0, 0), cost=at) for at, each in enumerate(verdicts)
    }
    assert moments_among(grades, gained) == moments


@pytest.mark.parametrize(
    ("loss", "made", "told"),
    [(0, 0.12, "Chance to win the match: 22% instead of 12%."), (0.4, 0.12, ""), (0, 0.219, "")],
)
def test_the_goal_is_told_only_where_it_decided(loss, made, told):
    grade = Grade(Verdict.MISTAKE, loss, 1, Advice(None, 1, 0, goal_chance=0.22), None, made, cost=0.5)
    assert goal_text(grade, Standing((0, 0))) == told


def test_a_move_gains_what_the_other_would_have_lost():
    view = position("3S 3C", "4D").view(0)
    found = gains({0: (view, parse_cards("3S 3C")), 1: (view, parse_cards("3S"))})
    assert found[0] > 0.3 > 0 > found[1]


def test_playing_the_last_card_rather_than_passing_is_no_moment():
    view = position("9H", "6C 2D", leader=1, moves=["6C"]).view(0)
    assert gains({0: (view, parse_cards("9H"))}) == {0: 0}
