"""The table, driven through the real scene loop by posted events."""

import json
import random

import pygame
import pytest

from tests.support.driver import Driver
from tests.support.scenarios import sit_at, sit_with
from tests.support.strategies import position
from tienlen.bots.opponents import FIRST_OPPONENTS
from tienlen.engine import Rules, parse_cards
from tienlen.engine.cards import format_cards
from tienlen.engine.hints import hints
from tienlen.engine.match import Match
from tienlen.features.match.mode import start_match
from tienlen.features.match.replay import numbered_deals
from tienlen.features.match.result import DealResult
from tienlen.storage.records import SavedMatch
from tienlen.ui import timing

ANSWERING = position("4S 9D 10S 10H QD QH", "9S 9H 3S KC", leader=1, moves=["9S 9H"])
LEADING = position("3S 4C 5D 9D 9H KS", "6S 7S 8S 2H")


def sit(driver, deal):
    sit_with(driver, deal)
    driver.settle()
    return driver.table


def selection(table):
    return format_cards(table.hand.selection)


def drag(driver, *points, button=pygame.BUTTON_LEFT):
    driver.mouse(pygame.MOUSEBUTTONDOWN, points[0], button)
    for point in points[1:]:
        driver.mouse(pygame.MOUSEMOTION, point)
    driver.mouse(pygame.MOUSEBUTTONUP, points[-1], button)
    driver.frame()


@pytest.mark.parametrize(
    ("rules", "speed"),
    [
        (Rules(), "normal"),
        (Rules.preset("southern", players=5), "fast"),
        (Rules.preset("classic", players=3, hand_size=17), "slow"),
    ],
)
def test_whole_deals_by_mouse_with_uneven_frame_times(driver, home, rules, speed):
    app, rng = driver.app, random.Random(1)
    app.prefs.change(speed=speed)
    driver = Driver(app, lambda: rng.choice([0, 0.001, 2]))
    sit_at(
        driver,
        start_match(app.store, app.worker, SavedMatch("id", Match.start(rules, 2, 6), FIRST_OPPONENTS)),
    )
    table, wins = driver.table, 0
    for played in (1, 2):
        while driver.settle() or app.scene is table:
            plays = hints(table.session.view)
            cards, before = plays[0].cards if plays else (), len(table.session.deal.moves)
            app.frame(1)
            driver.play_cards(cards)
            assert table.session.deal.moves[before] == cards
        wins += table.session.deal.places[0] == 0
        app.store.flush()
        saved = json.loads((home / "tienlen.json").read_bytes())
        assert (saved["version"], saved["wins"], saved["deals_played"]) == (3, wins, played)
        app.frame(1)
        driver.press(pygame.K_RETURN)
        assert app.scene is table


def test_a_whole_deal_by_arrow_keys_alone(driver):
    driver.press(pygame.K_TAB, pygame.K_SPACE)
    table = driver.table
    while driver.settle() or driver.app.scene is table:
        plays = hints(table.session.view)
        for card in plays[0].cards if plays else ():
            while table.gestures.cursor is None or table.hand.held[table.gestures.cursor].card != card:
                driver.press(pygame.K_RIGHT)
            driver.press(pygame.K_UP)
        driver.press(pygame.K_RETURN if plays else pygame.K_p)
    assert driver.app.store.save.deals_played == 1


def test_a_click_raises_and_lowers_and_the_glow_narrows(driver):
    table = sit(driver, ANSWERING)
    assert table.turn.highlights() == ["dim", "dim", "glow", "glow", "glow", "glow"]
    driver.click_at(driver.card_spot(2))
    assert table.turn.highlights() == ["dim", "dim", "glow", "glow", "dim", "dim"]
    driver.click_at(driver.card_spot(3))
    assert "Play pair of 10s" in driver.texts
    driver.click_at(driver.card_spot(3))
    assert selection(table) == "10S"


def test_hint_cycles_counts_and_wraps_round(driver):
    table, seen = sit(driver, ANSWERING), []
    for _ in range(3):
        driver.press(pygame.K_h)
        seen.append((selection(table), next(text for text in driver.texts if text.startswith("Hint"))))
    assert seen == [("10S 10H", "Hint 1/2"), ("QD QH", "Hint 2/2"), ("10S 10H", "Hint 1/2")]


