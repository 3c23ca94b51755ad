"""What the rest of the game may import from this feature."""

from tienlen.features.puzzles.activity import open_puzzle_in
from tienlen.features.puzzles.menu import PuzzleMenu
from tienlen.features.puzzles.progress import next_puzzle
from tienlen.features.puzzles.puzzle import Puzzle, Theme, load_puzzles

__all__ = ["Puzzle", "PuzzleMenu", "Theme", "load_puzzles", "next_puzzle", "open_puzzle_in"]
