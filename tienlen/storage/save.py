"""Everything in the save file, as one immutable value. docs/save-format.md describes it."""

from dataclasses import dataclass, field, replace
from typing import Any

from tienlen.engine.games import HOUSE, game_of
from tienlen.engine.options import InstantWinKind
from tienlen.engine.rules import Rules
from tienlen.storage.daily import DailyRecord
from tienlen.storage.journey import JourneyRecord
from tienlen.storage.puzzles import PuzzleRecord
from tienlen.storage.records import FinishedDeal, Placing, SavedMatch
from tienlen.storage.settings import Settings, Setup
from tienlen.storage.statistics import Count, Tally, tallied

VERSION = 2
KEPT_DEALS, KEPT_COUNTED = 50, 200


@dataclass(frozen=True)
class Save:
    version: int = VERSION
    wins: Count = 0
    deals_played: Count = 0
    settings: Settings = field(default_factory=Settings)
    setup: Setup = field(default_factory=Setup)
    house_rules: Rules | None = None
    match: SavedMatch | None = None
    daily_game: SavedMatch | None = None
    daily: DailyRecord = field(default_factory=DailyRecord)
    statistics: dict[str, Tally] = field(default_factory=dict)
    recent_deals: tuple[FinishedDeal, ...] = ()
    counted: tuple[str, ...] = ()  # the ids of the latest deals, so that a second copy cannot count one again
    lessons_offered: bool = False
    lessons_done: tuple[str, ...] = ()
    puzzles_solved: tuple[str, ...] = ()
    puzzles: PuzzleRecord = field(default_factory=PuzzleRecord)
    journey: JourneyRecord = field(default_factory=JourneyRecord)
    unknown: dict[str, Any] = field(default_factory=dict)

    @property
    def current_setup(self) -> Setup:
        """The last set-up, with the four-2s switch as it now stands."""
        return replace(self.setup, rules=self.setup.rules.with_four_twos(self.settings.four_twos))

    def with_setup(self, setup: Setup) -> "Save":
        is_on = InstantWinKind.FOUR_TWOS in setup.rules.instant_wins
        settings = self.settings if setup.rules.twos_low else replace(self.settings, four_twos=is_on)
        return replace(self, setup=setup, settings=settings).remembering(setup.rules)

    def remembering(self, rules: Rules) -> "Save":
        return replace(self, house_rules=rules) if game_of(rules) == HOUSE else self

    def counting(self, placing: Placing) -> "Save":
        """This save with the player's place counted, unless it has been already."""
        if placing.id in self.counted:
            return self
        return replace(
            self,
            wins=self.wins + (placing.place == 0),
            deals_played=self.deals_played + 1,
            statistics=tallied(self.statistics, placing),
            counted=(*self.counted, placing.id)[-KEPT_COUNTED:],
        )

    def recording(self, deal: FinishedDeal) -> "Save":
        """This save with the deal among those that can be reviewed."""
        if any(earlier.id == deal.id for earlier in self.recent_deals):
            return self
        return replace(self, recent_deals=(*self.recent_deals, deal)[-KEPT_DEALS:])

    def without_statistics(self) -> "Save":
        return replace(self, wins=0, deals_played=0, statistics={}, daily=self.daily.without_streaks())
