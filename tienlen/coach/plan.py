"""A hand as a table player sorts it: its plays, which of them win tricks, and how many leads it needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from tienlen.bots.turn import rivals
from tienlen.engine import packed
from tienlen.engine.hints import bombs_in
from tienlen.engine.kernel import kernel_for
from tienlen.engine.partition import partition
from tienlen.engine.play import Play
from tienlen.engine.shapes import Move
from tienlen.engine.view import View

LIKELY = 0.5
PLANNED_WORLDS = 32  # planning every rival's hand is slow, so only so many worlds get it
MOST_SEARCHED = 13  # cards: the search for a sure way out is complete for a hand of this size


@dataclass(frozen=True)
class PlannedPlay:
    play: Play
    is_winner: bool  # 2s, a bomb, or a play that more likely than not nobody can beat
    holds: float  # the chance that no rival can beat it
    needs_lead: bool = False  # it will probably find no rival's play to follow


@dataclass(frozen=True)
class Plan:
    groups: tuple[PlannedPlay, ...] = ()  # the whole hand

    @property
    def winners(self) -> tuple[PlannedPlay, ...]:
        return tuple(group for group in self.groups if group.is_winner)

    @property
    def to_shed(self) -> tuple[PlannedPlay, ...]:
        return tuple(group for group in self.groups if not group.is_winner)

    @property
    def leads(self) -> int:
        """How many leads the hand needs: one for each weak play that cannot follow, or one for winners."""
        used_up = sum(group.needs_lead for group in self.to_shed)
        return max(used_up, int(any(group.needs_lead for group in self.winners)))


class Planner:
    """Judges the seat's plays against the rivals' hands in some guessed worlds."""

    def __init__(self, view: View, worlds: Sequence[Sequence[int]]) -> None:
        self.view, self.kernel, self.worlds = view, view.kernel, worlds
        self.hand, self.rivals = self.kernel.order.pack(view.hand), rivals(view)
        self.unseen = view.unseen()
        self.may_chop = bool(self.unseen & packed.TOP_RANK)  # a rival may still hold a 2
        # Whether a rival may finish on a 2 depends on its hidden hand, so count every combination.
        self._answers = kernel_for(view.rules.changed(finish_on_two=True)).answers
        self._groups: dict[Move, PlannedPlay] = {}
        self._ways_out: dict[Move, tuple[Move, ...] | None] = {}

    def plan(self, move: Move | None) -> Plan:
        """The plan for the whole hand, with this move as its first play."""
        if move is None:
            return self.after(None)
        now = self.group(move)
        is_winner = now.is_winner or self.is_unbeatable(move)  # those who could beat it may have passed
        first = PlannedPlay(now.play, is_winner, now.holds, needs_lead=self.view.table is None)
        return Plan((first, *self.after(move).groups))

    def after(self, move: Move | None) -> Plan:
        """What this move leaves, lowest first: a sure way out if there is one, or else its fewest plays."""
        if way_out := self.way_out(move):
            return Plan(tuple(map(self.group, sorted(way_out, key=lambda each: each.top))))
        kernel, moves = self.kernel, self._sorted(self.hand - move.cards if move else self.hand)
        groups = [self.group(each) for each in moves]
        has_loose_cards = any(group.play.move.size == 1 and not group.is_winner for group in groups)
        if has_loose_cards and kernel.is_twos(moves[-1]):  # one at a time, they win a lead each
            twos = (kernel.classify(packed.unit(card)) for card in packed.strengths(moves[-1].cards))
            groups[-1:] = [self.group(two) for two in twos if two]
        return Plan(tuple(groups))

    def _sorted(self, hand: int) -> list[Move]:
        """The hand in its fewest plays, or in one more if that keeps a bomb that may yet chop a 2."""
        kernel, moves = self.kernel, partition(self.kernel, hand)
        if not self.may_chop or any(map(kernel.is_bomb, moves)):
            return moves
        ways = ([bomb, *partition(kernel, hand - bomb.cards)] for bomb in bombs_in(kernel, hand))
        with_bomb = min(ways, key=len, default=None)
        if with_bomb and len(with_bomb) <= len(moves) + 1:
            return sorted(with_bomb, key=lambda move: move.top)
        return moves

    def is_unbeatable(self, move: Move, in_this_trick: bool = True) -> bool:
        """Whether no unseen cards beat the move, or no rival who may answer holds enough cards."""
        view = self.view
        locked_out = view.passed if in_this_trick and not self.kernel.allows_comeback else ()
        most = max((view.counts[seat] for seat in self.rivals if seat not in locked_out), default=0)
        return all(answer.size > most for answer in self._answers(self.unseen, move))

    def way_out(self, move: Move | None) -> tuple[Move, ...] | None:
        """The plays that empty the hand after this move, if it and all but the last are unbeatable."""
        if move is None:
            return None
        if move not in self._ways_out:
            rest = self.hand - move.cards
            self._ways_out[move] = self._find_way_out(rest) if self.is_unbeatable(move) else None
        return self._ways_out[move]

    def _find_way_out(self, start: int) -> tuple[Move, ...] | None:
        waiting: list[tuple[int, tuple[Move, ...]]] = [(start, ())]
        seen = set[int]()
        while waiting and len(seen) <= 1 << MOST_SEARCHED:
            hand, made = waiting.pop()
            for lead in sorted(self.kernel.leads(hand), key=lambda lead: lead.size):  # the longest pops first
                if (rest := hand - lead.cards) == 0:
                    return (*made, lead)
                if rest not in seen and self.is_unbeatable(lead, in_this_trick=False):
                    seen.add(rest)
                    waiting.append((rest, (*made, lead)))
        return None

    def group(self, move: Move) -> PlannedPlay:
        if move not in self._groups:
            kernel = self.kernel
            holds = fmean(not any(kernel.answers(w[seat], move) for seat in self.rivals) for w in self.worlds)
            follows = fmean(any(kernel.beats(move, play) for play in plan) for plan in self._rival_plans)
            is_precious = kernel.is_twos(move) or kernel.is_bomb(move)
            self._groups[move] = PlannedPlay(
                self.view.play_of(move), is_precious or holds > LIKELY, holds, needs_lead=follows < LIKELY
            )
        return self._groups[move]

    @cached_property
    def _rival_plans(self) -> list[list[Move]]:
        hands = [world[seat] for world in self.worlds[:PLANNED_WORLDS] for seat in self.rivals]
        plans = {hand: partition(self.kernel, hand) for hand in set(hands)}
        return [plans[hand] for hand in hands]
