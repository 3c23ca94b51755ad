"""The club, from before its first season to its roll of honour."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from tests.support.club import after_evenings, after_seasons, played, with_season
from tests.support.driver import Driver
from tienlen.features.club.end import EveningEnd
from tienlen.features.club.mode import after_table
from tienlen.features.club.season import players_sitting
from tienlen.storage.club import ClubRecord
from tienlen.storage.trophies import Trophy


def reach(driver: Driver, *places: int, seasons: int = 0) -> None:
    """Opens the club after so many whole seasons, and evenings with the player in these places."""
    driver.app.nav.go_home()
    driver.app.store.set(club=ClubRecord(), club_game=None)
    driver.app.store.change(lambda save: after_evenings(with_season(after_seasons(save, seasons)), *places))
    driver.click("club")
    driver.settle()


def end_evening(driver: Driver, place: int = 0) -> None:
    """From the club's screen."""
    app, season = driver.app, driver.app.store.save.club.season
    sitting = players_sitting(season)
    match = played(sitting, place)
    app.store.change(lambda save: after_table(save, sitting, match))
    app.nav.push(EveningEnd(app.services, season, sitting, match, app.scene.others))
    driver.settle()


def club(driver: Driver) -> Iterator[str]:
    driver.click("club")
    yield "club-start"
    driver.click("how")
    yield "club-how"
    reach(driver, 0, 1, 0, 3, seasons=4)
    yield "club"
    driver.click("results")
    yield "club-results"
    driver.click("back", "seat")
    yield "club-table"
    driver.app.nav.pop()
    end_evening(driver)
    yield "club-evening-won"
    reach(driver, *[0] * 7)
    driver.click("seat", "menu", "leave")
    yield "club-final"
    end_evening(driver, 2)
    yield "club-final-lost"
    reach(driver, *[0] * 8, seasons=4)
    yield "club-season-over"
    driver.app.store.change(lambda save: save.awarding(list(Trophy)[:11], date(2027, 2, 6)))
    driver.click("trophies", "clean_sweep")
    yield "club-trophies"
    driver.click("honours")
    yield "club-honours"
    driver.app.nav.go_home()
    driver.app.store.change(lambda save: replace(save, club=ClubRecord(), club_game=None, trophies=()))