def test_hint_says_when_there_is_no_play(driver):
    driver.app.prefs.change(auto_pass=False)
    sit(driver, position("4S 5S", "2H 3S", leader=1, moves=["2H"]))
    driver.press(pygame.K_h)
    assert "You have no legal play here, so pass" in driver.texts


def test_an_illegal_selection_is_explained_and_kept(driver):
    table = sit(driver, position("9D KS", "9H 3S", leader=1, moves=["9H"]))
    driver.play_cards(parse_cards("9D"))
    assert "Your 9♦ is lower than the 9♥" in driver.texts
    assert (selection(table), len(table.session.deal.moves)) == ("9D", 1)


def test_the_state_of_play_is_always_on_screen(driver):
    sit(driver, position("9D KS", "9H 3S 4S 5S", "6S 7S 8S", leader=1, moves=["9H", ""]))
    assert {"Passed", "3", "Wins 0"} <= set(driver.texts)
    assert "Your turn · Beat the 9♥, or pass" in driver.texts


def test_sweep_then_drag_up_plays_and_right_click_clears(driver):
    table = sit(driver, LEADING)
    drag(driver, driver.card_spot(0), driver.card_spot(4))
    assert selection(table) == "3S 4C 5D 9D 9H"
    driver.click_at((640, 300), pygame.BUTTON_RIGHT)
    assert selection(table) == ""
    drag(driver, driver.card_spot(2), driver.card_spot(0))
    x, y = driver.card_spot(1)
    drag(driver, (x, y), (x, y - 40), (x, y - 50))
    assert (selection(table), table.session.deal.moves) == ("3S 4C 5D", ())
    drag(driver, (x, y), (x, y - 40), table.layout.pile)
    assert table.session.deal.moves[0] == parse_cards("3S 4C 5D")


def test_dragging_with_the_right_button_or_shift_reorders(driver):
    table = sit(driver, LEADING)
    drag(driver, driver.card_spot(0), driver.card_spot(2), button=pygame.BUTTON_RIGHT)
    pygame.key.set_mods(pygame.KMOD_SHIFT)
    drag(driver, driver.card_spot(5), driver.card_spot(0))
    pygame.key.set_mods(0)
    assert format_cards([held.card for held in table.hand.held]) == "KS 4C 5D 3S 9D 9H"
    assert selection(table) == ""


def test_of_twins_the_one_that_was_clicked_is_played(driver):
    table = sit(driver, position("9D 9D KS", "3S 4S", "3S 4S", "3C 4C", "3C 4C"))
    kept = table.hand.held[1]
    driver.click_at(driver.card_spot(0))
    driver.click("play")
    assert table.hand.held[0] == kept


def test_a_double_click_on_pass_passes_once(driver):
    table = sit(driver, position("4S KS", "5S 7D 9H JC", leader=1, moves=["5S"]))
    spot = next(control for control in table.controls.items if control.id == "pass").rect.center
    quick = Driver(driver.app, lambda: 0.02)
    quick.click_at(spot)
    quick.settle()
    quick.click_at(spot)
    assert table.session.deal.moves.count(()) == 1
    assert table.awaits_player


def test_a_click_takes_no_focus_but_tab_does(driver):
    table = sit(driver, ANSWERING)
    driver.press(pygame.K_TAB, pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN)
    assert (table.controls.focus, selection(table)) == ("hint", "10S 10H")
    driver.click("hint")
    driver.press(pygame.K_RETURN)
    assert table.session.deal.moves[1] == parse_cards("QD QH")


def test_the_result_ignores_keys_at_first(driver):
    table = sit(driver, position("4S", "5S 6S"))
    still = Driver(driver.app, lambda: 0)
    still.take_turn()
    still.wait_for(lambda: isinstance(driver.app.scene, DealResult))
    driver.app.frame(0.39)
    still.press(pygame.K_RETURN)
    assert driver.app.scene is not table
    driver.app.frame(0.02)
    still.press(pygame.K_RETURN)
    assert driver.app.scene is table


def test_space_skips_the_dealing_and_then_to_the_result(driver):
    app = driver.app
    app.prefs.change(speed="slow")
    still = Driver(app, lambda: 0)
    sit_with(driver, position("4S", "5S 6S 9H", "7S 8D KH", "10S JD AH"))
    assert driver.table.display.sprites.are_moving
    still.press(pygame.K_SPACE)
    assert not driver.table.display.sprites.are_moving
    still.take_turn()
    app.frame(timing.NOTICING)
    still.press(pygame.K_SPACE)
    still.wait_for(lambda: isinstance(app.scene, DealResult))
    assert (app.store.save.wins, len(driver.table.session.deal.places)) == (1, 4)


