"""How the player has fared at the puzzles, beyond which ones are solved."""

from dataclasses import dataclass
from typing import Annotated

from tienlen.storage.limits import within

KEPT_ATTEMPTS = 20
TOP_STEP = 11
Step = Annotated[int, within(0, TOP_STEP)]


@dataclass(frozen=True)
class PuzzleTry:
    id: str  # the puzzle's
    is_clean: bool = False


@dataclass(frozen=True)
class PuzzleRecord:
    clean: tuple[str, ...] = ()  # solved with no wrong move, Hint, Undo or Solution
    recent: tuple[PuzzleTry, ...] = ()  # how the first try went at each of the latest puzzles
    step: Step | None = None  # sets the next puzzle's difficulty; None until one has been tried

    def attempt_at(self, id: str) -> PuzzleTry | None:
        return next((attempt for attempt in self.recent if attempt.id == id), None)
