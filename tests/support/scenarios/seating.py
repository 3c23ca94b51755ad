"""Ways to sit straight down at a table."""

import secrets
from collections.abc import Iterable
from dataclasses import replace

from tests.support.driver import Driver
from tienlen.bots.levels import Level
from tienlen.bots.opponents import REGULARS, Opponent
from tienlen.engine import Deal, Rules, parse_cards
from tienlen.engine.match import Match
from tienlen.features.match.mode import new_match, start_match
from tienlen.features.match.start import sit_down
from tienlen.play.match_session import MatchSession
from tienlen.storage.records import SavedDeal, SavedMatch
from tienlen.storage.settings import Setup


def sit_at(driver: Driver, game: MatchSession) -> None:
    sit_down(driver.app.services, game)
    driver.app.frame(0)


def sit_with(driver: Driver, deal: Deal) -> None:
    """A match whose first deal is this position, against `normal` opponents."""
    rules, app = deal.rules, driver.app
    record = SavedMatch(
        secrets.token_hex(6), Match.start(rules, 1, 3), opponents_at(["normal"] * 7), SavedDeal.of(deal)
    )
    sit_at(driver, start_match(app.store, app.worker, record))


def position(rules: Rules, hands: list[str], leader: int, moves: tuple[str, ...] = ()) -> Deal:
    return Deal.start(rules, map(parse_cards, hands), leader).after(map(parse_cards, moves))


def sit_for_match(driver: Driver, rules: Rules, number: int, length: int = 3) -> None:
    setup = replace(Setup(rules), length=length)
    sit_at(driver, new_match(driver.app.store, driver.app.worker, setup, number))
    driver.settle()


def wait(driver: Driver, seconds: float) -> None:
    for _ in range(round(seconds * 30)):
        driver.app.frame(1 / 30)


def opponents_at(levels: Iterable[Level]) -> tuple[Opponent, ...]:
    """The regulars, in their usual order, playing at these levels."""
    return tuple(map(Opponent, REGULARS, levels))
