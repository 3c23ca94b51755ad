"""Lessons and puzzles."""

from collections.abc import Iterator

from tests.support.driver import Driver
from tienlen.engine.deal import Cards, Deal
from tienlen.features.lessons.activity import open_lesson
from tienlen.features.lessons.course import LESSONS
from tienlen.features.puzzles.activity import open_puzzle
from tienlen.features.puzzles.puzzle import Game, Puzzle, Theme, load_puzzles, shelf
from tienlen.features.puzzles.solver import Solver, cards_of
from tienlen.storage.puzzles import PuzzleRecord


def _lessons(driver: Driver) -> Iterator[str]:
    """The longest words of the lessons on Southern and Northern rules."""
    for lesson in LESSONS[-2:]:
        open_lesson(driver.app.services, lesson)
        for number, _ in enumerate(lesson.tasks, 1):
            driver.settle()
            yield f"lesson-{lesson.id}-{number}"
            driver.play_cards(lesson.next_move(driver.table.session.deal))
        driver.settle()
        yield f"lesson-{lesson.id}-end"
        driver.app.scene.back()


def _lose(driver: Driver, puzzle: Puzzle) -> None:
    open_puzzle(driver.app.services, puzzle)
    driver.settle()
    deal, winning = puzzle.deal, winning_plays(puzzle.deal)
    driver.play_cards(next((play.cards for play in deal.legal_plays() if play.cards not in winning), ()))
    driver.settle()


def _puzzles(driver: Driver) -> Iterator[str]:
    """A record of every kind, and the fullest tables under the longest notes on the rules."""
    app, ids = driver.app, [puzzle.id for puzzle in load_puzzles()]
    before, done = app.store.save, [puzzle.id for puzzle in shelf(Theme.ORDER, 1)]
    record = PuzzleRecord(tuple(dict.fromkeys(ids[::6] + done)))
    app.store.set(puzzles_solved=tuple(dict.fromkeys(ids[::3] + done)), puzzles=record)
    app.nav.go_home()
    driver.click("puzzles")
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


PARTS = (_lessons, _puzzles)


def winning_plays(deal: Deal) -> list[Cards]:
    """The moves after which the seat to act still goes out first by force; () is a pass."""
    if deal.turn is None:
        return []
    state = deal.state()
    return [cards_of(state, move) for move in Solver(deal.turn).winning_moves(state)]
