"""A check on an error in a match, by final scores alone.

The search leans on the evaluator's idea of the goal's chance, and repeating the search repeats its mistakes.
"""

from statistics import fmean, stdev

from tienlen.coach.trial import Trial
from tienlen.engine.play import Play
from tienlen.engine.view import View

WORLDS, MOST_ROUNDS = 48, 5
CLEAR = 1.5  # standard errors, at which no further round is played


def does_better(view: View, better: Play | None, made: Play | None, seed: int) -> bool:
    """Whether `better` does more for the match than `made`, when both are played out in the same worlds."""
    gains: list[float] = []
    for turn in range(1, MOST_ROUNDS + 1):
        trial = Trial(view, [better, made], WORLDS, seed + (turn << 32))
        gains += [ours - theirs for ours, theirs in zip(*trial.final_worths(), strict=True)]
        if trial.is_solved or abs(fmean(gains)) > CLEAR * stdev(gains) / len(gains) ** 0.5:
            break
    return fmean(gains) > 0
