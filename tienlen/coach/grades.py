"""How much a move gave up, judged by what the seat could see."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from statistics import fmean

from tienlen.bots.turn import require_view
from tienlen.coach.advice import Advice, advise
from tienlen.coach.comparison import Comparison
from tienlen.coach.reasons import reason_for, reason_to_prefer
from tienlen.coach.suits import interchangeable
from tienlen.engine.cards import Card
from tienlen.engine.deal import Deal
from tienlen.engine.play import Play
from tienlen.engine.refusal import IllegalPlay, Refusal
from tienlen.engine.rules import Rules
from tienlen.engine.scoring import score_range
from tienlen.engine.view import View

# Losses, as shares of the score span. At a standard table of four they are 0.01, 0.1 and 0.25 points.
TIE, INACCURACY, MISTAKE = 1 / 300, 1 / 30, 1 / 12
SURE, VERY_SURE = 2.0, 3.5  # the standard errors that an inaccuracy and a mistake must clear
USUAL_SEARCHES, MOST_SEARCHES = 3, 8


class Verdict(Enum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"


@dataclass(frozen=True)
class Grade:
    verdict: Verdict
    loss: float  # the points given up; never negative
    points: float  # the expected result after the move made
    best: Advice  # the move made itself, when that is BEST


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
    return score_range(rules.scoring, rules.players).span


def verdict_for(loss: float, noise: float, rules: Rules) -> Verdict:
    """The verdict on a loss that was measured with this standard error."""
    share, noise_share = loss / score_span(rules), noise / score_span(rules)
    if share >= MISTAKE and share - VERY_SURE * noise_share >= INACCURACY:
        return Verdict.MISTAKE
    if share >= INACCURACY and share > SURE * noise_share:
        return Verdict.INACCURACY
    return Verdict.GOOD if share > TIE else Verdict.BEST


def grade(view: View, cards: Iterable[Card], seed: int = 0) -> Grade:
    """The grade of these cards (none is a pass). Raises IllegalPlay unless the seat may play them now."""
    require_view(view)
    play = view.check(cards)
    if isinstance(play, Refusal):
        raise IllegalPlay(play)
    advice = advise(view, seed)
    if interchangeable(view, play, advice.play):
        return _as_best(view, play, advice.points, advice.win_chance)
    comparison = Comparison(view, play, advice.play, seed)
    comparison.search_again()
    while len(comparison) < MOST_SEARCHES and not _is_settled(comparison):
        comparison.search_again()
    best, verdict = comparison.rival(), _verdict(comparison)
    only_suits_differ = (
        verdict is Verdict.GOOD and _ranks(play) == _ranks(best) and not view.kernel.follows_suit
    )
    if verdict is Verdict.BEST or only_suits_differ or interchangeable(view, play, best):
        return _as_best(view, play, comparison.points(play), comparison.win_chance(play))
    better = Advice(
        best, comparison.points(best), comparison.win_chance(best), reason_to_prefer(view, best, play)
    )
    return Grade(verdict, better.points - comparison.points(play), comparison.points(play), better)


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


def _as_best(view: View, play: Play | None, points: float, win_chance: float) -> Grade:
    return Grade(Verdict.BEST, 0.0, points, Advice(play, points, win_chance, reason_for(view, play)))


def _ranks(play: Play | None) -> list[int]:
    return [card.rank for card in play.cards] if play else []
