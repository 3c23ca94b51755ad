"""The journey's eight stops: who plays there, by which rules, and for what."""

from dataclasses import replace
from typing import Literal, NamedTuple

from tienlen.bots.opponents import Opponent, as_themself
from tienlen.engine.games import game_rules
from tienlen.engine.match import Length, Match
from tienlen.engine.rules import Rules
from tienlen.player import PLAYER
from tienlen.storage.journey import Blossom, JourneyRecord


class Goal(NamedTuple):
    """A finish in the match, with so many of its deals won. A shared place counts."""

    top: int = 1
    deals_won: int = 0

    def is_met(self, match: Match) -> bool:
        return match.place(PLAYER) < self.top and match.firsts[PLAYER] >= self.deals_won


class Keepsake(NamedTuple):
    setting: Literal["felt", "card_back"]
    value: str


class Stop(NamedTuple):
    id: str  # saves refer to it, so it never changes
    rules: Rules
    deals: Length
    cast: str  # the characters' ids, in the order of play
    goals: tuple[Goal, Goal]
    keepsake: Keepsake
    lesson: str | None = None

    @property
    def opponents(self) -> tuple[Opponent, ...]:
        return tuple(map(as_themself, self.cast.split()))

    def next_goal(self, record: JourneyRecord) -> Goal:
        """The goal that the player is after: the second, once the first has its blossom."""
        return self.goals[Blossom.FIRST in record.blossoms_at(self.id)]

    def blossoms_for(self, match: Match) -> list[Blossom]:
        """Those that a finished match earns by its result."""
        goals = zip((Blossom.FIRST, Blossom.SECOND), self.goals, strict=True)
        return [blossom for blossom, goal in goals if goal.is_met(match)]


_STANDARD = game_rules("standard")
_TOP_TWO_THEN_WIN = Goal(top=2), Goal()

ROUTE = (
    Stop("home", _STANDARD, 3, "na minh hoa", (Goal(top=3), Goal()), Keepsake("felt", "mat")),
    Stop(
        "can_tho",
        game_rules("southern"),
        3,
        "bay minh tu",
        _TOP_TWO_THEN_WIN,
        Keepsake("felt", "river"),
        "southern_payments",
    ),
    Stop(
        "sai_gon",
        game_rules("southern_count_cards"),
        3,
        "khoa hoa tuan",
        _TOP_TWO_THEN_WIN,
        Keepsake("card_back", "tile"),
    ),
    Stop(
        "da_lat",
        replace(_STANDARD, players=2),
        3,
        "lan",
        (Goal(), Goal(deals_won=3)),
        Keepsake("felt", "pine"),
        "blocking",
    ),
    Stop(
        "hoi_an",
        replace(_STANDARD, players=3, hand_size=17),
        6,
        "mai tuan",
        (Goal(), Goal(deals_won=4)),
        Keepsake("card_back", "lantern"),
        "planning",
    ),
    Stop(
        "hue",
        game_rules("southern_winner_takes_all"),
        6,
        "dung lan mai",
        (Goal(), Goal(deals_won=4)),
        Keepsake("card_back", "lotus"),
    ),
    Stop(
        "ha_noi",
        game_rules("northern"),
        6,
        "linh mai dung",
        (Goal(), Goal(deals_won=4)),
        Keepsake("felt", "brocade"),
        "northern_suits",
    ),
    Stop(
        "tet",
        replace(_STANDARD, players=6),
        6,
        "tuan mai tam dung linh",
        (Goal(), Goal(deals_won=3)),
        Keepsake("card_back", "apricot"),
    ),
)
STOPS = {stop.id: stop for stop in ROUTE}


def furthest_open(record: JourneyRecord) -> Stop:
    """A blossom opens the next stop. All before it stay open, even if a damaged save has lost theirs."""
    reached = max((at + 1 for at, stop in enumerate(ROUTE) if record.blossoms_at(stop.id)), default=0)
    return ROUTE[min(reached, len(ROUTE) - 1)]


def is_open(record: JourneyRecord, stop: Stop) -> bool:
    return ROUTE.index(stop) <= ROUTE.index(furthest_open(record))


def stop_after(stop: Stop) -> Stop | None:
    return next(iter(ROUTE[ROUTE.index(stop) + 1 :]), None)


def stop_under_way(record: JourneyRecord) -> Stop | None:
    """Where the saved match is being played, if there is one that can go on."""
    game = record.game
    attempt = record.attempt(game.id) if game and not game.match.is_over else None
    return STOPS.get(attempt.stop) if attempt else None


def unreached_places(record: JourneyRecord) -> list[str]:
    return [stop.id for stop in ROUTE if not is_open(record, stop)]


def unearned_keepsakes(record: JourneyRecord) -> set[Keepsake]:
    return {stop.keepsake for stop in ROUTE if not record.blossoms_at(stop.id)}
