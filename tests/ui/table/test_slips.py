"""No move that the player did not mean."""

import pygame
import pytest

from tests.support.driver import Driver
from tests.support.scenarios import sit_with
from tests.support.strategies import position
from tests.ui.table.test_playing import ANSWERING, LEADING, drag, selection, sit
from tienlen.engine import parse_cards
from tienlen.engine.cards import format_cards
from tienlen.features.lessons.activity import open_lesson
from tienlen.features.lessons.course import LESSONS
from tienlen.features.rules.how_to_play import HowToPlay
from tienlen.ui import timing
from tienlen.ui.table.introduction import Introduction
from tienlen.ui.table.moves import Moves

BEATEN = position("4S 5S", "2H 3S 7C", leader=1, moves=["2H"])
GO = "Let go to play the 3♠"


def carry(driver, at, to):
    """Press on a card and move it, without letting go."""
    driver.mouse(pygame.MOUSEBUTTONDOWN, driver.card_spot(at))
    driver.mouse(pygame.MOUSEMOTION, to)
    driver.frame()


def held(table):
    return format_cards([each.card for each in table.hand.held])


def lights(driver):
    return [item.state.enabled for item in driver.table.controls.items if item.part_of == "hand"]


@pytest.mark.parametrize("slip", [18, 40, 85])
def test_slipping_up_from_the_top_of_a_raised_card_does_not_play_it(driver, slip):
    table = sit(driver, LEADING)
    driver.click_at(driver.card_spot(0))
    x, y = driver.card_spot(0)[0], table.gestures.poses(table.layout)[0].rect.top + 6
    drag(driver, (x, y), (x, y - slip / 2), (x, y - slip))
    assert table.session.deal == LEADING


def test_a_small_slip_across_an_edge_selects_one_card(driver):
    table = sit(driver, LEADING)
    edge = table.gestures.poses(table.layout)[3].rect
    drag(driver, (edge.left - 4, edge.centery), (edge.left + 24, edge.centery - 9))
    assert selection(table) == "5D"


def test_letting_go_plays_exactly_where_the_table_says_that_it_will(driver):
    table, seen = sit(driver, LEADING), set()
    for spot in [(x, y) for x in (120, 640) for y in range(20, 790, 70)]:
        table.hand.select(parse_cards("3S"))
        carry(driver, 0, spot)
        was_promised = GO in driver.texts
        driver.mouse(pygame.MOUSEBUTTONUP, spot)
        driver.frame()
        assert bool(table.session.deal.moves) == was_promised, spot
        seen.add(was_promised)
        if was_promised:
            table = sit(driver, LEADING)
    assert seen == {True, False}


def lose_focus(driver):
    driver.switch_away_and_back()


def press_the_other_button(driver):
    driver.mouse(pygame.MOUSEBUTTONDOWN, (640, 300), pygame.BUTTON_RIGHT)


def come_back_with_no_button_down(driver):
    driver.post(pygame.MOUSEMOTION, pos=(480, 220), buttons=(0, 0, 0))


def open_the_menu(driver):
    driver.press(pygame.K_ESCAPE, pygame.K_ESCAPE)


@pytest.mark.parametrize(
    "interrupt", [lose_focus, press_the_other_button, come_back_with_no_button_down, open_the_menu]
)
def test_an_interrupted_drag_plays_nothing_then_or_at_the_next_click(driver, interrupt):
    table = sit(driver, LEADING)
    carry(driver, 0, table.layout.pile)
    assert GO in driver.texts
    interrupt(driver)
    driver.frame()
    assert GO not in driver.texts
    driver.mouse(pygame.MOUSEBUTTONUP, table.layout.pile)
    driver.click_at(table.layout.pile)
    assert (table.session.deal, selection(table)) == (LEADING, "3S")


def test_carrying_a_wrong_play_says_what_is_wrong_before_it_is_dropped(driver):
    table = sit(driver, ANSWERING)
    carry(driver, 0, table.layout.pile)
    assert "You need a pair to beat a pair of 9s" in driver.texts


def test_with_no_legal_play_the_cards_dim_and_enter_passes(driver):
    driver.app.prefs.change(auto_pass=False)
    table = sit(driver, BEATEN)
    assert (lights(driver), table.commands.main_action) == ([False, False], "pass")
    driver.click_at(driver.card_spot(0))
    driver.press(pygame.K_RETURN)
    assert table.session.deal.moves[1] == ()


def test_enter_never_passes_over_a_legal_play(driver):
    table = sit(driver, ANSWERING)
    driver.press(pygame.K_RETURN)
    assert table.session.deal == ANSWERING
    assert "Choose some cards first, or press Hint" in driver.texts


def test_enter_skips_to_the_result_once_the_player_is_out(driver):
    table = sit(driver, position("4S", "5S 6S 9H", "7S 8D KH", "10S JD AH"))
    driver.app.prefs.change(speed="slow")
    still = Driver(driver.app, lambda: 0)
    still.take_turn()
    still.press(pygame.K_RETURN)
    assert not table.commands.is_skipping  # the second half of a double press
    driver.app.frame(timing.NOTICING)
    still.press(pygame.K_RETURN)
    still.wait_for(lambda: driver.app.scene is not table)
    assert len(table.session.deal.places) == 4


