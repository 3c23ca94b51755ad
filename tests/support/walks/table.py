"""The table and its panels."""

from collections.abc import Iterator

from tests.support.driver import Driver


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
