"""Inputs for judging whether a guessed hand fits what its holder has played and passed on."""

import numpy as np

from tienlen.bots.evaluator import seat_history as history
from tienlen.bots.evaluator.arrays import COUNT_IN, Array, by_suit, byte_sum, through
from tienlen.bots.evaluator.blocks import Blocks, assemble
from tienlen.bots.evaluator.plan_features import PlanFeatures
from tienlen.bots.evaluator.suit_features import suited_world_blocks
from tienlen.engine.packed import RANKS

_MIDDLE_STRENGTHS = 4 * np.arange(RANKS, dtype=np.uint8)[:, None] + 2
_SUIT_SHIFTS = np.arange(0, 8, 2, dtype=np.uint8)[:, None]
_LOWEST_ACE = 44


def kinds_of_card(follows_suit: bool) -> int:
    """Beliefs and guessed hands tell cards apart by rank alone, unless suits are followed."""
    return 4 * RANKS if follows_suit else RANKS


def count_kinds(packed_ranks: Array, follows_suit: bool) -> Array:
    """How many cards of each kind there are, along the first axis."""
    if follows_suit:
        return by_suit(packed_ranks).reshape(4 * RANKS, *packed_ranks.shape[1:])
    counts: Array = COUNT_IN.take(packed_ranks)
    return counts


def world_features(held: Array, shown: Array, unseen: Array, runs: Array) -> Array:
    """A column for each guess, from its cards by kind, its holder's history and the unseen rank counts."""
    return assemble(world_blocks(held, shown, unseen, runs))


def world_blocks(held: Array, shown: Array, unseen: Array, runs: Array) -> Blocks:
    if len(held) == RANKS:
        return _rank_blocks(held, PlanFeatures.by_rank(held, runs), shown, unseen)
    cards = held.reshape(RANKS, 4, -1)
    plan = PlanFeatures.in_suits(byte_sum(cards << _SUIT_SHIFTS, 1))
    return _rank_blocks(byte_sum(cards, 1), plan, shown, unseen) | suited_world_blocks(cards, shown)


def _rank_blocks(counts: Array, plan: PlanFeatures, shown: Array, unseen: Array) -> Blocks:
    played = COUNT_IN.take(shown[history.PLAYED])
    singles = plan.sets == 1
    return {
        "cards_by_rank": (counts, (1, 2)),
        "single_by_rank": (singles, 1.0),
        "plays": (plan.plays, (2, 3, 4, 5, 6)),
        "singles": (byte_sum(singles), (1, 2, 3, 4)),
        "pairs": (byte_sum(plan.sets == 2), (1, 2, 3)),
        "triples": (byte_sum(counts >= 3), (1, 2)),
        "runs": (byte_sum(plan.runs > 0), (1, 2)),
        "longest_run": (plan.runs.max(0), (2, 3, 5)),
        "chances_missed": (_chances_missed(counts, plan, shown, played), (1, 2)),
        "cards": (shown[history.CARDS_HELD], (2, 3, 4, 5, 6, 8, 10, 13)),
        "played_by_rank": (played, 0.6),
        "unseen_by_rank": (unseen, 0.3),
        "unseen_cards": (byte_sum(unseen), 0.04),
        "passes": (shown[history.PASSES], 0.04),
        "owner_cards_at_pass": (shown[history.OWNER_CARDS_AT_PASS], (1, 3, 6)),
        "plays_and_leads": (shown[through(history.PLAYS_SINCE_PASS, history.LAST_LEAD_SIZE)], (1, 2, 3)),
        "last_tops": (shown[history.LAST_TOPS], 0.025),
        "weakness": (shown[history.WEAKNESS], 0.01),
    }


def _chances_missed(counts: Array, plan: PlanFeatures, shown: Array, played: Array) -> Array:
    """Counts of what the holder could have played instead of passing, or instead of something higher."""
    singles, pairs = plan.sets == 1, plan.sets == 2
    # The ranks above each kind of play that it passed on, and those below each kind that it last made.
    single, pair, triple, short_run, long_run, last_single = (
        52 - shown[history.PASSES, None] < _MIDDLE_STRENGTHS
    )
    lead, single_led, answer, beaten, last_pair = shown[history.LAST_TOPS, None] > _MIDDLE_STRENGTHS
    by_rank = [
        singles & single,
        counts * single,
        singles & last_single,
        counts * last_single,
        singles & last_single & (_MIDDLE_STRENGTHS < _LOWEST_ACE),
        pairs & pair,
        (counts >= 2) & pair,
        (counts >= 3) & triple,
        (plan.runs == 1) & short_run,
        (plan.runs > 1) & long_run,
        (plan.sets > 0) & lead,
        singles & single_led,
        singles & answer & ~beaten,
        pairs & last_pair,
        counts * (played > 0),
    ]
    return byte_sum(np.stack(by_rank), 1)
