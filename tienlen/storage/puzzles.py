"""How the player has fared at the puzzles, beyond which ones are solved."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PuzzleRecord:
    clean: tuple[str, ...] = ()  # solved with no hint, undo or solution
