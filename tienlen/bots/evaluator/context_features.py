"""The network's inputs that describe a position, whichever move is made in it."""

import numpy as np

from tienlen.bots.evaluator import seat_history as history
from tienlen.bots.evaluator.arrays import COUNT_IN, Array, byte_sum, through
from tienlen.bots.evaluator.blocks import Blocks
from tienlen.bots.evaluator.heads import Head
from tienlen.bots.evaluator.observation import ObservationBatch, Offset

_SUIT_SHIFTS = np.arange(0, 8, 2, dtype=np.uint8)[:, None, None]
_HEADS_BUT_PLACES = np.array([head for head in Head if head is not Head.PLACES], np.uint8)[:, None]


def top_cards(packed_ranks: Array) -> Array:
    """Each card of the two highest ranks."""
    return packed_ranks[-2:] >> _SUIT_SHIFTS & 3


def context_blocks(observed: ObservationBatch) -> Blocks:
    return (
        direct_blocks(observed)
        | _rule_blocks(observed)
        | _unseen_blocks(observed)
        | _history_blocks(observed)
    )


def direct_blocks(observed: ObservationBatch) -> Blocks:
    """The state of the race. These lead the context, and also reach the candidates' layers unsummarised."""
    fields, unseen, in_hands = observed.fields, observed.odds.total, observed.rivals_cards.sum(0)
    return {
        "watched_cards_steps": (observed.watched_cards, (1, 2, 3, 4, 5, 6, 8, 10)),
        "watched_cards": (observed.watched_cards, 0.1),
        "watched_may_play": (fields[Offset.WATCHED_MAY_PLAY], 1.0),
        "rivals": (fields[Offset.RIVALS], (2, 3, 4, 6)),
        "rivals_that_may_play": (fields[Offset.RIVALS_THAT_MAY_PLAY], (1, 2, 4)),
        # An empty hand wraps round to 255, and so is never the shortest.
        "shortest_hand_less_one": ((observed.rivals_cards - np.uint8(1)).min(0), (1, 2, 4)),
        "head": (fields[Offset.HEAD] == _HEADS_BUT_PLACES, 1.0),
        "places_taken": (fields[Offset.PLACES_TAKEN], (1, 2)),
        "percent_of_unseen_in_hands": (in_hands * 100 // np.maximum(unseen, 1), 0.01),
        "all_unseen_in_hands": (in_hands == unseen, 1.0),
        "unseen_cards": (unseen, 0.03),
    }


def _rule_blocks(observed: ObservationBatch) -> Blocks:
    fields = observed.fields
    return {
        "players": (fields[Offset.PLAYERS], (3, 4, 5)),
        "run_and_chop_rules": (fields[through(Offset.RUNS, Offset.CHOP_AFTER_PASS)], (1, 2)),
        "finish_on_two": (fields[Offset.FINISH_ON_TWO], 1.0),
        "twos_cost_extra": (fields[Offset.TWOS_COST_EXTRA], 1.0),
    }


def _unseen_blocks(observed: ObservationBatch) -> Blocks:
    by_rank = observed.odds.counts
    return {
        "unseen_by_rank": (by_rank, 0.3),
        "unseen_by_rank_steps": (by_rank, (1, 2)),
        "unseen_quads": (byte_sum(by_rank[:-1] >= 4), (1, 3)),
        "unseen_top_cards": (top_cards(observed.unseen), 1.0),
    }


def _history_blocks(observed: ObservationBatch) -> Blocks:
    """Each block covers the three watched rivals."""
    shown, count = observed.histories, observed.fields.shape[1]
    # A pass says more when many unseen cards could have answered it.
    passed_on = np.minimum(52 - shown[history.LAST_SINGLE_PASS].astype(np.intp), 51)
    answers = observed.odds.above.take(passed_on * count + np.arange(count))
    return {
        "played_by_rank": (COUNT_IN.take(shown[history.PLAYED]), 0.6),
        "has_played": (shown[history.PLAYED].max(0), (1,)),
        "passes": (shown[history.PASSES], 0.04),
        "worst_single_pass": (shown[history.WORST_SINGLE_PASS], (2, 5, 9)),
        "passed_on_a_pair": (shown[history.WORST_PAIR_PASS], (1,)),
        "unseen_answers_to_last_pass": (answers, (1, 3)),
        "owner_cards_at_pass": (shown[history.OWNER_CARDS_AT_PASS], (1, 3, 6)),
        "plays_since_pass": (shown[history.PLAYS_SINCE_PASS], 0.3),
        "leads": (shown[history.LEADS], 0.3),
        "last_lead_size": (shown[history.LAST_LEAD_SIZE], (1, 2, 3)),
        "last_tops": (shown[history.LAST_TOPS], 0.025),
    }
