"""The public interface: what it accepts, what it refuses, and what it says."""

import pickle
import re
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
import pytest

from tests.support.strategies import position
from tienlen.bots import make_bot
from tienlen.coach import review_move
from tienlen.engine import Deal, IllegalPlay, Rules, parse_cards
from tienlen.engine.cards import MAX_HAND, PACK, format_cards
from tienlen.engine.options import Scoring
from tienlen.engine.refusal import RefusalKind
from tienlen.engine.rules import OPTIONS
from tienlen.ui.words.plays import refusal_text


@pytest.mark.parametrize(
    "text",
    [
        "3S 10H AD",
        "3s,th,ad",
        " 3♠ , T♥\tA♦\n",
        "3♠\ufe0f 10♡ a♦\ufe0e",
        "3♠10❤A◇",
        "3S10HAD",
        "3S-10H/AD.",
        "[3S; 10H + AD]",
        "3 bích, 10 cơ, át rô",
        "3bich 10co xi ro",
        "３Ｓ\u00a010 ♥\u200b ÁCH RÔ",
    ],
)
def test_cards_are_read_in_any_spelling(text):
    assert format_cards(parse_cards(text)) == "3S 10H AD"


def test_every_vietnamese_name_is_read():
    text = "bồi chuồn, đầm tép, dam nhép, già rô, át cơ, ách bích, xì co, heo bich, hai chuon"
    assert format_cards(parse_cards(text)) == "JC QC QC KD AH AS AH 2S 2C"


def test_punctuation_alone_is_not_a_pass():
    with pytest.raises(ValueError, match="'-'"):
        parse_cards("-")


@pytest.mark.parametrize("word", ["1S", "3", "S3", "11H", "4X", "joker", "heo", "ath", "3có", "...", "pass"])
def test_an_unreadable_card_is_named(word):
    with pytest.raises(ValueError, match=repr(word)):
        parse_cards(f"4C {word}")


@pytest.mark.parametrize(
    ("preset", "options", "named"),
    [
        ("western", {}, "preset"),
        ("standard", {"jokers": True}, "jokers"),
        ("standard", {"players": 9}, "players"),
        ("standard", {"twos_low": 1}, "twos_low"),
        ("standard", {"instant_wins": "dragon"}, "instant_wins"),
        ("standard", {"instant_wins": {"flush"}}, "instant_wins"),
        ("standard", {"hand_size": 17}, "hand_size"),
        ("southern", {"players": 3, "hand_size": 17}, "instant_wins"),
        ("classic", {"runs": "no_twos"}, "runs"),
        ("classic", {"chops": "standard"}, "chops"),
        ("classic", {"instant_wins": {"four_twos"}}, "four_twos"),
        ("classic", {"finish_on_two": False}, "finish_on_two"),
        ("classic", {"twos_cost_extra": True}, "twos_cost_extra"),
        ("standard", {"scoring": "southern"}, "scoring"),
        ("standard", {"scoring": "count_cards"}, "scoring"),
        ("standard", {"players": 4.0}, "players"),
        ("northern", {"players": 5}, "suits"),
        ("northern", {"runs": "wrap"}, "runs"),
        ("northern", {"chops": "southern"}, "chops"),
        ("northern", {"instant_wins": ["six_pairs"]}, "six_pairs"),
    ],
)
def test_refused_rules_name_the_option(preset, options, named):
    with pytest.raises(ValueError, match=named):
        Rules.preset(preset, **options)


@pytest.mark.parametrize(
    ("hands", "leader", "options", "message"),
    [
        (["3S"], None, {}, "2 hands"),
        (["3S", ""], None, {}, "empty"),
        (["3S", "3S"], None, {}, "3S is dealt 2 times"),
        (["3S", "4S"], 2, {}, "leader"),
        (["3S", "4S"], -1, {}, "leader"),
        (["3S 4S", "2S 2H"], None, {"finish_on_two": False}, "only 2s"),
        (["3S 2S", "4S 5S"], None, {"finish_on_two": False}, "no legal opening"),
    ],
)
def test_impossible_positions_are_refused(hands, leader, options, message):
    with pytest.raises(ValueError, match=message):
        Deal.start(Rules.preset("standard", players=2, **options), map(parse_cards, hands), leader)


