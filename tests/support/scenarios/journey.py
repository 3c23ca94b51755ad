"""Every stop of the journey, and the ends of its matches."""

from collections.abc import Iterator
from dataclasses import replace

from tests.support.driver import Driver
from tienlen.engine.match import Match, Result
from tienlen.features.journey.end import JourneyEnd
from tienlen.features.journey.mode import hold_match
from tienlen.features.journey.route import ROUTE, STOPS, Stop
from tienlen.features.journey.screen import Journey
from tienlen.storage.journey import Attempt, Blossom, JourneyRecord
from tienlen.storage.records import SavedMatch


def reach(driver: Driver, stop: Stop) -> None:
    """Opens the journey with blossoms at every stop before this one."""
    before = enumerate(ROUTE[: ROUTE.index(stop)])
    blossoms = {each.id: tuple(Blossom)[: 3 - at % 3] for at, each in before}
    driver.app.nav.go_home()
    driver.app.store.set(journey=JourneyRecord(blossoms=blossoms))
    driver.click("journey")


def _end(driver: Driver, stop: Stop, place: int, mistakes: int, beaten: int) -> None:
    reach(driver, stop)
    app, journey, players = driver.app, driver.app.scene, stop.rules.players
    assert isinstance(journey, Journey)
    places = [*range(1, players)]
    places.insert(place, 0)
    match = Match.start(stop.rules, 1, stop.deals)
    while not match.is_over:
        match = match.after(
            Result(1, tuple(places), tuple(players - 1 - places.index(seat) for seat in range(players)))
        )
    attempt = Attempt(
        "m",
        stop.id,
        stop.deals,
        True,
        decisions=20,
        mistakes=mistakes,
        mistakes_avoided=9,
        hints_beaten=beaten,
    )
    record = app.store.save.journey.with_attempt(replace(attempt, reviewed=tuple(attempt.unreviewed)))
    app.store.set(journey=record.earning(stop.id, stop.blossoms_for(match)))
    app.nav.push(JourneyEnd(app.services, stop, SavedMatch("m", match, stop.opponents), frozenset(), journey))


def stops(driver: Driver) -> Iterator[str]:
    for stop in ROUTE:
        reach(driver, stop)
        driver.settle()
        yield f"journey-{stop.id}"
    driver.click("back", "settings", "page.2")
    yield "journey-keepsakes"


def under_way(driver: Driver) -> Iterator[str]:
    reach(driver, STOPS["can_tho"])
    hold_match(driver.app.store, STOPS["can_tho"], 1, 3)
    driver.app.display.redraw()
    driver.settle()
    yield "journey-under-way"
    driver.click("stop.sai_gon")
    driver.settle()
    yield "journey-not-open"


def ends(driver: Driver) -> Iterator[str]:
    for name, stop, place, mistakes, beaten in (
        ("won", "hoi_an", 0, 2, 4),
        ("lost", "da_lat", 1, 12, 0),
        ("hinted", "can_tho", 3, 0, 0),
        ("final", "tet", 0, 0, 5),
    ):
        _end(driver, STOPS[stop], place, mistakes, beaten)
        driver.settle()
        yield f"journey-{name}"
    driver.app.nav.go_home()
    driver.app.store.set(journey=JourneyRecord())


PARTS = stops, under_way, ends
