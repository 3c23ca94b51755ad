"""The screens around the table."""

from dataclasses import replace

import pygame
import pytest

from tests.strategies import position
from tienlen.engine import Rules, parse_cards
from tienlen.engine.shuffle import numbered_hands
from tienlen.learning.lessons import LESSONS, Task
from tienlen.learning.solver import winning_plays
from tienlen.ui.scenes.home import Home
from tienlen.ui.scenes.menu import Confirm
from tienlen.ui.scenes.practice import PracticeEnd
from tools.headless import running_game
from tools.monkey import Monkey
from tools.scenarios import sit_with


def type_text(pilot, text):
    pilot.post(pygame.TEXTINPUT, text=text)
    pilot.frame()


def test_play_starts_standard_four_players_six_deals_in_one_click(pilot):
    pilot.click("play")
    match = pilot.table.game.match
    assert (match.rules, match.length, pilot.table.game.levels) == (Rules(), 6, ("normal",) * 3)


def test_a_new_match_is_set_up_as_chosen_and_remembered(home):
    with running_game(home) as pilot:
        pilot.click("new", "players.3", "level2.easy", "length.None", "chop_after_pass.any_bomb", "four_twos")
        pilot.click("house", "hand_size.17", "scoring.per_card", "twos_cost_extra", "back", "number")
        pygame.scrap.put_text(" #1,234\n")
        pilot.press(pygame.K_v, mod=pygame.KMOD_CTRL)
        pilot.press(pygame.K_RETURN)
        game = pilot.table.game
    rules = Rules(
        players=3, hand_size=17, scoring="per_card", twos_cost_extra=True, chop_after_pass="any_bomb"
    )
    rules = rules.with_four_twos(True)
    assert (game.deal.rules, game.levels, game.match.length) == (rules, ("normal", "easy"), None)
    assert game.deal.origin.hands == numbered_hands(1234, rules)
    with running_game(home) as pilot:
        pilot.click("new", "preset.classic", "preset.house")
        assert pilot.app.scene.setup.rules == rules


def test_a_bad_deal_number_is_explained_and_starts_nothing(pilot):
    pilot.click("new", "number")
    type_text(pilot, "12x")
    pilot.click("start")
    assert "A deal number is a whole number of up to 18 digits." in pilot.texts
    assert pilot.app.store.save.match is None


def test_play_asks_before_giving_up_a_match_and_continue_resumes_it(pilot):
    pilot.click("play")
    pilot.settle()
    pilot.take_turn()
    pilot.settle()
    deal = pilot.table.sitting.deal
    pilot.click("menu", "leave", "play")
    assert isinstance(pilot.app.scene, Confirm)
    pilot.click("back", "continue")
    assert pilot.table.sitting.deal == deal


def test_replaying_a_deal_returns_to_the_match(pilot):
    pilot.click("play")
    table = pilot.table
    pilot.play_deal()
    pilot.click("again")
    assert pilot.table.sitting.deal.origin == table.sitting.deal.origin
    pilot.play_deal()
    pilot.click("next")
    pilot.settle()
    pilot.click("next")
    assert (pilot.app.scene, table.game.deal_count, pilot.app.store.save.deals_played) == (table, 2, 2)


def test_a_match_reaches_its_ending_after_a_replay_of_its_last_deal(pilot):
    pilot.click("new", "length.1", "start")
    pilot.play_deal()
    pilot.click("again")
    pilot.play_deal()
    pilot.click("next")
    pilot.settle()
    pilot.app.frame(1)
    pilot.press(pygame.K_ESCAPE)
    assert "Another match" in pilot.texts


def test_trying_a_switch_on_new_match_leaves_the_house_rules_alone(pilot):
    pilot.click("new", "house", "runs.wrap", "back", "preset.standard", "chop_after_pass.any_bomb", "back")
    assert pilot.app.store.save.house_rules == Rules(runs="wrap")


def test_a_past_deal_with_moves_missing_is_not_reviewed(pilot):
    pilot.click("play")
    pilot.play_deal()
    [past] = pilot.app.store.save.recent_deals
    pilot.app.store.set(recent_deals=(replace(past, deal=replace(past.deal, moves=past.deal.moves[:5])),))
    pilot.click("back", "past", "deal0")
    pilot.frame()
    assert "The saved moves of that deal could not be read." in pilot.texts


def test_the_daily_result_can_be_copied(pilot):
    pilot.click("daily")
    pilot.play_deal()
    pilot.click("next", "copy")
    assert pygame.scrap.get_text().endswith("of 4 · 1 day in a row")


