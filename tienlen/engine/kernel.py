"""What may be played on what. `Deal`, the search and training all use this one kernel."""

from functools import lru_cache
from itertools import product

from tienlen.engine import packed
from tienlen.engine.packed import RANKS, TOP_RANK
from tienlen.engine.rules import Rules
from tienlen.engine.shapes import (
    ALL_SETS,
    CHEAPEST,
    ENOUGH,
    PAIR_RUN,
    RUN,
    SET,
    SETS_OF_SIZE,
    Form,
    Move,
    sets_above,
    windows,
)

QUAD, THREE_PAIRS, FOUR_PAIRS = (SET, 4), (PAIR_RUN, 6), (PAIR_RUN, 8)
LOWEST_TWO = 48
_new = tuple.__new__  # twice as quick as calling Move, where runs are listed


def _pair_runs_from(pairs: int) -> tuple[Form, ...]:
    return tuple((PAIR_RUN, 2 * length) for length in range(pairs, RANKS + 1))


# What chops a form: the first table is for sets of 2s, the second for everything else.
_CHOPS: dict[str, tuple[dict[Form, tuple[Form, ...]], dict[Form, tuple[Form, ...]]]] = {
    "none": ({}, {}),
    "standard": (
        {(SET, 1): (QUAD, *_pair_runs_from(3)), (SET, 2): _pair_runs_from(4), (SET, 3): _pair_runs_from(5)},
        {},
    ),
    "southern": (
        {(SET, 1): (THREE_PAIRS, QUAD, FOUR_PAIRS), (SET, 2): (FOUR_PAIRS,), QUAD: (FOUR_PAIRS,)},
        {THREE_PAIRS: (QUAD, FOUR_PAIRS), QUAD: (FOUR_PAIRS,)},
    ),
}
_BOMBS = {"none": (), "standard": (QUAD, *_pair_runs_from(3)), "southern": (THREE_PAIRS, QUAD, FOUR_PAIRS)}


