"""Turns positions and their candidate moves into the network's inputs.

A position gives one column of *context*, and each candidate one column that describes the hand and the
table as the move would leave them. Changing anything here means training again.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from tienlen.bots.evaluator import plan_features
from tienlen.bots.evaluator import position as notes
from tienlen.bots.evaluator.arrays import COUNT_IN, Array, assemble, byte_sum, columns_of, running_total
from tienlen.bots.evaluator.odds import TOP_SUIT_IN, Odds
from tienlen.bots.evaluator.position import Action, Offset, Position
from tienlen.engine.packed import RANKS

_RANK_STRENGTHS = 4 * np.arange(RANKS, dtype=np.uint8)[:, None]
_SUIT_SHIFTS = np.arange(0, 8, 2, dtype=np.uint8)[:, None, None]
_FORM_OF = np.array(
    [[plan_features.form_of(shape, size) for size in range(27)] for shape in range(3)], np.uint8
)
_FORMS = np.arange(plan_features.SINGLE, plan_features.FORMS, dtype=np.uint8)[:, None]
_FIRST_THREE = np.arange(1, 4, dtype=np.uint8)[:, None, None]
_CHANCES = np.array([13, 64, 128, 204, 254], np.uint8)[:, None, None]


@lru_cache(maxsize=1 << 11)
def _move_bytes(move: Action) -> bytes:
    return move[0].to_bytes(RANKS, "little") + bytes(move[1:]) if move else bytes(RANKS + 3)


def _top_cards(ranks: Array) -> Array:
    """Each card of the two highest ranks."""
    return ranks[-2:] >> _SUIT_SHIFTS & 3


class ObservationBatch:
    """A batch of positions, each as its seat to act sees it."""

    def __init__(self, positions: Sequence[Position]) -> None:
        count = len(positions)
        raw = np.frombuffer(b"".join([position.observation() for position in positions]), np.uint8).reshape(
            count, -1
        )
        self.fields = fields = np.ascontiguousarray(raw[:, : Offset.NOTES].T)
        by_seat = raw[:, Offset.NOTES :].reshape(count, -1, notes.NOTES)
        self.watched = fields[Offset.WATCHED : Offset.WAITING]
        self.notes = np.ascontiguousarray(by_seat[np.arange(count), self.watched].transpose(2, 0, 1))
        self.held = self.notes[notes.COUNT]
        self.rivals_held = by_seat[:, : notes.SEATS, notes.COUNT].T * fields[Offset.IS_RIVAL : Offset.RIVALS]
        self.unseen = fields[Offset.POOL : Offset.WATCHED] - fields[: Offset.POOL]
        self.odds = Odds(self.unseen, self.held, fields[Offset.RUNS])

    def context(self) -> Array:
        """The rivals' counts come first: the network passes the leading rows straight to the candidates."""
        fields, noted, odds = self.fields, self.notes, self.odds
        count = fields.shape[1]
        in_hands = self.rivals_held.sum(0)
        passes = noted[notes.WORST_SINGLE_PASS : notes.LAST_SINGLE_PASS + 1]
        # A pass says more when many unseen cards could have answered it.
        passed_on = np.minimum(52 - noted[notes.LAST_SINGLE_PASS].astype(np.intp), 51)
        ignored = odds.above.take(passed_on * count + np.arange(count))
        return assemble(
            [
                (self.held, (1, 2, 3, 4, 5, 6, 8, 10)),
                (self.held, 0.1),
                (fields[Offset.WAITING : Offset.OWNER], 1.0),
                (fields[Offset.RIVALS], (2, 3, 4, 6)),
                (fields[Offset.RIVALS_WAITING], (1, 2, 4)),
                ((self.rivals_held - np.uint8(1)).min(0), (1, 2, 4)),
                (fields[Offset.SCORING] == _FIRST_THREE[:, 0], 1.0),
                (fields[Offset.PLACES_TAKEN], (1, 2)),
                (in_hands * 100 // np.maximum(odds.total, 1), 0.01),
                (in_hands == odds.total, 1.0),
                (odds.total, 0.03),
                (fields[Offset.PLAYERS], (3, 4, 5)),
                (fields[Offset.RUNS : Offset.FINISH_ON_TWO], (1, 2)),
                (fields[Offset.FINISH_ON_TWO : Offset.NOTES], 1.0),
                (odds.counts, 0.3),
                (odds.counts, (1, 2)),
                (byte_sum(odds.counts[:-1] >= 4), (1, 3)),
                (_top_cards(self.unseen), 1.0),
                (COUNT_IN.take(noted[:RANKS]), 0.6),
                (noted[:RANKS].max(0), (1,)),
                (passes, 0.04),
                (noted[notes.WORST_SINGLE_PASS], (2, 5, 9)),
                (noted[notes.WORST_PAIR_PASS], (1,)),
                (ignored, (1, 3)),
                (noted[notes.OWNER_COUNT_AT_PASS], (1, 3, 6)),
                (noted[notes.PLAYS_SINCE_PASS : notes.LEADS + 1], 0.3),
                (noted[notes.LAST_LEAD_SIZE], (1, 2, 3)),
                (noted[notes.LAST_LEAD_TOP :], 0.025),
            ]
        )

    def candidates(self, actions: Sequence[Sequence[Action]], at: Array) -> Array:
        """One column for each action; `at` gives the position that it belongs to."""
        fields, odds, count = self.fields.take(at, axis=1), self.odds, len(at)
        moves = columns_of(b"".join(map(_move_bytes, chain.from_iterable(actions))), count)
        rest = fields[:RANKS] - moves[:RANKS]
        counts = COUNT_IN.take(rest)
        plans = plan_features.PlanFeatures(counts, fields[Offset.RUNS])
        sets, runs = plans.sets, plans.runs
        singles, has_run = sets == 1, runs > 0

        # How the highest card of each rank, and so each planned play, stands against the unseen cards.
        card = (_RANK_STRENGTHS + TOP_SUIT_IN.take(rest)).astype(np.intp) * odds.positions + at
        unbeaten, form_step = odds.unbeaten(), np.intp(4 * RANKS * odds.positions)
        run_forms = (runs + np.uint8(plan_features.QUAD)) * has_run
        chances = unbeaten.take(np.array([sets, run_forms]) * form_step + card).reshape(2 * RANKS, count)
        set_chances, run_chances = chances[:RANKS], chances[RANKS:]
        risks = ~chances  # nothing for a rank without such a play
        worst, total_risk = risks.max(0), risks.sum(0, dtype=np.uint16)
        above = np.concatenate([odds.above.take(card), np.zeros((1, count), np.uint8)])
        column = np.arange(count)
        lowest_singles = byte_sum(running_total(singles) < _FIRST_THREE, 1)
        highest_cards = RANKS - 1 - byte_sum(running_total(counts[::-1]) < _FIRST_THREE, 1).astype(np.intp)
        lowest_card = byte_sum(running_total(counts) == 0)
        marked = above[np.concatenate([lowest_singles, lowest_card[None], highest_cards]), column]
        shares = marked * (100 / np.maximum(odds.total, 1).astype(np.float32)).take(at)

        passing = moves[RANKS + 1] == 0
        shape, size, top = moves[RANKS:] + fields[Offset.TABLE : Offset.TABLE + 3] * passing
        form = _FORM_OF[shape, size]
        waiting, owner = (
            fields[Offset.WAITING : Offset.OWNER],
            fields[Offset.OWNER : Offset.IS_RIVAL] * passing,
        )
        threats = (1 - odds.unbeaten_by_each(form, top, at)) * (waiting - owner * waiting)
        held = self.held.take(at, axis=1)
        higher = top >> 2 <= _RANK_STRENGTHS >> 2
        follows = higher & ((sets == form) | (run_forms == form)) & ~passing
        follow_chances = np.where(form > plan_features.QUAD, run_chances, set_chances) * follows
        is_bomb = ((form == plan_features.QUAD) | (form == plan_features.PAIRS)) & ~passing
        pairs = counts[:-1] >= 2
        three_pairs = pairs[2:] & pairs[1:-1] & pairs[:-2]
        return assemble(
            [
                (counts, (1, 2)),
                (counts >= 3, 1.0),
                (_top_cards(rest), 1.0),
                (singles, 1.0),
                (has_run[2:], 1.0),
                (byte_sum(counts), (1, 2, 3, 4, 6, 8, 10)),
                (byte_sum(counts), 0.1),
                (plans.plays, (2, 3, 4, 5, 6, 7)),
                (byte_sum(singles), (1, 2, 3, 4, 5)),
                (byte_sum(sets == 2), (1, 2, 3)),
                (byte_sum(sets == 3), 1.0),
                (runs.max(0), (1, 2, 3, 4)),
                (byte_sum(counts >= 4), 1.0),
                (byte_sum(three_pairs), (1, 2)),
                (byte_sum(risks > ~_CHANCES, 1), 0.4),
                (byte_sum(risks > 1), (1, 2, 3)),
                (byte_sum(risks > 128), (1, 2, 3)),
                (worst, 1 / 255),
                (np.minimum(total_risk - worst, 255), 1 / 255),
                (np.minimum(total_risk >> 3, 255), 1 / 80),
                ((set_chances * (sets == _FIRST_THREE)).max(1), 1 / 255),
                ((risks[:RANKS] * (sets == 2)).max(0), 1 / 255),
                ((run_chances * has_run).max(0), 1 / 255),
                (risks[RANKS:].max(0), 1 / 255),
                (shares, 0.015),
                (marked[4], (1, 2, 3, 5)),
                (marked[5:], (1, 2, 4)),
                (passing, 1.0),
                (owner, 1.0),
                (form == _FORMS, 1.0),
                (top * ~passing, 0.02),
                (top, (12, 24, 32, 40, 44, 48)),
                (odds.above.take(top.astype(np.intp) * odds.positions + at) * (size == 1), (1, 2, 4)),
                (threats * 255, 1 / 255),
                ((1 - threats).prod(0) * ~passing * 255, 1 / 255),
                (threats * (held == size) * 255, 1 / 255),
                (byte_sum(follows), (1, 2)),
                (follow_chances.max(0), 1 / 255),
                (passing & (fields[Offset.HAS_PLAYED] == 0), 1.0),
                (fields[Offset.STAKE_TO_WIN] * is_bomb, 0.3),
                (fields[Offset.STAKE_TO_LOSE] * passing, 0.3),
            ]
        )
