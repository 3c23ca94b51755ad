"""What may be played on what. `Deal`, the search and training all use this one kernel."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import assert_never

from tienlen.engine import packed
from tienlen.engine.chops import bomb_prices, chops_under
from tienlen.engine.options import ChopAfterPass, ChopStacking, Suits
from tienlen.engine.packed import LOWEST_TWO, RANKS, TOP_RANK
from tienlen.engine.rules import Rules
from tienlen.engine.shapes import (
    ALL_SETS,
    CHEAPEST,
    ENOUGH,
    FOLLOWING_SETS,
    FOUR_PAIRS,
    OF_SUIT,
    PAIR_RUN,
    RUN,
    SET,
    SETS_OF_SIZE,
    WINDOWS,
    Form,
    Move,
    combination,
    sets_above,
)

_new = tuple.__new__  # twice as quick as calling Move, where runs are listed
# Calling dict's own method is quicker than indexing a subclass of dict.
_look_up: Callable[[dict[int, list[Move]], int], list[Move]] = dict.__getitem__


class Kernel:
    """Finds and compares moves under one set of rules. Get one from `kernel_for`.

    Unless asked for `every` variant, a run takes the cheapest suits below its top rank.
    """

    follows_suit = False
    _sets = ALL_SETS

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.order = packed.card_order(rules.twos_low)
        self.pack_of_cards = packed.ONES * rules.packs
        bombs, self._chops_twos, self._chops_others = chops_under(rules)
        self.bombs = frozenset(bombs)
        self.bomb_prices = {form: price for form, price in bomb_prices(rules).items() if form in bombs}
        self.stacks_chops = rules.chop_stacking is ChopStacking.LAST_PAYS_ALL
        self._most_cards_coming_back = 2 * RANKS if rules.in_force("five_pairs_chop") else FOUR_PAIRS[1]
        self.allows_comeback = rules.in_force("chop_after_pass") is not ChopAfterPass.NEVER
        seats = range(rules.players)
        self.seats_after = [tuple((seat + step) % len(seats) for step in seats[1:]) for seat in seats]
        # Enums are slow to look up, and these are read at every move.
        self.is_staked, self.stops_at_first = rules.scoring.is_staked, rules.scoring.stops_at_first
        self._windows = WINDOWS[rules.runs]

    def classify(self, cards: int) -> Move | None:
        """The combination that these cards form, if any."""
        return combination(cards, self.rules.runs)

    def is_bomb(self, move: Move) -> bool:
        return (move.shape, move.size) in self.bombs

    def is_twos(self, move: Move) -> bool:
        """One, two or three strong 2s. Four are a quad."""
        return move.top >= LOWEST_TWO and move.shape == SET and move.size < 4 and not self.rules.twos_low

    def choppers(self, table: Move) -> tuple[Form, ...]:
        """The other forms that beat this move."""
        of_twos = table.shape == SET and table.top >= LOWEST_TWO
        return (self._chops_twos if of_twos else self._chops_others).get((table.shape, table.size), ())

    def suits_fit(self, move: Move, table: Move) -> bool:
        """Whether a move of the table's own form has the suits to answer it."""
        return True

    def beats(self, move: Move, table: Move) -> bool:
        if move.size == table.size and move.shape == table.shape:
            return move.top > table.top and self.suits_fit(move, table)
        return move.form in self.choppers(table)

    def may_finish(self, hand: int, move: Move) -> bool:
        """Whether `finish_on_two` lets this hand make this move."""
        rest = hand - move.cards
        return self.rules.finish_on_two or bool(rest & ~TOP_RANK if rest else not move.cards & TOP_RANK)

    def may_come_back(self, move: Move, table: Move) -> bool:
        """Whether a move that beats the table is also open to a seat that has passed."""
        match self.rules.chop_after_pass:
            case ChopAfterPass.NEVER:
                return False
            case ChopAfterPass.ANY_BOMB:
                return self.is_bomb(move) and self.is_twos(table)
            case ChopAfterPass.FOUR_PAIRS:
                is_long = (
                    move.shape == PAIR_RUN and FOUR_PAIRS[1] <= move.size <= self._most_cards_coming_back
                )
                return is_long and (self.is_bomb(table) or self.is_twos(table))
        assert_never(self.rules.chop_after_pass)

    def leads(self, hand: int, every: bool = False) -> list[Move]:
        ranks = hand.to_bytes(RANKS, "little")
        moves: list[Move] = []
        for sets in map(_look_up, self._sets, ranks):
            moves += sets
        if runs := self._runs(ranks, RUN, 0, -1, every):  # no pair run without a run
            moves += runs
            if self._windows[ranks.translate(ENOUGH[PAIR_RUN])]:
                moves += self._runs(ranks, PAIR_RUN, 0, -1, every)
        return moves if self.rules.finish_on_two else self._not_ending_on_twos(hand, moves)

    def answers(self, hand: int, table: Move, every: bool = False) -> list[Move]:
        ranks = hand.to_bytes(RANKS, "little")
        shape, top = table.shape, table.top
        if shape == SET:
            moves: list[Move] = []
            for rank, sets in sets_above(table.size, top):
                if ranks[rank]:
                    moves += sets[ranks[rank]]
        else:
            moves = self._runs(ranks, shape, table.size // shape, top, every)
        if self.follows_suit:
            moves = [move for move in moves if self.suits_fit(move, table)]
        if (top >= LOWEST_TWO or self._chops_others) and (choppers := self.choppers(table)):
            moves += [move for move in self.quads_and_pair_runs(hand, every) if move.form in choppers]
        return moves if self.rules.finish_on_two else self._not_ending_on_twos(hand, moves)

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

    def _not_ending_on_twos(self, hand: int, moves: list[Move]) -> list[Move]:
        """The moves that `may_finish` allows: while a hand holds a 2, it must keep some other card."""
        others = hand & ~TOP_RANK
        return moves if others == hand else [move for move in moves if move.cards & ~TOP_RANK != others]

    def _runs(self, ranks: bytes, shape: int, length: int, above: int, every: bool) -> list[Move]:
        """Runs of this shape and `length` (0 for any) whose top card is over `above`."""
        windows = self._windows[ranks.translate(ENOUGH[shape])]
        if not windows:
            return []
        sets = SETS_OF_SIZE[shape]
        cheapest = int.from_bytes(ranks.translate(CHEAPEST[shape]), "little")
        moves = []
        for body_mask, top_rank, stretch in windows:
            if length and len(stretch) != length:
                continue
            size, body = shape * len(stretch), cheapest & body_mask
            for last in sets[top_rank][ranks[top_rank]]:
                if last.top <= above:
                    continue
                if every:
                    choices = [[move.cards for move in sets[rank][ranks[rank]]] for rank in stretch[:-1]]
                    for parts in product(*choices):
                        moves.append(_new(Move, (sum(parts, last.cards), shape, size, last.top)))
                else:
                    moves.append(_new(Move, (body | last.cards, shape, size, last.top)))
        return moves


class _FollowingKernel(Kernel):
    """The Northern game: pairs of one colour, runs of one suit, and answers in the same suits.

    Suits always matter here, so every variant is listed, asked for or not.
    """

    follows_suit = True
    _sets = FOLLOWING_SETS

    def classify(self, cards: int) -> Move | None:
        move = super().classify(cards)
        if move is None or move.shape == PAIR_RUN:
            return None
        if move.shape == RUN:
            return move if packed.suits(cards).bit_count() == 1 else None
        return move if move in FOLLOWING_SETS[move.rank][cards >> 8 * move.rank] else None

    def suits_fit(self, move: Move, table: Move) -> bool:
        return max(move.top, table.top) >= LOWEST_TWO or packed.suits(move.cards) == packed.suits(table.cards)

    def _runs(self, ranks: bytes, shape: int, length: int, above: int, every: bool) -> list[Move]:
        moves: list[Move] = []
        if shape == PAIR_RUN:
            return moves
        for suit, held in enumerate(OF_SUIT):
            present = ranks.translate(held)
            if b"\1\1\1" in present:
                for body_mask, top_rank, stretch in self._windows[present]:
                    top = 4 * top_rank + suit
                    if top > above and length in (0, len(stretch)):
                        cards = packed.SPADES << 2 * suit & body_mask | packed.unit(top)
                        moves.append(Move(cards, RUN, len(stretch), top))
        return moves


@lru_cache(maxsize=512)
def kernel_for(rules: Rules) -> Kernel:
    match rules.suits:
        case Suits.ANY:
            return Kernel(rules)
        case Suits.FOLLOW:
            return _FollowingKernel(rules)
    assert_never(rules.suits)
