"""The four levels, and the scale on which they, the characters and the player are rated."""

from typing import Literal, get_args

Level = Literal["easy", "normal", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)

NORMAL_RATING = 1200
RATING_PER_POINT = 1000
EVEN = 1.5  # points a deal at a table of four equals


def rating_of(points: float) -> int:
    """`points` is a seat's mean in the four-player Standard arena, two seats against two Normals."""
    return round(NORMAL_RATING + RATING_PER_POINT * (points - EVEN))


# Measured in the arena; docs/measurements.md has the commands.
HARD_POINTS = 1.851
MASTER_LEAD = 0.048  # over Hard
LEVEL_POINTS: dict[Level, float] = {
    "easy": 1.324,
    "normal": EVEN,
    "hard": HARD_POINTS,
    "master": HARD_POINTS + MASTER_LEAD,
}
LEVEL_RATINGS = {level: rating_of(points) for level, points in LEVEL_POINTS.items()}
FLAWLESS = LEVEL_RATINGS["master"]  # the coach cannot judge play that is better than its own
YARDSTICK_RATING = (LEVEL_RATINGS["easy"] + NORMAL_RATING) / 2  # the player is measured against those two


def level_nearest(rating: int) -> Level:
    return min(LEVELS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))