def test_four_twos_shows_the_hand_and_the_reason(driver):
    app = driver.app
    driver.click("settings", "four_twos", "back")
    app.prefs.change(speed="normal")
    sit_at(driver, start_match(app.store, app.worker, SavedMatch("id", Match.start(Rules(), 191, 3))))
    assert "Wins 0" in driver.texts
    driver.wait_for(lambda: "Four 2s: you win at once" in driver.texts)
    assert len(driver.table.director.board.winning_hand) == 13
    driver.settle()
    assert "Four 2s: you win at once" in driver.texts
    assert app.store.save.wins == 1


def test_a_computers_secret_pass_leaves_no_trace_on_screen(driver, monkeypatch):
    monkeypatch.setattr(
        "tienlen.play.deal_session.bot_move", lambda level, view: () if view.table else view.hand[:1]
    )
    driver.app.prefs.change(speed="normal", auto_pass=False)
    films = []
    for hand in ("5S 5C 5D 5H 6S", "5S 6C 8D 9H JS"):
        deal = position("4S 3S 3C", hand, "2S 7S 8S", moves=["4S", "", "2S"], chop_after_pass="any_bomb")
        table = sit(driver, deal)
        driver.post(pygame.KEYDOWN, key=pygame.K_p, mod=0)
        film = []
        for _ in range(30):
            driver.app.frame(0.1)
            film.append((table.director.beat, driver.texts))
        films.append((film, len(table.session.deal.moves)))
    assert films[0][0] == films[1][0]
    assert films[0][1] == films[1][1] + 1


def test_the_players_own_chop_after_passing_is_offered(driver):
    hands = "3S 5S 5C 5D 5H", "2H 7S", "6C 10D"
    table = sit(driver, position(*hands, leader=2, moves=["6C", "", "2H", ""], chop_after_pass="any_bomb"))
    assert "You passed, but your bomb may still chop the 2♥" in driver.texts
    driver.take_turn()
    assert table.session.view.history[4].chops


def test_a_shortcut_meant_for_another_program_does_nothing(driver):
    table = sit(driver, ANSWERING)
    driver.press(pygame.K_c, pygame.K_p, mod=pygame.KMOD_CTRL)
    assert (table.session.deal, table.session.record.assisted) == (ANSWERING, False)


def test_undo_brings_the_cards_back(driver):
    driver.app.prefs.change(auto_pass=False)
    table = sit(driver, LEADING)
    driver.take_turn()
    driver.settle()
    driver.click("undo")
    assert (table.session.deal, len(table.hand.held), table.director.board.pile) == (LEADING, 6, ())


def test_coach_selects_masters_move_and_marks_the_deal_assisted(driver):
    table = sit(driver, position("9D 9H", "6S 7S 8S"))
    driver.press(pygame.K_c)
    driver.settle()
    assert selection(table) == "9D 9H"
    assert {"Play a pair of 9s", "You go out with a pair of 9s."} <= set(driver.texts)
    assert driver.app.store.save.match.assisted


@pytest.mark.pixels
def test_painting_only_what_changed_matches_painting_everything(driver):
    app = driver.app
    app.prefs.change(speed="normal")
    sit_at(driver, numbered_deals(app.store, app.worker, 1))
    for frame in range(120):
        if frame % 9 == 0:
            driver.post(pygame.KEYDOWN, key=pygame.K_RETURN if frame % 2 else pygame.K_h, mod=0)
        app.frame(0.11)
        whole = app.window.get_surface().copy()
        app.display.canvas.paint(whole, everything=True)
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(app.window.get_surface(), "RGB")


@pytest.mark.parametrize(("deals_played", "is_told"), [(0, True), (6, False)])
def test_a_new_player_is_told_that_a_hint_is_not_advice(driver, deals_played, is_told):
    driver.app.store.set(deals_played=deals_played)
    table = sit(driver, LEADING)
    assert "Coach" not in table.message().text
    driver.click("hint")
    assert ("Coach for the best one" in table.message().text) == is_told
