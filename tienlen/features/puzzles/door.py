"""What the rest of the game may import from this feature."""

from tienlen.features.puzzles.puzzle import load_puzzles
from tienlen.features.puzzles.screen import PuzzleList

__all__ = ["PuzzleList", "load_puzzles"]
