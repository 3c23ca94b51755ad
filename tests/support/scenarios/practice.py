"""The first deal, lessons and puzzles."""

from collections.abc import Iterator
from dataclasses import replace

from tests.support.driver import Driver
from tienlen.engine.deal import Cards, Deal
from tienlen.features.first_deal.activity import open_first_deal
from tienlen.features.first_deal.tips import Topic
from tienlen.features.lessons.activity import open_lesson
from tienlen.features.lessons.course import LESSONS
from tienlen.features.puzzles.activity import open_puzzle
from tienlen.features.puzzles.puzzle import Game, Puzzle, Theme, load_puzzles, shelf
from tienlen.features.puzzles.run_activity import open_run
from tienlen.features.puzzles.solver import Solver, cards_of
from tienlen.storage.puzzles import PuzzleRecord, PuzzleRun


def follow_tips(driver: Driver, until: Topic | None = None) -> None:
    """Make Bà Tư's moves in the first deal, up to her tip on this topic or else to the end."""
    table = driver.table
    driver.settle()
    while (tip := table.session.tip) and tip.topic is not until:
        table.session.play(tip.cards)
        while table.session.is_computers_turn:
            driver.app.worker.wait_for_light_jobs()
            driver.app.worker.poll()
            table.session.play_computer()
    table.commands.jump()
    driver.settle()


def _first_deal(driver: Driver) -> Iterator[str]:
    open_first_deal(driver.app.services)
    follow_tips(driver, Topic.TWOS)
    yield "first-deal-coach"
    driver.click("coach")
    yield "first-deal-why"
    follow_tips(driver)
    yield "first-deal-won"
    driver.click("back")


def _lessons(driver: Driver) -> Iterator[str]:
    """The lesson with the longest words."""
    lesson = LESSONS[-2]
    open_lesson(driver.app.services, lesson)
    driver.settle()
    yield f"lesson-{lesson.id}"
    driver.play_deal()
    yield f"lesson-{lesson.id}-end"
    driver.app.scene.back()


def miss(driver: Driver) -> None:
    """Make a losing move in the puzzle on the table."""
    driver.settle()
    deal = driver.table.session.deal
    winning = winning_plays(deal)
    driver.play_cards(next((play.cards for play in deal.legal_plays() if play.cards not in winning), ()))
    driver.settle()


def _lose(driver: Driver, puzzle: Puzzle) -> None:
    open_puzzle(driver.app.services, puzzle)
    miss(driver)


def _run(driver: Driver) -> Iterator[str]:
    app = driver.app
    app.store.set(puzzles=replace(app.store.save.puzzles, run=PuzzleRun(1, 11, 12, 2), best_run=12))
    open_run(app.services)
    driver.settle()
    yield "puzzle-run"
    miss(driver)
    yield "puzzle-run-over"
    driver.click("back")


def _puzzles(driver: Driver) -> Iterator[str]:
    """A record of every kind, and the fullest tables under the longest notes on the rules."""
    app, ids = driver.app, [puzzle.id for puzzle in load_puzzles()]
    before, done = app.store.save, [puzzle.id for puzzle in shelf(Theme.ORDER, 1)]
    record = PuzzleRecord(tuple(dict.fromkeys(ids[::6] + done)))
    app.store.set(puzzles_solved=tuple(dict.fromkeys(ids[::3] + done)), puzzles=record)
    app.nav.go_home()
    driver.click("puzzles")
    driver.click("themes")
    yield "puzzles-under-way"
    driver.click("chops3")
    yield "puzzle-shelf-under-way"
    app.nav.go_home()
    app.store.set(puzzles_solved=before.puzzles_solved, puzzles=before.puzzles)
    for game in (Game.SOUTHERN, Game.NORTHERN):
        crowded = [p for p in shelf(Theme.CHOPS, 2) if p.game is game and "Seat 3" in p.text]
        _lose(driver, max(crowded, key=lambda puzzle: len(puzzle.text)))
        yield f"puzzle-{game}-lost"
        driver.click("solution")
        yield f"puzzle-{game}-solution"
        driver.settle()
        yield f"puzzle-{game}-shown"
        driver.click("again")
        driver.settle()
        driver.click("hint", "hint")
        yield f"puzzle-{game}-move"
        app.nav.go_home()
    _lose(driver, load_puzzles()[1])
    driver.click("why")
    driver.settle()
    yield "puzzle-refuted"
    driver.click("back")
    open_puzzle(app.services, load_puzzles()[0])
    driver.settle()
    while not (session := driver.table.session).is_over:
        driver.play_cards(winning_plays(session.deal)[0])
        driver.settle()
    yield "puzzle-clean"
    driver.click("back")


PARTS = (_first_deal, _lessons, _puzzles, _run)


def winning_plays(deal: Deal) -> list[Cards]:
    """The moves after which the seat to act still goes out first by force; () is a pass."""
    if deal.turn is None:
        return []
    state = deal.state()
    return [cards_of(state, move) for move in Solver(deal.turn).winning_moves(state)]