northern = partial(position, preset="northern")
HAND = "3S 4S 5S 6S 6C 6D 6H 9D KS AS 2S"


@pytest.mark.parametrize(
    ("deal", "cards", "reason"),
    [
        (position(HAND, "7S"), "", RefusalKind.MUST_LEAD),
        (position(HAND, "7S"), "7S", RefusalKind.NOT_HELD),
        (position(HAND, "7S"), "3S 3S 3S 3S", RefusalKind.NOT_HELD),
        (position(HAND, "7S"), "3S 9D", RefusalKind.NO_COMBINATION),
        (position(HAND, "7S"), "3S 4S", RefusalKind.TOO_SHORT),
        (position("2H 3C", HAND, moves=["2H"]), "6S 6C", RefusalKind.NEEDS_KIND_OR_BOMB),
        (position(HAND, "7S"), "KS AS 2S", RefusalKind.TWO_IN_RUN),
        (position(HAND, "7S", runs="two_on_top"), "AS 2S 3S", RefusalKind.RUN_WRAPS),
        (position(HAND, "7S", leader=None), "4S", RefusalKind.MUST_INCLUDE),
        (position("9H 3C", HAND, moves=["9H"]), "6S 6C", RefusalKind.WRONG_KIND),
        (position("9H 3C", HAND, moves=["9H"]), "6S 6C 6D 6H", RefusalKind.CANNOT_CHOP),
        (position("9H 3C", HAND, moves=["9H"]), "9D", RefusalKind.TOO_LOW),
        (position("3C 4C 5C 9C", HAND, moves=["3C 4C 5C"]), "3S 4S 5S 6S", RefusalKind.WRONG_LENGTH),
        (position("9D 3C", HAND, "3D", "3D", "4D", moves=["9D"]), "9D", RefusalKind.EQUAL),
        (
            position("KS AS 2S", "7S", runs="wrap", finish_on_two=False),
            "KS AS 2S",
            RefusalKind.FINISHES_ON_TWO,
        ),
        (position("AS 2S", "7S", finish_on_two=False), "AS", RefusalKind.LEAVES_ONLY_TWOS),
        (position("3S", "7S", moves=["3S"]), "7S", RefusalKind.DEAL_OVER),
        (position("3S 3C 4S 4C", "7S"), "3S 3C 4S 4C", RefusalKind.TOO_FEW_PAIRS),
        (northern("3S 3C 4S 4C 5S 5C", "7S"), "3S 3C 4S 4C 5S 5C", RefusalKind.NO_PAIR_RUNS),
        (northern(HAND, "7S"), "6S 6D", RefusalKind.MIXED_PAIR),
        (northern(HAND, "7S"), "4S 5S 6D", RefusalKind.MIXED_RUN),
        (northern("7S 3C", HAND, moves=["7S"]), "9D", RefusalKind.WRONG_SUIT),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(deal, cards, reason):
    before = [deal.view(seat) for seat in range(deal.rules.players)]
    with pytest.raises(IllegalPlay) as raised:
        deal.play(parse_cards(cards))
    assert raised.value.refusal.reason is reason
    assert "{" not in str(raised.value)
    assert [deal.view(seat) for seat in range(deal.rules.players)] == before


@pytest.mark.parametrize(
    ("preset", "table", "cards", "says", "on_screen"),
    [
        (
            "standard",
            "9S 9C",
            "AC 2S",
            "it takes a pair to beat 9S 9C",
            "You need a pair to beat a pair of 9s",
        ),
        ("standard", "9S 9C", "KS AC 2S", "it takes a pair to", "You need a pair to"),
        ("standard", "9S 9C", "3S 3C 4S 4C", "it takes a pair to", "You need a pair to"),
        ("standard", "9S", "4S JD", "it takes a single to beat 9S", "You need a single card to"),
        ("standard", "2H", "3S 4S", "a single or a bomb to beat 2H", "You need a single card or a bomb"),
        ("standard", "9S 9C 9D", "3S 4S", "it takes a triple to", "You need a triple to"),
        ("standard", "7S 8S 9S", "3S 4S JD", "it takes a run of 3 cards to", "You need a run of 3 cards"),
        ("standard", "7S 8S 9S 10S", "KS AC", "length must match: it takes a run of 4", "need a run of 4"),
        (
            "standard",
            "7S 7C 8S 8C 9S 9C",
            "3S 3C 4S 4C",
            "it takes 3 pairs in a row",
            "need 3 pairs in a row",
        ),
        ("standard", "7S 8S 9S", "KS AC 2S", "a run may not hold a 2", "A run cannot hold a 2"),
        ("northern", "9S", "JS JD", "it takes a single to", "You need a single card to"),
        ("northern", "9S 9C", "3S 4C 5S", "it takes a pair to", "You need a pair to"),
        ("northern", "9S 9C", "JS JD", "a pair must be of one colour", "both red or both black"),
        ("northern", "2H", "3S 3C 4S 4C 5S 5C", "no pair runs", "no pairs in a row"),
    ],
)
def test_a_refusal_speaks_of_the_shape_to_beat(preset, table, cards, says, on_screen):
    deal = position(f"{table} 6H", f"{cards} 6D", preset=preset, moves=[table])
    with pytest.raises(IllegalPlay, match=says) as raised:
        deal.play(parse_cards(cards))
    assert on_screen in refusal_text(raised.value.refusal)


OPENING = position("3S 4S", "5S")
HANDS = OPENING.origin.hands


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: OPENING.play(["3S"]), "['3S'] is not a list of cards: read text with parse_cards"),
        (lambda: OPENING.play("3S"), "'3S' is not a list of cards"),
        (lambda: OPENING.play(HANDS[0][0]), "3S is not a list of cards"),
        (lambda: OPENING.play(None), "None is not a list of cards"),
        (lambda: OPENING.play(OPENING.legal_plays()[0]), "take a legal play's .cards"),
        (lambda: OPENING.play([HANDS[0]]), "is not a list of cards"),
        (lambda: OPENING.play(iter([[]])), "[[]] is not a list of cards"),
        (lambda: Deal.start("standard", HANDS), "Rules.preset('standard'), not 'standard'"),
        (lambda: Deal.start(OPENING.rules, None), "one hand for each seat"),
        (lambda: Deal.start(OPENING.rules, ["3S", "4S"]), "seat 0's hand must be a list of cards"),
        (lambda: Deal.start(OPENING.rules, HANDS[0]), "seat 0's hand must be a list of cards"),
        (lambda: Deal.start(OPENING.rules, [["3S"], ["4S"]]), "'3S' is not a card"),
        (lambda: Deal.start(OPENING.rules, HANDS, "0"), "leader must be a seat from 0 to 1, not '0'"),
        (lambda: Deal(OPENING.rules, HANDS), "Deal.start(rules, hands)"),
        (lambda: Deal.from_text(b"Rules:"), "from_text reads a str"),
        (lambda: OPENING.view(None), "must be a seat from 0 to 1, not None"),
        (lambda: OPENING.view("0"), "must be a seat from 0 to 1, not '0'"),
        (lambda: OPENING.play(map(tuple, HANDS[0][:1])), "[(0, 0)] is not a list of cards"),
        (lambda: OPENING.play(""), "'' is not a list of cards"),
        (lambda: parse_cards(["3S"]), "parse_cards reads one text"),
        (lambda: Rules.preset(["standard"]), "preset: ['standard'] is not one of"),
        (lambda: Rules.preset("standard", runs=["wrap"]), "runs: ['wrap'] is not one of"),
        (
            lambda: Rules.preset("standard", instant_wins=[["dragon"]]),
            "instant_wins: ['dragon'] is not one of",
        ),
    ],
)
def test_the_wrong_sort_of_thing_is_named_with_the_right_one(call, says):
    with pytest.raises(ValueError, match=re.escape(says)) as raised:
        call()
    assert not isinstance(raised.value, TypeError)


