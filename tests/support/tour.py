"""A walk through every scene by mouse and keyboard, from a fresh save. It yields a name at each stop."""

import inspect
from collections.abc import Iterator

from tests.support.driver import Driver
from tests.support.walks import home, journey, practice, records, results, set_up, table
from tienlen.ui.scene import Scene

PARTS = (
    home.home,
    set_up.set_up,
    table.table,
    *results.PARTS,
    records.records,
    practice.practice,
    journey.journey,
)


def tour(driver: Driver) -> Iterator[str]:
    for part in PARTS:
        for stop in part(driver):
            driver.settle()
            yield stop


def every_scene() -> list[type[Scene]]:
    """The game's own: a test may define others, which no walk can reach."""
    kinds = Scene.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    own = {kind for kind in kinds if kind.__module__.startswith("tienlen.") and not inspect.isabstract(kind)}
    return sorted(own, key=lambda kind: kind.__name__)
