"""How well some decisions were made, on the characters' scale. docs/progress.md has the method."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from tienlen.bots.levels import LEVEL_RATINGS, NORMAL_RATING
from tienlen.bots.turn import rivals
from tienlen.coach.grades import MISTAKE, score_span
from tienlen.coach.suits import interchangeable
from tienlen.engine.cards import Card
from tienlen.engine.games import game_of
from tienlen.engine.refusal import IllegalPlay, Refusal
from tienlen.engine.rules import Rules
from tienlen.engine.view import View

RATED_PLAYERS = 4
FLAWLESS = LEVEL_RATINGS["master"]  # the coach cannot judge play that is better than its own
GLANCE = 0.03  # the effort of a quick search, as a share of Master's

# By game, the points that a player of Normal's rating gives up a decision. tools/measure_rating.py fits them.
NORMAL_LOSS = {"standard": 0.048, "southern": 0.118, "northern": 0.50}


def is_rated(rules: Rules) -> bool:
    return rules.players == RATED_PLAYERS and game_of(rules) in NORMAL_LOSS


def rated_loss(view: View, cards: Iterable[Card]) -> float:
    """The points that a move gives up, and 0 for the coach's own. Raises IllegalPlay.

    The loss is capped at the size of the smallest mistake: what a blunder costs depends on the
    cards, but how often one is made depends on the player.
    """
    # Imported here, because the game's own process reads this module and must not load numpy.
    from tienlen.bots.analysis import Estimate, search_moves

    play = view.check(cards)
    if isinstance(play, Refusal):
        raise IllegalPlay(play)

    def loss_among(found: Sequence[Estimate]) -> float | None:
        gaps = (found[0].points - each.points for each in found if interchangeable(view, play, each.play))
        return min(gaps, default=None)

    # A glance weighs the same moves as the coach, who may go beyond them only by solving an ending for two.
    # So the coach's long search is needed only for a move that it might yet choose.
    loss = loss_among(search_moves(view, effort=GLANCE))
    if loss or (loss is None and len(rivals(view)) == 1):
        loss = loss_among(search_moves(view))
    if loss is None:
        loss = loss_among(search_moves(view, effort=GLANCE, include=[play.cards if play else ()]))
    return min(loss or 0.0, MISTAKE * score_span(view.rules))


def performance(rules: Rules, losses: Sequence[float]) -> int:
    """The rating of a player who always gave up as much as in these decisions."""
    return round(FLAWLESS - (FLAWLESS - NORMAL_RATING) * fmean(losses) / NORMAL_LOSS[game_of(rules)])