def test_a_pass_pressed_as_the_turn_arrives_was_not_meant_for_it(driver):
    sit_with(driver, ANSWERING)
    still = Driver(driver.app, lambda: 0)
    still.press(pygame.K_p)
    assert driver.table.session.deal == ANSWERING
    driver.app.frame(timing.NOTICING)
    still.press(pygame.K_p)
    assert driver.table.session.deal.moves[1] == ()


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_pass_for_me_holds_the_table_and_says_what_happened(driver, speed):
    driver.app.prefs.change(speed=speed)
    sit_with(driver, BEATEN)
    table, slow = driver.table, Driver(driver.app, lambda: 0.1)
    slow.wait_for(lambda: len(table.session.deal.moves) > 1)
    for _ in range(7):
        assert "You could not beat the 2♥, so you passed" in driver.texts
        assert (table.director.board.pile[-1].play.cards, lights(driver)) == (parse_cards("2H"), [False] * 2)
        slow.press(pygame.K_RETURN)  # meant for the gold Pass, a moment late
    slow.settle()
    driver.app.frame(timing.AUTO_PASS_NOTE)
    assert not any("could not beat" in text for text in driver.texts)


def test_hint_then_enter_finishes_every_task_of_every_lesson(driver):
    done = 0
    for lesson in LESSONS:
        open_lesson(driver.app.services, lesson)
        table = driver.table
        while driver.settle() or driver.app.scene is table:
            accepted, at = lesson.accepted(table.session.deal), len(table.session.deal.moves)
            driver.press(pygame.K_h, pygame.K_RETURN)
            assert table.session.deal.moves[at] in accepted, (lesson.id, at)
            done += 1
        driver.app.nav.go_home()
    # None was passed over by "Pass for me", either.
    assert done == sum(len(lesson.tasks) for lesson in LESSONS) >= 24


def test_against_a_last_card_hint_offers_combinations_then_singles_from_the_top(driver):
    table, offers = sit(driver, position("3S 5C 6D 7H KS", "9H")), []
    for _ in range(6):
        driver.press(pygame.K_h)
        offers.append(selection(table))
    assert offers == ["5C 6D 7H", "KS", "7H", "6D", "5C", "3S"]


@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_LMETA])
def test_undo_by_ctrl_or_cmd_z_keeps_the_players_own_order(driver, modifier):
    driver.app.prefs.change(auto_pass=False)
    table = sit(driver, LEADING)
    drag(driver, driver.card_spot(0), driver.card_spot(3), button=pygame.BUTTON_RIGHT)
    driver.play_cards(parse_cards("3S"))
    driver.settle()
    driver.press(pygame.K_z, mod=modifier)
    assert (table.session.deal, held(table)) == (LEADING, "4C 5D 9D 3S 9H KS")


def test_every_button_at_the_table_has_a_key_that_is_not_a_letter(driver):
    table = sit(driver, ANSWERING)
    buttons = [each for each in table.controls.tab_order if not each.id.startswith("seat")]
    assert len(buttons) == 8
    for key, scene in ((pygame.K_F1, HowToPlay), (pygame.K_F2, Moves), (pygame.K_F9, Introduction)):
        driver.press(key)
        assert isinstance(driver.app.scene, scene)
        driver.press(pygame.K_ESCAPE)
    for button in buttons:
        assert any(isinstance(key, int) and not pygame.K_a <= key <= pygame.K_z for key in button.keys)
    driver.press(pygame.K_3, pygame.K_1)
    assert (table.hand.order, selection(table)) == ("suit", "10S 10H")
    driver.press(pygame.K_0)
    assert table.session.deal.moves[1] == ()
    driver.settle()
    driver.press(pygame.K_4)
    assert table.session.deal == ANSWERING


def test_backspace_keeps_a_selection_and_delete_drops_it(driver):
    table = sit(driver, ANSWERING)
    driver.press(pygame.K_h, pygame.K_BACKSPACE)
    assert selection(table) == "10S 10H"
    driver.press(pygame.K_DELETE)
    assert selection(table) == ""
    driver.press(pygame.K_h)
    driver.press(pygame.K_DOWN, mod=pygame.KMOD_LSHIFT)
    assert selection(table) == ""


@pytest.mark.parametrize("speed", ["instant", "fast", "normal"])
def test_the_notice_of_an_automatic_pass_goes_when_play_moves_on(driver, speed):
    driver.app.prefs.change(speed=speed)
    sit_with(driver, position("3S 4C", "KS 5D 6C 9H", "AS 7D 8C", leader=2, moves=["7D"]))
    table, quick, shown = driver.table, Driver(driver.app, lambda: 0.1), 0
    for _ in range(60):
        quick.frame()
        if "You could not beat the 7♦, so you passed" in driver.texts:
            shown += 1
            assert table.director.board.pile[-1].play.cards == parse_cards("7D")
    assert shown >= 7
