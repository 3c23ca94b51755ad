"""Solving puzzles at the table, and where the lessons lead."""

import pygame
import pytest

from tests.support.scenarios.practice import miss, winning_plays
from tienlen.engine import parse_cards
from tienlen.features.home.screen import Home
from tienlen.features.lessons.activity import open_lesson
from tienlen.features.lessons.course import LESSONS
from tienlen.features.puzzles.activity import open_puzzle
from tienlen.features.puzzles.progress import FIRST_RATING
from tienlen.features.puzzles.puzzle import Game, Theme, load_puzzles, shelf
from tienlen.ui import timing
from tienlen.ui.table.table import Table

# You: 6♣ 6♥ Q♥ A♦, on lead. The rival: 9♦ J♦ J♥ K♣ K♦.
PUZZLE = load_puzzles()[1]
LOSING = parse_cards("6C 6H")


@pytest.fixture(autouse=True)
def _solver_in_a_thread(driver, monkeypatch):
    """Quicker than starting a process for each test. Few questions need one."""
    monkeypatch.setattr(driver.app.worker, "start", lambda at_once=False: None)


def sit(driver, puzzle=PUZZLE):
    open_puzzle(driver.app.services, puzzle)
    driver.settle()
    return driver.table.session


def lose(driver):
    session = sit(driver)
    driver.play_cards(LOSING)
    driver.settle()
    return session


def solve(driver):
    session = driver.table.session
    while driver.settle() or not session.is_over:
        driver.play_cards(winning_plays(session.deal)[-1])


def shown(driver):
    return " ".join(driver.texts)


def marks(driver):
    save = driver.app.store.save
    return save.puzzles_solved, save.puzzles.clean


def test_a_solve_with_no_help_earns_a_star_and_counts_no_deal(driver):
    sit(driver)
    solve(driver)
    save = driver.app.store.save
    assert (marks(driver), save.wins, save.deals_played) == (((PUZZLE.id,), (PUZZLE.id,)), 0, 0)
    assert f"Puzzle rating {save.puzzles.rating} (+{save.puzzles.rating - FIRST_RATING})" in driver.texts
    driver.click("back", "puzzles", "themes", "order1")
    assert driver.scroll_to("puzzle2").state.value == "Solved with no help or slip"


def test_a_losing_move_is_signalled_before_the_reply_and_enter_takes_it_back(driver):
    session = sit(driver)
    driver.play_cards(LOSING)
    driver.frame()
    assert session.deal.moves == (LOSING,)
    assert "6♣ 6♥ loses" in shown(driver)
    assert "answers with a pair of jacks." in shown(driver)
    driver.settle()
    assert session.deal.moves == (LOSING, parse_cards("JD JH"))
    driver.press(pygame.K_RETURN)
    assert (session.deal, session.slip) == (PUZZLE.deal, None)
    solve(driver)
    assert marks(driver) == ((PUZZLE.id,), ())
    assert "Solved, with help" in driver.texts


def test_a_position_too_hard_for_the_thread_is_still_answered(driver, monkeypatch):
    monkeypatch.setattr("tienlen.features.puzzles.session.QUICK_BUDGET", 0)
    assert lose(driver).slip.before == PUZZLE.deal


def test_a_second_enter_meant_for_the_move_does_not_undo_it(driver):
    session = sit(driver)
    driver.table.hand.select(LOSING)
    driver.frame()
    for _ in range(3):
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        driver.app.frame(0.05)
    assert session.slip


@pytest.mark.parametrize("waits_for_the_panel", [False, True])
def test_the_refutation_plays_out_and_can_be_undone_from_its_end(driver, waits_for_the_panel):
    session = lose(driver)
    driver.click("why")
    driver.wait_for(lambda: session.is_over)
    assert session.deal.places[0] == 1
    if waits_for_the_panel:
        driver.settle()
        driver.click("take_back")
    else:
        driver.press(pygame.K_u)
    driver.settle()
    assert (session.deal, driver.table.awaits_player, marks(driver)) == (PUZZLE.deal, True, ((), ()))
    assert "Go out first · Your lead" in shown(driver)


