"""A deal with hands that are not known says nothing that the true deal does not."""

import pickle
import random
import re
import textwrap
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings

from tests.support.strategies import QUICK, SEEDS, played_deals, position, random_deal
from tienlen.coach import review_move
from tienlen.engine import Deal, IllegalPlay, Rules, parse_cards
from tienlen.engine.notation import NotationError
from tienlen.engine.payments import PaymentKind

HAND = "3S 4C 4D 6H 7S 8S 9S 10H JD QC KC AH 2S"
TEXT = f"""\
Rules: southern, players=4
Seat 0: {HAND}
Seat 1: ?
Seat 2: ?
Seat 3: ?
Leader: lowest
Trick 1: (0) 3S (1) 5D (2) pass (3) 9H (0) 10H (1) KH (3) pass (0) pass
Trick 2: (1) 6S 6C
"""
FOUR_PAIRS = "5S 5C 6S 6C 7C 7D 8C 8D"


def hiding(deal, seats):
    return re.sub(rf"(?m)^(Seat [{''.join(map(str, seats))}]:).*", r"\1 ?", deal.to_text())


def every_position(deal):
    positions = [deal.rewound(0)]
    for cards in deal.moves:
        positions.append(positions[-1].play(cards))
    return positions


def check_against(truth, unknown):
    """`truth` is every position of the true deal."""
    end, text = truth[-1], hiding(truth[-1], unknown)
    deal, known = Deal.from_text(text), [seat for seat in range(end.rules.players) if seat not in unknown]
    assert (deal.to_text(), deal.unknown_seats, deal.places) == (text, tuple(sorted(unknown)), end.places)
    for ours, true in zip(every_position(deal), truth, strict=True):
        assert (ours.turn, ours.can_pass, ours.is_over) == (true.turn, true.can_pass, true.is_over)
        assert [ours.view(seat) for seat in known[:2]] == [true.view(seat) for seat in known[:2]]
    if not deal.may_have_unseen_fines:
        assert deal.scores() == end.scores()
    owed = {(each.kind, each.payee, each.points) for each in end.payments()}
    for paid in deal.payments():
        assert (paid.kind, paid.payee, paid.points) in owed
        owner = paid.payer if paid.on_behalf_of is None else paid.on_behalf_of
        assert not (paid.cards and owner in unknown and paid.kind is not PaymentKind.CHOP)
    return deal


@settings(QUICK, max_examples=20)
@given(played_deals(dealers=[random_deal]), SEEDS)
def test_a_known_seat_has_the_view_that_it_has_in_the_true_deal(truth, seed):
    rng, seats = random.Random(seed), range(truth[0].rules.players)
    if truth[-1].moves:
        unknown = rng.sample(seats, rng.choice([1, len(seats) - 1]))
        deal, at = check_against(truth, unknown), rng.randrange(1, len(truth))
        part, seat = Deal.from_text(hiding(truth[at], unknown)), min({*seats} - {*unknown})
        assert (part, part.view(seat)) == (deal.rewound(at), truth[at].view(seat))
        with suppress(ValueError):  # before the first move, it may not be known who opens
            assert Deal.from_text(hiding(truth[0], unknown)).view(seat) == truth[0].view(seat)


def with_a_bomb(*moves):
    hands = HAND, f"{FOUR_PAIRS} 3C 3D JS QS KS", "3H 4S 4H 5D 6D 9C 9D 10S JC QD KD AS 2C"
    return position(*hands, preset="southern", instant_wins=[], moves=moves)


@pytest.mark.parametrize("unknown", [(1,), (1, 2), (0, 2)])
@pytest.mark.parametrize("answer", [FOUR_PAIRS, ""])
def test_a_chop_after_a_pass_is_read_and_a_secret_pass_may_be_left_out(unknown, answer):
    true = with_a_bomb("3S", "", "3H", "2S", answer, "", *[""] * bool(answer), "3C" if answer else "4C")
    text, seat = hiding(true, unknown), min({0, 1, 2} - {*unknown})
    assert Deal.from_text(text).to_text() == text
    deal = Deal.from_text(text.replace("2S (1) pass", "2S"))
    assert (deal.view(seat), Deal.from_text(deal.to_text())) == (true.view(seat), deal)


def test_an_unknown_seat_chops_before_a_known_seat_has_its_secret_turn():
    start = (
        "Rules: standard, chop_after_pass=any_bomb Seat: 3S 2S 9H Seat: ? Seat: KS KC KD KH Seat: ? Leader: 0"
    )
    moves = f"(0) 3S (1) pass (2) pass (3) 3C (0) 2S (1) {FOUR_PAIRS}"
    assert Deal.from_text(f"{start} Trick: {moves}").view(0).table_seat == 1


@pytest.mark.parametrize("chops", [True, False])
def test_after_a_seat_goes_out_on_a_two_the_next_may_chop_it_or_lead(chops):
    start = "Rules: standard, chop_after_pass=any_bomb Seat: 3S 2S Seat: ? Seat: ? Leader: 0"
    moves = "(0) 3S (1) pass (2) 3C (0) 2S" + " (2) pass Trick:" * (not chops)
    step = Deal.from_text(f"{start} Trick: {moves} (1) {FOUR_PAIRS}").view(0).history[-1]
    assert (step.chops, step.leads) == (chops, not chops)


