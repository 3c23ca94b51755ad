"""What a screen reader is told, and what it can do."""

import re
from types import SimpleNamespace

import pygame
import pytest

from tests.support.listener import Listener
from tests.support.strategies import position
from tests.ui.table.test_playing import ANSWERING, LEADING, selection, sit
from tienlen.features.home.screen import Home
from tienlen.ui import timing
from tienlen.ui.access.bridge import Action, Request
from tienlen.ui.kit.controls import Role
from tienlen.ui.words.spoken import pronounced


@pytest.fixture
def listener(driver):
    driver.app.reader.bridge = Listener()
    hear(driver)
    return driver.app.reader.bridge


def hear(driver, *keys):
    """All that has been said since last time, once these keys have been pressed."""
    driver.press(*keys)
    driver.settle()
    driver.app.frame(timing.BETWEEN_ANNOUNCEMENTS)
    listener = driver.app.reader.bridge
    heard, listener.heard = ". ".join(listener.heard), []
    return heard


def node(listener, name, role=None):
    return next(n for n in listener.tree.nodes if n.name.startswith(name) and role in (None, n.role))


def ask(driver, action, target, value=None):
    driver.app.reader.bridge.requests.append(Request(action, target.id, value))
    driver.frame()
    driver.frame()


def cards(listener):
    return [each.name for each in listener.tree.nodes if each.role is Role.LIST_ITEM]


def in_order(heard, *phrases):
    return re.search(".*".join(map(re.escape, phrases)), heard)


@pytest.fixture
def lowest_answers(monkeypatch):
    """The computers lead their lowest card, and pass when they can."""
    monkeypatch.setattr(
        "tienlen.play.deal_session.bot_move", lambda level, view: () if view.table else view.hand[:1]
    )


@pytest.mark.parametrize(
    ("language", "unplayable", "raised"),
    [
        ("en", "4 of spades, does not fit", "10 of spades, raised, playable"),
        ("vi", "4 bích, không ghép được", "10 bích, đã chọn, đánh được"),
    ],
)
def test_each_card_is_an_item_with_a_spoken_name(driver, listener, language, unplayable, raised):
    driver.app.prefs.change(language=language)
    table = sit(driver, ANSWERING)
    ask(driver, Action.CLICK, node(listener, "10", Role.LIST_ITEM))
    assert selection(table) == "10S"
    assert (len(cards(listener)), cards(listener)[0], cards(listener)[2]) == (6, unplayable, raised)


def test_the_arrow_keys_take_the_readers_focus_along_the_hand(driver, listener):
    sit(driver, LEADING)
    names = []
    for _ in range(3):
        driver.press(pygame.K_RIGHT)
        names.append(listener.tree.focused.name)
    assert names == cards(listener)[:3]


def test_a_deal_is_told_in_order_to_its_result(driver, listener, lowest_answers):
    driver.app.prefs.change(table_talk=False)
    sit(driver, position("5S 5H KD", "3S 4C 6D", "7S 8S"))
    assert in_order(hear(driver), "You have 3 cards: 5 of spades, 5 of hearts, king of diamonds", "Your turn")
    driver.play_cards(driver.table.hand.cards[:2])
    played = "You played a pair of 5s, up to the 5 of hearts", "You have one card left"
    assert in_order(hear(driver), *played, " passed", " passed", "New trick", "Your turn")
    driver.play_deal()
    ending = "You played the king of diamonds", "You are out: 1st", "1st, You, 2 points", "Enter: Next deal"
    assert in_order(hear(driver), *ending)


def test_a_refusal_is_said_each_time_and_so_is_a_hint(driver, listener):
    sit(driver, ANSWERING)
    driver.click_at(driver.card_spot(2))
    assert "Raised: 10 of spades" in hear(driver)
    refusal = hear(driver, pygame.K_RETURN)
    assert "pair" in refusal
    assert hear(driver, pygame.K_RETURN) == refusal
    assert "a pair of 10s: 10 of spades, 10 of hearts" in hear(driver, pygame.K_h)
    assert hear(driver, pygame.K_h).startswith("Hint 2 of 2: a pair of queens")


def test_advice_is_said_when_it_comes(driver, listener):
    table = sit(driver, ANSWERING)
    hear(driver)
    heard = hear(driver, pygame.K_c)
    assert table.commands.turn.advice
    assert in_order(heard, "pair of")


def test_keys_read_the_hand_the_play_to_beat_and_the_seats(driver, listener):
    sit(driver, ANSWERING)
    hear(driver)
    assert hear(driver, pygame.K_F5).startswith("You have 6 cards: 4 of spades, 9 of diamonds, 10 of spades")
    assert hear(driver, pygame.K_F6).endswith("played a pair of 9s. 9 of spades, 9 of hearts")
    assert hear(driver, pygame.K_F7).endswith(": 2 cards. You: 6 cards, to play")
    assert "Beat a pair of 9s" in hear(driver, pygame.K_F8)


