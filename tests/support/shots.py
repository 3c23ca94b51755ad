"""Every shot of the tour and the scenarios, for the screenshots and the layout test."""

from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatch
from itertools import chain, count

from tests.support.driver import Driver
from tests.support.scenarios import around_the_table, ways_to_play
from tests.support.tour import tour
from tienlen.ui.scene import Scene

Walk = Callable[[Driver], Iterator[str]]
WALKS = tour, around_the_table, ways_to_play  # each can start from a fresh save, or follow the last


def shots(driver: Driver, only: Sequence[str] = (), walks: Sequence[Walk] = WALKS) -> Iterator[str]:
    """With `only`, just the shots of these names or patterns. The walk ends once every name is met."""
    driver.pause_background()  # or what a shot shows would depend on the machine's speed
    unmet = set(only)
    for shot in chain.from_iterable(walk(driver) for walk in walks):
        matches = {pattern for pattern in only if fnmatch(shot, pattern)}
        if matches or not only:
            yield shot
        unmet -= matches
        if only and not unmet and "*" not in "".join(only):
            return
    if unmet:
        raise ValueError(f"no such shot: {', '.join(sorted(unmet))}")


def scrolled_pages(scene: Scene) -> Iterator[int]:
    """Scrolls the scene from its top to its end. The caller draws it at each page."""
    scroll = scene.controls.scroll
    before, scroll.offset = scroll.offset, 0
    for page in count():
        yield page
        if not scroll.turn_page(1):
            break
    scroll.offset = before
