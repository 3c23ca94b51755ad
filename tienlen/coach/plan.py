"""A hand as a table player sorts it: its plays, which of them win tricks, and how many leads it needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from tienlen.bots.turn import rivals
from tienlen.engine import packed
from tienlen.engine.partition import partition
from tienlen.engine.play import Play
from tienlen.engine.shapes import Move
from tienlen.engine.view import View

LIKELY = 0.5
PLANNED_WORLDS = 32  # planning every rival's hand is slow, so only so many worlds get it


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
        self._groups: dict[Move, PlannedPlay] = {}

    def plan(self, move: Move | None) -> Plan:
        """The plan for the whole hand, with this move as its first play."""
        if move is None:
            return self.after(None)
        now = self.group(move)
        first = PlannedPlay(now.play, now.is_winner, now.holds, needs_lead=self.view.table is None)
        return Plan((first, *self.after(move).groups))

    def after(self, move: Move | None) -> Plan:
        """What this move leaves, in its fewest plays, lowest first."""
        kernel, moves = self.kernel, partition(self.kernel, self.hand - move.cards if move else self.hand)
        groups = [self.group(each) for each in moves]
        has_loose_cards = any(group.play.move.size == 1 and not group.is_winner for group in groups)
        if has_loose_cards and kernel.is_twos(moves[-1]):  # one at a time, they win a lead each
            twos = (kernel.classify(packed.unit(card)) for card in packed.strengths(moves[-1].cards))
            groups[-1:] = [self.group(two) for two in twos if two]
        return Plan(tuple(groups))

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
