"""A walk through every scene by mouse and keyboard, from a fresh save. It yields the name of each shot."""

import inspect
from collections.abc import Iterator

from tests.support.driver import Driver
from tests.support.walks import club, home, journey, practice, records, results, set_up, table, unsaved
from tienlen.ui.scene import Scene
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.table import Table

PARTS = (
    home.home,
    set_up.set_up,
    table.table,
    *results.PARTS,
    records.records,
    practice.practice,
    journey.journey,
    club.club,
    set_up.family_questions,
    table.ordinary_match,
    unsaved.unsaved,
)


def tour(driver: Driver) -> Iterator[str]:
    for part in PARTS:
        for shot in part(driver):
            driver.settle()
            yield shot


def kind_of(scene: Scene) -> type:
    """The scene's class, or at the table the activity's."""
    return type(scene.activity if isinstance(scene, Table) else scene)


def every_scene() -> list[type]:
    """All that `kind_of` can give. A test may define other scenes, which no walk can reach."""
    kinds = [*Scene.__subclasses__(), *Activity.__subclasses__()]
    for kind in kinds:
        kinds += kind.__subclasses__()
    own = {kind for kind in kinds if kind.__module__.startswith("tienlen.") and not inspect.isabstract(kind)}
    return sorted(own - {Table}, key=lambda kind: kind.__name__)
