"""The network's inputs that describe a candidate move: the hand and the table as it would leave them."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from tienlen.bots.evaluator.arrays import (
    COUNT_IN,
    Array,
    RecordLayout,
    by_suit,
    byte_sum,
    columns_of,
    running_total,
    through,
)
from tienlen.bots.evaluator.blocks import Blocks
from tienlen.bots.evaluator.context_features import top_cards
from tienlen.bots.evaluator.observation import ObservationBatch, Offset
from tienlen.bots.evaluator.odds import TOP_SUIT_IN
from tienlen.bots.evaluator.plan_features import FORMS, PAIRS, QUAD, SINGLE, PlanFeatures, form_of
from tienlen.bots.evaluator.position import Action
from tienlen.bots.evaluator.suit_features import suited_candidate_blocks
from tienlen.engine.packed import RANKS
from tienlen.engine.shapes import PAIR_RUN, RUN, SET

_RANKS = np.arange(RANKS, dtype=np.uint8)[:, None]
_FORM_OF = np.array(
    [[form_of(shape, size) for size in range(2 * RANKS + 1)] for shape in (SET, RUN, PAIR_RUN)], np.uint8
)
_FORMS = np.arange(SINGLE, FORMS, dtype=np.uint8)[:, None]
_ONE_TO_THREE = np.arange(1, 4, dtype=np.uint8)[:, None, None]
_CHANCES = np.array([13, 64, 128, 204, 254], np.uint8)[:, None, None]  # out of 255, as all chances here are

_move = RecordLayout()
_CARDS, _SHAPE, _SIZE, _TOP = _move.field(RANKS), _move.byte(), _move.byte(), _move.byte()


@lru_cache(maxsize=1 << 11)
def _move_record(move: Action) -> bytes:
    if move is None:
        return bytes(_move.size)
    return move.cards.to_bytes(RANKS, "little") + bytes((move.shape, move.size, move.top))


def candidate_blocks(observed: ObservationBatch, actions: Sequence[Action], at: Array) -> Blocks:
    """One column for each action; `at` gives the observation that it belongs to."""
    after = _Aftermath(observed, actions, at)
    blocks = after.hand_blocks() | after.risk_blocks() | after.card_blocks() | after.table_blocks()
    if observed.follows_suit:
        blocks |= suited_candidate_blocks(observed, after.hand, after.table_top, at)
    return blocks


class _Aftermath:
    def __init__(self, observed: ObservationBatch, actions: Sequence[Action], at: Array) -> None:
        self.observed, self.odds, self.at = observed, observed.odds, at
        self.fields = observed.fields.take(at, axis=1)
        self.moves = columns_of(b"".join(map(_move_record, actions)), len(at))
        self.hand = self.fields[Offset.HAND] - self.moves[_CARDS]
        self.counts = COUNT_IN.take(self.hand)
        self.passing = self.moves[_SIZE] == 0
        table = self.fields[through(Offset.TABLE_SHAPE, Offset.TABLE_TOP)]
        self.table_shape, self.table_size, self.table_top = (
            self.moves[through(_SHAPE, _TOP)] + table * self.passing
        )
        if observed.follows_suit:
            self.plan = plan = PlanFeatures.in_suits(self.hand)
        else:
            self.plan = plan = PlanFeatures.by_rank(self.counts, self.fields[Offset.RUNS])
        self.singles, self.has_run = plan.sets == 1, plan.runs > 0
        self.run_forms = (plan.runs + np.uint8(QUAD)) * self.has_run

        # Each rank's highest card, as an index into the odds' tables. It tops that rank's planned plays.
        odds = self.odds
        self.tops = (4 * _RANKS + TOP_SUIT_IN.take(self.hand)).astype(np.intp) * odds.positions + at
        plays = np.array([plan.sets, self.run_forms]) * np.intp(4 * RANKS * odds.positions) + self.tops
        # The chance that each planned play goes unbeaten: sets by rank, then runs. No play counts as 1.
        self.chances = odds.unbeaten().take(plays).reshape(2 * RANKS, len(at))
        self.set_chances, self.run_chances = self.chances[:RANKS], self.chances[RANKS:]

    def hand_blocks(self) -> Blocks:
        """The cards left, and their fewest plays."""
        counts, plan, size = self.counts, self.plan, byte_sum(self.counts)
        pairs = counts[:-1] >= 2
        return {
            "cards_by_rank": (counts, (1, 2)),
            "three_of_a_rank": (counts >= 3, 1.0),
            "top_cards": (top_cards(self.hand), 1.0),
            "spade_three_to_finish": ((self.hand[0] & 3) * self.fields[Offset.SPADE_THREE_FINISH], (1,)),
            "single_by_rank": (self.singles, 1.0),
            "run_by_top_rank": (self.has_run[2:], 1.0),
            "cards_steps": (size, (1, 2, 3, 4, 6, 8, 10)),
            "cards": (size, 0.1),
            "plays": (plan.plays, (2, 3, 4, 5, 6, 7)),
            "singles": (byte_sum(self.singles), (1, 2, 3, 4, 5)),
            "pairs": (byte_sum(plan.sets == 2), (1, 2, 3)),
            "triples": (byte_sum(plan.sets == 3), 1.0),
            "longest_run": (plan.runs.max(0), (1, 2, 3, 4)),
            "quads": (byte_sum(counts >= 4), 1.0),
            "three_pair_runs": (byte_sum(pairs[2:] & pairs[1:-1] & pairs[:-2]), (1, 2)),
        }

    def risk_blocks(self) -> Blocks:
        """How likely the planned plays are to be beaten."""
        sets, risks = self.plan.sets, ~self.chances
        worst, total = risks.max(0), risks.sum(0, dtype=np.uint16)
        return {
            "plays_under_each_chance": (byte_sum(risks > ~_CHANCES, 1), 0.4),
            "beatable_plays": (byte_sum(risks > 1), (1, 2, 3)),
            "likely_beaten_plays": (byte_sum(risks > 128), (1, 2, 3)),
            "worst_risk": (worst, 1 / 255),
            "risk_but_the_worst": (np.minimum(total - worst, 255), 1 / 255),
            "total_risk": (np.minimum(total >> 3, 255), 1 / 80),
            "best_chance_by_set_size": ((self.set_chances * (sets == _ONE_TO_THREE)).max(1), 1 / 255),
            "worst_pair_risk": ((risks[:RANKS] * (sets == 2)).max(0), 1 / 255),
            "best_run_chance": ((self.run_chances * self.has_run).max(0), 1 / 255),
            "worst_run_risk": (risks[RANKS:].max(0), 1 / 255),
        }

    def card_blocks(self) -> Blocks:
        """How many unseen cards beat the three lowest singles, the lowest card and the three highest."""
        counts, odds, count = self.counts, self.odds, len(self.at)
        # A card that the hand lacks falls on an extra rank, which nothing beats.
        above = np.concatenate([odds.above.take(self.tops), np.zeros((1, count), np.uint8)])
        lowest_singles = byte_sum(running_total(self.singles) < _ONE_TO_THREE, 1)
        lowest_card = byte_sum(running_total(counts) == 0)
        highest_cards = RANKS - 1 - byte_sum(running_total(counts[::-1]) < _ONE_TO_THREE, 1).astype(np.intp)
        beaten_by = above[
            np.concatenate([lowest_singles, lowest_card[None], highest_cards]), np.arange(count)
        ]
        highest = beaten_by[-len(highest_cards) :]
        percent = (100 / np.maximum(odds.total, 1).astype(np.float32)).take(self.at)
        return {
            "percent_unseen_above_key_cards": (beaten_by * percent, 0.015),
            "unseen_above_highest_card": (highest[0], (1, 2, 3, 5)),
            "unseen_above_next_highest": (highest[1:], (1, 2, 4)),
        }

    def table_blocks(self) -> Blocks:
        """The play left on the table, which after a pass is a rival's, and who might beat it."""
        fields, odds, at = self.fields, self.odds, self.at
        passing, size, top = self.passing, self.table_size, self.table_top
        form = _FORM_OF[self.table_shape, size]
        may_play, owner = fields[Offset.WATCHED_MAY_PLAY], fields[Offset.WATCHED_OWNS_TABLE] * passing
        threats = (1 - odds.unbeaten_by_each(form, top, at)) * (may_play - owner * may_play)
        would_go_out = self.observed.watched_cards.take(at, axis=1) == size
        # The planned plays that could beat a rival's answer to this one.
        follow_ups = (top >> 2 <= _RANKS) & ((self.plan.sets == form) | (self.run_forms == form)) & ~passing
        follow_up_chances = np.where(form > QUAD, self.run_chances, self.set_chances) * follow_ups
        is_bomb = ((form == QUAD) | (form == PAIRS)) & ~passing
        above = odds.above.take(top.astype(np.intp) * odds.positions + at)
        return {
            "passing": (passing, 1.0),
            "table_owner": (owner, 1.0),
            "table_form": (form == _FORMS, 1.0),
            "top_played": (top * ~passing, 0.02),
            "table_top": (top, (12, 24, 32, 40, 44, 48)),
            "twos_played": (by_suit(self.moves[_CARDS][-1:]), 1.0),
            "unseen_above_table_single": (above * (size == 1), (1, 2, 4)),
            "threats": (threats * 255, 1 / 255),
            "takes_the_trick": ((1 - threats).prod(0) * ~passing * 255, 1 / 255),
            "threats_to_go_out": (threats * would_go_out * 255, 1 / 255),
            "follow_ups": (byte_sum(follow_ups), (1, 2)),
            "best_follow_up_chance": (follow_up_chances.max(0), 1 / 255),
            "risks_freezing": (passing & (fields[Offset.HAS_PLAYED] == 0), 1.0),
            "stake_won": (fields[Offset.STAKE_TO_WIN] * is_bomb, 0.3),
            "stake_lost": (fields[Offset.STAKE_TO_LOSE] * passing, 0.3),
        }
