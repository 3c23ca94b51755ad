"""Everything in the save file, as one immutable value. docs/save-format.md describes it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date

from tienlen.engine.games import HOUSE, at_table, game_of
from tienlen.engine.rules import Rules
from tienlen.storage.club import ClubRecord
from tienlen.storage.daily import DailyRecord
from tienlen.storage.drills import Drill, with_drills
from tienlen.storage.journey import JourneyRecord
from tienlen.storage.limits import UnknownKeys
from tienlen.storage.pasted import KEPT_PASTED, PastedDeal
from tienlen.storage.puzzles import PuzzleRecord
from tienlen.storage.rating import Rating
from tienlen.storage.records import FinishedDeal, Placing, SavedMatch
from tienlen.storage.reviews import (
    KEPT_ERRORS,
    KEPT_JUDGED_DEALS,
    KEPT_OWED,
    KEPT_SUMMARIES,
    Error,
    Findings,
    JudgedDeal,
    OwedReview,
    Summary,
)
from tienlen.storage.rule_sets import RuleSet, RuleSets
from tienlen.storage.settings import Settings, Setup
from tienlen.storage.statistics import Count, HeadToHead, Tally, tallied, with_head_to_heads
from tienlen.storage.trophies import Trophy, WonTrophy

VERSION = 3
KEPT_DEALS, KEPT_COUNTED = 50, 200
FIRST_DEAL = "first_deal"  # the guided deal's id among the lessons done


def with_id(ids: tuple[str, ...], new: str) -> tuple[str, ...]:
    return ids if new in ids else (*ids, new)


@dataclass(frozen=True)
class Save:
    version: int = VERSION
    wins: Count = 0
    deals_played: Count = 0
    settings: Settings = field(default_factory=Settings)
    setup: Setup = field(default_factory=Setup)
    rule_sets: RuleSets = ()
    match: SavedMatch | None = None
    daily_game: SavedMatch | None = None
    late_daily_game: SavedMatch | None = None  # a past day's deal
    club_game: SavedMatch | None = None  # apart from `club`, so that a move does not convert all that again
    daily: DailyRecord = field(default_factory=DailyRecord)
    statistics: dict[str, Tally] = field(default_factory=dict)
    recent_deals: tuple[FinishedDeal, ...] = ()
    pasted_deals: tuple[PastedDeal, ...] = ()
    counted: tuple[str, ...] = ()  # the ids of the latest deals, so that none is counted twice
    head_to_heads: dict[str, HeadToHead] = field(default_factory=dict)  # by opponent
    owed_reviews: tuple[OwedReview, ...] = ()
    judged: tuple[str, ...] = ()  # like `counted`, for the deals that have been queued for the rating
    summaries: tuple[Summary, ...] = ()
    drills: tuple[Drill, ...] = ()
    errors: tuple[Error, ...] = ()  # the latest that were made unassisted
    judged_deals: tuple[JudgedDeal, ...] = ()  # the latest, which show how a habit's cost is changing
    practised_habit: str = ""  # the last that the player chose to practise
    rating: Rating = field(default_factory=Rating)
    lessons_offered: bool = False
    lessons_done: tuple[str, ...] = ()
    puzzles_solved: tuple[str, ...] = ()
    puzzles: PuzzleRecord = field(default_factory=PuzzleRecord)
    journey: JourneyRecord = field(default_factory=JourneyRecord)
    club: ClubRecord = field(default_factory=ClubRecord)
    trophies: tuple[WonTrophy, ...] = ()
    # Whether the player was told of the file that an older release wrote. The store finds these by version.
    told_of_version_1_file: bool = False
    told_of_version_2_file: bool = False
    unknown: UnknownKeys = field(default_factory=dict)

    @property
    def matches(self) -> list[SavedMatch]:
        """Every match in progress."""
        games = self.match, self.daily_game, self.late_daily_game, self.journey.game, self.club_game
        return [match for match in games if match]

    @property
    def match_to_continue(self) -> SavedMatch | None:
        return self.match if self.match and not self.match.match.is_over else None

    @property
    def current_setup(self) -> Setup:
        """The last set-up, with its rule set and the four-2s switch as they now stand."""
        if own := self.rule_set(self.setup.set_id):
            return replace(self.setup, rules=at_table(own.rules, self.setup.rules))
        return replace(self.setup, rules=self.setup.rules.with_four_twos(self.settings.four_twos), set_id="")

    @property
    def current_rules(self) -> RuleSet:
        """The rules that Home's Play button deals."""
        return self.rules_of(self.current_setup)

    @property
    def rules_in_force(self) -> RuleSet:
        """The rules of the match in progress if there is one, and otherwise the current rules."""
        return match.rule_set if (match := self.match_to_continue) else self.current_rules

    @property
    def family_rules(self) -> RuleSet | None:
        """The current rule set or, while that is a built-in game, the player's first set."""
        return self.rule_set(self.setup.set_id) or next(iter(self.rule_sets), None)

    @property
    def has_sat_down(self) -> bool:
        """Whether the player has begun any deal that counts."""
        return bool(self.deals_played or self.matches)

    @property
    def is_new_to_the_game(self) -> bool:
        return not (self.has_sat_down or self.lessons_done)

    def rule_set(self, id: str) -> RuleSet | None:
        return next((each for each in self.rule_sets if each.id == id), None)

    def rules_of(self, setup: Setup) -> RuleSet:
        own = self.rule_set(setup.set_id)
        return replace(own, rules=setup.rules) if own else RuleSet(setup.rules)

    def recognising(self, rules: Rules) -> RuleSet:
        """Name rules that came with no name, if they are no built-in game but one of the player's sets."""
        same = (each for each in self.rule_sets if at_table(each.rules, rules) == rules)
        own = next(same, None) if game_of(rules) == HOUSE else None
        return replace(own, rules=rules) if own else RuleSet(rules)

    def with_setup(self, setup: Setup) -> "Save":
        """A built-in game sets the four-2s switch. A rule set has its own, and leaves that alone."""
        if setup.set_id or setup.rules.twos_low:
            return replace(self, setup=setup)
        settings = replace(self.settings, four_twos=RuleSet(setup.rules).has_four_twos)
        return replace(self, setup=setup, settings=settings)

    def with_rule_set(self, new: RuleSet) -> "Save":
        """Replace the set that has this id, or else add it. The set-up follows a change of its seats."""
        old, setup = self.rule_set(new.id), self.setup
        if old is None:
            return replace(self, rule_sets=(*self.rule_sets, new))
        if setup.set_id == new.id and new.seats != old.seats:
            setup = replace(setup, rules=new.rules)
        sets = tuple(new if each is old else each for each in self.rule_sets)
        return replace(self, rule_sets=sets, setup=setup)

    def without_rule_set(self, id: str) -> "Save":
        """Its deals stay in the totals. A set-up that used it gets the first set left, or Standard."""
        tallies = {key: each for key, each in self.statistics.items() if key.split("/")[1:2] != [id]}
        sets, setup = tuple(each for each in self.rule_sets if each.id != id), self.setup
        if setup.set_id == id:
            instead = sets[0] if sets else RuleSet(Rules())
            setup = replace(setup, rules=instead.rules, set_id=instead.id)
        return replace(self, rule_sets=sets, setup=setup, statistics=tallies)

    def four_twos_under(self, played: RuleSet) -> bool:
        """Whether four 2s will win the next deal. A match whose set has been deleted stays as it is."""
        if played.id:
            return (self.rule_set(played.id) or played).has_four_twos
        return self.settings.four_twos

    def counting(self, placing: Placing) -> "Save":
        """This save with the player's place counted, unless it has been already."""
        if placing.id in self.counted:
            return self
        return replace(
            self,
            wins=self.wins + (placing.place == 0),
            deals_played=self.deals_played + 1,
            statistics=tallied(self.statistics, placing),
            head_to_heads=with_head_to_heads(self.head_to_heads, placing),
            counted=(*self.counted, placing.id)[-KEPT_COUNTED:],
        )

    def recording(self, deal: FinishedDeal) -> "Save":
        """This save with the deal among those that can be reviewed."""
        if any(earlier.id == deal.id for earlier in self.recent_deals):
            return self
        return replace(self, recent_deals=(*self.recent_deals, deal)[-KEPT_DEALS:])

    def awarding(self, trophies: Iterable[Trophy], day: date, deal_id: str = "") -> "Save":
        """This save with those of the trophies that the player has not won before."""
        held = {each.id for each in self.trophies}
        new = tuple(WonTrophy(each, day, deal_id) for each in trophies if each not in held)
        return replace(self, trophies=self.trophies + new) if new else self

    def with_pasted(self, deal: PastedDeal) -> "Save":
        """This save with the deal as the latest of those pasted. The same text is kept only once."""
        others = (each for each in self.pasted_deals if each.text != deal.text)
        return replace(self, pasted_deals=(*others, deal)[-KEPT_PASTED:])

    def record_against(self, opponent_id: str) -> HeadToHead:
        return self.head_to_heads.get(opponent_id, HeadToHead())

    def summary_of(self, deal_id: str) -> Summary | None:
        return next((each for each in reversed(self.summaries) if each.id == deal_id), None)

    def owes_summary(self, deal_id: str) -> bool:
        return any(each.id == deal_id and each.is_whole for each in self.owed_reviews)

    def owing(self, owed: OwedReview) -> "Save":
        """This save with a review to do, less whatever part of it is done or owed already."""
        owed = replace(
            owed,
            is_judged=owed.is_judged and owed.id not in self.judged,
            is_whole=owed.is_whole and not (self.owes_summary(owed.id) or self.summary_of(owed.id)),
        )
        if not (owed.is_judged or owed.is_whole):
            return self
        judged = (*self.judged, owed.id)[-KEPT_COUNTED:] if owed.is_judged else self.judged
        return replace(self, owed_reviews=(*self.owed_reviews, owed)[-KEPT_OWED:], judged=judged)

    def reviewed(self, owed: OwedReview, found: Findings) -> "Save":
        """This save with the review's findings. Nothing changes if the review is no longer owed."""
        if owed not in self.owed_reviews:
            return self
        save = replace(
            self,
            owed_reviews=tuple(each for each in self.owed_reviews if each != owed),
            drills=with_drills(self.drills, found.drills),
            errors=(*self.errors, *found.errors)[-KEPT_ERRORS:],
            rating=self.rating.after(found.performance) if found.performance else self.rating,
        )
        if found.decisions:
            judged = JudgedDeal(found.decisions, found.errors)
            save = replace(save, judged_deals=(*save.judged_deals, judged)[-KEPT_JUDGED_DEALS:])
        if found.summary:
            save = replace(
                save,
                summaries=(*save.summaries, found.summary)[-KEPT_SUMMARIES:],
                journey=save.journey.after_review(found.summary),
            )
        return save

    def due_drills(self, today: date) -> list[Drill]:
        return [drill for drill in self.drills if drill.is_due(today)]

    def without_statistics(self) -> "Save":
        """This save with its scores reset. Past deals, their summaries and the drills are kept."""
        return replace(
            self,
            wins=0,
            deals_played=0,
            statistics={},
            head_to_heads={},
            errors=(),
            judged_deals=(),
            practised_habit="",
            rating=Rating(),
            daily=self.daily.without_streaks(),
            owed_reviews=tuple(replace(each, is_judged=False) for each in self.owed_reviews),
        )
