"""What the end of a deal says: the result, the score sheet and Past deals."""

from dataclasses import replace

import pygame
import pytest

from tests.storage.saves import VERSION_1_GONE_OUT, put
from tests.support.scenarios import sit_with
from tests.support.strategies import position
from tienlen.bots.opponents import filled
from tienlen.engine import Rules, parse_cards
from tienlen.engine.match import Match, Result
from tienlen.features.match.score_sheet import ScoreSheet
from tienlen.features.review.past_deals import PastDeals
from tienlen.features.review.screen import ReviewScene
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.language import set_language
from tienlen.ui.words.payments import payment_lines, surprise_text

NAMES = "You", "Lan", "{Minh}", "Hoa"
OVER_CHOP = position(
    "3S 2H 9D",
    "4S 4C 5S 5C 6S 6C 10H 2S 2D",
    "3H 8S 8C 8D 8H KD",
    "7C JS JC JD JH 2C",
    preset="southern",
    moves=["2H", "4S 4C 5S 5C 6S 6C", "8S 8C 8D 8H", "", "", "", "3H", "", "9D", "", "KD", "", "3S"],
)
ALL_FROZEN = ("4S 5D 2H", "3S 7C 7D", "5S 9H", "8S 8C")


def lines_of(deal):
    result = Result.of(deal, 1)
    return [line for seat in range(deal.rules.players) for line in payment_lines(result, seat, NAMES)]


def frozen_deal(**options):
    return position(*ALL_FROZEN, preset="southern", leader=1, moves=["7C 7D", "", "", "", "3S"], **options)


@pytest.fixture(autouse=True)
def english():
    set_language("en")


def test_each_southern_payment_is_worded_with_its_cards():
    assert lines_of(OVER_CHOP) == [
        "Lan pays you 1 point: finished third",
        "Lan pays {Minh} 3 points: caught with 2♠ 2♦",
        "Lan pays {Minh} 5 points: over-chopped, with 2♥ 4♠ 4♣ 5♠ 5♣ 6♠ 6♣ at stake",
        "Hoa pays {Minh} 4 points: frozen, with no card played",
        "Hoa pays {Minh} 5 points: caught with J♠ J♣ J♦ J♥ 2♣",
    ]


def test_paying_for_all_says_why_and_for_whom():
    assert lines_of(frozen_deal(scoring="count_cards", pays_for_all=True, spade_three_finish=True)) == [
        "Hoa passed when they could have played, so pays for all",
        "Hoa pays Lan 8 points: frozen with 2 cards, 2 points each, doubled by the finish on 3♠",
        "Hoa pays Lan 12 points in your place: frozen with 3 cards, 2 points each, "
        "doubled by the finish on 3♠",
        "Hoa pays Lan 4 points in your place: caught with 2♥, doubled by the finish on 3♠",
        "Hoa pays Lan 8 points in {Minh}’s place: frozen with 2 cards, 2 points each, "
        "doubled by the finish on 3♠",
    ]


@pytest.mark.parametrize(
    ("scoring", "lines"),
    [
        ("places", []),
        ("loser_pays", ["You pay Lan 1 point: finished last"]),
        ("per_card", ["You pay Lan 1 point: 1 card left"]),
        ("winner_takes_all", ["You pay Lan 2 points: lost the deal"]),
    ],
)
def test_the_plainer_scorings_are_worded(scoring, lines):
    deal = position("3S 4S", "5S", moves=["3S", "5S"], scoring=scoring, chops="southern")
    assert lines_of(deal) == lines


def test_a_frozen_player_reads_frozen_everywhere_and_sees_the_leftovers(driver, monkeypatch):
    sit_with(driver, frozen_deal())
    driver.settle()
    assert "You were frozen" in driver.texts
    driver.click("details")
    assert "You pay Lan 4 points: frozen, with no card played" in driver.texts
    assert (driver.texts.count("Frozen"), {"2nd", "3rd", "Last"} & set(driver.texts)) == (3, set())
    rows = []
    monkeypatch.setattr(driver.app.display.cards, "row", lambda cards, *_place: rows.append(tuple(cards)))
    driver.app.display.redraw()
    driver.frame()
    assert {parse_cards(ALL_FROZEN[seat]) for seat in (0, 2, 3)} <= set(rows)
    driver.click("back", "back", "past")
    assert "Frozen" in driver.texts


def test_the_score_sheet_opens_a_deal_to_say_what_was_paid(driver):
    sit_with(driver, OVER_CHOP)
    driver.settle()
    driver.click("scores")
    assert "Lan pays Minh 3 points: caught with 2♠ 2♦" in driver.texts
    driver.click("deal1")
    assert not any("pays" in text for text in driver.texts)


