"""How much a move gave up, judged by what the seat could see."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from statistics import fmean
from typing import TYPE_CHECKING

from tienlen.bots.turn import require_view
from tienlen.coach.advice import GAME_SEED, Advice, explained, masters_search
from tienlen.coach.comparison import Comparison
from tienlen.coach.contrast import likeliest_instead
from tienlen.coach.reasons import Reason
from tienlen.coach.suits import interchangeable, ranks_of
from tienlen.engine.cards import Card
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.errors import checked_seed
from tienlen.engine.play import Play
from tienlen.engine.refusal import IllegalPlay, Refusal
from tienlen.engine.rules import Rules
from tienlen.engine.scoring import score_range
from tienlen.engine.view import View

if TYPE_CHECKING:
    from tienlen.bots.analysis import Estimate

# Losses, as shares of the score span. At a standard table of four they are 0.01, 0.1 and 0.25 points.
TIE, INACCURACY, MISTAKE = 1 / 300, 1 / 30, 1 / 12
SURE, VERY_SURE = 2.0, 3.5  # the standard errors that an inaccuracy and a mistake must clear
USUAL_SEARCHES, MOST_SEARCHES = 3, 8


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"


ERRORS = (Verdict.INACCURACY, Verdict.MISTAKE)


@dataclass(frozen=True)
class Grade:
    verdict: Verdict
    loss: float  # the points given up; never negative
    points: float  # the expected result after the move made
    best: Advice  # the move made itself, when that is BEST
    play: Play | None = None  # the move made; None is a pass


@dataclass(frozen=True)
class MoveReview:
    """A grade as the library gives it."""

    verdict: Verdict  # equal to "best", "good", "inaccuracy" or "mistake"
    loss: float  # the expected points given up; 0 for the best move
    best: Cards  # none is a pass
    reasons: tuple[Reason, ...]  # why `best` is better; `str` gives each as an English sentence


def decisions(deal: Deal, seat: int) -> list[int]:
    """The indexes into `deal.moves` at which this seat had a real choice."""
    found, position = [], deal.rewound(0)
    for index, cards in enumerate(deal.moves):
        if position.turn == seat and len(position.legal_plays()) + position.can_pass > 1:
            found.append(index)
        position = position.play(cards)
    return found


def score_span(rules: Rules) -> float:
    """The usual gap in points between winning a deal and losing it."""
    return score_range(rules).span


def verdict_for(loss: float, noise: float, rules: Rules) -> Verdict:
    """The verdict on a loss that was measured with this standard error."""
    share, noise_share = loss / score_span(rules), noise / score_span(rules)
    if share >= MISTAKE and share - VERY_SURE * noise_share >= INACCURACY:
        return Verdict.MISTAKE
    if share >= INACCURACY and share > SURE * noise_share:
        return Verdict.INACCURACY
    return Verdict.GOOD if share > TIE else Verdict.BEST


def review_move(view: View, cards: Iterable[Card], seed: int = 0) -> MoveReview:
    """Judge these cards (none is a pass) by what the seat can see.

    Raises IllegalPlay unless the seat may play them now, and ValueError for an argument of the wrong sort.
    """
    graded = grade(view, cards, seed)
    best = graded.best
    return MoveReview(graded.verdict, graded.loss, best.play.cards if best.play else (), best.reasons)


def grade(view: View, cards: Iterable[Card], seed: int = 0, explain: bool = True) -> Grade:
    """Grade a move, as `review_move` does. Without `explain`, skip the reasons and the plan."""
    require_view(view)
    seed = checked_seed(seed)
    play = view.check(cards)
    if isinstance(play, Refusal):
        raise IllegalPlay(play)
    found = masters_search(view, seed)
    graded = judged(view, play, found[0], seed)
    if graded.verdict in ERRORS and seed != GAME_SEED:  # whatever the seed, the game's advice is no error
        found = masters_search(view, GAME_SEED)
        if interchangeable(view, play, found[0].play):
            graded = _as_best(play, found[0].points, found[0].win_chance)
    return with_reasons(view, graded, found, seed) if explain else graded


def explained_grade(view: View, graded: Grade, seed: int = 0) -> Grade:
    """Add the reasons and the plan to a grade that was made without them."""
    return with_reasons(
        view, graded, masters_search(view, seed) if graded.verdict is Verdict.BEST else (), seed
    )


def with_reasons(view: View, graded: Grade, found: Sequence["Estimate"], seed: int) -> Grade:
    """Add the reasons and the plan to a grade. `found` is Master's search, read only for a best move."""
    play = graded.play
    if graded.verdict is not Verdict.BEST:
        others, points = [play], {play: graded.points}
    else:  # measured from Master's choice, which this move equals
        others = likeliest_instead(view, play)
        points = {each.play: each.points + (graded.points - found[0].points) for each in found}
    return replace(graded, best=explained(view, graded.best, others, points, seed))


def judged(view: View, play: Play | None, choice: "Estimate", seed: int) -> Grade:
    """The grade without its reasons, once Master has made its choice."""
    if interchangeable(view, play, choice.play):
        return _as_best(play, choice.points, choice.win_chance)
    comparison = Comparison(view, play, choice.play, seed)
    comparison.search_again()
    while len(comparison) < MOST_SEARCHES and not _is_settled(comparison):
        comparison.search_again()
    best, verdict, points = comparison.rival(), _verdict(comparison), comparison.points(play)
    only_suits_differ = (
        verdict is Verdict.GOOD and ranks_of(play) == ranks_of(best) and not view.kernel.follows_suit
    )
    if verdict is Verdict.BEST or only_suits_differ or interchangeable(view, play, best):
        return _as_best(play, points, comparison.win_chance(play))
    better = Advice(best, comparison.points(best), comparison.win_chance(best))
    return Grade(verdict, better.points - points, points, better, play)


def _is_settled(comparison: Comparison) -> bool:
    """Whether more search is unlikely to change anything that matters."""
    unit = score_span(comparison.view.rules)
    share, noise_share = fmean(comparison.losses()) / unit, comparison.noise() / unit
    if len(comparison) < USUAL_SEARCHES:
        return share + (SURE if len(comparison) > 1 else VERY_SURE) * noise_share < INACCURACY
    return share + noise_share < MISTAKE or _verdict(comparison) is Verdict.MISTAKE


def _verdict(comparison: Comparison) -> Verdict:
    losses, rules = comparison.losses(), comparison.view.rules
    verdict = verdict_for(fmean(losses), comparison.noise(), rules)
    if verdict is Verdict.MISTAKE and min(losses) < INACCURACY * score_span(rules):
        return Verdict.INACCURACY  # one search saw little wrong with it, so Master might even choose it
    return verdict


def _as_best(play: Play | None, points: float, win_chance: float) -> Grade:
    return Grade(Verdict.BEST, 0.0, points, Advice(play, points, win_chance), play)
