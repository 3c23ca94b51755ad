"""Every reason is true, and is not as true of the other move. DEALS=2000 runs the same check for longer."""

import os
import random
from collections import defaultdict

import pytest

from tests.coach.claims import FACTS, FIGURES, check
from tests.support.strategies import crowded_deal, position, random_cards, random_deal, random_rules
from tienlen.bots.analysis import Estimate
from tienlen.bots.search import playouts
from tienlen.coach import contrast as contrasts
from tienlen.coach.advice import Advice, explained
from tienlen.coach.contrast import Contrast, likeliest_instead
from tienlen.coach.reasons import Reason, ReasonKind, chance_text
from tienlen.coach.values import MoveValue
from tienlen.engine import Deal, packed, parse_cards
from tienlen.engine.cards import PACK
from tienlen.engine.games import GAMES, game_rules
from tienlen.engine.state import OVER

DEALS = int(os.environ.get("DEALS", "60"))
MOST_TO_SOLVE = 7  # cards in an ending, for the plain minimax that checks it


def every_reason(contrast):
    """Even those that `reasons` leaves out, so that each can be checked."""
    return (reason for tier in contrast._tiers() for reason in tier)


def shuffled_worlds(view, count, seed):
    rng, unseen, worlds = random.Random(seed), packed.strengths(view.unseen()), []
    while len(worlds) < count:
        cards = iter(rng.sample(unseen, len(unseen)))
        hands = [
            view.kernel.order.pack(view.hand)
            if seat == view.seat
            else sum(packed.unit(next(cards)) for _ in range(held))
            for seat, held in enumerate(view.counts)
        ]
        if view.rules.finish_on_two or all(hand & ~packed.TOP_RANK for hand in hands if hand):
            worlds.append(tuple(hands))
    return worlds


def eager_play(_, some, until):
    for playout in some:
        while playout.state.turn != OVER and not until(playout):
            playout.apply(min(playout.state.moves(), key=lambda move: (-move.size, move.top), default=None))


