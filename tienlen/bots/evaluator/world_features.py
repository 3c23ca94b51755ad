"""Inputs for judging whether a guessed hand fits what its holder has played and passed on."""

import numpy as np

from tienlen.bots.evaluator import position as notes
from tienlen.bots.evaluator.arrays import COUNT_IN, Array, assemble, byte_sum
from tienlen.bots.evaluator.plan_features import PlanFeatures
from tienlen.engine.packed import RANKS

_MIDDLE_STRENGTHS = 4 * np.arange(RANKS, dtype=np.uint8)[:, None] + 2


def world_features(counts: Array, noted: Array, unseen: Array, runs: Array) -> Array:
    """A column for each guess, from its rank counts, its holder's notes and the unseen rank counts."""
    plans, played = PlanFeatures(counts, runs), COUNT_IN.take(noted[:RANKS])
    singles, pairs, has_run = plans.sets == 1, plans.sets == 2, plans.runs > 0
    passes = noted[notes.WORST_SINGLE_PASS : notes.LAST_SINGLE_PASS + 1]
    single, pair, triple, short_run, long_run, last_single = 52 - passes[:, None] < _MIDDLE_STRENGTHS
    lead, single_led, answer, beaten, last_pair = noted[notes.LAST_LEAD_TOP :, None] > _MIDDLE_STRENGTHS
    # What the holder could have played instead of passing, or instead of something higher.
    chances_missed = np.stack(
        [
            singles & single,
            counts * single,
            singles & last_single,
            counts * last_single,
            singles & last_single & (_MIDDLE_STRENGTHS < 44),
            pairs & pair,
            (counts >= 2) & pair,
            (counts >= 3) & triple,
            (plans.runs == 1) & short_run,
            (plans.runs > 1) & long_run,
            (plans.sets > 0) & lead,
            singles & single_led,
            singles & answer & ~beaten,
            pairs & last_pair,
            counts * (played > 0),
        ]
    )
    return assemble(
        [
            (counts, (1, 2)),
            (singles, 1.0),
            (plans.plays, (2, 3, 4, 5, 6)),
            (byte_sum(singles), (1, 2, 3, 4)),
            (byte_sum(pairs), (1, 2, 3)),
            (byte_sum(counts >= 3), (1, 2)),
            (byte_sum(has_run), (1, 2)),
            (plans.runs.max(0), (2, 3, 5)),
            (byte_sum(chances_missed, 1), (1, 2)),
            (noted[notes.COUNT], (2, 3, 4, 5, 6, 8, 10, 13)),
            (played, 0.6),
            (unseen, 0.3),
            (byte_sum(unseen), 0.04),
            (passes, 0.04),
            (noted[notes.OWNER_COUNT_AT_PASS], (1, 3, 6)),
            (noted[notes.PLAYS_SINCE_PASS : notes.LAST_LEAD_SIZE + 1], (1, 2, 3)),
            (noted[notes.LAST_LEAD_TOP :], 0.025),
        ]
    )