def test_text_in_place_of_cards_is_an_illegal_play():
    with pytest.raises(IllegalPlay):
        OPENING.play(["3S"])


def test_plain_strings_are_accepted_and_equal():
    rules = Rules.preset("southern", scoring="count_cards", instant_wins=["dragon"])
    assert rules.scoring is Scoring.COUNT_CARDS
    assert (rules.scoring, f"{rules.chops}", rules.instant_wins) == ("count_cards", "southern", {"dragon"})


def test_an_option_needs_only_those_declared_before_it():
    for at, option in enumerate(OPTIONS.values()):
        assert {need.option for need in option.needs + option.idle_without} <= set(list(OPTIONS)[:at])


def test_the_manual_lists_every_option_and_value():
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    for name, option in OPTIONS.items():
        bars = 6 if option.is_price else 7
        [row] = [
            line
            for line in manual.splitlines()
            if line.startswith(f"| `{name}` |") and line.count("|") == bars
        ]
        assert all(f"`{value}`" in row for value in option.values if isinstance(value, str)), name
        assert not option.is_price or f"| {option.default} | {option.values[0]} to " in row


def test_too_low_names_both_top_cards():
    with pytest.raises(IllegalPlay, match="9D is lower than 9H"):
        position("9H 3C", HAND, moves=["9H"]).play(parse_cards("9D"))