def test_a_pass_made_for_the_player_is_not_their_last_move(driver, listener):
    driver.app.prefs.change(table_talk=False)
    sit(driver, position("4S QH KD", "2H 3S 7C 9C", "6S 8S 10H"))
    driver.play_cards(driver.table.hand.cards[-1:])
    assert in_order(hear(driver), "played the 2 of hearts", "so you passed")
    assert in_order(hear(driver, pygame.K_KP_8), "You played the king", "played the 2 of hearts")


def test_each_stop_of_the_journey_is_told_whole_and_a_closed_one_says_so(driver, listener):
    assert "Minh" in hear(driver, pygame.K_j)
    heard = hear(driver, pygame.K_RIGHT)
    assert in_order(heard, "Cần Thơ", "Minh")
    assert "Needs a blossom at Family table" in heard


def test_neither_hidden_cards_nor_a_secret_pass_change_a_word(driver, listener, lowest_answers):
    driver.app.prefs.change(speed="normal", table_talk=False, auto_pass=False)
    films, moves = [], []
    for hand in ("3H 6C 8D 9H JS", "5S 5C 5D 5H 6S", "5S 6C 8D 9H JS"):  # the first also hears the help
        deal = position("4S 3S 3C", hand, "2S 7S 8S", moves=["4S", "", "2S"], chop_after_pass="any_bomb")
        table = sit(driver, deal)
        hear(driver)
        driver.post(pygame.KEYDOWN, key=pygame.K_p, mod=0)
        films.append([])
        for _ in range(30):
            driver.post(pygame.KEYDOWN, key=pygame.K_F7, mod=0)
            driver.app.frame(0.1)
            told = [(each.name, each.state, each.description) for each in listener.tree.nodes]
            films[-1].append((told, list(listener.heard)))
        moves.append(len(table.session.deal.moves))
    assert moves[1] == moves[2] + 1
    assert films[1] == films[2]
    assert "You passed" in ". ".join(listener.heard)


def test_every_kind_of_control_can_be_worked_from_the_reader(driver, listener):
    driver.click("settings")
    ask(driver, Action.INCREMENT, node(listener, "Sound"))
    assert node(listener, "Sound").state.value == "70%"
    ask(driver, Action.CLICK, node(listener, "Your face and name"))
    ask(driver, Action.SET_VALUE, node(listener, "Your name"), "Thảo")
    ask(driver, Action.CLICK, node(listener, "Done"))
    ask(driver, Action.CLICK, node(listener, "Playing"))
    ask(driver, Action.CLICK, node(listener, "Card tracker"))
    ask(driver, Action.CLICK, node(listener, "By suit"))
    ask(driver, Action.FOCUS, node(listener, "Sort"))
    assert listener.tree.focused.name == "By suit"
    assert node(listener, "Card tracker").state.checked
    ask(driver, Action.CLICK, node(listener, "Back"))
    assert isinstance(driver.app.scene, Home)
    assert driver.app.settings.name == "Thảo"


def test_on_linux_a_change_in_a_box_is_said(driver, listener, monkeypatch):
    monkeypatch.setattr("tienlen.ui.access.reader.sys", SimpleNamespace(platform="linux"))
    driver.click("settings")
    ask(driver, Action.FOCUS, node(listener, "Sound"))
    hear(driver)
    assert hear(driver, pygame.K_RIGHT) == "70%"
    driver.click("profile")
    ask(driver, Action.FOCUS, node(listener, "Your name"))
    hear(driver)
    driver.post(pygame.TEXTINPUT, text="A")
    driver.frame()
    assert (hear(driver), hear(driver, pygame.K_BACKSPACE)) == ("A", "Empty")


def test_a_request_for_a_scene_that_has_closed_does_nothing(driver, listener):
    play = node(listener, "Play", Role.BUTTON)
    driver.click("settings")
    scene = driver.app.scene
    ask(driver, Action.CLICK, play)
    assert driver.app.scene is scene


def test_nothing_is_gathered_while_no_reader_listens(driver, listener):
    listener.close()
    before = listener.tree
    sit(driver, ANSWERING)
    driver.press(pygame.K_h, pygame.K_F5)
    assert (listener.tree, listener.heard) == (before, [])
    listener.is_active = listener.needs_tree = True
    assert "You have 6 cards" not in hear(driver)
    assert len(cards(listener)) == 6


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Play 10♥ J♠", "Play 10 of hearts, jack of spades"),
        ("the run 9-10-J", "the run 9 10 jack"),
        ("the run 9 to K", "the run 9 to king"),
        ("♠ spades, then ♣♦", "spades, then Clubs, Diamonds"),
        ("A red 2", "A red 2"),
        ("Hard · 3 points", "Hard, 3 points"),
        ("Q is a letter, and 12-25 a date", "Q is a letter, and 12-25 a date"),
    ],
)
def test_signs_become_words(driver, written, spoken):
    assert pronounced(written) == spoken
