"""The extra inputs of the network for games in which suits are followed. They leave out the 2s."""

import numpy as np

from tienlen.bots.evaluator import seat_history as history
from tienlen.bots.evaluator.arrays import Array, by_suit, byte_sum
from tienlen.bots.evaluator.blocks import Blocks
from tienlen.bots.evaluator.observation import ObservationBatch
from tienlen.engine.packed import RANKS

_RANKS = np.arange(RANKS - 1, dtype=np.uint8)[:, None, None]
_NEVER = RANKS  # the rank passed on by a seat that has not passed


def _rank_passed_on(passes: Array) -> Array:
    ranks: Array = (52 - passes) >> 2
    return ranks


def suited_context_blocks(observed: ObservationBatch) -> Blocks:
    """The suits are in their own order here, since beliefs about single cards are drawn from this."""
    shown, unseen = observed.histories, by_suit(observed.unseen[:-1])
    passed_on = _rank_passed_on(shown[history.WORST_SINGLE_PASS_BY_SUIT])  # by suit, rival and position
    answers = byte_sum(unseen[:, :, None] * (_RANKS[:, :, None] > passed_on))
    return {
        "unseen_by_card": (unseen, 0.7),
        "played_by_card": (by_suit(shown[history.PLAYED][:-1]), 0.7),
        "pass_by_suit": (_NEVER - passed_on, (1, 4, 7, 10)),
        "unseen_answers_to_pass_by_suit": (answers, 0.25),
        "pair_pass_by_colour": (shown[history.WORST_PAIR_PASS_BY_COLOUR], 0.03),
    }


def suited_candidate_blocks(observed: ObservationBatch, hand: Array, table_top: Array, at: Array) -> Blocks:
    """Inputs for each suit, ordered by the suit's role so that what is learnt of one holds for all.

    First comes the suit on the table, then the other of its colour, then the rest, the hand's longer first.
    """
    columns, led = np.arange(len(at)), table_top & 3
    cards = by_suit(hand[:-1])
    lengths = byte_sum(cards)
    third = led ^ 2 ^ (lengths[led ^ 3, columns] > lengths[led ^ 2, columns])
    suits = np.array([led, led ^ 1, third, third ^ 1], np.intp)
    cards, lengths = cards[:, suits, columns], lengths[suits, columns]
    unseen = by_suit(observed.unseen[:-1])[:, suits, at]
    passes = observed.histories[history.WORST_SINGLE_PASS_BY_SUIT].transpose(1, 0, 2)[:, suits, at]
    passed_on = _rank_passed_on(passes)  # by rival, suit and candidate
    # One more than the rank of the hand's highest card in each suit; 0 if it has none.
    highest = (cards * (_RANKS + 1)).max(0)
    lowest = RANKS - (cards * (RANKS - 1 - _RANKS)).max(0)
    is_held = lengths > 0
    return {
        "cards_by_suit": (cards, 1.0),
        "unseen_by_suit": (unseen, 0.5),
        "suit_lengths": (lengths, (1, 2, 3, 4)),
        "unseen_suit_lengths": (byte_sum(unseen), 0.15),
        "unseen_above_highest_by_suit": (
            byte_sum(unseen * (highest <= _RANKS)) + 1 & is_held * np.uint8(255),
            (1, 2, 3, 5),
        ),
        "unseen_above_lowest_by_suit": (byte_sum(unseen * (lowest <= _RANKS)) * is_held, 0.2),
        "unseen_below_highest_by_suit": (byte_sum(unseen * (highest > _RANKS)), 0.2),
        "passes_by_suit": (passes, 0.025),
        "passed_below_highest": (passed_on < highest, 1.0),
        "passed_below_table": (passed_on[:, 0] <= table_top >> 2, 1.0),
    }


def suited_world_blocks(cards: Array, shown: Array) -> Blocks:
    """`cards` is a guessed hand, by rank and suit. The inputs are sums over the suits."""
    cards, played = cards[:-1], by_suit(shown[history.PLAYED][:-1])
    missed = cards * (_rank_passed_on(shown[history.WORST_SINGLE_PASS_BY_SUIT]) < _RANKS)
    pairs = cards[:, ::2] & cards[:, 1::2]
    pairs_missed = pairs * (_rank_passed_on(shown[history.WORST_PAIR_PASS_BY_COLOUR]) < _RANKS)
    is_loose = 1 - pairs.repeat(2, axis=1)
    kept_below = cards * ((played * _RANKS).max(0) > _RANKS)
    lengths = byte_sum(cards)
    return {
        "missed_in_suit": (byte_sum(byte_sum(missed)), (1, 2, 3, 5)),
        "missed_in_suit_by_rank": (byte_sum(missed, 1), 0.7),
        "suits_missed": (byte_sum(missed.max(0)), (1, 2, 3)),
        "suits_missed_with_a_loose_card": (byte_sum((missed * is_loose).max(0)), (1, 2, 3)),
        "suits_missed_twice_over": (byte_sum(byte_sum(missed) > 1), (1, 2)),
        "pairs_missed": (byte_sum(pairs_missed.max(0)), (1, 2)),
        "suits_passed_on": (byte_sum(shown[history.WORST_SINGLE_PASS_BY_SUIT] > 0), (1, 2, 3)),
        "kept_below_a_card_played": (byte_sum(byte_sum(kept_below * is_loose)), (1, 2, 3, 5)),
        "held_in_suits_played": (byte_sum(lengths * played.max(0)), 0.2),
        "suits_held": (byte_sum(lengths > 0), (2, 3, 4)),
    }
