"""Advice, grades and luck. docs/coach.md explains the methods."""

from tienlen.coach.grades import MoveReview, Verdict, review_move

__all__ = ["MoveReview", "Verdict", "review_move"]