def test_reset_asks_first(pilot):
    pilot.app.store.set(wins=3, deals_played=5)
    pilot.click("statistics", "reset", "back")
    assert pilot.app.store.save.wins == 3
    pilot.click("reset", "accept")
    assert (pilot.app.store.save.wins, pilot.app.store.save.deals_played) == (0, 0)


def test_every_control_of_a_panel_can_be_reached_by_tab_and_changed_by_arrows(pilot):
    pilot.press(pygame.K_n)
    controls, reached = pilot.app.scene.controls, []
    for _ in [control for control in controls.items if not control.is_part]:
        pilot.press(pygame.K_TAB)
        reached.append(controls.focus)
    assert set(reached) == {control.id.split(".")[0] for control in controls.items}
    pilot.press(pygame.K_TAB, pygame.K_RIGHT, pygame.K_DOWN)
    assert (pilot.app.scene.setup.rules.scoring, controls.focus) == ("southern", "four_twos")


def test_lessons_are_offered_once(home):
    with running_game(home) as pilot:
        assert "Teach me" in pilot.texts
        pilot.click("play")
    with running_game(home) as pilot:
        assert isinstance(pilot.app.scene, Home)
        assert "Teach me" not in pilot.texts


def test_every_lesson_is_completed_and_counts_no_deal(pilot):
    pilot.click("offer")
    for lesson in LESSONS:
        for task in (move for move in lesson.script if isinstance(move, Task)):
            pilot.settle()
            pilot.frame()
            view = pilot.table.sitting.view
            legal = [play.cards for play in view.legal_plays()] + [()] * view.can_pass
            if wrong := [cards for cards in legal if not task.accepts(cards)]:
                pilot.play_cards(wrong[0])
                assert task.correction in pilot.texts
                assert pilot.table.sitting.view == view
            pilot.play_cards([cards for cards in legal if task.accepts(cards)][-1])
        pilot.settle()
        assert isinstance(pilot.app.scene, PracticeEnd)
        pilot.click("next")
    save = pilot.app.store.save
    assert (save.lessons_done, save.deals_played) == (tuple(lesson.id for lesson in LESSONS), 0)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_every_accepted_answer_of_a_lesson_leads_to_going_out_first(lesson):
    deals = [lesson.deal()]
    for move in lesson.script:
        if isinstance(move, Task):
            assert {deal.turn for deal in deals} == {0}
            answers = list(map(parse_cards, move.answers))
            deals = [
                deal.play(cards) for deal in deals for cards in answers if set(cards) <= set(deal.hand(0))
            ]
        else:
            deals = [deal.play(parse_cards(move)) for deal in deals]
    assert {deal.places[0] for deal in deals} == {0}


def test_a_puzzle_is_lost_by_the_first_hint_and_solved_by_a_winning_line(pilot):
    pilot.click("puzzles", "puzzle25")
    pilot.play_deal()
    assert ("Not this time" in pilot.texts, pilot.app.store.save.puzzles_solved) == (True, ())
    pilot.click("next")
    table = pilot.table
    while pilot.settle() or pilot.app.scene is table:
        pilot.app.frame(1)
        pilot.play_cards(winning_plays(table.sitting.deal)[-1])
    save = pilot.app.store.save
    assert (save.puzzles_solved, save.wins, save.deals_played) == ((table.sitting.puzzle.id,), 0, 0)


def test_review_flags_a_blunder_and_a_retry_leaves_the_statistics_alone(pilot):
    sit_with(pilot, position("3S 3C", "4D"))
    pilot.settle()
    pilot.play_cards(parse_cards("3S"))
    pilot.play_deal()
    before = pilot.app.store.save
    pilot.click("review")
    pilot.settle()
    assert {"You played 3♠", "Mistake", "Mistake: 1"} <= set(pilot.texts)
    assert any(text.startswith("Coach · Play a pair of 3s") for text in pilot.texts)
    pilot.click("retry")
    pilot.settle()
    pilot.play_cards(parse_cards("3S 3C"))
    pilot.settle()
    assert "You win!" in pilot.texts
    assert pilot.app.store.save == before


def test_a_monkey_gets_everywhere_and_breaks_nothing(pilot):
    monkey = Monkey(pilot, seed=4)
    while monkey.events < 1500 or (monkey.unvisited and monkey.events < 30_000):
        monkey.run(250, proofs=1)
    assert not monkey.unvisited
