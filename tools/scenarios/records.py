"""Long records."""

from collections.abc import Iterator

from tienlen.engine import Rules
from tienlen.learning.lessons import LESSONS
from tienlen.learning.puzzles import load_puzzles
from tienlen.storage.statistics import Tally, tally_key
from tienlen.ui.selftest.driver import Driver
from tools.scenarios.seating import position, sit_with


def _long_records(driver: Driver) -> Iterator[str]:
    """A save that has seen years of play, and a deal with many tricks behind it."""
    app, tally = driver.app, Tally(98_000, 31_000, (31_000, 24_000, 20_000, 15_000), 3, 14)
    for place in (0, 7, 2, None, 0, 0, 1, 4, 3, 0, 5, 1) * 3:
        tally = tally.after(place)
    app.store.set(
        wins=tally.wins + 5,
        deals_played=tally.deals + 9,
        statistics={tally_key(False): tally},
        lessons_done=tuple(lesson.id for lesson in LESSONS[:3]),
        puzzles_solved=tuple(puzzle.id for puzzle in load_puzzles()[:14]),
    )
    for name in ("statistics", "lessons", "puzzles"):
        app.go_home()
        driver.click(name)
        yield f"{name}-after-years"
    hands = [
        "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S 2H 3D",
        "3C 4C 5C 6C 9C 9D",
        "4D 4H 5D 5H 6D 6H 7D 7H 8C",
    ]
    moves = "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS,,,2S,,4D 4H 5D 5H 6D 6H,,7D,,9C,,3C 4C 5C,,,6C,7H"
    sit_with(driver, position(Rules(players=3), hands, 0, tuple(moves.split(","))))
    driver.settle()
    driver.click("moves")
    yield "moves-many-tricks"


PARTS = (_long_records,)
