"""The table and its panels."""

from collections.abc import Iterator

from tests.support.driver import Driver
from tests.support.scenarios.seating import sit_for_match
from tienlen.engine import Rules


def table(driver: Driver) -> Iterator[str]:
    """Starts and ends at the table."""
    driver.settle()
    driver.take_turn()
    driver.settle()
    driver.click("hint")
    yield "table"
    driver.click("coach")
    yield "coach"
    for name in ("moves", "scores", "menu", "seat1"):
        driver.click(name)
        yield name
        driver.click("back")


def ordinary_match(driver: Driver) -> Iterator[str]:
    sit_for_match(driver, Rules(), 11)
    yield "table-4-players"
    driver.click("menu", "leave")
