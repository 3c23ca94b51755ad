"""Scenes under strain, for the screenshots and the layout test."""

from collections.abc import Iterator

from tests.support.driver import Driver
from tests.support.scenarios import journey, practice, records, results, set_up, tables
from tests.support.scenarios.seating import sit_at, sit_with

__all__ = ["around_the_table", "sit_at", "sit_with", "ways_to_play"]


def around_the_table(driver: Driver) -> Iterator[str]:
    for part in (*set_up.PARTS, *results.PARTS, *records.PARTS):
        yield from part(driver)


def ways_to_play(driver: Driver) -> Iterator[str]:
    for part in (*practice.PARTS, *journey.PARTS, *tables.PARTS):
        yield from part(driver)