class Kernel:
    """Finds and compares moves under one set of rules.

    Unless asked for `every` variant, a run takes the cheapest suits below its top rank.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.order = packed.card_order(rules.twos_low)
        self.pack_of_cards = packed.ONES * rules.packs
        self.bombs = frozenset(_BOMBS[rules.chops])
        self.allows_comeback = rules.chops != "none" and rules.chop_after_pass != "never"
        seats = range(rules.players)
        self.seats_after = [tuple((seat + step) % len(seats) for step in seats[1:]) for seat in seats]
        self._chops_twos, self._chops_rest = map(dict, _CHOPS[rules.chops])
        if rules.chops != "none" and rules.quad_beats != "one_two":
            self._chops_twos[SET, 2] += (QUAD,)
            if rules.quad_beats == "any_single_or_pair":
                self._chops_rest |= {(SET, 1): (QUAD,), (SET, 2): (QUAD,)}

    def classify(self, cards: int, runs: str | None = None) -> Move | None:
        """The combination that these cards form, if any; `runs` overrides the rules' own option."""
        counts = packed.rank_counts(cards)
        total, ranks = sum(counts), RANKS - counts.count(0)
        if ranks == 1:
            return Move(cards, SET, total, packed.highest(cards)) if total <= 4 else None
        shape = max(counts)
        if shape in (RUN, PAIR_RUN) and total == shape * ranks:
            present = packed.rank_bytes(cards).translate(ENOUGH[shape])
            if any(len(window[2]) == ranks for window in windows(present, runs or self.rules.runs)):
                return Move(cards, shape, total, packed.highest(cards))
        return None

    def is_bomb(self, move: Move) -> bool:
        return move.form in self.bombs

    def is_twos(self, move: Move) -> bool:
        """One, two or three strong 2s. Four are a quad."""
        return move.shape == SET and move.top >= LOWEST_TWO and move.size < 4 and not self.rules.twos_low

    def choppers(self, table: Move) -> tuple[Form, ...]:
        """The other forms that beat this move."""
        of_twos = table.shape == SET and table.top >= LOWEST_TWO
        return (self._chops_twos if of_twos else self._chops_rest).get(table.form, ())

    def beats(self, move: Move, table: Move) -> bool:
        if move.form == table.form:
            return move.top > table.top
        return move.form in self.choppers(table)

    def may_finish(self, hand: int, move: Move) -> bool:
        """Whether `finish_on_two` lets this hand make this move."""
        rest = hand - move.cards
        return self.rules.finish_on_two or bool(rest & ~TOP_RANK if rest else not move.cards & TOP_RANK)

    def may_come_back(self, move: Move, table: Move) -> bool:
        """Whether a move that beats the table is also open to a seat that has passed."""
        if self.rules.chop_after_pass == "any_bomb":
            return self.is_bomb(move) and self.is_twos(table)
        return move.form == FOUR_PAIRS and (self.is_bomb(table) or self.is_twos(table))

    def leads(self, hand: int, every: bool = False) -> list[Move]:
        ranks = hand.to_bytes(RANKS, "little")
        moves: list[Move] = []
        for rank, byte in enumerate(ranks):
            if byte:
                moves += ALL_SETS[rank][byte]
        if runs := self._runs(ranks, RUN, 0, -1, every):  # no pair run without a run
            moves += runs
            moves += self._runs(ranks, PAIR_RUN, 0, -1, every)
        return moves if self.rules.finish_on_two else [m for m in moves if self.may_finish(hand, m)]

    def answers(self, hand: int, table: Move, every: bool = False) -> list[Move]:
        ranks = hand.to_bytes(RANKS, "little")
        shape, count, top = table.shape, table.size, table.top
        if shape == SET:
            moves: list[Move] = []
            for rank, sets in sets_above(count, top):
                if ranks[rank]:
                    moves += sets[ranks[rank]]
        else:
            moves = self._runs(ranks, shape, count // shape, top, every)
        if (top >= LOWEST_TWO or self._chops_rest) and (choppers := self.choppers(table)):
            moves += [move for move in self.quads_and_pair_runs(hand, every) if move.form in choppers]
        return moves if self.rules.finish_on_two else [m for m in moves if self.may_finish(hand, m)]

    def quads_and_pair_runs(self, hand: int, every: bool = False) -> list[Move]:
        ranks = hand.to_bytes(RANKS, "little")
        moves = self._runs(ranks, PAIR_RUN, 0, -1, every)
        if max(packed.rank_counts(hand)) < 4:
            return moves
        return [quad for rank, quads in sets_above(4, -1) for quad in quads[ranks[rank]]] + moves

    def comebacks(self, hand: int, table: Move, every: bool = False) -> list[Move]:
        """The answers of a seat that has passed."""
        if not (self.allows_comeback and (self.is_twos(table) or self.is_bomb(table))):
            return []
        return [move for move in self.answers(hand, table, every) if self.may_come_back(move, table)]

    def _runs(self, ranks: bytes, shape: int, length: int, above: int, every: bool) -> list[Move]:
        """Runs of this shape and `length` (0 for any) whose top card is over `above`."""
        present = ranks.translate(ENOUGH[shape])
        if b"\1\1\1" not in present and self.rules.runs != "wrap":
            return []
        sets = SETS_OF_SIZE[shape]
        cheapest = int.from_bytes(ranks.translate(CHEAPEST[shape]), "little")
        moves = []
        for body_mask, top_rank, stretch in windows(present, self.rules.runs):
            if length and len(stretch) != length:
                continue
            count = shape * len(stretch)
            for last in sets[top_rank][ranks[top_rank]]:
                cards, top = last.cards, last.top
                if top <= above:
                    continue
                if every:
                    choices = [[move.cards for move in sets[rank][ranks[rank]]] for rank in stretch[:-1]]
                    moves += [_new(Move, (sum(body, cards), shape, count, top)) for body in product(*choices)]
                else:
                    moves.append(_new(Move, (cheapest & body_mask | cards, shape, count, top)))
        return moves


kernel_for = lru_cache(maxsize=512)(Kernel)
