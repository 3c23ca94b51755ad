"""What kind of error a move was, and which kind costs a player most."""

from collections.abc import Sequence
from enum import StrEnum, auto
from math import sqrt
from typing import NamedTuple

from tienlen.bots.turn import rivals
from tienlen.engine.cards import TWO
from tienlen.engine.partition import fewest_plays
from tienlen.engine.play import Play
from tienlen.engine.view import View

FEWEST_TIMES = 6
CLEAR_LEAD = 1.65  # standard errors over the next costliest


class Habit(StrEnum):
    """A kind of error that a player makes. Saves refer to these values, so they never change."""

    FEEDS_LAST_CARD = auto()
    SPENDS_TWOS = auto()
    HOARDS_TWOS = auto()
    PASSES = auto()
    BREAKS_COMBINATIONS = auto()
    NEVER_PASSES = auto()
    PLAYS_HIGH = auto()
    PLAYS_LOW = auto()


class Costliest(NamedTuple):
    habit: Habit
    times: int
    share: float  # of all that the errors cost


def habit_behind(view: View, made: Play | None, better: Play | None) -> Habit | None:
    """The first habit that explains how the move made differs from the better one, if any does."""
    faces_last_card = any(view.counts[seat] == 1 for seat in rivals(view))
    if faces_last_card and made and better and len(made.cards) == 1 and _blocks_better(better, made):
        return Habit.FEEDS_LAST_CARD
    if extra_twos := _twos(view, made) - _twos(view, better):
        is_early = made is not None and len(view.hand) - len(made.cards) > 2
        return Habit.HOARDS_TWOS if extra_twos < 0 else Habit.SPENDS_TWOS if is_early else None
    if made is None:
        return Habit.PASSES
    if _breaks(view, made) and not (better and _breaks(view, better)):
        return Habit.BREAKS_COMBINATIONS
    if better is None:
        return Habit.NEVER_PASSES
    if made.cards[-1].rank != better.cards[-1].rank and len(made.cards) == len(better.cards):
        return Habit.PLAYS_HIGH if made.move.top > better.move.top else Habit.PLAYS_LOW
    return None


def _blocks_better(play: Play, single: Play) -> bool:
    return len(play.cards) > 1 or play.move.top > single.move.top


def _twos(view: View, play: Play | None) -> int:
    return sum(card.rank == TWO for card in play.cards) if play and not view.rules.twos_low else 0


def _breaks(view: View, play: Play) -> bool:
    """Whether the play breaks a combination: the hand needs as many plays after it as before."""
    kernel = view.kernel
    hand = kernel.order.pack(view.hand)
    return fewest_plays(kernel, hand - play.move.cards)[0] >= fewest_plays(kernel, hand)[0]


def costliest(errors: Sequence[tuple[str, float]]) -> Costliest | None:
    """The costliest habit among (habit, cost) pairs, if one is both frequent and clearly the worst."""
    costs = {habit: [cost for name, cost in errors if name == habit] for habit in Habit}
    first, second = sorted(costs, key=lambda habit: sum(costs[habit]), reverse=True)[:2]
    lead = sum(costs[first]) - sum(costs[second])
    noise = sqrt(sum(cost**2 for cost in costs[first] + costs[second]))  # of sums with Poisson counts
    if len(costs[first]) < FEWEST_TIMES or lead <= CLEAR_LEAD * noise:
        return None
    return Costliest(first, len(costs[first]), sum(costs[first]) / sum(cost for _name, cost in errors))