@pytest.mark.parametrize(
    ("old", "new", "line", "named"),
    [
        ("6S 6C", "5D", 8, "5D has been played already"),
        ("6S 6C", "6S 6S", 8, "6S has been played already"),
        ("6S 6C", "3S", 8, "3S has been played already"),
        ("6S 6C", "6S 6H", 8, "6H is in another seat's hand"),
        ("6S 6C", "3C 4S 5S 6S 7C 8C 9C 10C JC QS KS AS", 8, "that many cards"),
        ("6S 6C", "3C 3D 5S 5C 6S 6C 7C 7D 8C 8D (2) pass (3) pass (0) pass", 8, "no combination"),
        ("6S 6C", "7C 7D 8C 8D 9C 9D 10S 10C JS JC", 8, "instant win"),
        ("(3) 9H", "(3) 4S", 7, "4S is lower than 5D"),
        ("(3) pass", "(2) pass", 7, "seat 3's turn"),
        ("(0) 3S", "(1) 3C", 7, "write 'Leader: 1'"),
        ("Seat 1: ?", "Seat 1: 5D ?", 3, "'?' as a card"),
        ("Seat 1: ?", "Seat 1:", 3, "write ?"),
    ],
)
def test_an_impossible_move_is_refused_by_its_line(old, new, line, named):
    with pytest.raises(NotationError, match=f"^line {line}: .*{re.escape(named)}"):
        Deal.from_text(TEXT.replace(old, new))


@pytest.mark.parametrize(
    ("seats", "moves", "named"),
    [
        (2, "(1) 4S (0) pass (1) 3H", "3H would have opened"),
        (2, "(1) 5S", "5S cannot be the lowest"),
        (4, "(2) 3C", "3C cannot be the lowest"),
        (5, "(2) 3C (3) pass (4) pass (0) pass (1) pass (2) 4S (3) 5S (4) 3S", "3S would have opened"),
        (5, "(2) 3C (3) pass (4) pass (0) pass (1) 4S (2) pass (1) 3C", "3C would have opened"),
    ],
)
def test_no_card_is_below_the_opening_card(seats, moves, named):
    text = f"Rules: standard Seat: {HAND.replace('3S', 'AS')}{' Seat: ?' * (seats - 1)} Leader: lowest"
    with pytest.raises(NotationError, match=f"^line 2: .*{named}"):
        Deal.from_text(f"{text}\nTrick: {moves}")


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("?", "？"),
        TEXT.replace("?", "???"),
        TEXT.replace(": ?", ":?").replace("\n", " "),
        TEXT.replace("?", "❓\ufe0f").replace("\n", ".\r\n"),
        TEXT.replace(" ", "\n"),
        f"Was I right?\n```\n{textwrap.indent(TEXT, '> ')}```\n???",
        f"{TEXT}?",
    ],
)
def test_unknown_hands_are_forgiven_what_other_deals_are(text):
    assert Deal.from_text(text).to_text() == TEXT


def test_a_seat_may_be_the_last_line():
    assert Deal.from_text("Rules: standard\nLeader: 0\nSeat 0: 3S\n\nSeat 1: ?").unknown_seats == (1,)


def test_what_is_not_known_is_a_clear_error():
    deal, start = Deal.from_text(TEXT), TEXT.partition("Trick")[0]
    unopened = Deal.from_text(start.replace("3S", "AS"))
    calls = [
        *(deal.legal_plays, deal.state, lambda: deal.view(1), lambda: deal.hand(2)),
        *(unopened.legal_plays, unopened.play, lambda: unopened.turn),
    ]
    for call in calls:
        with pytest.raises(ValueError, match="not known"):
            call()
    assert (Deal.from_text(start).turn, unopened.view(0).my_turn) == (0, False)
    assert Deal.from_text(unopened.to_text()) == unopened
    with pytest.raises(IllegalPlay, match="not a list of cards"):
        deal.play(["7C 7D"])
    assert pickle.loads(pickle.dumps(deal)).play(parse_cards("7C 7D")).view(0).counts == (11, 9, 11, 12)


def test_an_instant_win_has_a_winner_only_if_no_unknown_hand_can_be_better():
    text = "Rules: standard, instant_wins=four_twos Seat: ? Seat: 2S 2C 2D 2H Leader: lowest"
    assert Deal.from_text(text).scores() == (0, 1)
    deal = Deal.from_text(text.replace("four_twos", "four_twos+dragon"))
    assert deal.is_over
    for call in (deal.scores, lambda: deal.places, lambda: deal.view(1)):
        with pytest.raises(ValueError, match="winner is not known"):
            call()


def test_a_fine_for_unseen_cards_is_left_out_and_one_for_known_cards_is_not():
    hands = "9S", "3S 2H", "3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC 2D"
    true = position(*hands, preset="northern", pays_for_all=True, moves=["9S"])
    deal = Deal.from_text(hiding(true, [2]))
    assert (true.scores(), deal.scores(), deal.may_have_unseen_fines) == ((34, -6, -28), (32, -6, -26), True)


def test_the_manuals_example_can_be_reviewed():
    page = (Path(__file__).parents[2] / "docs" / "notation.md").read_text(encoding="utf-8")
    example = page.split("```\n")[3]
    deal = Deal.from_text(example)
    assert (deal.to_text(), deal.rules) == (example, Rules.preset("southern"))
    with pytest.raises(IllegalPlay, match="another seat's turn"):
        review_move(deal.view(0), ())