def test_there_are_no_scores_before_the_end():
    with pytest.raises(ValueError, match="not over"):
        position("3S", "4S").scores()


def test_a_secret_turn_looks_like_no_turn_at_all():
    def after_the_two(middle_hand):
        return position("4S 3S", middle_hand, "2S 7S", moves=["4S", "", "2S", ""], chop_after_pass="any_bomb")

    armed, unarmed = after_the_two("5S 5C 5D 5H 2H"), after_the_two("5S 6C 8D 9H 2H")
    assert (armed.turn, unarmed.turn) == (1, 2)
    for cards in ("2H", "5S 2H"):
        assert armed.view(1).check(parse_cards(cards)).reason is RefusalKind.LOCKED_OUT
    for seat in (0, 2):
        assert armed.view(seat) == unarmed.view(seat) == armed.play(()).view(seat)


def test_a_view_survives_pickling():
    view = position(HAND, "7S 8S", moves=["3S"]).view(1)
    assert pickle.loads(pickle.dumps(view)) == view


@pytest.mark.parametrize(
    ("hand", "preset", "leads"),
    [
        ("3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S", "standard", 13 + 55),
        ("3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S", "classic", 13 + 13 * 10 + 1),
        ("3S 3C 3D 3H 4S 4C 4D 4H 5S 5C 5D 5H", "standard", 3 * 15 + 4**3 + 6**3),
    ],
)
def test_move_counts_worked_out_by_arithmetic(hand, preset, leads):
    assert len(position(hand, "2H", preset=preset).legal_plays()) == leads


def test_twins_are_listed_once():
    plays = position("9S 9S 9H", "3S", "3S", "4S", "4S").legal_plays()
    assert sorted(format_cards(play.cards) for play in plays) == ["9H", "9S", "9S 9H", "9S 9S", "9S 9S 9H"]


TAKES_AN_INTEGER = {
    "seat": (OPENING.view, 1),
    "leader": (lambda leader: Deal.start(OPENING.rules, HANDS, leader).origin, 1),
    "bot's seed": (lambda seed: make_bot("easy", seed), 1),
    "review's seed": (lambda seed: review_move(OPENING.view(0), HANDS[0][:1], seed), 1),
    "players": (lambda players: Rules.preset("standard", players=players), 3),
    "hand size": (lambda size: Rules(players=3, hand_size=size), 17),
}


@pytest.mark.parametrize("name", TAKES_AN_INTEGER)
def test_any_integer_is_taken_as_a_plain_one_and_nothing_else_is(name):
    call, number = TAKES_AN_INTEGER[name]
    for kind in (np.int64, np.uint8):
        assert repr(call(kind(number))) == repr(call(number))
    for wrong in (True, np.True_, float(number), np.float64(number), str(number), [number], object()):
        with pytest.raises(ValueError, match=r"must be a|is not one of"):
            call(wrong)


def test_a_hand_holds_26_cards_at_most():
    rules = Rules(players=2)
    assert Deal.start(rules, [PACK[:MAX_HAND], PACK[MAX_HAND:]]).view(0).counts == (26, 26)
    for hand in (PACK[1:28], cycle(PACK)):
        with pytest.raises(ValueError, match="seat 1 has over 26 cards"):
            Deal.start(rules, [PACK[:1], hand])
