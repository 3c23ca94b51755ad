"""What a move shows of a player's judgement."""

from datetime import date

import pytest

from tests.support.strategies import position
from tienlen.coach.grades import grade
from tienlen.coach.merit import merit
from tienlen.engine import parse_cards
from tienlen.engine.hints import hints
from tienlen.play.findings import findings
from tienlen.storage.records import SavedDeal
from tienlen.storage.reviews import OwedReview

# Leading the 2s and then the 3 is a sure win. The first hint is the 3.
TRAP = position("3S 2S 2C 2D", "9H JD")
FOLLOWED = position("4S 8C 8D", "9S")


@pytest.mark.parametrize(
    ("deal", "cards", "counts"),
    [
        (TRAP, "2S 2C 2D", (1, 1)),
        (TRAP, "3S", (0, 0)),
        (FOLLOWED, "8C 8D", (1, 0)),
        (position("2D 2H", "9S JD").play(parse_cards("2D")).play(), "2H", (0, 0)),
    ],
    ids=["better than the hint", "a mistake", "the hint is right", "nothing can go wrong"],
)
def test_a_move_counts_for_avoiding_a_mistake_and_for_beating_the_first_hint(deal, cards, counts):
    assert merit([(deal.view(0), parse_cards(cards))]) == counts


def test_a_deals_summary_holds_its_merit():
    view, cards = TRAP.view(0), parse_cards("2S 2C 2D")
    assert hints(view)[0].cards == parse_cards("3S")
    owed = OwedReview("m/0", SavedDeal.of(TRAP.play(cards)))
    summary = findings(owed, {0: grade(view, cards, explain=False)}, None, [], date(2026, 1, 1)).summary
    assert (summary.mistakes_avoided, summary.hints_beaten) == (1, 1)