def test_a_version_1_result_shows_the_totals_that_it_stored(home, open_game):
    put(home, VERSION_1_GONE_OUT)
    with open_game() as driver:
        driver.click("continue")
        driver.play_deal()
        driver.click("scores", "deal1")
        assert {"+8", "−3", "−4", "You: place\u00a0+2 · others frozen\u00a0+6"} <= set(driver.texts)


def paste(driver, text):
    driver.click("past")
    pygame.scrap.put_text(text)
    driver.press(pygame.K_v, mod=pygame.KMOD_CTRL)


def test_a_pasted_deal_is_reviewed_and_played_and_counts_for_nothing(driver):
    before = driver.app.store.save
    paste(driver, "Look at this!\r\n```\r\n" + OVER_CHOP.to_text().lower() + "\r\n```")
    assert isinstance(driver.app.scene, ReviewScene)
    assert driver.app.scene.review.deal == OVER_CHOP
    driver.click("retry")
    driver.play_deal()
    assert replace(driver.app.store.save, pasted_deals=()) == before


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" ", "There is nothing to paste."),
        ("hello", "That text is not a deal."),
        ("Rules: standard\nSeat 0: {0}\nSeat 1: 5D\nLeader: 0", "Line 2: “{0}” is not a card."),
        (
            position("3S 4S 5S 6S 7S 8S 9S 10S JS 3D 4D 5D 6D 7D 8D 9D 10D JD", "2H").to_text(),
            "A hand can have 17 cards at most.",
        ),
    ],
)
def test_text_that_is_no_playable_deal_is_explained(text, words, driver):
    paste(driver, text)
    assert isinstance(driver.app.scene, PastDeals)
    assert any(shown.startswith(words) for shown in driver.texts)


@pytest.mark.parametrize(
    ("totals", "firsts", "is_explained"),
    [((3, 3, -6), (2, 1, 0), True), ((3, 3, -6), (1, 1, 1), False), ((4, 2, -6), (1, 2, 0), False)],
)
def test_the_scores_say_why_equal_points_have_different_places(totals, firsts, is_explained, driver):
    match = Match(Rules(players=3), 1, totals, firsts, played=3)
    driver.app.nav.push(
        ScoreSheet(driver.app.services, match, NAMES[:3], filled((), 2), RuleSet(match.rules))
    )
    driver.frame()
    assert ("On equal points, more deals won ranks higher." in driver.texts) == is_explained


def test_a_deal_that_ended_just_before_a_quit_is_paid_out_when_it_is_taken_up(driver):
    sit_with(driver, frozen_deal())
    driver.play_deal()
    board = driver.table.director.board
    assert board.scores == Result.of(frozen_deal(), 1).scores and board.open_hands


@pytest.mark.parametrize(
    ("deal", "points", "mood"),
    [
        (OVER_CHOP, "+1", "plain"),
        (position("3S", "4S 5S", preset="northern", moves=["3S"]), "+", "won"),
        (position("4S 5S", "3S", preset="northern", leader=1, moves=["3S"]), "−", "plain"),
    ],
)
def test_the_result_shows_the_players_points_and_celebrates_only_a_win(driver, deal, points, mood):
    sit_with(driver, deal)
    driver.play_deal()
    result = driver.app.scene
    assert points in result.points and result.points in driver.texts and result.mood == mood


def test_the_result_names_who_pays_for_all_or_else_the_largest_fine():
    def surprise(deal):
        return surprise_text(Result.of(deal, 1), NAMES)

    assert surprise(OVER_CHOP).startswith("Hoa pays {Minh} 5 points: caught with")
    assert surprise(frozen_deal()).startswith("You pay Lan")
    assert surprise(frozen_deal(scoring="count_cards", pays_for_all=True)).endswith("so pays for all")
    assert surprise(position("3S", "4S 5S", moves=["3S"])) == ""


@pytest.mark.parametrize(
    ("hand", "record", "note"),
    [
        ("3S 3C", {}, None),
        ("3S", {}, "Not rated: you had no choice to make."),
        ("3S 3C", {"chosen": True}, "Not rated: these cards were chosen, or had been seen before."),
        ("3S 3C", {"assisted": True}, "Not rated from the first time that you used Undo or Coach."),
    ],
)
def test_details_say_why_a_deal_is_not_rated(driver, hand, record, note):
    sit_with(driver, position(hand, "4S 9D"))
    session = driver.table.session
    session.record = replace(session.record, **record)
    driver.play_deal()
    driver.click("details")
    assert [text for text in driver.texts if "rated" in text] == [note] * bool(note)
