"""Where the player stands, their latest places and their habits, in words."""

from tienlen.bots.characters import CAST
from tienlen.coach.habits import Habit
from tienlen.engine.rules import CHOICES
from tienlen.storage.rating import Rating
from tienlen.ui.language import _
from tienlen.ui.words.table import place_name

_NEAR = 50  # points of rating


def standing_text(rating: Rating) -> str:
    estimate = rating.estimate
    if not estimate:
        return _("Play a deal on your own to see where you stand.")
    nearest = min(CAST.values(), key=lambda character: abs(character.rating - estimate.value))
    if estimate.value < min(character.rating for character in CAST.values()) - _NEAR:
        return _("{name} is the first one to catch.").format(name=nearest.name)
    if estimate.is_provisional:
        return _("It is early days, but so far you play about as well as {name}.").format(name=nearest.name)
    return _("You play about as well as {name}.").format(name=nearest.name)


def form_text(marks: str) -> str:
    seats = max(CHOICES["players"])
    places = (_("No place") if mark == "-" else place_name(int(mark) - 1, seats) for mark in marks)
    return _("Latest places, oldest first") + ": " + ", ".join(places)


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