@pytest.fixture(scope="module")
def plain_worlds():
    """A few shuffled worlds and a crude player: quick, and the same whatever the weights."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(playouts, "guesses", shuffled_worlds)
        patch.setattr(playouts, "play_on", eager_play)
        patch.setattr(contrasts, "WORLDS", 12)
        yield


def facing(hand, table, **rules):
    return position(hand, f"{table} 3D 4D JH 10D 9D", leader=1, moves=[table], **rules)


def between(deal, better, other):
    view = deal.view(deal.turn)
    return Contrast(view, view.check(parse_cards(better)), [view.check(parse_cards(other))], seed=0)


def random_contrasts(number):
    rng = random.Random(number)
    rules = random_rules(rng) if number % 4 == 0 else game_rules(rng.choice(list(GAMES)))
    deal, views = rng.choice([random_deal, random_deal, crowded_deal])(rng, rules), []
    while not deal.is_over:
        if len(deal.legal_plays()) + deal.can_pass > 1:
            views.append(deal.view(deal.turn))
        deal = deal.play(random_cards(rng, deal))
    endings = [view for view in views if sum(view.counts) <= MOST_TO_SOLVE][:1]
    for view in rng.sample(views, min(1, len(views))) + endings:
        moves = [view.play_of(move) for move in view.moves() if move.size < len(view.hand)] + [
            None
        ] * view.can_pass
        if len(moves) > 1:
            one, other = rng.sample(moves, 2)
            for contrast in (Contrast(view, one, [other], number), Contrast(view, other, [one], number)):
                if not contrast.trial.is_solved or sum(view.counts) <= MOST_TO_SOLVE:
                    yield contrast


LONG_HAND = "5D 6D 7D 8D 9D 10D JD QD KD 5H 7H"
LED_A_PAIR = position("4S 4C AS AC 2H", f"3D 3H {LONG_HAND}", leader=1, moves=["3D 3H", "AS AC", ""])
PASSED_ON_A_PAIR = position("4S 8S 8C QS QC", "5D 7D 9D JD", moves=["8S 8C", ""])
# The lowest card opens, so every card above it is dealt, and counting reveals the other hand.
COUNTED = position("AS AC AD 2S", "AH 2C 2D 2H", preset="southern", scoring="count_cards", leader=None)
EIGHT_SEATS = game_rules("southern").changed(players=8, instant_wins=())
CROWDED = Deal.start(EIGHT_SEATS, [parse_cards("3S 4S 2H"), *((PACK[8:48] * 2)[at::7] for at in range(7))], 0)
RARE = [
    (position("4S QH KH AH", "5H 6H"), "QH KH AH", "4S"),
    (LED_A_PAIR, "2H", "4S 4C"),
    (PASSED_ON_A_PAIR, "QS QC", "4S"),
    (CROWDED, "3S", "2H"),
    (position("4S 9S AS AC", LONG_HAND), "4S", "AS"),
    (COUNTED, "AS", "AS AC AD"),
    (COUNTED, "AS AC AD", "AS"),
    (facing("5S 5C 5D 5H 9S KS", "2S", preset="southern"), "5S 5C 5D 5H", ""),
    (facing("5S 5C 5D 5H 9S KS", "4S"), "9S", "5S"),
    (position("4S 9S 9C KS", "5H"), "9S 9C", "4S"),
    (position("4S 9S AS", "5H"), "AS", "4S"),
    (position("9S 9C KS", "3D 5H", preset="southern", leader=1, moves=["3D"]), "KS", ""),
]


@pytest.fixture(scope="module")
def given(plain_worlds):
    found = defaultdict(list)
    every = [contrast for number in range(DEALS) for contrast in random_contrasts(number)]
    for contrast in every + [between(*case) for case in RARE]:
        for reason in every_reason(contrast):
            found[reason.kind].append((contrast, reason))
    return found


@pytest.mark.parametrize("kind", [*FACTS | FIGURES], ids=lambda kind: kind.name)
def test_each_reason_is_true_and_not_as_true_of_the_other_move(given, kind):
    assert given[kind]
    for contrast, reason in given[kind]:
        try:
            check(contrast, reason)
        except AssertionError as error:
            error.add_note(f"{reason}\n{reason!r}\n{contrast.view}")
            raise


def test_the_chances_as_shown_differ_and_every_sentence_is_whole(given):
    for kind, cases in given.items():
        for _, reason in cases:
            text = str(reason)
            assert text.endswith(".")
            assert not text[0].islower()
            assert "None" not in text
            if "{often}" in kind.template:
                assert chance_text(reason.ours, str) != chance_text(reason.theirs, str)


def test_no_kind_of_contrast_goes_unchecked():
    others = {"NO_ANSWER", "ONLY_PLAY", "GOES_OUT", "POINTS", "CLOSE_CALL"}  # tested below
    assert {kind.name for kind in ReasonKind if kind not in FACTS | FIGURES} == others


@pytest.mark.parametrize(
    ("deal", "better", "other", "sentence"),
    [
        (facing("7H 8D 9S 10C JS QD AS", "4H"), "AS", "9S", "The 9♠ would break up your run 7 to Q."),
        (facing("7H 8D 9S 10C 10S JS QD", "4H"), "", "8D", "The 8♦ would break up your run 7 to Q."),
        (
            facing("5S 5C 9S", "4H"),
            "9S",
            "5S",
            "Your pair of 5s can go in one play, and the 5♠ would split them.",
        ),
        (
            facing("5S 6S 2S", "AH"),
            "",
            "2S",
            "Save the 2♠: it is a winner, and you will want a lead later for your 5♠.",
        ),
        (
            facing("5S 6S 7S 7D KS", "4S", preset="northern"),
            "KS",
            "7S",
            "The 7♠ would break up your run 5-6-7.",
        ),
    ],
)
def test_the_first_reason_is_the_one_that_a_player_would_give(plain_worlds, deal, better, other, sentence):
    assert str(between(deal, better, other).reasons()[0]) == sentence


def test_saving_the_twos_is_no_reason_when_the_other_move_saves_them_too(plain_worlds):
    contrast = between(facing("4S 9S 9C QS QC 2S 2H", "8S 8H"), "QS QC", "9S 9C")
    assert not [reason for reason in every_reason(contrast) if "2" in str(reason).replace("2 times", "")]


def test_the_highest_two_is_not_unbeatable_while_a_chop_may_be_held(plain_worlds):
    def is_sure(rival):
        reasons = every_reason(between(position("4S 2H", rival), "2H", "4S"))
        return any(str(reason).startswith("Nobody can") for reason in reasons)

    assert is_sure("5H 6H 7H")
    assert not is_sure("5H 6H 7H 8H")


@pytest.mark.parametrize(
    ("deal", "cards", "kind"),
    [
        (facing("5S 6S", "AH"), "", ReasonKind.NO_ANSWER),
        (position("3S 9S", "5H", leader=None), "3S", ReasonKind.ONLY_PLAY),
        (facing("5S 5C", "4S 4H"), "5S 5C", ReasonKind.GOES_OUT),
    ],
)
def test_a_forced_move_is_said_to_be(plain_worlds, deal, cards, kind):
    view = deal.view(0)
    play = view.check(parse_cards(cards))
    assert Contrast(view, play, likeliest_instead(view, play), 0).reasons() == (Reason(kind, play),)


@pytest.mark.parametrize(
    ("deal", "advised", "instead"),
    [
        (facing("5S 9S 9C KS", "4H"), "", "5S"),
        (facing("5S 9S 9C KS", "4H"), "KS", "5S"),
        (facing("5S 2S", "AH"), "2S", ""),
        (position("4S 4C 9S KS", "5H 6H 7H 8D 9D"), "9S", "4S 4C"),
    ],
)
def test_advice_is_set_against_the_natural_move(deal, advised, instead):
    view = deal.view(0)
    assert likeliest_instead(view, view.check(parse_cards(advised)))[0] == view.check(parse_cards(instead))


@pytest.mark.parametrize(
    ("points", "sentence"),
    [
        (1.5, "Looking ahead, the coach expects 2.0 points from it, against 1.5 after the 9♠."),
        (1.96, "Looking ahead, the coach expects 2.00 points from it, against 1.96 after the 9♠."),
        (1.995, "It is a close call: the 9♠ is about as good."),
    ],
)
def test_the_last_resort_gives_the_figures_of_the_search(plain_worlds, monkeypatch, points, sentence):
    monkeypatch.setattr(Contrast, "reasons", lambda _: ())
    view = position("4S 9S", "5H 6H").view(0)
    four, nine = view.legal_plays()
    value_every_move_at(points, monkeypatch)
    assert str(explained(view, Advice(four, 2.0, 0.5), [nine], 0).reason) == sentence


def test_after_a_close_call_the_advice_is_also_set_against_the_next_likeliest_move(plain_worlds, monkeypatch):
    monkeypatch.setattr(
        Contrast, "reasons", lambda self, search=True: () if search else tuple(every_reason(self))
    )
    view = facing("7S 9S", "4H").view(0)
    seven, nine = view.legal_plays()
    value_every_move_at(1.0, monkeypatch)
    reasons = explained(view, Advice(nine, 1.0, 0.5), [seven, None], 0).reasons
    assert [(reason.kind, reason.other) for reason in reasons] == [
        (ReasonKind.SHEDS, None),
        (ReasonKind.CLOSE_CALL, seven),
    ]


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "almost never"), (0.14, "1 time in 10"), (0.65, "7 times in 10"), (1, "almost always")],
)
def test_a_chance_is_worded_as_a_chance(chance, text):
    assert chance_text(chance, str) == text


def value_every_move_at(points, monkeypatch):
    value = MoveValue(Estimate(None, points, points, (0.5, 0.5)), "good", 0)
    monkeypatch.setattr("tienlen.coach.advice.value_of", lambda *_: value)