def test_hint_gives_the_idea_and_only_then_the_cards(driver):
    session = sit(driver)
    driver.press(pygame.K_h)
    assert "The right lead can be beaten." in shown(driver)
    assert not driver.table.hand.raised
    driver.press(pygame.K_h)
    assert driver.table.hand.selection in winning_plays(session.deal)


def test_leaving_after_a_hint_does_not_make_the_next_try_clean(driver):
    sit(driver)
    driver.click("hint", "menu", "leave")
    sit(driver)
    solve(driver)
    assert marks(driver) == ((PUZZLE.id,), ())


@pytest.mark.parametrize("game", Game)
def test_hints_alone_solve_a_puzzle_of_each_game_whose_rules_the_table_names(driver, game):
    session = sit(driver, next(puzzle for puzzle in shelf(Theme.PASSING, 2) if puzzle.game is game))
    assert f"{game.title()} rules" in shown(driver)
    while driver.settle() or not session.is_over:
        driver.press(pygame.K_h, pygame.K_h, pygame.K_RETURN)
    assert session.is_solved


def test_the_solution_starts_from_before_the_slip_takes_its_time_and_solves_nothing(driver):
    driver.app.prefs.change(speed="instant")
    session = lose(driver)
    driver.click("solution")
    driver.frame()
    assert session.deal == PUZZLE.deal
    driver.app.frame(timing.AUTO_PASS_AT_LEAST)
    driver.app.frame(0.05)
    assert len(session.deal.moves) == 1
    driver.settle()
    assert (session.deal.places[0], marks(driver)) == (0, ((), ()))
    driver.click("again")
    solve(driver)
    assert marks(driver) == ((PUZZLE.id,), ())


def test_next_puzzle_keeps_to_the_shelf_that_was_chosen(driver):
    driver.click("puzzles", "themes", "chops2", "start")
    first = driver.table.session.puzzle
    solve(driver)
    driver.click("next")
    assert driver.table.session.puzzle in set(shelf(Theme.CHOPS, 2)) - {first}


@pytest.mark.parametrize(("alone", "scene"), [(False, Table), (True, Home)])
def test_the_last_lesson_leads_into_a_match_unless_it_was_taken_alone(driver, alone, scene):
    open_lesson(driver.app.services, LESSONS[-1], alone)
    driver.play_deal()
    assert ("Play your first match" in driver.texts) != alone
    driver.press(pygame.K_RETURN)
    assert isinstance(driver.app.scene, scene)


def test_a_run_has_no_help_survives_leaving_and_ends_at_the_third_miss_with_a_best_score(driver):
    def record():
        run = driver.app.store.save.puzzles.run
        return run.solved, run.misses, driver.app.store.save.puzzles.best_run

    driver.click("puzzles", "run")
    driver.settle()
    driver.press(pygame.K_h, pygame.K_h)
    assert ("A run has no hints" in driver.texts, driver.table.hand.raised) == (True, set())
    solve(driver)
    driver.click("next")
    miss(driver)
    assert (record(), driver.table.session.undo()) == ((1, 1, 1), False)
    driver.click("back", "run")
    miss(driver)
    driver.click("solution")
    driver.settle()
    assert "That is the solution" in driver.texts
    driver.click("next")
    miss(driver)
    assert (record(), "A new best: 1 solved!" in driver.texts) == ((1, 3, 1), True)
    driver.click("next")
    assert record() == (0, 0, 1)


def test_a_puzzle_in_a_run_can_be_played_to_its_end_with_no_hint(driver, monkeypatch):
    monkeypatch.setattr("tienlen.features.puzzles.run_activity.puzzle_of", lambda run, save: PUZZLE)
    driver.click("puzzles", "run")
    driver.table.hand.select(parse_cards("6C AD"))
    driver.play_deal()
    run = driver.app.store.save.puzzles.run
    assert run.solved + run.misses == 1
