"""Turns positions and their candidate moves into the network's inputs.

A position gives one column of *context*, and each candidate one column that describes the hand and the
table as the move would leave them. Changing anything here means training again.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain

import numpy as np

from tienlen.bots import position as notes
from tienlen.bots import roles
from tienlen.bots.odds import COUNT_IN, TOP_SUIT_IN, Array, Odds, running_total
from tienlen.bots.position import Field, Option, Position
from tienlen.engine.packed import LEVELS

Steps = tuple[int, ...]
# Rows of bytes, and how they enter: scaled by a float, or as one flag for each step that they reach.
Block = tuple[Array, float | Steps]

_LEVEL_STRENGTHS = 4 * np.arange(LEVELS, dtype=np.uint8)[:, None]
_SUIT_SHIFTS = np.arange(0, 8, 2, dtype=np.uint8)[:, None, None]
_FORM_OF = np.array([[roles.form_of(shape, size) for size in range(27)] for shape in range(3)], np.uint8)
_FORMS = np.arange(roles.SINGLE, roles.FORMS, dtype=np.uint8)[:, None]
_FIRST_THREE = np.arange(1, 4, dtype=np.uint8)[:, None, None]
_CHANCES = np.array([13, 64, 128, 204, 254], np.uint8)[:, None, None]


@lru_cache(maxsize=1 << 12)
def _move_bytes(move: Option) -> bytes:
    return move[0].to_bytes(LEVELS, "little") + bytes(move[1:]) if move else bytes(LEVELS + 3)


def _columns(data: bytes, count: int) -> Array:
    return np.ascontiguousarray(np.frombuffer(data, np.uint8).reshape(count, -1).T)


def _count(flags: Array, axis: int = 0) -> Array:
    total: Array = np.add.reduce(flags.view(np.uint8), axis, np.uint8)
    return total


def _top_cards(levels: Array) -> Array:
    """Each card of the two highest levels."""
    cards: Array = (levels[-2:] >> _SUIT_SHIFTS & 3).reshape(8, -1)
    return cards


@cache
def _recipe(layout: tuple[tuple[int, float | Steps], ...]) -> tuple[Array, Array, Array, Array]:
    """Every input is `(clip(row, floor, ceiling) - floor) * scale` of one row."""
    inputs: list[tuple[int, int, int, float]] = []
    first = 0
    for rows, how in layout:
        for row in range(first, first + rows):
            inputs += [(row, s - 1, s, 1) for s in how] if isinstance(how, tuple) else [(row, 0, 255, how)]
        first += rows
    source, floor, ceiling, scale = np.array(inputs).T[:, :, None]
    return source[:, 0].astype(np.intp), floor.astype(np.uint8), ceiling.astype(np.uint8), scale.astype("f")


def _assemble(blocks: list[Block]) -> Array:
    arrays = [rows if rows.ndim == 2 else rows[None] for rows, _ in blocks]
    layout = tuple([(len(rows), block[1]) for rows, block in zip(arrays, blocks, strict=True)])
    source, floor, ceiling, scale = _recipe(layout)
    values = np.concatenate(arrays, dtype=np.uint8, casting="unsafe").take(source, axis=0)
    inputs: Array = ((values > floor) * (ceiling < 255) | values * (ceiling == 255)).astype(np.float32)
    inputs *= scale
    return inputs


class Sights:
    """A batch of positions, each as its seat to act sees it."""

    def __init__(self, positions: Sequence[Position]) -> None:
        count = len(positions)
        raw = np.frombuffer(b"".join([position.sight() for position in positions]), np.uint8).reshape(
            count, -1
        )
        self.fields = fields = np.ascontiguousarray(raw[:, : Field.NOTES].T)
        by_seat = raw[:, Field.NOTES :].reshape(count, -1, notes.NOTES)
        self.watched = fields[Field.WATCHED : Field.WAITING]
        self.notes = np.ascontiguousarray(by_seat[np.arange(count), self.watched].transpose(2, 0, 1))
        self.held = self.notes[notes.COUNT]
        self.rivals_held = by_seat[:, : notes.SEATS, notes.COUNT].T * fields[Field.IS_RIVAL : Field.RIVALS]
        self.unseen = fields[Field.POOL : Field.WATCHED] - fields[: Field.POOL]
        self.odds = Odds(self.unseen, self.held, fields[Field.RUNS])

    def context(self) -> Array:
        """The rivals' counts come first: the network passes the leading rows straight to the candidates."""
        fields, noted, odds = self.fields, self.notes, self.odds
        count = fields.shape[1]
        in_hands = self.rivals_held.sum(0)
        passes = noted[notes.WORST_SINGLE_PASS : notes.LAST_SINGLE_PASS + 1]
        # A pass says more when many unseen cards could have answered it.
        passed_on = np.minimum(52 - noted[notes.LAST_SINGLE_PASS].astype(np.intp), 51)
        ignored = odds.above.take(passed_on * count + np.arange(count))
        return _assemble(
            [
                (self.held, (1, 2, 3, 4, 5, 6, 8, 10)),
                (self.held, 0.1),
                (fields[Field.WAITING : Field.OWNER], 1.0),
                (fields[Field.RIVALS], (2, 3, 4, 6)),
                (fields[Field.RIVALS_WAITING], (1, 2, 4)),
                ((self.rivals_held - np.uint8(1)).min(0), (1, 2, 4)),
                (fields[Field.SCORING] == _FIRST_THREE[:, 0], 1.0),
                (fields[Field.PLACES_TAKEN], (1, 2)),
                (in_hands * 100 // np.maximum(odds.total, 1), 0.01),
                (in_hands == odds.total, 1.0),
                (odds.total, 0.03),
                (fields[Field.PLAYERS], (3, 4, 5)),
                (fields[Field.RUNS : Field.FINISH_ON_TWO], (1, 2)),
                (fields[Field.FINISH_ON_TWO : Field.NOTES], 1.0),
                (odds.counts, 0.3),
                (odds.counts, (1, 2)),
                (_count(odds.counts[:-1] >= 4), (1, 3)),
                (_top_cards(self.unseen), 1.0),
                (COUNT_IN.take(noted[:LEVELS]).reshape(-1, count), 0.6),
                (noted[:LEVELS].max(0), (1,)),
                (passes.reshape(-1, count), 0.04),
                (noted[notes.WORST_SINGLE_PASS], (2, 5, 9)),
                (noted[notes.WORST_PAIR_PASS], (1,)),
                (ignored, (1, 3)),
                (noted[notes.OWNER_COUNT_AT_PASS], (1, 3, 6)),
                (noted[notes.PLAYS_SINCE_PASS : notes.LEADS + 1].reshape(-1, count), 0.3),
                (noted[notes.LAST_LEAD_SIZE], (1, 2, 3)),
                (noted[notes.LAST_LEAD_TOP :].reshape(-1, count), 0.025),
            ]
        )

    def candidates(self, options: Sequence[Sequence[Option]], at: Array) -> Array:
        """One column for each option; `at` gives the position that it belongs to."""
        fields, odds, count = self.fields.take(at, axis=1), self.odds, len(at)
        moves = _columns(b"".join(map(_move_bytes, chain.from_iterable(options))), count)
        rest = fields[:LEVELS] - moves[:LEVELS]
        counts = COUNT_IN.take(rest)
        keys = np.concatenate([counts, fields[Field.RUNS, None]]).T.copy().view(f"V{LEVELS + 1}")
        role = _columns(b"".join(map(roles.roles_of, keys.ravel().tolist())), count)
        sets, runs = role & roles.SET_BITS, role >> roles.RUN_SHIFT & roles.RUN_BITS
        singles, has_set, has_run = sets == 1, sets > 0, runs > 0

        # How the highest card of each level, and so each planned play, stands against the unseen cards.
        card = (_LEVEL_STRENGTHS + TOP_SUIT_IN.take(rest)).astype(np.intp) * odds.positions + at
        unbeaten, form_step = odds.unbeaten(), np.intp(4 * LEVELS * odds.positions)
        run_forms = (runs + np.uint8(roles.QUAD)) * has_run
        chances = unbeaten.take(np.stack([sets, run_forms]) * form_step + card).reshape(2 * LEVELS, count)
        set_chances, run_chances = chances[:LEVELS], chances[LEVELS:]
        risks = ~chances  # nothing for a level without such a play
        worst, total_risk = risks.max(0), risks.sum(0, dtype=np.uint16)
        above = np.concatenate([odds.above.take(card), np.zeros((1, count), np.uint8)])
        column = np.arange(count)
        lowest_singles = _count(running_total(singles) < _FIRST_THREE, 1)
        highest_cards = LEVELS - 1 - _count(running_total(counts[::-1]) < _FIRST_THREE, 1).astype(np.intp)
        lowest_card = _count(running_total(counts) == 0)
        marked = above[np.concatenate([lowest_singles, lowest_card[None], highest_cards]), column]
        shares = marked * (100 / np.maximum(odds.total, 1).astype(np.float32)).take(at)

        passing = moves[LEVELS + 1] == 0
        shape, size, top = moves[LEVELS:] + fields[Field.TABLE : Field.TABLE + 3] * passing
        form = _FORM_OF[shape, size]
        waiting, owner = fields[Field.WAITING : Field.OWNER], fields[Field.OWNER : Field.IS_RIVAL] * passing
        threats = (1 - odds.unbeaten_by_each(form, top, at)) * (waiting - owner * waiting)
        held = self.held.take(at, axis=1)
        higher = top >> 2 <= _LEVEL_STRENGTHS >> 2
        follows = higher & ((sets == form) | (run_forms == form)) & ~passing
        follow_chances = np.where(form > roles.QUAD, run_chances, set_chances) * follows
        is_bomb = ((form == roles.QUAD) | (form == roles.PAIRS)) & ~passing
        twos_in_a_row = counts[:-1] >= 2
        three_pairs = twos_in_a_row[2:] & twos_in_a_row[1:-1] & twos_in_a_row[:-2]
        return _assemble(
            [
                (counts, (1, 2)),
                (counts >= 3, 1.0),
                (_top_cards(rest), 1.0),
                (singles, 1.0),
                (has_run[2:], 1.0),
                (_count(counts), (1, 2, 3, 4, 6, 8, 10)),
                (_count(counts), 0.1),
                (_count(has_set) + _count(has_run) + _count(role >= roles.ANOTHER_PLAY), (2, 3, 4, 5, 6, 7)),
                (_count(singles), (1, 2, 3, 4, 5)),
                (_count(sets == 2), (1, 2, 3)),
                (_count(sets == 3), 1.0),
                (runs.max(0), (1, 2, 3, 4)),
                (_count(counts >= 4), 1.0),
                (_count(three_pairs), (1, 2)),
                (_count(risks > ~_CHANCES, 1), 0.4),
                (_count(risks > 1), (1, 2, 3)),
                (_count(risks > 128), (1, 2, 3)),
                (worst, 1 / 255),
                (np.minimum(total_risk - worst, 255), 1 / 255),
                (np.minimum(total_risk >> 3, 255), 1 / 80),
                ((set_chances * (sets == _FIRST_THREE)).max(1), 1 / 255),
                ((risks[:LEVELS] * (sets == 2)).max(0), 1 / 255),
                ((run_chances * has_run).max(0), 1 / 255),
                (risks[LEVELS:].max(0), 1 / 255),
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
                (_count(follows), (1, 2)),
                (follow_chances.max(0), 1 / 255),
                (passing & (fields[Field.HAS_PLAYED] == 0), 1.0),
                (fields[Field.STAKE_TO_WIN] * is_bomb, 0.3),
                (fields[Field.STAKE_TO_LOSE] * passing, 0.3),
            ]
        )
