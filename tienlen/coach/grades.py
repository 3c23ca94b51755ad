"""How much a move gave up, judged by what the seat could see."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from math import sqrt
from statistics import stdev
from typing import TYPE_CHECKING

from tienlen.coach.advice import Advice
from tienlen.coach.reasons import reason_for, reason_to_prefer
from tienlen.coach.suits import interchangeable
from tienlen.engine.cards import Card
from tienlen.engine.deal import Deal
from tienlen.engine.play import Play
from tienlen.engine.refusal import IllegalPlay, Refusal
from tienlen.engine.rules import Rules
from tienlen.engine.view import View

if TYPE_CHECKING:
    from tienlen.bots.analysis import Estimate

# Losses, as shares of the stake. At a standard table of four they are 0.01, 0.1 and 0.25 points.
TIE, INACCURACY, MISTAKE = 1 / 300, 1 / 30, 1 / 12
SURE = 2.0  # how many standard errors a loss must clear
EFFORTS = (0.7, 2.5)  # a quick look at each move that is not Master's, then a long one at the doubtful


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


def stake(rules: Rules) -> float:
    """The usual gap in points between winning a deal and losing it."""
    players = rules.players
    return {
        "places": players - 1,
        "loser_pays": players,
        "per_card": 7 * players,
        "southern": 6 + players,
    }[rules.scoring]


def verdict_for(loss: float, noise: float, rules: Rules) -> Verdict:
    """The verdict on a loss that was measured with this standard error."""
    share, at_least = loss / stake(rules), (loss - SURE * noise) / stake(rules)
    if share >= MISTAKE and at_least >= INACCURACY:
        return Verdict.MISTAKE
    if share >= INACCURACY and at_least > 0:
        return Verdict.INACCURACY
    return Verdict.GOOD if share > TIE else Verdict.BEST


def grade(view: View, cards: Iterable[Card], seed: int = 0) -> Grade:
    """The grade of these cards (none is a pass). Raises IllegalPlay unless the seat may play them now."""
    from tienlen.bots.analysis import analyse  # here, because unpickling a result must not load numpy

    play = view.check(cards)
    if isinstance(play, Refusal):
        raise IllegalPlay(play)
    best = analyse(view, seed=seed)[0]
    if interchangeable(view, play, best.play):
        return _as_best(view, play, best)
    for look, effort in enumerate(EFFORTS, 1):
        # Fresh worlds each time: a move that led by luck in the last look gains nothing from it.
        both = [each.cards if each else () for each in (play, best.play)]
        estimates = analyse(view, seed=seed + (look << 32), effort=effort, include=both)
        best, made = estimates[0], next(estimate for estimate in estimates if estimate.play == play)
        loss, noise = max(best.points - made.points, 0.0), _noise(best, made)
        if verdict_for(loss + noise, 0, view.rules) in (Verdict.BEST, Verdict.GOOD):
            break
        if loss - 2 * SURE * noise >= MISTAKE * stake(view.rules):
            break
    verdict = verdict_for(loss, noise, view.rules)
    if verdict is Verdict.BEST or interchangeable(view, play, best.play):
        return _as_best(view, play, made)
    if verdict is Verdict.GOOD and _ranks(play) == _ranks(best.play):
        return _as_best(view, play, made)  # a choice of suits that made no clear difference
    better = Advice(best.play, best.points, best.first, reason_to_prefer(view, best.play, play))
    return Grade(verdict, loss, made.points, better)


def _as_best(view: View, play: Play | None, estimate: "Estimate") -> Grade:
    advice = Advice(play, estimate.points, estimate.first, reason_for(view, play))
    return Grade(Verdict.BEST, 0.0, estimate.points, advice)


def _noise(one: "Estimate", other: "Estimate") -> float:
    """The standard error of the gap between two estimates that share their worlds."""
    gaps = [a - b for a, b in zip(one.samples, other.samples, strict=True)]
    return stdev(gaps) / sqrt(len(gaps)) if len(gaps) > 1 else 0.0


def _ranks(play: Play | None) -> list[int]:
    return [card.rank for card in play.cards] if play else []
