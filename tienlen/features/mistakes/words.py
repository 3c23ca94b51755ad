"""When a mistake comes back, and habits and their trends, in words."""

from datetime import date

from tienlen.coach.habits import Habit
from tienlen.features.mistakes.trend import FEWEST_DEALS, Trend
from tienlen.storage.drills import Drill
from tienlen.ui.language import _, ngettext

PLACE = "ha_noi"


def due_text(drill: Drill, today: date) -> str:
    days = (drill.due - today).days
    if drill.is_due(today):
        return _("Due now")
    if days == 1:
        return _("Back tomorrow")
    return _("Back in {count} days").format(count=days)


def due_count_text(count: int) -> str:
    return ngettext("{count} mistake to practise", "{count} mistakes to practise", count).format(count=count)


def trend_text(trend: Trend | None, deals: int) -> str:
    if not trend:
        more = max(1, FEWEST_DEALS - deals)
        text = ngettext(
            "After {count} more deal on your own, you will see if it is getting cheaper.",
            "After {count} more deals on your own, you will see if it is getting cheaper.",
            more,
        )
        return text.format(count=more)
    text = {
        "cheaper": _("It is getting cheaper: your last {count} deals show it."),
        "dearer": _("It has cost you more in your last {count} deals than before."),
        "unclear": _("Your last {count} deals show no clear change yet."),
    }[trend.way]
    return text.format(count=trend.deals)


def habit_words(habit: Habit) -> tuple[str, str]:
    """Its name, and what to try instead."""
    return {
        Habit.FEEDS_LAST_CARD: (
            _("Letting a last card out"),
            _("When someone has one card left, lead a combination or your highest single."),
        ),
        Habit.SPENDS_TWOS: (
            _("Spending 2s early"),
            _("Before you play a 2, know what you will lead after it."),
        ),
        Habit.HOARDS_TWOS: (
            _("Holding 2s too long"),
            _("A 2 is there to win the lead while you still have time to use it."),
        ),
        Habit.PASSES: (
            _("Passing too readily"),
            _("Before you pass, look for a card that you can spare."),
        ),
        Habit.BREAKS_COMBINATIONS: (
            _("Breaking up combinations"),
            _("Before you split a run or a pair, count the loose cards that it leaves."),
        ),
        Habit.NEVER_PASSES: (
            _("Playing when a pass is better"),
            _("Not every trick is worth the cards that it takes."),
        ),
        Habit.PLAYS_HIGH: (
            _("Playing high cards too soon"),
            _("Shed the low cards first, and keep the high ones to win the lead back."),
        ),
        Habit.PLAYS_LOW: (
            _("Playing too low"),
            _("When the lead matters, play high enough to take it."),
        ),
    }[habit]
