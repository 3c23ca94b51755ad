"""The verdicts on a move, and the size of loss that earns each."""

from enum import StrEnum

from tienlen.engine.rules import Rules
from tienlen.engine.scoring import score_range

# Losses, as shares of the score span. At a standard table of four they are 0.01, 0.1 and 0.25 points.
TIE, INACCURACY, MISTAKE = 1 / 300, 1 / 30, 1 / 12
SURE, VERY_SURE = 2.0, 3.5  # the standard errors that an inaccuracy and a mistake must clear


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"


ERRORS = (Verdict.INACCURACY, Verdict.MISTAKE)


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
