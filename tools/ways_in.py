"""A short way into every scene, for the monkey. Each starts at Home, with a fresh save."""

from collections.abc import Callable, Iterator
from datetime import date

from tests.support.driver import Driver
from tests.support.scenarios.journey import ends
from tests.support.scenarios.seating import position, sit_at, sit_with
from tests.support.walks import club
from tests.support.walks.practice import solve_with_hints
from tests.support.walks.records import MISTAKE, TRAP, give_drill
from tienlen.engine import Rules
from tienlen.engine.match import Match
from tienlen.features.daily.activity import show_result
from tienlen.features.match.door import open_numbered_deals
from tienlen.features.match.mode import start_match
from tienlen.features.puzzles.activity import open_puzzle
from tienlen.features.puzzles.puzzle import load_puzzles
from tienlen.features.review.screen import open_pasted
from tienlen.storage.daily import DailyRecord
from tienlen.storage.records import SavedDeal, SavedMatch
from tienlen.ui.unsaved_panel import UnsavedPanel

Step = str | Callable[[Driver], object]  # a string holds the ids of controls to click
_LAST_MOVE = position(Rules(players=2), ["9S", "4S 5D"], 0)


def _table(driver: Driver) -> None:
    hands = ["3S 5S 5C 9D KH", "4S 7S 8D 2H", "6C 10D JS"]
    sit_with(driver, position(Rules(players=3), hands, 2, ("6C",)))


def _result(driver: Driver) -> None:
    """Of a match's only deal."""
    record = SavedMatch("short", Match.start(_LAST_MOVE.rules, 1, 1), deal=SavedDeal.of(_LAST_MOVE))
    sit_at(driver, start_match(driver.app.store, driver.app.worker, record))
    driver.play_deal()


def _played(driver: Driver) -> None:
    _result(driver)
    driver.app.nav.go_home()


def _review(driver: Driver) -> None:
    open_pasted(driver.app.services, TRAP.play(MISTAKE))


def _daily_end(driver: Driver) -> None:
    app, today = driver.app, date.today()
    app.store.set(daily=DailyRecord().after(today, 1).with_par(today, 2))
    show_result(app.services, today)


def _first_shot(walk: Callable[[Driver], Iterator[str]]) -> Step:
    return lambda driver: next(walk(driver))


def _puzzle(driver: Driver) -> None:
    open_puzzle(driver.app.services, load_puzzles()[0])


def _unsaved(driver: Driver) -> None:
    driver.app.nav.push(UnsavedPanel(driver.app.services, lambda: None))


WAYS_IN: dict[str, tuple[Step, ...]] = {
    "Cabinet": ("club trophies",),
    "Cast": ("new seat1",),
    "ChosenDeals": (lambda driver: open_numbered_deals(driver.app.services, 7),),
    "Club": ("club start",),
    "ClubMatch": ("club start seat",),
    "Confirm": ("settings reset",),
    "DailyCalendar": ("daily calendar",),
    "DailyDeal": ("daily start",),
    "DailyEnd": (_daily_end,),
    "DailyStart": ("daily",),
    "DealNumber": ("new number",),
    "DealResult": (_result,),
    "Details": (_result, "details"),
    "DrillActivity": (give_drill, "mistakes drill0"),
    "Ending": (_review, "retry", Driver.play_deal),
    "EveningEnd": (club.reach, club.end_evening),
    "EveningResults": (lambda driver: club.reach(driver, 0, 3), "results"),
    "FirstDeal": ("offer",),
    "Goals": ("journey seat goals",),
    "Home": (),
    "HowTheClubWorks": ("club how",),
    "HowToPlay": ("rules",),
    "Interview": ("new rules ask",),
    "Introduction": (_table, "seat1"),
    "Journey": ("journey",),
    "JourneyEnd": (_first_shot(ends),),
    "JourneyMatch": ("journey seat",),
    "KeysPage": ("settings keys",),
    "LessonActivity": ("lessons order",),
    "LessonList": ("lessons",),
    "MatchEnd": (_result, "next"),
    "Menu": (_table, "menu"),
    "Mistakes": (give_drill, "mistakes"),
    "Moves": (_table, "moves"),
    "NewMatch": ("new",),
    "OrdinaryMatch": (_table,),
    "PastDeals": (_played, "past"),
    "Profile": ("profile",),
    "ProgressPage": (_played, "statistics"),
    "PuzzleActivity": (_puzzle,),
    "PuzzleEnd": (_puzzle, solve_with_hints),
    "PuzzleList": ("puzzles themes",),
    "PuzzleMenu": ("puzzles",),
    "PuzzleShelf": ("puzzles themes order1",),
    "Retry": (_review, "retry"),
    "ReviewFigures": (_review, "more"),
    "ReviewScene": (_review,),
    "RollOfHonour": (lambda driver: club.reach(driver, seasons=2), "trophies honours"),
    "RulesEditor": ("new rules edit",),
    "RulesScreen": ("new rules",),
    "RunActivity": ("puzzles run",),
    "ScoreSheet": (_table, "scores"),
    "SeasonStart": ("club",),
    "SettingsPanel": ("settings",),
    "RatingPage": (_played, "statistics rating"),
    "Statistics": (_played, "statistics details"),
    "TypicalLine": (_review, "more", "choice0"),
    "TypingHelp": ("past type",),
    "UnsavedPanel": (_unsaved,),
}


def go_to(driver: Driver, scene: str) -> None:
    assert scene in WAYS_IN, f"the monkey has no way into {scene}: add one to tools/ways_in.py"
    for step in WAYS_IN[scene]:
        if isinstance(step, str):
            driver.click(*step.split())
        else:
            step(driver)
        driver.settle()
