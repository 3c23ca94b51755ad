"""The first try at a day's deal: the same cards for everyone, under rules that they choose, and no help."""

from dataclasses import dataclass, replace
from datetime import date

from tienlen.bots.opponents import NEIGHBOURS, Opponent
from tienlen.engine.games import at_table
from tienlen.engine.match import Match
from tienlen.engine.rules import Rules
from tienlen.engine.shuffle import daily_number
from tienlen.play.match_session import MatchSession, finish_if_out, give_up, is_begun
from tienlen.play.mode import SavedMode
from tienlen.play.worker import Worker
from tienlen.storage.daily import LATE_DAYS, UNPLACED, as_place
from tienlen.storage.records import FinishedDeal, Placing, SavedMatch
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.save import Save
from tienlen.storage.store import Store

PLACE = "can_tho"
PLAYERS = 4
STANDARD = RuleSet(Rules())
# They must always play as Normal does, so that results compare.
DAILY_OPPONENTS = tuple(map(Opponent, NEIGHBOURS))


@dataclass(frozen=True)
class DailyMode(SavedMode):
    day: date
    is_late: bool = False  # a late deal is saved apart, so that it never ends today's
    allows_help = False

    def before_deal(self, record: SavedMatch, save: Save) -> Match:
        return record.match

    def counting(self, save: Save, placing: Placing) -> Save:
        if save.daily.has_played(self.day):
            return save
        begun = self.saved(save)
        under = begun.rule_set if begun else RuleSet(placing.rules)
        after = save.daily.after_late if self.is_late else save.daily.after
        return replace(save.counting(placing), daily=after(self.day, as_place(placing.place), under))

    def saved(self, save: Save) -> SavedMatch | None:
        game = save.late_daily_game if self.is_late else save.daily_game
        return game if game and game.day == self.day else None

    def holding(self, save: Save, record: SavedMatch | None) -> Save:
        return replace(save, late_daily_game=record) if self.is_late else replace(save, daily_game=record)


def begun_on(save: Save, day: date) -> SavedMatch | None:
    """That day's deal, if it was begun on the day or late, and has not ended."""
    return DailyMode(day).saved(save) or DailyMode(day, is_late=True).saved(save)


def can_open(save: Save, day: date, today: date) -> bool:
    """Whether the calendar offers this day, to play or to see its result."""
    return save.daily.has_played(day) or 0 <= (today - day).days <= LATE_DAYS


def daily_match(day: date, rule_set: RuleSet = STANDARD) -> SavedMatch:
    """The day's deal under these rules, at a table of four and with no instant wins."""
    rules = at_table(rule_set.rules, Rules(players=PLAYERS)).changed(instant_wins=())
    match = Match.start(rules, daily_number(day), 1)
    return SavedMatch(
        f"daily-{day}", match, DAILY_OPPONENTS, day=day, set_id=rule_set.id, set_name=rule_set.name
    )


def rules_on(save: Save, day: date) -> RuleSet:
    """The rules of that day's first try, finished or begun. Standard, if the save no longer says."""
    begun = begun_on(save, day)
    return save.daily.rules_on(day) or (begun.rule_set if begun else STANDARD)


def is_undealt(save: Save, day: date) -> bool:
    """Whether the player has yet to see that day's cards, and so may still choose its rules."""
    return not (save.daily.has_played(day) or begun_on(save, day))


def _is_given_up(save: Save, today: date) -> bool:
    """Whether the saved daily deal is another day's, so that opening today's deal replaces it."""
    return bool(save.daily_game and save.daily_game.day != today and not save.daily.has_played(today))


def streak_today(save: Save, today: date) -> int:
    """The streak as it will be once today's deal is opened, which gives up an earlier unfinished one."""
    begun = save.daily_game
    if begun and begun.day and _is_given_up(save, today) and is_begun(begun):
        return save.daily.after(begun.day, UNPLACED).streak_on(today)
    return save.daily.streak_on(today)


def first_try_on(save: Save, day: date) -> FinishedDeal | None:
    """That day's deal, if it is still among the past deals. It is found by number, as 1.0 used other ids."""
    number = daily_number(day)
    return next(
        (each for each in save.recent_deals if each.result.number == number and not each.assisted), None
    )


def first_try(store: Store, worker: Worker, today: date, rule_set: RuleSet = STANDARD) -> MatchSession | None:
    """Resumed, under its own rules, if it was begun. None if today's has been played."""
    begun = store.save.daily_game
    if begun and begun.day:
        settle = give_up if _is_given_up(store.save, today) else finish_if_out
        settle(store, DailyMode(begun.day), begun)
    is_late = DailyMode(today, is_late=True).saved(store.save) is not None  # the clock has been put back
    return _session(store, worker, DailyMode(today, is_late), rule_set)


def late_try(store: Store, worker: Worker, day: date, rule_set: RuleSet = STANDARD) -> MatchSession | None:
    """The same for a past day. It gives up any other late deal. One begun on its own day is not late."""
    mode, other = DailyMode(day, is_late=DailyMode(day).saved(store.save) is None), store.save.late_daily_game
    if mode.is_late and other and other.day and other.day != day and not store.save.daily.has_played(day):
        give_up(store, DailyMode(other.day, is_late=True), other)
    finish_if_out(store, mode, mode.saved(store.save))
    return _session(store, worker, mode, rule_set)


def _session(store: Store, worker: Worker, mode: DailyMode, rule_set: RuleSet) -> MatchSession | None:
    if store.save.daily.has_played(mode.day):
        return None
    record = mode.saved(store.save) or daily_match(mode.day, rule_set)
    store.change(lambda save: mode.holding(save, record))
    return MatchSession(store, worker, mode, record)
