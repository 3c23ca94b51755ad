"""What Bà Tư suggests in any position of the first deal, and which thing that move teaches."""

from collections.abc import Set
from enum import Enum, auto
from typing import NamedTuple

from tienlen.engine.cards import TWO
from tienlen.engine.deal import Cards
from tienlen.engine.hints import hints
from tienlen.engine.partition import fewest_plays
from tienlen.engine.play import Kind, Play
from tienlen.engine.shapes import Move
from tienlen.engine.view import View


class Topic(Enum):
    OPENING = auto()
    BEATING = auto()
    SUITS = auto()
    SAVING_A_TWO = auto()
    PAIRS = auto()  # and Hint
    LEADING_A_RUN = auto()
    BEATING_A_RUN = auto()
    NO_ANSWER = auto()
    TWOS = auto()  # and Coach
    CHOP = auto()
    KEEPING_WHOLE = auto()
    LEAD = auto()
    ANSWER = auto()
    GOING_OUT = auto()


class Tip(NamedTuple):
    topic: Topic
    play: Play | None  # None is a pass
    table: Play | None

    @property
    def cards(self) -> Cards:
        return self.play.cards if self.play else ()


def keeps_hand_whole(view: View, move: Move) -> bool:
    kernel, hand = view.kernel, view.kernel.order.pack(view.hand)
    return fewest_plays(kernel, hand - move.cards)[0] < fewest_plays(kernel, hand)[0]


def tip_for(view: View, taught: Set[Topic]) -> Tip:
    """For the player's turn. A thing that is `taught` already is not explained again."""
    table, plays = view.table, hints(view)
    if not plays:
        return Tip(Topic.NO_ANSWER, None, table)
    play = next((each for each in plays if keeps_hand_whole(view, each.move)), None)
    if table is None:
        play = play or plays[0]
        return Tip(_lead_topic(view, play, taught), play, None)
    if play is None:
        is_first_time = Topic.KEEPING_WHOLE not in taught  # passing every time would lose
        return Tip(Topic.KEEPING_WHOLE, None, table) if is_first_time else Tip(Topic.ANSWER, plays[0], table)
    is_lone_two = play.kind is Kind.SINGLE and play.top.rank == TWO
    is_early = len(view.hand) > view.rules.hand_size / 2
    if is_lone_two and is_early and Topic.SAVING_A_TWO not in taught:
        return Tip(Topic.SAVING_A_TWO, None, table)
    return Tip(_answer_topic(view, play, table, taught), play, table)


def _lead_topic(view: View, play: Play, taught: Set[Topic]) -> Topic:
    if view.must_include:
        return Topic.OPENING
    if len(play.cards) == len(view.hand):
        return Topic.GOING_OUT
    return Topic.LEADING_A_RUN if play.kind is Kind.RUN and Topic.LEADING_A_RUN not in taught else Topic.LEAD


def _answer_topic(view: View, play: Play, table: Play, taught: Set[Topic]) -> Topic:
    if play.kind is not table.kind:
        return Topic.CHOP
    if len(play.cards) == len(view.hand):
        return Topic.GOING_OUT
    is_single = play.kind is Kind.SINGLE
    fits = {
        Topic.SUITS: is_single and play.top.rank == table.top.rank,
        Topic.TWOS: is_single and play.top.rank == TWO,
        Topic.BEATING: is_single,
        Topic.PAIRS: play.kind is Kind.PAIR,
        Topic.BEATING_A_RUN: play.kind is Kind.RUN,
    }
    return next((topic for topic, does in fits.items() if does and topic not in taught), Topic.ANSWER)
