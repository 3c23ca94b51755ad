"""How well some decisions were made, on the characters' scale. docs/progress.md has the method."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from tienlen.bots.bot import Bot
from tienlen.coach.suits import interchangeable
from tienlen.coach.values import GAME_SEED, masters_search
from tienlen.coach.verdicts import MISTAKE, score_span
from tienlen.engine.cards import Card
from tienlen.engine.refusal import IllegalPlay, Refusal
from tienlen.engine.view import View

# A player is measured against what these give up in the same positions. Easy plays by chance.
YARDSTICKS = (Bot("easy", 1), Bot("easy", 2), Bot("normal", 0), Bot("normal", 0))


class RatedMove(NamedTuple):
    """Both are shares of the score span."""

    loss: float  # what the move gave up
    difficulty: float  # what the yardsticks give up in its position


def rated_move(view: View, cards: Iterable[Card]) -> RatedMove:
    """Raises IllegalPlay unless the seat may play these cards now."""
    loss, *theirs = rated_losses(view, [tuple(cards), *(bot.choose(view) for bot in YARDSTICKS)])
    return RatedMove(loss, fmean(theirs))


def rated_losses(view: View, moves: Sequence[Sequence[Card]]) -> list[float]:
    """What each move gives up against the coach's own, as a share of the score span.

    A loss is capped at the size of the smallest mistake: what a blunder costs depends on the
    cards, but how often one is made depends on the player.
    """
    # Imported here, because the game's own process reads this module and must not load numpy.
    from tienlen.bots.analysis import evaluate_moves

    searched, losses = masters_search(view, GAME_SEED), []
    for cards in moves:
        play = view.check(cards)
        if isinstance(play, Refusal):
            raise IllegalPlay(play)
        found = searched
        if not any(interchangeable(view, play, each.play) for each in searched):
            found = tuple(evaluate_moves(view, include=[cards]))
        gap = min(found[0].worth - each.worth for each in found if interchangeable(view, play, each.play))
        losses.append(min(gap / score_span(view.rules), MISTAKE))
    return losses
