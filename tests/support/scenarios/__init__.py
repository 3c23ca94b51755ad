"""Scenes under strain, for the screenshots and the layout test."""

from collections.abc import Iterator

from tests.support.driver import Driver
from tests.support.scenarios import journey, practice, records, results, set_up, tables
from tests.support.scenarios.seating import sit_at, sit_with

__all__ = ["scenarios", "sit_at", "sit_with"]


def scenarios(driver: Driver) -> Iterator[str]:
    for module in (set_up, results, records, practice, journey, tables):
        for part in module.PARTS:
            yield from part(driver)
