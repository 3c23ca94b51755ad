"""Lessons and puzzles."""

from collections.abc import Iterator

from tienlen.ui.selftest.driver import Driver


def practice(driver: Driver) -> Iterator[str]:
    driver.click("lessons")
    yield "lessons"
    driver.click("order")
    yield "lesson"
    driver.click("menu", "leave", "back", "puzzles")
    yield "puzzles"
    driver.click("puzzle1")
    yield "puzzle"
    driver.play_deal()
    yield "puzzle-end"
    driver.click("back", "back")
