"""How the player has fared at the puzzles, beyond which ones are solved."""

from dataclasses import dataclass
from typing import Annotated

from tienlen.storage.limits import within
from tienlen.storage.statistics import Count

KEPT_ATTEMPTS = 20
MISSES_IN_A_RUN = 3
LOWEST_RATING, HIGHEST_RATING = 400, 4000
Step = Annotated[int, within(0, 11)]
PuzzleRating = Annotated[int, within(LOWEST_RATING, HIGHEST_RATING)]


@dataclass(frozen=True)
class PuzzleTry:
    id: str  # the puzzle's
    is_clean: bool = False


@dataclass(frozen=True)
class PuzzleRun:
    """Puzzles that get harder until the third miss."""

    number: Count  # among the player's runs, from 1; it seeds the choice of puzzles
    to_beat: Count = 0  # the best score when it began
    solved: Count = 0
    misses: Annotated[int, within(0, MISSES_IN_A_RUN)] = 0

    @property
    def is_over(self) -> bool:
        return self.misses == MISSES_IN_A_RUN


@dataclass(frozen=True)
class PuzzleRecord:
    clean: tuple[str, ...] = ()  # solved with no wrong move, Hint, Undo or Solution
    recent: tuple[PuzzleTry, ...] = ()  # how the first try went at each of the latest puzzles
    rating: PuzzleRating | None = None  # None until a puzzle has been rated
    step: Step | None = None  # how far the player had climbed in release 1.1; it sets their first rating
    run: PuzzleRun | None = None  # the latest
    best_run: Count = 0

    def attempt_at(self, id: str) -> PuzzleTry | None:
        return next((attempt for attempt in self.recent if attempt.id == id), None)
