"""The first try at a day's deal: the same cards and rules for everyone, and no help."""

from dataclasses import dataclass, replace
from datetime import date

from tienlen.bots.opponents import Opponent
from tienlen.engine.match import Match
from tienlen.engine.rules import Rules
from tienlen.engine.shuffle import daily_number
from tienlen.play.match_session import MatchSession, finish_if_out, give_up, is_begun
from tienlen.play.mode import SavedMode
from tienlen.play.worker import Worker
from tienlen.storage.records import FinishedDeal, Placing, SavedMatch
from tienlen.storage.save import Save
from tienlen.storage.settings import Settings
from tienlen.storage.store import Store

# Neither may ever change: a date gives everyone the same game, in every version.
DAILY_RULES = Rules()
DAILY_OPPONENTS = Opponent("lan", "normal"), Opponent("minh", "normal"), Opponent("hoa", "normal")


@dataclass(frozen=True)
class DailyMode(SavedMode):
    day: date
    allows_help = False

    def before_deal(self, match: Match, settings: Settings) -> Match:
        return match

    def counting(self, save: Save, placing: Placing) -> Save:
        if save.daily.has_played(self.day):
            return save
        return replace(save.counting(placing), daily=save.daily.after(self.day, placing.place or 0))

    def saved(self, save: Save) -> SavedMatch | None:
        return save.daily_game if save.daily_game and save.daily_game.day == self.day else None

    def holding(self, save: Save, record: SavedMatch | None) -> Save:
        return replace(save, daily_game=record)


def daily_record(day: date) -> SavedMatch:
    return SavedMatch(
        f"daily-{day}", Match.start(DAILY_RULES, daily_number(day), 1), DAILY_OPPONENTS, day=day
    )


def _is_given_up(save: Save, today: date) -> bool:
    """Whether the saved daily deal is another day's, and today's will replace it."""
    return bool(save.daily_game and save.daily_game.day != today and not save.daily.has_played(today))


def streak_today(save: Save, today: date) -> int:
    """The streak, counting a deal that was left unfinished on its own day as opening today's will."""
    begun = save.daily_game
    if begun and begun.day and _is_given_up(save, today) and is_begun(begun):
        return save.daily.after(begun.day, DAILY_RULES.players - 1).streak_on(today)
    return save.daily.streak_on(today)


def first_try_on(save: Save, day: date) -> FinishedDeal | None:
    """None once later deals have pushed it out. It goes by the number, since 1.0 gave its deals other ids."""
    number = daily_number(day)
    return next(
        (each for each in save.recent_deals if each.result.number == number and not each.assisted), None
    )


def first_try(store: Store, worker: Worker, today: date) -> MatchSession | None:
    """Resumed if it was begun. None if today's has been played."""
    mode, begun = DailyMode(today), store.save.daily_game
    if begun and begun.day:
        settle = give_up if _is_given_up(store.save, today) else finish_if_out
        settle(store, DailyMode(begun.day), begun)
    if store.save.daily.has_played(today):
        return None
    record = mode.saved(store.save) or daily_record(today)
    store.change(lambda save: mode.holding(save, record))
    return MatchSession(store, worker, mode, record)
