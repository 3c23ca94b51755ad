"""Where the player stands, their latest places and their habits, in words."""

from tienlen.bots.characters import CAST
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
