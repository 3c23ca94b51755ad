"""The network's inputs that describe a position, whichever move is made in it."""

import numpy as np

from tienlen.bots.evaluator import seat_history as history
from tienlen.bots.evaluator.arrays import COUNT_IN, Array, by_suit, byte_sum, through
from tienlen.bots.evaluator.blocks import Blocks
from tienlen.bots.evaluator.observation import SCORINGS, ObservationBatch, Offset
from tienlen.bots.evaluator.suit_features import suited_context_blocks

_SCORINGS = np.arange(len(SCORINGS), dtype=np.uint8)[:, None]


def top_cards(packed_ranks: Array) -> Array:
    """Each card of the two highest ranks."""
    return by_suit(packed_ranks[-2:])


def context_blocks(observed: ObservationBatch) -> Blocks:
    return (
        direct_blocks(observed)
        | _rule_blocks(observed)
        | _unseen_blocks(observed)
        | _history_blocks(observed)
        | (suited_context_blocks(observed) if observed.follows_suit else {})
    )


def direct_blocks(observed: ObservationBatch) -> Blocks:
    """Who is closest to going out. These inputs come first, and also feed the candidates' layers directly."""
    fields, unseen, in_hands = observed.fields, observed.odds.total, observed.rivals_cards.sum(0)
    return {
        "watched_cards_steps": (observed.watched_cards, (1, 2, 3, 4, 5, 6, 8, 10)),
        "watched_cards": (observed.watched_cards, 0.1),
        "watched_may_play": (fields[Offset.WATCHED_MAY_PLAY], 1.0),
        "rivals": (fields[Offset.RIVALS], (2, 3, 4, 6)),
        "rivals_that_may_play": (fields[Offset.RIVALS_THAT_MAY_PLAY], (1, 2, 4)),
        # An empty hand wraps round to 255, and so is never the shortest.
        "shortest_hand_less_one": ((observed.rivals_cards - np.uint8(1)).min(0), (1, 2, 4)),
        "scoring": (fields[Offset.SCORING] == _SCORINGS, 1.0),
        "watched_have_played": (observed.histories[history.PLAYED].max(0), (1,)),
        "frozen": (fields[Offset.FROZEN], (1, 2)),
        "places_taken": (fields[Offset.PLACES_TAKEN], (1, 2)),
        "percent_of_unseen_in_hands": (in_hands * 100 // np.maximum(unseen, 1), 0.01),
        "all_unseen_in_hands": (in_hands == unseen, 1.0),
        "unseen_cards": (unseen, 0.03),
        "answering": (fields[Offset.TABLE_SIZE], (1,)),
        "watched_weakness": (observed.histories[history.WEAKNESS], 0.01),
        "fines_dearer": (fields[Offset.FINES_DEARER], 0.04),
    }


def _rule_blocks(observed: ObservationBatch) -> Blocks:
    fields = observed.fields
    return {
        "players": (fields[Offset.PLAYERS], (3, 4, 5)),
        "run_and_chop_rules": (fields[through(Offset.RUNS, Offset.CHOP_AFTER_PASS)], (1, 2)),
        "only_quads_chop": (fields[Offset.CHOPS], (3,)),
        "switches": (fields[through(Offset.FINISH_ON_TWO, Offset.SPADE_THREE_FINISH)], 1.0),
        "chop_switches": (fields[through(Offset.FIVE_PAIRS_CHOP, Offset.EACH_CHOP_PAYS)], 1.0),
        "fines_cheaper": (fields[Offset.FINES_CHEAPER], 0.04),
        "price_shares": (fields[through(Offset.RED_TWO_SHARE, Offset.SECOND_PLACE_SHARE)], 0.01),
    }


def _unseen_blocks(observed: ObservationBatch) -> Blocks:
    by_rank = observed.odds.counts
    pairs = np.maximum(by_rank[:-1], 1) - 1  # roughly, how likely each rank is to give someone a pair
    return {
        "unseen_by_rank": (by_rank, 0.3),
        "unseen_by_rank_steps": (by_rank, (1, 2)),
        "unseen_quads": (byte_sum(by_rank[:-1] >= 4), (1, 3)),
        "unseen_pair_runs": (
            np.minimum((pairs[2:] * pairs[1:-1]).astype(int) * pairs[:-2], 27).sum(0) // 2,
            0.03,
        ),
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
