"""Reasons that lie in the hand itself: what one move leaves that the other does not.

Whatever a reason calls "your" combination, winner or play to shed is so in the better move's plan.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from tienlen.coach import impact
from tienlen.coach.plan import MOST_SEARCHED, Plan, PlannedPlay, Planner
from tienlen.coach.reasons import Reason, ReasonKind
from tienlen.engine import packed
from tienlen.engine.hints import bombs_in
from tienlen.engine.partition import fewest_plays
from tienlen.engine.play import Play
from tienlen.engine.scoring import score_range
from tienlen.engine.shapes import RUN, Move

MOST_LISTED = 2  # plays in one sentence


class Facts:
    """Compares `play` with `other`. Each method yields the reasons of one sort that are true."""

    def __init__(self, planner: Planner, play: Play | None, other: Play | None) -> None:
        self.planner, self.view, self.kernel, self.hand = planner, planner.view, planner.kernel, planner.hand
        self.ours, self.theirs = (each.move if each else None for each in (play, other))
        self.our_rest, self.their_rest = self._rest(self.ours), self._rest(self.theirs)
        self.kept, self.their_kept = planner.after(self.ours), planner.after(self.theirs)
        self.waiting = [seat for seat in planner.rivals if seat not in self.view.passed]
        self.span = score_range(self.view.rules).span
        self._reason = partial(Reason, play=play, other=other)

    def sure_way_out(self) -> Iterator[Reason]:
        planner, theirs = self.planner, self.theirs
        if not (way_out := planner.way_out(self.ours)) or planner.way_out(theirs):
            return
        if theirs is None or not planner.is_unbeatable(theirs):
            yield from self._last_card(way_out[-1])
        elif packed.size(self.their_rest) > MOST_SEARCHED:
            return  # the other move may have a way out that was not found
        yield self._reason(ReasonKind.SURE_WAY_OUT)

    def _last_card(self, last: Move) -> Iterator[Reason]:
        """The other move offers a single to a rival with one card, when that single could have gone last."""
        unseen, seat = self.planner.unseen, self._on_last_card()
        if seat is None or last != self.theirs or last.size > 1:
            return
        higher = {move.top for move in self.kernel.answers(unseen, last, True) if move.size == 1}
        if higher:
            is_sure = seat == self.waiting[0] and higher == set(packed.strengths(unseen))
            yield self._reason(ReasonKind.LOW_CARD_LAST if is_sure else ReasonKind.RISKY_CARD_LAST, seat=seat)

    def every(self) -> Iterator[Reason]:
        for sort in (self._chop, self._bomb, self._damage, self._thrift, self._discard, self._order):
            yield from sort()

    def _chop(self) -> Iterator[Reason]:
        view, ours, theirs, is_bomb = self.view, self.ours, self.theirs, self.kernel.is_bomb
        # The stake depends only on whether a rival's hand is empty, so any guessed world gives it.
        stake = view.imagine(self.planner.worlds[0]).stake_of_chop()
        if stake and ours and is_bomb(ours) and not (theirs and is_bomb(theirs)):
            worth = impact.LEAD + stake / self.span  # a chop nearly always takes the lead as well
            yield self._reason(ReasonKind.CHOPS, ours=stake, named=view.table, impact=worth)

    def _bomb(self) -> Iterator[Reason]:
        """The other move breaks up or leads the only bomb. To chop with it is no waste of that sort."""
        is_bomb, theirs = self.kernel.is_bomb, self.theirs
        if not (theirs and self.planner.may_chop) or bombs_in(self.kernel, self.their_rest):
            return
        for bomb in (group.play for group in self.kept.winners if is_bomb(group.play.move)):
            if not is_bomb(theirs):
                yield self._reason(ReasonKind.KEEPS_BOMB, named=bomb, impact=impact.BOMB + self._mess())
            elif self.view.table is None and bomb.move == theirs:
                yield self._reason(ReasonKind.HOLDS_BOMB, impact=impact.BOMB)

    def _damage(self) -> Iterator[Reason]:
        """Reasons that name what the other move breaks up, or else the cards that it strands."""
        if self.theirs is None:
            return
        ours, theirs = self._untidiness(self.ours), self._untidiness(self.theirs)
        # The other move may only shorten a run, while the better one sheds what would be left over anyway.
        is_spare = self.ours and any(self._is_like(g.play.move, self.ours) for g in self.their_kept.to_shed)
        if theirs < ours or (theirs == ours and not is_spare):
            return
        if not (self.view.table or self._mess()) and self.planner.is_unbeatable(self.theirs):
            return  # it keeps the lead and leaves no more to shed, so the split costs nothing
        worth = max(self._mess(), impact.RANK)
        planned = (group.play for group in self.planner.plan(self.ours).groups)
        broken, stranded = [play for play in planned if self._is_broken(play.move)], self._stranded()
        if self.view.table:  # of two answers, one often "breaks up" the other, which explains nothing
            broken = [play for play in broken if play.move != self.ours]
        if broken:
            longest = max(broken, key=lambda play: (play.move.size, play.move.top))
            yield self._reason(ReasonKind.BREAKS, named=longest, impact=worth)
        elif stranded and theirs > ours:
            yield self._reason(ReasonKind.LEAVES_LOOSE, listed=tuple(stranded[:MOST_LISTED]), impact=worth)

    def _stranded(self) -> list[Play]:
        """The weak singles that the other move leaves, of ranks that the plan has in combinations only."""
        singles = Counter(
            g.play.top.rank for g in self.planner.plan(self.ours).groups if len(g.play.cards) == 1
        )
        theirs = (group.play for group in self.their_kept.to_shed)
        return [play for play in theirs if len(play.cards) == 1 and not singles[play.top.rank]]

    def _mess(self) -> float:
        """What the extra weak plays cost, if the hand is played out starting with the other move."""

        def burden(plan: Plan) -> float:
            return sum(impact.WEAK_PLAY + impact.LOOSE_CARD * (len(g.play.cards) == 1) for g in plan.to_shed)

        return max(0, burden(self.planner.plan(self.theirs)) - burden(self.planner.plan(self.ours)))

    def _thrift(self) -> Iterator[Reason]:
        """Reasons that name a winner which the other move spends while weak cards still need it."""
        theirs, kept = self.theirs, self.kept
        if theirs is None or not kept.to_shed:
            return
        can_wait = not (self.view.table and self.kernel.is_bomb(theirs))  # a bomb may get no other chance
        weakest = sorted((group.play for group in kept.to_shed), key=lambda play: play.move.top)
        is_costly_run = theirs.shape == RUN and self.is_high(theirs)  # it may never find another run to beat
        kind = ReasonKind.SPARES_HIGH_CARDS if is_costly_run else ReasonKind.SAVES_WINNER
        saves = partial(self._reason, kind, listed=tuple(weakest[:MOST_LISTED]))
        if self.kernel.is_twos(theirs):
            saved = self._twos(self.our_rest) - self._twos(self.their_rest)
            if saved > 0 and packed.contains(sum(g.play.move.cards for g in kept.winners), theirs.cards):
                are_apart = theirs.size > 1 and not any(
                    g.play.move.size > 1 and g.play.move.cards & theirs.cards for g in kept.winners
                )
                if are_apart:
                    yield self._reason(ReasonKind.SPARES_TWOS, impact=saved * impact.TWO)
                elif can_wait:
                    yield saves(impact=saved * impact.TWO)
        elif len(kept.winners) > len(self.their_kept.winners):
            for winner in (group.play for group in kept.winners if self._can_take_a_lead(group)):
                if winner.move == theirs and can_wait:
                    yield saves(impact=impact.WINNER)
                elif winner.move != theirs and not self._can_form(winner.move, self.their_rest):
                    yield self._reason(ReasonKind.KEEPS_WINNER, named=winner, impact=impact.WINNER)

    def _can_take_a_lead(self, winner: PlannedPlay) -> bool:
        return not winner.needs_lead or (self.planner.may_chop and self.kernel.is_bomb(winner.play.move))

    def _discard(self) -> Iterator[Reason]:
        """A reason to play rather than pass: the play adds none to those needed, and spends no winner."""
        ours = self.ours
        if ours and self.theirs is None and not self.planner.plan(ours).groups[0].is_winner:
            plays, now = (fewest_plays(self.kernel, hand)[0] for hand in (self.our_rest, self.hand))
            kept = [
                *(group.play.move for group in self.their_kept.winners),
                *bombs_in(self.kernel, self.hand),
            ]
            if plays <= now and all(self._can_form(move, self.our_rest) for move in kept):
                worth = impact.WEAK_PLAY + impact.LOOSE_CARD * (ours.size == 1)
                yield self._reason(ReasonKind.SHEDS, impact=worth if plays < now else impact.RANK)

    def _order(self) -> Iterator[Reason]:
        """Reasons to make this play before the other, which stays in the plan."""
        ours, theirs, group = self.ours, self.theirs, self.planner.group
        if not (ours and theirs) or self.planner.plan(ours).groups[0].is_winner:
            return
        if self.rival_fed() is not None:  # a reason that ignores that last card teaches the wrong lesson
            return
        is_kept = self.keeps_other()
        if is_kept and self._is_lower(ours, theirs):
            worth = impact.RANK * max(1, theirs.rank - ours.rank)
            yield self._reason(ReasonKind.KEEPS_HIGHER, impact=worth)
        if self.view.table:
            return
        if is_kept and group(ours).needs_lead and not group(theirs).needs_lead:
            if not any(self.kernel.beats(ours, weak.play.move) for weak in self.kept.to_shed):
                yield self._reason(ReasonKind.USES_LEAD, impact=impact.ORDER)
        elif group(ours).needs_lead and ours.size > theirs.size and not group(theirs).is_winner:
            worth = impact.ORDER / 2 if group(theirs).needs_lead else impact.ORDER
            yield self._reason(ReasonKind.LEADS_LONGER, impact=worth)
        cover = self.cover(ours, self.kept)
        if cover and not self.cover(theirs, self.their_kept) and not group(theirs).is_winner:
            yield self._reason(ReasonKind.HAS_COVER, named=cover, impact=impact.ORDER)
        is_a_burden = self._is_loose(ours) and not self.is_high(ours)
        if is_a_burden and theirs.size > 1 and not group(theirs).is_winner:  # a winner leads again
            yield self._reason(ReasonKind.SHEDS_LOOSE, impact=impact.LOOSE_CARD)

    def rival_fed(self) -> int | None:
        """A rival whose last card may beat the better move, a single, more easily than the other move."""
        ours, theirs = self.ours, self.theirs
        if not (ours and theirs) or ours.size > 1 or self.planner.is_unbeatable(ours):
            return None
        if theirs.size == 1 and theirs.top <= ours.top:
            return None
        return self._on_last_card()

    def _on_last_card(self) -> int | None:
        """The first rival who has not passed and holds one card."""
        return next((seat for seat in self.waiting if self.view.counts[seat] == 1), None)

    def top_card_kept(self) -> Iterator[Reason]:
        """The better move is the same shape in lower ranks, so the other's top card stays in the hand."""
        ours, theirs = self.ours, self.theirs
        if ours and theirs and ours.rank < theirs.rank and self._is_lower(ours, theirs):
            singles = (move for move in self.kernel.leads(packed.unit(theirs.top)) if move.size == 1)
            if top := next(singles, None):
                yield self._reason(ReasonKind.KEEPS_TOP, named=self.view.play_of(top))

    def keeps_other(self) -> bool:
        """Whether the other move is one of the plays that the plan keeps for later."""
        return any(group.play.move == self.theirs for group in self.kept.groups)

    def cover(self, lead: Move, kept: Plan) -> Play | None:
        """A winner left in the hand that could answer in the trick of this lead."""
        return next((group.play for group in kept.winners if self.kernel.beats(group.play.move, lead)), None)

    def is_high(self, move: Move) -> bool:
        """Whether its top card is above at least half of the unseen cards."""
        unseen = packed.strengths(self.view.unseen())
        return 2 * sum(card < move.top for card in unseen) >= len(unseen)

    def _is_like(self, move: Move, other: Move) -> bool:
        return move.size == other.size and self._can_form(move, other.cards)

    def _is_lower(self, ours: Move, theirs: Move) -> bool:
        """Whether ours is a lower play of the same shape, with an unseen card between the two."""
        between = any(ours.top <= card < theirs.top for card in packed.strengths(self.planner.unseen))
        if ours.form != theirs.form or not between:
            return False
        # Where suits are followed, a higher card of another suit may beat less.
        return not self.kernel.follows_suit or self._unseen_beaten(ours) < self._unseen_beaten(theirs)

    def _unseen_beaten(self, move: Move) -> int:
        return sum(self.kernel.beats(move, other) for other in self.kernel.leads(self.planner.unseen))

    def _is_loose(self, move: Move) -> bool:
        """Whether the move is a single that belongs to no combination."""
        combinations = (lead.cards for lead in self.kernel.leads(self.hand) if lead.size > 1)
        return move.size == 1 and not any(self._can_form(move, cards) for cards in combinations)

    def _rest(self, move: Move | None) -> int:
        return self.hand - move.cards if move else self.hand

    def _untidiness(self, move: Move | None) -> tuple[int, int]:
        """How many plays, and how many singles, empty the hand if this move is made first."""
        plays, singles = fewest_plays(self.kernel, self._rest(move))
        return (plays + 1, singles + (move.size == 1)) if move else (plays, singles)

    def _is_broken(self, whole: Move) -> bool:
        """Whether the other move takes part of this combination, and no other suit can fill the gap."""
        assert self.theirs
        is_played = self._can_form(whole, self.theirs.cards)
        return whole.size > 1 and not is_played and not self._can_form(whole, self.their_rest)

    def _can_form(self, move: Move, hand: int) -> bool:
        """Whether the hand holds this combination, in any suits that the rules allow."""
        if self.kernel.follows_suit and not self.kernel.is_twos(move):
            return packed.contains(hand, move.cards)
        counts = zip(packed.rank_counts(move.cards), packed.rank_counts(hand), strict=True)
        return all(need <= have for need, have in counts)

    @staticmethod
    def _twos(hand: int) -> int:
        return packed.size(hand & packed.TOP_RANK)
