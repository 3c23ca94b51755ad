"""What a move shows of a player's judgement, beyond not being a mistake. The evaluator alone decides."""

from collections.abc import Iterable
from typing import NamedTuple

from tienlen.coach.verdicts import MISTAKE, TIE, score_span
from tienlen.engine.deal import Cards
from tienlen.engine.hints import hints
from tienlen.engine.view import View


class Merit(NamedTuple):
    """Counts of decisions."""

    mistakes_avoided: int  # some legal move was a mistake, and the move made was not
    hints_beaten: int  # the move made was better than the first that Hint offers


def merit(decisions: Iterable[tuple[View, Cards]]) -> Merit:
    """The merit of some decisions, each a view and the legal move that was made in it."""
    from tienlen.bots.analysis import evaluate_moves  # here, so that the game's process never loads numpy

    avoided = beaten = 0
    for view, cards in decisions:
        hint = next(iter(hints(view)), None)
        estimates = evaluate_moves(view, include=[cards, hint.cards if hint else ()])
        span, made = score_span(view.rules), view.check(cards)
        losses = {each.play: (estimates[0].worth - each.worth) / span for each in estimates}
        loss = next(loss for play, loss in losses.items() if play == made)
        if loss < MISTAKE:
            avoided += max(losses.values()) >= MISTAKE
            beaten += losses[hint] - loss > TIE
    return Merit(avoided, beaten)
