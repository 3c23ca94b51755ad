"""Everything in the save file, as one immutable value. docs/save-format.md describes it."""

from dataclasses import dataclass, field, replace
from typing import Any

from tienlen.engine.rules import Rules
from tienlen.storage.records import FinishedDeal, SavedMatch
from tienlen.storage.settings import Settings, Setup
from tienlen.storage.statistics import Count, DailyRecord, Tally, rules_name, tallied

VERSION = 2
KEPT_DEALS = 50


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
    lessons_offered: bool = False
    lessons_done: tuple[str, ...] = ()
    puzzles_solved: tuple[str, ...] = ()
    unknown: dict[str, Any] = field(default_factory=dict)

    @property
    def current_setup(self) -> Setup:
        """The last set-up, with the four-2s switch as it now stands."""
        return replace(self.setup, rules=self.setup.rules.with_four_twos(self.settings.four_twos))

    def with_setup(self, setup: Setup) -> "Save":
        four_twos = (
            self.settings.four_twos if setup.rules.twos_low else "four_twos" in setup.rules.instant_wins
        )
        settings = replace(self.settings, four_twos=four_twos)
        return replace(self, setup=setup, settings=settings).remembering(setup.rules)

    def remembering(self, rules: Rules) -> "Save":
        return replace(self, house_rules=rules) if rules_name(rules) == "house" else self

    def counting(self, deal: FinishedDeal) -> "Save":
        """This save with the deal counted, unless it has been already."""
        if any(earlier.id == deal.id for earlier in self.recent_deals):
            return self
        return replace(
            self,
            wins=self.wins + (deal.place == 0),
            deals_played=self.deals_played + 1,
            statistics=tallied(self.statistics, deal),
            recent_deals=(*self.recent_deals, deal)[-KEPT_DEALS:],
        )

    def without_statistics(self) -> "Save":
        daily = replace(self.daily, streak=0, best_streak=0)
        return replace(self, wins=0, deals_played=0, statistics={}, daily=daily)
