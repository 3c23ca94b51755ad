"""The player's records."""

from collections.abc import Iterator

from tienlen.ui.selftest.driver import Driver


def records(driver: Driver) -> Iterator[str]:
    driver.click("statistics")
    yield "statistics"
    driver.click("reset")
    yield "confirm"
    driver.click("back", "back")
