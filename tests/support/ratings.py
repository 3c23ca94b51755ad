"""Made-up play for the rating."""

from tienlen.bots.levels import FLAWLESS, YARDSTICK_RATING
from tienlen.storage.rating import USUAL_DIFFICULTY, Performance


def played_like(rating, decisions=7):
    """Usual decisions, made as well as a player of this rating makes them."""
    difficulty = decisions * USUAL_DIFFICULTY
    return Performance(
        difficulty * (FLAWLESS - rating) / (FLAWLESS - YARDSTICK_RATING), difficulty, decisions
    )
