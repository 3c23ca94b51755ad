"""Every reason is true, and is not as true of the other move. DEALS=2000 runs the same check for longer."""

import os
import random
import re
from collections import defaultdict

import pytest

from tests.coach.claims import FACTS, FIGURES, ON_SCREEN, check
from tests.support.strategies import crowded_deal, position, random_cards, random_deal, random_rules
from tienlen.bots.analysis import Estimate
from tienlen.bots.search import playouts
from tienlen.coach import contrast as contrasts
from tienlen.coach.advice import Advice, explained
from tienlen.coach.contrast import Contrast, likeliest_instead
from tienlen.coach.reasons import Family, Reason, ReasonKind, chance_text
from tienlen.coach.values import MoveValue
from tienlen.engine import Deal, packed, parse_cards
from tienlen.engine.cards import PACK
from tienlen.engine.games import GAMES, game_rules
from tienlen.engine.state import OVER
from tienlen.ui.language import set_language
from tienlen.ui.words.coach import reason_text

DEALS = int(os.environ.get("DEALS", "60"))
MOST_TO_SOLVE = 7  # cards in an ending, for the plain minimax that checks it


def every_reason(contrast):
    """Even those that `reasons` leaves out, so that each can be checked."""
    return (reason for tier in contrast.candidates() for reason in tier)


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
    return position(hand, f"{table} 3D 4D JH 10D 9D 3H", leader=1, moves=[table], **rules)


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
PASSED_ON_A_PAIR = position("4S 8S 8C AS AC", "5D 7D 9D", moves=["8S 8C", ""])
# The lowest card opens, so every card above it is dealt, and counting reveals the other hand.
COUNTED = position("AS AC AD 2S", "AH 2C 2D 2H", preset="southern", scoring="count_cards", leader=None)
EIGHT_SEATS = game_rules("southern").changed(players=8, instant_wins=())
CROWDED = Deal.start(EIGHT_SEATS, [parse_cards("3S 4S 2H"), *((PACK[8:48] * 2)[at::7] for at in range(7))], 0)
HIGH_RUN = position(
    "6H 7S 10S QC KC AH",
    "3S 4S 5S 6S 8S 9S JS QS KS AS 3H 4H 5H",
    "3C 4C 5C 6C 7C 8C 9C 10C JC AC 7H 8H 9H",
    "3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD 10H",
    leader=3,
    moves=["3D 4D 5D"],
)
LAST_CARD = position("3H 5C 6D 6H 8C 10H", "KS", "4S 4H 7S 7H 9S 9H JS JH")
RARE = [
    (HIGH_RUN, "", "QC KC AH"),
    (LAST_CARD, "3H", "5C"),
    (position("4S QH KH AH", "5H 6H"), "QH KH AH", "4S"),
    (LED_A_PAIR, "2H", "4S 4C"),
    (CROWDED, "3S", "2H"),
    (facing("5S 7S 2S 2H", "AS AC"), "", "2S 2H"),
    (position("4S 9S AS AC", LONG_HAND), "4S", "AS"),
    (COUNTED, "AS", "AS AC AD"),
    (COUNTED, "AS AC AD", "AS"),
    (facing("5S 5C 5D 5H 9S KS", "2S", preset="southern"), "5S 5C 5D 5H", ""),
    (facing("5S 5C 5D 5H 9S KS", "4S"), "9S", "5S"),
    (position("4S 9S 9C KS", "5H"), "9S 9C", "4S"),
    (facing("5S 5C 5D 6S 7S KS", "4H"), "KS", "5S"),
    (
        position("3S 3C 8S 9S 10S JS QS", f"3H 4H 5C {LONG_HAND}", leader=1, moves=["3H 4H 5C"]),
        "10S JS QS",
        "8S 9S 10S",
    ),
    (position("4S 6S 6C 2H", "5H 7H 9H JH KH"), "4S", "6S 6C"),
    (position("4S 7S 9S 2D 2H", "5H 6D", preset="southern"), "2H", "4S"),
    (PASSED_ON_A_PAIR, "AS AC", "4S"),
    (position("3S 2S 2C 2D", "9H"), "2S 2C 2D", "3S"),
    (position("8S 2S 2C 2D", "9H"), "2S 2C 2D", "8S"),
    (position("4S 4C 4D 4H 9S KS", LONG_HAND), "9S", "4S 4C 4D 4H"),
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
    forced = {"NO_ANSWER", "ONLY_PLAY", "GOES_OUT", "WAS_LAST", "WAS_LOST", "IS_LAST", "IS_LOST"}
    kinds = {kind for kind in ReasonKind if kind.family is not Family.MATCH}  # test_needs.py has those
    assert {kind.name for kind in kinds if kind not in FACTS | FIGURES} == forced | {"POINTS", "CLOSE_CALL"}
    assert {kind for kind in kinds if re.search("{named}|{listed}", kind.template)} <= set(ON_SCREEN)


@pytest.mark.parametrize("kind", ReasonKind, ids=lambda kind: kind.name)
def test_a_sentence_names_its_move_and_is_short(kind):
    view = position("5S 6S 7S QS QC", "4H").view(0)
    pair, run = (view.check(parse_cards(cards)) for cards in ("QS QC", "5S 6S 7S"))
    reason = Reason(kind, pair, run, 0.7, 0.3, run, 1, (pair, run))
    english = reason_text(reason, ("You", "Lan"))
    assert not re.search(r"\b(this|it)\b", english, re.IGNORECASE)
    set_language("vi")
    vietnamese = reason_text(reason, ("Bạn", "Lan"))
    set_language("en")
    assert not re.search("thế này|nước này|lá này", vietnamese)
    assert max(len(english), len(vietnamese)) <= 140
    if not kind.name.endswith(("WAS_LAST", "IS_LAST", "_LOST", "NO_ANSWER")):  # these are about every move
        assert re.search("{(if_)?(play|other)|{odds", kind.template)


@pytest.mark.parametrize(
    ("better", "other", "sentence"),
    [
        ("5S 5C", "5S 5H", "after 5♠ 5♥ as after 5♠ 5♣."),
        (
            "5S 6S 7S 8S 9S",
            "5S 6S 7S 8S 9H",
            "after the run 5 to 9 with the 9♥ as after the run 5 to 9 with the 9♠.",
        ),
    ],
)
def test_moves_that_differ_only_in_suits_are_told_apart(better, other, sentence):
    view = position("5S 5C 5H 6S 7S 8S 9S 9H", "4H").view(0)
    assert str(
        Reason(ReasonKind.CLOSE_CALL, *(view.check(parse_cards(c)) for c in (better, other)))
    ).endswith(sentence)


@pytest.mark.parametrize(
    ("deal", "better", "other", "sentence"),
    [
        (facing("7H 8D 9S 10C JS QD AS", "4H"), "AS", "9S", "The 9♠ would break up your run 7 to Q."),
        (facing("5S JC QD KH AH 3S", "4H"), "5S", "AH", "The A♥ would break up your run J-Q-K-A."),
        (facing("7H 8D 9S 10C 10S JS QD", "4H"), "", "8D", "The 8♦ would break up your run 7-8-9-10."),
        (
            facing("3S 3C 5S 5C 7S 9S", "4H"),
            "9S",
            "5S",
            "The 5♠ would break up your pair of 5s.",
        ),
        (
            facing("5S 6S 8S 9C JS 2S", "AH"),
            "",
            "2S",
            "Save the 2♠ to win a lead later: you still have the 5♠ and the 6♠ to shed.",
        ),
        (
            facing("3C 5S 6S 7S 7D KS", "4S", preset="northern"),
            "KS",
            "7S",
            "The 7♠ would break up your run 5-6-7.",
        ),
    ],
)
def test_the_first_reason_is_the_one_that_a_player_would_give(plain_worlds, deal, better, other, sentence):
    assert str(between(deal, better, other).reasons()[0]) == sentence


def test_reasons_come_in_order_of_what_they_are_worth(given):
    contrasts_seen = {contrast for cases in given.values() for contrast, _ in cases}
    several = [reasons for contrast in contrasts_seen if len(reasons := contrast.reasons()) > 1]
    assert all(reasons[0].impact >= reasons[1].impact for reasons in several)
    orders = {(first.kind.family, second.kind.family) for first, second, *_ in several}
    assert {(Family.PLAN, Family.LEAD), (Family.LEAD, Family.PLAN)} <= orders


def test_a_run_that_the_plan_does_not_hold_is_not_cited(plain_worlds):
    contrast = between(facing("5S 5C 6S 6C 7S 9S KS", "4H"), "9S", "7S")
    planned = [group.play for group in contrast.planner.plan(contrast.play.move).groups]
    assert not [reason for reason in every_reason(contrast) if reason.named not in [None, *planned]]


def test_the_plan_keeps_a_bomb_whole_for_the_reason_to_name(plain_worlds):
    contrast = between(facing("4S 5S 5C 6S 6C 7S 7C 8S KS", "4H"), "KS", "5S")
    assert str(contrast.reasons()[0]) == (
        "Keep your 3 pairs 5-6-7 ready to chop a 2: after the 5♠ you would have no bomb."
    )


@pytest.mark.parametrize(
    ("options", "fate"),
    [({}, "come last"), ({"scoring": "per_card"}, "lose the deal")],
    ids=["places", "cards"],
)
def test_when_every_move_ends_last_nothing_would_have_helped(plain_worlds, options, fate):
    deal = position("3S 4S KS KC KD", "3C 3D 3H 9H", leader=1, moves=["3C 3D 3H", "KS KC KD", ""], **options)
    [reason] = between(deal, "4S", "3S").reasons()
    assert str(reason).startswith("Nothing would have helped") and str(reason).endswith(fate + ".")
    assert str(reason.before_the_move()).startswith("Nothing will help now")


def test_it_is_not_hopeless_while_a_third_move_wins(plain_worlds):
    assert between(position("3S 3C", "9H"), "3C", "3S").reasons() == ()


def test_your_pass_does_not_read_as_the_rivals():
    two = position("4S 2D", "5H").legal_plays()[1]
    assert str(Reason(ReasonKind.GIVES_LEAD, two, None, 0.3, 0.6, seat=1)) == (
        "Seat 1 is nearly out, and gets the lead six times in ten if you pass, "
        "but three times in ten if you play the 2♦."
    )


def test_saving_the_twos_is_no_reason_when_the_other_move_saves_them_too(plain_worlds):
    contrast = between(facing("4S 9S 9C QS QC 2S 2H", "8S 8H"), "QS QC", "9S 9C")
    assert not [reason for reason in every_reason(contrast) if "2" in str(reason).replace("2 times", "")]


def kinds_between(deal, better, other):
    return {reason.kind for reason in every_reason(between(deal, better, other))}


def test_a_lead_that_holds_does_not_leave_you_stuck_with_a_loose_card(plain_worlds):
    assert ReasonKind.SHEDS_LOOSE in kinds_between(position("4S 6S 6C 9S", LONG_HAND), "4S", "6S 6C")
    assert ReasonKind.SHEDS_LOOSE not in kinds_between(position("4S 6S 6C 9S", "5H"), "4S", "6S 6C")


def test_a_low_single_offered_to_a_last_card_is_explained_by_that_card(plain_worlds):
    reasons = {str(reason) for reason in every_reason(between(LAST_CARD, "3H", "8C"))}
    assert reasons == {
        "Seat 1 will probably go out before you even if you play the 8♣, so shed the 3♥ while you can."
    }


def test_a_high_run_is_kept_for_its_cards_and_not_to_win_a_lead(plain_worlds):
    assert str(between(HIGH_RUN, "", "QC KC AH").reasons()[0]) == (
        "Do not spend the run Q-K-A at once: you need high cards while you have the 6♥ and the 7♠ to shed."
    )


def test_where_suits_are_followed_a_higher_card_is_kept_only_if_it_beats_more(plain_worlds):
    def kinds(clubs):
        return kinds_between(position(f"6S 8C {clubs} KH", LONG_HAND, preset="northern"), "6S", "8C")

    assert ReasonKind.KEEPS_HIGHER in kinds("JC") - kinds("3C 5C")


def test_a_card_is_not_said_to_need_the_lead_while_the_plan_keeps_a_lower_one(plain_worlds):
    def kinds(third):
        return kinds_between(position(f"4S KS {third}", "5H 7H 9H JH 5D"), "4S", "KS")

    assert ReasonKind.USES_LEAD in kinds("2H") - kinds("3C")


def test_your_best_single_is_no_loose_card_to_be_stuck_with(plain_worlds):
    def kinds(single):
        deal = position(f"7C 7D QC QD {single}", "4S 5S 6S 8S 8C 9S 9C 3C")
        return kinds_between(deal, single, "7C 7D")

    assert ReasonKind.SHEDS_LOOSE in kinds("4D") - kinds("JC")


def test_to_split_a_pair_of_sure_winners_breaks_nothing(plain_worlds):
    def kinds(pair):
        return kinds_between(
            position(f"5C 7C {pair}D {pair}H", "3D 4H 8D", preset="classic"), "7C", f"{pair}D"
        )

    assert ReasonKind.BREAKS in kinds("K") - kinds("A")


@pytest.mark.parametrize(("twos", "kind"), [("2C", ReasonKind.LEAD_FOR), ("2C 2H", ReasonKind.LEAD_NEXT)])
def test_you_do_not_need_the_lead_now_if_a_winner_can_retake_it_after_the_other_move(
    plain_worlds, twos, kind
):
    contrast = between(facing(f"4S 4C KH {twos}", "KD"), "2C", "KH")
    lead = Reason(ReasonKind.LEAD_NEXT, contrast.play, *contrast.others, 0.7, 0.5)
    assert contrast._chances._in_best_words(lead).kind is kind


def test_a_bomb_that_can_chop_now_is_not_saved_to_win_a_lead_later(plain_worlds):
    deal = facing("5S 6S 9S JD JC QS QC KS KH", "2D", preset="southern")
    kinds = kinds_between(deal, "", "JD JC QS QC KS KH")
    assert not kinds & {ReasonKind.SAVES_WINNER, ReasonKind.KEEPS_WINNER}


@pytest.mark.parametrize(("pair", "kind"), [("4D 4H", ReasonKind.TRIES_FOR), ("KD KH", ReasonKind.TRIES)])
def test_the_lead_is_needed_for_a_low_pair_and_not_for_a_high_one(plain_worlds, pair, kind):
    rivals = (" ".join(rank + suit for rank in "356789JQA") for suit in "SCD")
    deal = position(f"{pair} 2H", *rivals, preset="northern", leader=3, moves=["AD"])
    contrast = between(deal, "2H", "")
    [kept] = contrast.planner.after(contrast.play.move).to_shed
    assert kept.needs_lead
    assert kind in {reason.kind for reason in every_reason(contrast)}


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
        (1.5, "No one thing stands out, but in the long run you do better after the 4♠ than after the 9♠."),
        (1.96, "No one thing stands out, but in the long run you do better after the 4♠ than after the 9♠."),
        (1.995, "A close call: you do about as well after the 9♠ as after the 4♠."),
    ],
)
def test_the_last_resort_follows_the_figures_of_the_search(plain_worlds, monkeypatch, points, sentence):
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
    value_every_move_at(2.0, monkeypatch)
    reasons = explained(view, Advice(nine, 2.0, 0.5), [seven, None], 0).reasons
    assert [(reason.kind, reason.other) for reason in reasons] == [
        (ReasonKind.SHEDS, None),
        (ReasonKind.CLOSE_CALL, seven),
    ]


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "almost never"),
        (0.14, "one time in ten"),
        (0.5, "half the time"),
        (0.65, "seven times in ten"),
        (1, "almost always"),
    ],
)
def test_a_chance_is_worded_as_a_chance(chance, text):
    assert chance_text(chance, str) == text


def value_every_move_at(points, monkeypatch):
    monkeypatch.setattr("tienlen.coach.advice.quick_gains", lambda *_: ((2 - points) / 3, 0))
    value = MoveValue(Estimate(None, points, points, (0.5, 0.5)), "good", 0)
    monkeypatch.setattr("tienlen.coach.advice.value_of", lambda *_: value)
