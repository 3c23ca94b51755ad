"""The first deal, lessons and puzzles."""

from collections.abc import Iterator

from tests.support.driver import Driver
from tienlen.features.puzzles.ideas import cheapest_first


def practice(driver: Driver) -> Iterator[str]:
    driver.click("lessons")
    yield "lessons"
    driver.click("first_deal")
    driver.settle()
    yield "first-deal"
    driver.click("menu", "leave", "order")
    yield "lesson"
    driver.click("menu", "leave", "back", "puzzles")
    yield "puzzles"
    driver.click("run")
    yield "puzzle-run-start"
    driver.click("menu", "leave", "themes")
    yield "puzzle-themes"
    driver.click("order1")
    yield "puzzle-shelf"
    driver.click("puzzle2")
    yield "puzzle"
    table = driver.table
    driver.settle()
    driver.play_cards(cheapest_first(table.session.deal)[0].cards)
    driver.settle()
    yield "puzzle-lost"
    driver.click("take_back")
    driver.settle()
    driver.click("hint")
    yield "puzzle-hint"
    solve_with_hints(driver)
    yield "puzzle-end"
    driver.click("back", "back", "back", "back")


def solve_with_hints(driver: Driver) -> None:
    table = driver.table
    driver.settle()
    while driver.app.scene is table:
        driver.click("hint", "hint")
        driver.click("play" if table.hand.raised else "pass")
        driver.settle()
