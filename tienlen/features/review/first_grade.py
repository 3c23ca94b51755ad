"""Grades the clearest move first, because that is instant and an error can take two seconds."""

from tienlen.coach.grades import Grade, grade
from tienlen.engine.deal import Cards
from tienlen.engine.view import View


def plainest_grade(decisions: dict[int, tuple[View, Cards]]) -> tuple[int, Grade]:
    """The number and the grade of the move that the evaluator puts furthest ahead of all others."""
    at = max(decisions, key=lambda each: _lead_over_others(*decisions[each]))
    return at, grade(*decisions[at], explain=False)


def _lead_over_others(view: View, cards: Cards) -> float:
    from tienlen.bots.analysis import evaluate_moves  # here, because the game's process must not load numpy

    worth = {each.play: each.worth for each in evaluate_moves(view, include=[cards])}
    made = worth.pop(next(play for play in worth if sorted(play.cards if play else ()) == sorted(cards)))
    return made - max(worth.values(), default=made)
