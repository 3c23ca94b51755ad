import pytest

from tests.support.strategies import position, positions
from tienlen.engine import Rules, parse_cards
from tienlen.engine.kernel import kernel_for
from tienlen.engine.match import KEPT_RESULTS, Match, Result
from tienlen.engine.stakes import leftovers


def result(winner, *scores):
    return Result(1, (winner,), scores)


@pytest.mark.parametrize("winner_leads", [True, False])
def test_the_winner_leads_the_next_deal_only_if_the_rules_say_so(winner_leads):
    match = Match.start(Rules(winner_leads=winner_leads), 7, 3)
    *_, deal = positions(1, match.next_deal())
    following = match.after(Result.of(deal, 7)).next_deal()
    assert following.origin.leader == (deal.places[0] if winner_leads else None)
    assert following.origin.hands != deal.origin.hands


def test_later_deals_follow_from_the_first_number_or_else_from_the_secret():
    for number, secret in ((1, None), (7, 1)):
        match = Match.start(Rules(players=2), number, 3, secret)
        assert (match.next_number, match.after(result(0, 1, 0)).next_number) == (number, 131385450)


def test_the_deal_after_an_instant_win_opens_with_the_lowest_card():
    won = position("2S 2C 2D 2H", "3S", preset="southern")
    assert Match.start(won.rules, 7, 3).after(Result.of(won, 7)).next_deal().origin.leader is None


def test_a_tie_on_points_goes_to_first_places_and_is_otherwise_shared():
    match = Match.start(Rules(players=3), 1, 3).after(result(0, 2, 1, 0)).after(result(1, 1, 2, 0))
    assert (match.is_over, match.winners()) == (False, (0, 1))
    match = match.after(result(1, 2, 2, 0))
    assert (match.is_over, match.winners()) == (True, (1,))


def test_an_endless_match_keeps_its_totals_but_not_every_row():
    match = Match.start(Rules(players=2), 1, None)
    for _ in range(KEPT_RESULTS + 5):
        match = match.after(result(0, 1, 0))
    assert (match.totals, len(match.results), match.is_over) == ((KEPT_RESULTS + 5, 0), KEPT_RESULTS, False)


def test_four_twos_cannot_be_switched_on_while_twos_are_low():
    assert not Match.start(Rules.preset("classic"), 1, 1).with_four_twos(True).rules.instant_wins


@pytest.mark.parametrize(
    ("hand", "value"),
    [
        ("2S 2H", 3),
        ("2S 2C 2D 2H", 6),
        ("KS KC AS AC 2S 2C", 2),
        ("3S 3C 4S 4C 4D 4H 5S 5C", 4),
        ("3S 3C 4S 4C 5S 5C 6S 6C 7S 7C 8S 8C", 6),
        ("3S 3C 3D 3H 4S 4C 5S 5C 6S 6C", 7),
    ],
)
def test_leftovers_count_the_costliest_bombs_that_share_no_card(hand, value):
    kernel = kernel_for(Rules.preset("southern"))
    assert leftovers(kernel, kernel.order.pack(parse_cards(hand)))[0] == value


@pytest.mark.parametrize(
    ("hands", "seat", "kind"),
    [
        (["3S 3C 4S 4C 5S 5C 6S 6C 7S 7C", "8S 8C 8D 8H 9S 9C JS JC KS KC AS AH"], 0, "five_pair_run"),
        (["3S 3C 3D 3H 5S 5C 7S 7C 9D 9H QS QC", "8S 8C 8D 8H 9S 9C JS JC KS KC AS AH"], 1, "six_pairs"),
    ],
)
def test_the_best_instant_win_then_the_highest_card_wins(hands, seat, kind):
    assert position(*hands, preset="southern").origin.instant_win[:2] == (seat, kind)
