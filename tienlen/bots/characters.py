"""The twelve characters: who they are, and what sets their play apart from a level's."""

import math
from dataclasses import dataclass

from tienlen.bots.heuristic import habits
from tienlen.bots.heuristic.habits import Habit
from tienlen.bots.levels import LEVEL_POINTS, Level, rating_of


@dataclass(frozen=True)
class Style:
    """With the defaults, it is the level itself."""

    level: Level  # whose judgement it starts from
    habit: Habit | None = None
    pull: float = 0  # how much better the habit's moves look, in plays saved; below 0 they look worse
    lapses: float = 0  # the share of turns taken without thought, as the level below would take them
    counts_cards: bool = True  # these two are for Normal's judgement
    watches_hands: bool = True
    searches_from: int | None = None  # for Master's: with more cards than this in hand, it plays as Hard
    most_effort: float = math.inf


@dataclass(frozen=True)
class Character:
    name: str
    points: float  # measured in the arena against Normal; docs/characters.md has the commands
    style: Style

    @property
    def rating(self) -> int:
        return rating_of(self.points)


# Weakest first. Saves refer to these ids, so they never change.
CAST = {
    "na": Character(
        "Bé Na", 1.32, Style("normal", habits.SPLITS_PAIRS, 2.5, 1, counts_cards=False, watches_hands=False)
    ),
    "bay": Character("Chú Bảy", 1.375, Style("normal", habits.COUNTS, counts_cards=False)),
    "minh": Character("Minh", 1.43, Style("normal", habits.EAGER_TWOS, 1.5, 0.25)),
    "hoa": Character("Hoa", 1.485, Style("normal", habits.FEEDS_A_LAST_CARD, 2.2, 0.12, watches_hands=False)),
    "khoa": Character("Khoa", 1.54, Style("hard", habits.ANSWERS, 2.2, 0.35)),
    "tu": Character("Bà Tư", 1.595, Style("hard", habits.EARLY_TWOS, -2.5, 0.68)),
    "lan": Character("Lan", 1.65, Style("hard", habits.LONG_RUNS, 2.5, 0.38)),
    "tuan": Character("Tuấn", 1.705, Style("hard", habits.LEADS_PAIRS, 2.5, 0.28)),
    "mai": Character("Mai", 1.76, Style("hard", habits.WAITS, 0.8, 0.02)),
    "dung": Character("Dũng", 1.81, Style("hard", habits.LEADS_SINGLES, 1.0, 0.02)),
    "linh": Character("Linh", LEVEL_POINTS["hard"] + 0.03, Style("master", searches_from=6, most_effort=0.3)),
    "tam": Character("Ông Tâm", LEVEL_POINTS["master"], Style("master")),
}
CHARACTERS = tuple(CAST)
