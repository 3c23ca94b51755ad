"""The twelve characters: who they are, and what sets their play apart from a level's."""

import math
from dataclasses import dataclass

from tienlen.bots.heuristic import habits
from tienlen.bots.heuristic.habits import MoveHabit
from tienlen.bots.levels import LEVEL_POINTS, Level, rating_of


@dataclass(frozen=True)
class Style:
    """How a character's play differs from a level's. With the defaults, it does not differ."""

    level: Level  # the level that it is based on
    habit: MoveHabit | None = None  # the moves that it favours; at Easy it makes one whenever it can
    pull: float = 0  # how much better the habit's moves look, in plays saved; below 0 they look worse
    lapses: float = 0  # the share of turns that it plays as the level below would
    counts_cards: bool = True  # this and the next apply when it plays as Normal
    watches_hands: bool = True
    searches_from: int | None = None  # with this many cards or fewer, it searches as Master does
    most_effort: float = math.inf

    @property
    def searches(self) -> bool:
        return self.level == "master" or self.searches_from is not None


@dataclass(frozen=True)
class Character:
    name: str
    points: float  # measured in the arena against Normal; docs/measurements.md has the commands
    style: Style

    @property
    def rating(self) -> int:
        return rating_of(self.points)


# Weakest first. Saves refer to these ids, so they never change.
CAST = {
    "na": Character("Bé Na", 1.347, Style("easy", habits.SPLITS_PAIRS)),
    "bay": Character("Chú Bảy", 1.393, Style("normal", habits.COUNTS, counts_cards=False)),
    "minh": Character("Minh", 1.456, Style("normal", habits.EAGER_TWOS, pull=1.5, lapses=0.12)),
    "hoa": Character(
        "Hoa", 1.494, Style("normal", habits.FEEDS_A_LAST_CARD, pull=2.2, lapses=0.12, watches_hands=False)
    ),
    "khoa": Character("Khoa", 1.537, Style("hard", habits.ANSWERS, pull=2.2, lapses=0.35)),
    "tu": Character("Bà Tư", 1.617, Style("hard", habits.EARLY_TWOS, pull=-2.5, lapses=0.65)),
    "lan": Character("Lan", 1.649, Style("hard", habits.LONG_RUNS, pull=2.5, lapses=0.41)),
    "tuan": Character("Tuấn", 1.703, Style("hard", habits.LEADS_PAIRS, pull=2.5, lapses=0.26)),
    "mai": Character("Mai", 1.753, Style("hard", habits.WAITS, pull=0.72, lapses=0.07)),
    "dung": Character("Dũng", 1.815, Style("hard", habits.LEADS_SINGLES, pull=0.95, lapses=0.06)),
    "linh": Character(
        "Linh", LEVEL_POINTS["hard"], Style("hard", lapses=0.02, searches_from=6, most_effort=0.3)
    ),
    "tam": Character("Ông Tâm", LEVEL_POINTS["master"], Style("master")),
}
CHARACTERS = tuple(CAST)
