"""Lessons, puzzles and the solver that proves them."""
