"""Kinds of move that a character favours or avoids. The arena counts the same kinds."""

from collections.abc import Callable
from typing import NamedTuple

from tienlen.bots.heuristic.hand_plan import hand_plan
from tienlen.bots.turn import rivals
from tienlen.engine import packed
from tienlen.engine.shapes import RUN, SET, Move
from tienlen.engine.view import View

EARLY = 6  # a 2 counts as played early with at least this many cards in hand
TEN = 7  # the rank of a 10
OPENING = 9  # the opening lasts while the hand has at least this many cards


class MoveHabit(NamedTuple):
    figure: str  # what the arena's figure counts
    moves: Callable[[View], list[Move | None]]  # those of this turn's moves that are of the kind


def _hand(view: View) -> int:
    return view.kernel.order.pack(view.hand)


def _sensible(view: View) -> list[Move]:
    """The legal moves that leave the hand's bomb whole. No habit breaks one up."""
    kernel, hand = view.kernel, _hand(view)
    bomb = next((move.cards for move in kernel.leads(hand) if kernel.is_bomb(move)), 0)
    return [move for move in view.moves() if packed.contains(hand - move.cards, bomb)]


def _lowest_out_of_a_pair(view: View) -> list[Move | None]:
    singles = [move for move in _sensible(view) if move.size == 1]
    if not view.table or not singles:
        return []
    lowest = min(singles, key=lambda move: move.top)
    return [lowest] if packed.rank_counts(_hand(view))[lowest.rank] == 2 else []


def _early_twos(view: View) -> list[Move | None]:
    is_early = view.table and len(view.hand) >= EARLY
    return [move for move in view.moves() if view.kernel.is_twos(move)] if is_early else []


def _twos_on_high_cards(view: View) -> list[Move | None]:
    is_high = view.table and view.table.move.rank >= TEN
    return [move for move in _early_twos(view) if move in _sensible(view)] if is_high else []


def _gifts_to_a_last_card(view: View) -> list[Move | None]:
    if view.table or all(view.counts[seat] != 1 for seat in rivals(view)):
        return []
    loose = {play.rank for play in hand_plan(view.kernel, _hand(view)) if play.size == 1 and play.rank <= TEN}
    return [move for move in _sensible(view) if move.size == 1 and move.rank == min(loose, default=None)]


def _sure_ways_out(view: View) -> list[Move | None]:
    """The plays that are sure to keep the lead to the end, if only counting cards shows that."""
    kernel, hand = view.kernel, _hand(view)

    def sure_ways(unseen: int) -> list[Move | None]:
        def is_open(play: Move) -> bool:
            return any(answer.form == play.form for answer in kernel.answers(unseen, play))

        winners = (move for move in view.moves() if not is_open(move))
        return [move for move in winners if sum(map(is_open, hand_plan(kernel, hand - move.cards))) <= 1]

    ways = sure_ways(view.unseen())
    return ways if ways and not sure_ways(uncounted(view)) else []


def uncounted(view: View) -> int:
    """The cards that may still be out, to someone who remembers only the 2s, as everybody does."""
    return view.unseen() + (sum(view.played()) & ~packed.TOP_RANK)


def _answers(view: View) -> list[Move | None]:
    if not view.can_pass:
        return []
    return [*filter(view.kernel.is_bomb, view.moves()), *_sensible(view)]


def _longest_runs(view: View) -> list[Move | None]:
    runs = [] if view.table else [move for move in _sensible(view) if move.shape == RUN]
    longest = max((run.size for run in runs), default=0)
    return [run for run in runs if run.size == longest]


def _led_sets(view: View, size: int) -> list[Move | None]:
    """The leads that are a set of all the hand's cards of one rank, below aces."""
    counts = packed.rank_counts(_hand(view))
    sets = [] if view.table else [move for move in _sensible(view) if move.shape == SET and move.size == size]
    return [move for move in sets if counts[move.rank] == size and move.rank < packed.RANKS - 2]


def _early_passes(view: View) -> list[Move | None]:
    return [None] if view.can_pass and len(view.hand) >= OPENING else []


SPLITS_PAIRS = MoveHabit("splits a pair for its lowest answer", _lowest_out_of_a_pair)
EARLY_TWOS = MoveHabit(f"answers with a 2 while holding {EARLY} cards or more", _early_twos)
EAGER_TWOS = MoveHabit(f"puts a 2 on a 10 or higher while holding {EARLY} cards or more", _twos_on_high_cards)
FEEDS_A_LAST_CARD = MoveHabit("leads a low loose card to a last card", _gifts_to_a_last_card)
COUNTS = MoveHabit("takes a sure way out that only counting shows", _sure_ways_out)
ANSWERS = MoveHabit("answers when it can", _answers)
LONG_RUNS = MoveHabit("leads its longest run", _longest_runs)
LEADS_PAIRS = MoveHabit("leads a pair", lambda view: _led_sets(view, 2))
WAITS = MoveHabit(f"passes with an answer while holding {OPENING} cards or more", _early_passes)
LEADS_SINGLES = MoveHabit("leads a single", lambda view: _led_sets(view, 1))
