"""Advice, grades and luck. docs/coach.md explains the methods."""

from tienlen.coach.advice import Advice, advise
from tienlen.coach.grades import MoveReview, review_move
from tienlen.coach.verdicts import Verdict

__all__ = ["Advice", "MoveReview", "Verdict", "advise", "review_move"]
