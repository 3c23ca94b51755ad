"""Starting a match, coming back to it, and replaying a deal."""

import pygame

from tienlen.bots.opponents import FIRST_OPPONENTS, as_themself
from tienlen.engine import Rules
from tienlen.engine.shuffle import numbered_hands
from tienlen.ui.confirm import Confirm


def type_text(driver, text):
    driver.post(pygame.TEXTINPUT, text=text)
    driver.frame()


def test_play_starts_standard_four_players_six_deals_in_one_click(driver):
    driver.click("play")
    match = driver.table.session.match
    assert (match.rules, match.length, driver.table.session.opponents) == (
        Rules(),
        6,
        FIRST_OPPONENTS[:3],
    )


def test_a_new_match_is_set_up_as_chosen_and_remembered(open_game):
    with open_game() as driver:
        driver.click("new", "seat2", "hoa", "length.None", "rules", "edit", "page.table", "players.3")
        driver.click(
            "hand_size.17", "page.instant_wins", "four_twos", "page.chops", "chop_after_pass.any_bomb"
        )
        driver.click("page.payments", "scoring.per_card", "twos_cost_extra", "back", "back", "number")
        pygame.scrap.put_text(" #1,234\n")
        driver.press(pygame.K_v, mod=pygame.KMOD_CTRL)
        driver.press(pygame.K_RETURN)
        game = driver.table.session
    rules = Rules(
        players=3, hand_size=17, scoring="per_card", twos_cost_extra=True, chop_after_pass="any_bomb"
    )
    rules = rules.with_four_twos(True)
    assert (game.deal.rules, game.opponents, game.match.length) == (
        rules,
        (as_themself("na"), as_themself("hoa")),
        None,
    )
    assert game.deal.origin.hands == numbered_hands(1234, rules)
    with open_game() as driver:
        driver.click("new")
        assert driver.app.scene.setup.rules == rules


def test_a_bad_deal_number_is_explained_and_starts_nothing(driver):
    driver.click("new", "number")
    type_text(driver, "12x")
    driver.click("start")
    assert "A deal number is a whole number of up to 18 digits." in driver.texts
    assert driver.app.store.save.match is None


def test_play_asks_before_giving_up_a_match_and_continue_resumes_it(driver):
    driver.click("play")
    driver.settle()
    driver.take_turn()
    driver.settle()
    deal = driver.table.session.deal
    driver.click("menu", "leave", "play")
    assert isinstance(driver.app.scene, Confirm)
    driver.click("back", "continue")
    assert driver.table.session.deal == deal


def test_replaying_a_deal_returns_to_the_match(driver):
    driver.click("play")
    table = driver.table
    driver.play_deal()
    driver.click("again")
    assert driver.table.session.deal.origin == table.session.deal.origin
    driver.play_deal()
    driver.click("next")
    driver.settle()
    driver.click("next")
    assert (driver.app.scene, table.session.deal_count, driver.app.store.save.deals_played) == (table, 2, 1)


def test_a_match_reaches_its_ending_after_a_replay_of_its_last_deal(driver):
    driver.click("new", "length.1", "start")
    driver.play_deal()
    driver.click("again")
    driver.play_deal()
    driver.click("next")
    driver.settle()
    driver.app.frame(1)
    driver.press(pygame.K_ESCAPE)
    assert "Another match" in driver.texts


def test_every_control_of_a_panel_can_be_reached_by_tab_and_changed_by_arrows(driver):
    driver.press(pygame.K_n)
    controls, reached = driver.app.scene.controls, []
    for _ in controls.tab_order:
        driver.press(pygame.K_TAB)
        reached.append(controls.focus)
    assert set(reached) == {control.part_of or control.id for control in controls.items if control.action}
    controls.focus = "company.gentle"
    driver.press(pygame.K_RIGHT, pygame.K_SPACE)
    assert (driver.app.scene.setup.opponents[0].id, controls.focus) == ("hoa", "company.steady")
    controls.focus = "players"
    driver.press(pygame.K_RIGHT)
    assert driver.app.scene.setup.rules.players == 5
