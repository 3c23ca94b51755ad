"""Reasons that are chances: what happens more often after one move than after the other."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import sqrt
from statistics import fmean, pstdev
from typing import TypeVar

from tienlen.coach import impact
from tienlen.coach.facts import Facts
from tienlen.coach.plan import LIKELY, PlannedPlay
from tienlen.coach.reasons import Reason, ReasonKind, tenths
from tienlen.coach.suits import ranks_of
from tienlen.coach.trial import Trial, open_places
from tienlen.engine import packed
from tienlen.engine.options import Scoring
from tienlen.engine.play import Play
from tienlen.engine.shapes import Move
from tienlen.engine.stakes import chopped_value

Outcome = TypeVar("Outcome")

CLEAR, SLIGHT = 0.2, 0.08  # gaps between two chances; a slight one counts when the event decides the deal
SURE = 2.0  # standard errors
NEARLY_OUT = 3  # cards
NEAR_THE_END = 5  # once a seat has this few cards, playing the deal out is quick, and tells most
PROBABLY = 0.7
BESIDE_DANGER = 0.7  # of the lead's impact, when a rival is nearly out
SHUFFLES = 200


class Chances:
    """Finds reasons by comparing how the trial's first move and its second turned out."""

    def __init__(self, trial: Trial, facts: Facts, play: Play | None, other: Play | None) -> None:
        self.trial, self.facts, self.view, self.planner = trial, facts, trial.view, facts.planner
        self.ours, self.theirs = facts.ours, facts.theirs
        self._reason = partial(Reason, play=play, other=other)
        self._pays_by_card = self.view.rules.scoring in (Scoring.PER_CARD, Scoring.COUNT_CARDS)
        counts = self.view.counts
        self.nearest = min(self.planner.rivals, key=counts.__getitem__)  # the rival with the fewest cards
        self.is_near_the_end = min(counts[self.nearest], counts[self.view.seat]) <= NEAR_THE_END

    def every(self) -> Iterator[Reason]:
        for sort in (
            self._danger,
            self._out_anyway,
            self._risks,
            self._cards_to_pay_for,
            self._lead,
            self._waste,
        ):
            yield from sort()

    def _if_apart(
        self,
        kind: ReasonKind,
        outcomes: Sequence[Sequence[Outcome]],
        measure: Callable[[Outcome], float],
        gap: float,
        seat: int | None = None,
        worth: float | None = None,
    ) -> Iterator[Reason]:
        """The reason, if our move's mean is above the other's by `gap`, or below by a negative one.

        Its impact is the gap times `worth`, or else the points gained wherever the measure differs.
        """
        ours, theirs = ([measure(outcome) for outcome in some] for some in outcomes)
        gaps = [(a - b) / gap for a, b in zip(ours, theirs, strict=True)]
        mean, their_mean = fmean(ours), fmean(theirs)
        is_clear = fmean(gaps) >= max(1, SURE * pstdev(gaps) / sqrt(len(gaps)))
        if is_clear and tenths(mean) != tenths(their_mean):
            gain = self._gain_where(gaps) if worth is None else worth * abs(mean - their_mean)
            yield self._reason(kind, ours=mean, theirs=their_mean, seat=seat, impact=gain)

    def _gain_where(self, gaps: Sequence[float]) -> float:
        worlds = zip(gaps, *self.trial.endings, strict=True)
        return (
            fmean(ours.points - theirs.points if gap else 0 for gap, ours, theirs in worlds) / self.facts.span
        )

    def _danger(self) -> Iterator[Reason]:
        counts = self.view.counts
        for seat in sorted(self.planner.rivals, key=counts.__getitem__):
            if counts[seat] <= NEARLY_OUT:
                yield from self._danger_from(seat)

    def _danger_from(self, seat: int) -> Iterator[Reason]:
        tricks = self.trial.tricks
        is_shut_out = self.view.table is None and self.ours and self.ours.size > self.view.counts[seat]
        kind = ReasonKind.CANNOT_FOLLOW if is_shut_out else ReasonKind.LETS_OUT
        yield from self._if_apart(kind, tricks, lambda trick: seat in trick.went_out, -2 * SLIGHT, seat)
        ours, theirs = (fmean(seat in trick.went_out for trick in some) for some in tricks)
        if ours <= theirs + SLIGHT:  # skip this if the rival misses the lead only by going out
            yield from self._if_apart(
                ReasonKind.GIVES_LEAD, tricks, lambda trick: trick.next_leader == seat, -CLEAR, seat
            )

    def _out_anyway(self) -> Iterator[Reason]:
        """Why it is right to offer a weak single to a rival's last card."""
        seat = self.facts.rival_fed()
        if seat is None or self.planner.plan(self.ours).groups[0].is_winner:
            return
        if fmean(seat in end.out_before for end in self.trial.endings[1]) >= PROBABLY:
            yield self._reason(ReasonKind.OUT_ANYWAY, seat=seat, impact=impact.LOOSE_CARD)

    def _risks(self) -> Iterator[Reason]:
        view, kernel, ours, theirs = self.view, self.view.kernel, self.ours, self.theirs
        if kernel.is_staked and theirs is None and not view.played()[view.seat]:
            yield from self._if_apart(
                ReasonKind.FREEZE_RISK, self.trial.endings, lambda end: end.frozen, -SLIGHT
            )
        stake = view.ledger.stake + chopped_value(kernel, theirs) if theirs else 0
        pays_if_chopped = kernel.is_staked and stake and self.facts.their_rest
        if pays_if_chopped and theirs and not (ours and (kernel.is_twos(ours) or kernel.is_bomb(ours))):
            yield from self._if_apart(
                ReasonKind.CHOP_RISK,
                self.trial.tricks,
                lambda trick: trick.chopped,
                -SLIGHT,
                worth=impact.TWO + stake / self.facts.span,
            )
        twos_cost = kernel.is_staked or view.rules.in_force("twos_cost_extra")
        if twos_cost and ours and ours.cards & packed.TOP_RANK:
            is_only_two = packed.size(self.facts.hand & packed.TOP_RANK) == 1
            kind = ReasonKind.LAST_TWO_RISK if is_only_two else ReasonKind.TWO_RISK
            yield from self._if_apart(kind, self.trial.endings, lambda end: end.paid_for_twos, -SLIGHT)

    def _cards_to_pay_for(self) -> Iterator[Reason]:
        view, seat = self.view, self.nearest
        sheds_more = packed.size(self.facts.our_rest) < packed.size(self.facts.their_rest)
        if self._pays_by_card and sheds_more and view.counts[seat] <= NEAR_THE_END:
            yield from self._if_apart(
                ReasonKind.SHEDS_MORE,
                self.trial.endings,
                lambda end: end.cards_left,
                -CLEAR,
                seat,
                1 / self.facts.span,
            )

    def _lead(self) -> Iterator[Reason]:
        seat, worth = self.view.seat, None if self.is_near_the_end else impact.LEAD
        for lead in self._if_apart(
            ReasonKind.LEAD_NEXT,
            self.trial.tricks,
            lambda trick: trick.next_leader == seat,
            SLIGHT,
            worth=worth,
        ):
            if self.view.counts[self.nearest] <= NEARLY_OUT:  # then stopping that rival is the better story
                lead = replace(lead, impact=lead.impact * BESIDE_DANGER)
            yield from self._reading(lead)
            yield self._in_best_words(lead)

    def _in_best_words(self, lead: Reason) -> Reason:
        """The same chances, with why ours gets the lead, or what the lead is for."""
        ours, gives_up = self.ours, self.theirs is None and not tenths(lead.theirs)
        if ours and self.planner.is_unbeatable(ours):
            return replace(lead, kind=ReasonKind.TAKES_LEAD if gives_up else ReasonKind.UNBEATABLE)
        if ours and self.view.table is None:
            is_winner = self.planner.group(ours).is_winner
            if is_winner and lead.ours > LIKELY and self.facts.keeps_other():
                return replace(lead, kind=ReasonKind.KEEPS_LEAD)
            if not is_winner and (cover := self.facts.cover(ours, self.facts.kept)):
                return replace(lead, kind=ReasonKind.LEAD_COVERED, named=cover)
        moves = [ranks_of(lead.play), ranks_of(lead.other)]  # a play of the same name would confuse
        needy = [
            g.play for g in self.facts.kept.to_shed if self._needs_lead(g) and ranks_of(g.play) not in moves
        ]
        if ours and self.view.table and needy and not self._can_retake(ours):
            kind = ReasonKind.TRIES_FOR if gives_up else ReasonKind.LEAD_FOR
            return replace(lead, kind=kind, named=max(needy, key=lambda play: len(play.cards)))
        return replace(lead, kind=ReasonKind.TRIES) if gives_up else lead

    def _can_retake(self, ours: Move) -> bool:
        """Whether the other move keeps a winner still higher than ours, which can take the lead instead."""
        is_winner = self.theirs is not None and self.planner.group(ours).is_winner
        return is_winner and bool(self.view.kernel.answers(self.facts.their_rest, ours))

    def _needs_lead(self, group: PlannedPlay) -> bool:
        """A high single or pair may find nothing to follow, but it is not what holds the hand back."""
        move = group.play.move
        return group.needs_lead and (move.size > 2 or not self.facts.is_high(move))

    def _waste(self) -> Iterator[Reason]:
        """The other move spends high cards, and will probably not even take the trick."""
        is_high = self.theirs and self.facts.is_high(self.theirs)
        beaten = fmean(not trick.held for trick in self.trial.tricks[1])
        if self.ours is None and is_high and beaten >= PROBABLY:
            yield self._reason(ReasonKind.WASTED, ours=0.0, theirs=beaten, impact=impact.WINNER * beaten)

    def _reading(self, lead: Reason) -> Iterator[Reason]:
        """Why ours gets the `lead`: a rival's earlier moves suggest that it can beat theirs but not ours."""
        ours, theirs, view, kernel = self.ours, self.theirs, self.view, self.view.kernel
        if not (ours and theirs):
            return
        waiting = self.facts.waiting
        worth = lead.impact / max(1, len(waiting))  # with one rival left, it is the whole story
        for seat in waiting:
            if view.counts[seat] < ours.size or self.planner.is_unbeatable(ours):
                continue
            chance, their_chance = (
                fmean(bool(kernel.answers(world[seat], move)) for world in self.trial.worlds)
                for move in (ours, theirs)
            )
            if chance > 1 - PROBABLY or their_chance < max(LIKELY, chance + 2 * CLEAR):
                continue
            reason = partial(self._reason, ours=chance, theirs=their_chance, seat=seat, impact=worth)
            passed_on = list(self._passed_on(seat))
            is_telling = not any(self._rules_out(play, theirs) for play in passed_on)
            if is_telling and chance < self._by_luck_alone(seat, ours):
                for play in passed_on:
                    if self._rules_out(play, ours):
                        yield reason(ReasonKind.PASSED_BEFORE, named=play)
            led = [step.play for step in view.history if step.seat == seat and step.leads and step.play]
            is_telling = not any(play.move.form == ours.form for play in led)
            if is_telling and their_chance >= max(PROBABLY, self._by_luck_alone(seat, theirs)):
                for play in reversed(led):
                    if play.move.form == theirs.form and theirs.size > 1:
                        yield reason(ReasonKind.LED_BEFORE, named=play)

    def _by_luck_alone(self, seat: int, move: Move) -> float:
        """The chance that the seat could beat this move with a random hand of the unseen cards."""
        rng, unseen = random.Random(0), list(map(packed.unit, packed.strengths(self.view.unseen())))
        hands = (sum(rng.sample(unseen, self.view.counts[seat])) for _ in range(SHUFFLES))
        return fmean(bool(self.view.kernel.answers(hand, move)) for hand in hands)

    def _passed_on(self, seat: int) -> Iterator[Play]:
        table = None
        for step in self.view.history:
            if step.play:
                table = step.play
            elif step.seat == seat and table:
                yield table

    def _rules_out(self, passed_on: Play, move: Move) -> bool:
        """Whether any answer to `move` would also have beaten the play that the rival passed on."""
        return move.form == passed_on.move.form and self.view.kernel.beats(move, passed_on.move)

    def search(self) -> Iterator[Reason]:
        """Reasons from how the deal ended when both moves were played out, the most telling first."""
        endings, places = self.trial.endings, open_places(self.view)
        yield from self._if_apart(ReasonKind.LEAD_BACK, endings, lambda end: end.leads > 0, 2 * SLIGHT)
        kind = ReasonKind.PLACE if self.view.places else ReasonKind.FIRST
        finishes = [*self._if_apart(kind, endings, lambda end: end.place == places[0], SLIGHT)]
        if len(places) > 2:
            last = self.view.rules.players - 1
            finishes += self._if_apart(ReasonKind.NOT_LAST, endings, lambda end: end.place == last, -SLIGHT)
        if finishes:  # a card that the player can see says more than a better chance
            yield from self.facts.top_card_kept()
        yield from finishes
        yield from self._if_apart(ReasonKind.MORE_LEADS, endings, lambda end: end.leads, CLEAR)
        if self._pays_by_card:
            yield from self._if_apart(ReasonKind.FEWER_LEFT, endings, lambda end: end.cards_left, -CLEAR)
