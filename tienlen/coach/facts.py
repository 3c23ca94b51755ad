"""Reasons that lie in the hand itself: what one move leaves that the other does not."""

from collections.abc import Iterator
from functools import partial

from tienlen.coach.plan import Planner
from tienlen.coach.reasons import Reason, ReasonKind
from tienlen.engine import packed
from tienlen.engine.hints import bombs_in
from tienlen.engine.kernel import kernel_for
from tienlen.engine.options import Scoring
from tienlen.engine.partition import fewest_plays, partition
from tienlen.engine.play import Play
from tienlen.engine.shapes import SET, Move

MOST_HANDS = 1 << 13  # in a search for a sure way out: all that 13 cards can leave
NEAR_THE_END = 6  # once a rival has this few cards, paying for each card left becomes a reason


class Facts:
    """Compares `play` with `other`. Each method yields its reasons, the most telling first."""

    def __init__(self, planner: Planner, play: Play | None, other: Play | None) -> None:
        self.planner, self.view, self.kernel, self.hand = planner, planner.view, planner.kernel, planner.hand
        self.ours, self.theirs = (each.move if each else None for each in (play, other))
        self.our_rest, self.their_rest = self._rest(self.ours), self._rest(self.theirs)
        self._reason = partial(Reason, play=play, other=other)
        # Whether a rival may finish on a 2 depends on its hidden hand, so count every combination.
        self._answers = kernel_for(self.view.rules.changed(finish_on_two=True)).answers
        self._unseen = self.view.unseen()

    def sure_way_out(self) -> Iterator[Reason]:
        if self._runs_out(self.ours) and self._runs_out(self.theirs) is False:
            yield self._reason(ReasonKind.SURE_WAY_OUT)

    def is_unbeatable(self, move: Move, in_this_trick: bool = True) -> bool:
        """Whether no unseen cards beat the move, or no rival who may answer holds enough cards."""
        view = self.view
        locked_out = view.passed if in_this_trick and not self.kernel.allows_comeback else ()
        most = max((view.counts[seat] for seat in self.planner.rivals if seat not in locked_out), default=0)
        return all(answer.size > most for answer in self._answers(self._unseen, move))

    def _runs_out(self, move: Move | None) -> bool | None:
        """Whether this move, and then every play but the last, is unbeatable. None if too hard to tell."""
        if move is None or not self.is_unbeatable(move):
            return False
        waiting, seen = [self._rest(move)], set[int]()
        while waiting:
            if len(seen) > MOST_HANDS:
                return None
            hand = waiting.pop()
            for lead in self.kernel.leads(hand):
                if (rest := hand - lead.cards) == 0:
                    return True
                if rest not in seen and self.is_unbeatable(lead, in_this_trick=False):
                    seen.add(rest)
                    waiting.append(rest)
        return move.cards == self.hand

    def stakes(self) -> Iterator[Reason]:
        ours, theirs, is_bomb = self.ours, self.theirs, self.kernel.is_bomb
        # The stake depends only on whether a rival's hand is empty, so any guessed world gives it.
        stake = self.view.imagine(self.planner.worlds[0]).stake_of_chop()
        if stake and ours and is_bomb(ours) and not (theirs and is_bomb(theirs)):
            yield self._reason(ReasonKind.CHOPS, ours=stake)

    def cards_to_pay_for(self) -> Iterator[Reason]:
        left, by_other = packed.size(self.our_rest), packed.size(self.their_rest)
        is_near = min(self.view.counts[seat] for seat in self.planner.rivals) <= NEAR_THE_END
        if self.view.rules.scoring in (Scoring.PER_CARD, Scoring.COUNT_CARDS) and is_near and left < by_other:
            yield self._reason(ReasonKind.SHEDS_MORE, ours=left, theirs=by_other)

    def damage(self) -> Iterator[Reason]:
        """Reasons that name a combination which the other move breaks up."""
        if self.theirs is None:
            return
        if (bombs := bombs_in(self.kernel, self.our_rest)) and not bombs_in(self.kernel, self.their_rest):
            bomb = max(bombs, key=lambda bomb: (bomb.size, bomb.top))
            yield self._reason(ReasonKind.KEEPS_BOMB, named=self.view.play_of(bomb))
        if self._untidiness(self.theirs) > self._untidiness(self.ours):
            planned = [*filter(None, [self.ours]), *partition(self.kernel, self.our_rest)]
            needed = [move for move in planned if self._is_broken(move)]
            for whole in self._broken([*planned, *self.kernel.leads(self.our_rest)]):
                if any(move.shape == whole.shape and self._can_form(move, whole.cards) for move in needed):
                    is_split = whole.shape == SET == self.theirs.shape
                    kind = ReasonKind.SPLITS_SET if is_split else ReasonKind.BREAKS
                    yield self._reason(kind, named=self.view.play_of(whole))

    def thrift(self) -> Iterator[Reason]:
        """Reasons that name a winner which the other move spends while weak cards still need it."""
        theirs, kept = self.theirs, self.planner.after(self.ours)
        if theirs is None or not kept.to_shed:
            return
        hardest = max(kept.to_shed, key=lambda group: (group.needs_lead, len(group.play.cards))).play
        if self.kernel.is_twos(theirs):
            is_saved = self._twos(self.our_rest) > self._twos(self.their_rest)
            if is_saved and packed.contains(self.our_rest, theirs.cards):
                yield self._reason(ReasonKind.SAVES_WINNER, named=hardest)
        elif len(kept.winners) > len(self.planner.after(theirs).winners):
            for winner in (group.play for group in kept.winners if not group.needs_lead):
                if winner.move == theirs:
                    yield self._reason(ReasonKind.SAVES_WINNER, named=hardest)
                elif self._is_lost(winner.move):
                    yield self._reason(ReasonKind.KEEPS_WINNER, named=winner)

    def free_discard(self) -> Iterator[Reason]:
        """A reason to play rather than pass: the play breaks no combination and spends no winner."""
        if self.ours and self.theirs is None and not self.planner.group(self.ours).is_winner:
            plays, now = (fewest_plays(self.kernel, hand)[0] for hand in (self.our_rest, self.hand))
            winners = (group.play.move for group in self.planner.after(None).winners)
            kept = [*winners, *bombs_in(self.kernel, self.hand)]
            if plays < now and all(self._can_form(move, self.our_rest) for move in kept):
                yield self._reason(ReasonKind.SHEDS, ours=plays, theirs=now)

    def shape(self) -> Iterator[Reason]:
        """How the hands that two plays leave compare."""
        ours, theirs = self.ours, self.theirs
        if ours and theirs:
            yield from self.length()
            if self.view.table is None:
                yield from self._choice_of_lead(ours, theirs)
            if self._is_lower(ours, theirs):
                yield self._reason(ReasonKind.KEEPS_HIGHER)
            if self.view.table is None and self._is_loose(ours) and theirs.size > 1:
                yield self._reason(ReasonKind.SHEDS_LOOSE)
        if (leads := self.planner.after(ours).leads) < (their_leads := self.planner.after(theirs).leads):
            yield self._reason(ReasonKind.FEWER_LEADS, ours=leads, theirs=their_leads)
        plays, singles = fewest_plays(self.kernel, self.our_rest)
        their_plays, their_singles = fewest_plays(self.kernel, self.their_rest)
        if theirs and singles < their_singles and plays <= their_plays:
            yield self._reason(ReasonKind.FEWER_SINGLES, ours=singles, theirs=their_singles)

    def length(self) -> Iterator[Reason]:
        plays, their_plays = (fewest_plays(self.kernel, hand)[0] for hand in (self.our_rest, self.their_rest))
        if plays < their_plays:
            yield self._reason(ReasonKind.FEWER_PLAYS, ours=plays, theirs=their_plays)

    def choice(self) -> Iterator[Reason]:
        """A reason that names a combination, outside the plan, which the other move breaks up."""
        ours, theirs = self._combinations(self.our_rest), self._combinations(self.their_rest)
        if self.theirs and len(ours) > len(theirs):
            for spare in self._broken(self.kernel.leads(self.our_rest)):
                yield self._reason(ReasonKind.KEEPS_CHOICE, named=self.view.play_of(spare))

    def _choice_of_lead(self, ours: Move, theirs: Move) -> Iterator[Reason]:
        group = self.planner.group
        if (cover := self._cover(ours)) and not self._cover(theirs) and not group(theirs).is_winner:
            yield self._reason(ReasonKind.HAS_COVER, named=cover)
        if group(ours).needs_lead and not group(theirs).needs_lead and self._can_form(theirs, self.our_rest):
            yield self._reason(ReasonKind.USES_LEAD)

    def _cover(self, lead: Move) -> Play | None:
        """A winner left in the hand that could answer in the trick of this lead."""
        winners = (group.play for group in self.planner.after(lead).winners)
        return next((play for play in winners if self.kernel.beats(play.move, lead)), None)

    def _is_lower(self, ours: Move, theirs: Move) -> bool:
        """Whether ours is a lower play of the same shape, saving theirs for an unseen card between them."""
        between = any(ours.top <= card < theirs.top for card in packed.strengths(self._unseen))
        return ours.form == theirs.form and between and packed.contains(self.our_rest, theirs.cards)

    def _is_loose(self, move: Move) -> bool:
        """Whether the move is a weak single that belongs to no combination."""
        combinations = (lead.cards for lead in self.kernel.leads(self.hand) if lead.size > 1)
        is_alone = move.size == 1 and not any(self._can_form(move, cards) for cards in combinations)
        return is_alone and not self.planner.group(move).is_winner

    def _rest(self, move: Move | None) -> int:
        return self.hand - move.cards if move else self.hand

    def _untidiness(self, move: Move | None) -> tuple[int, int]:
        """How many plays, and how many singles, empty the hand if this move is made first."""
        plays, singles = fewest_plays(self.kernel, self._rest(move))
        return (plays + 1, singles + (move.size == 1)) if move else (plays, singles)

    def _broken(self, moves: list[Move]) -> list[Move]:
        """Those of these combinations that the other move breaks up, longest first."""
        broken = (move for move in moves if self._is_broken(move) and not self._is_part_of_more(move))
        return sorted(broken, key=lambda move: (-move.size, -move.top))

    def _is_broken(self, whole: Move) -> bool:
        """Whether the other move takes part of this combination, and no other suit can fill the gap."""
        assert self.theirs
        is_played = self._can_form(whole, self.theirs.cards)
        return whole.size > 1 and not is_played and not self._can_form(whole, self.their_rest)

    def _is_lost(self, winner: Move) -> bool:
        return not self._can_form(winner, self.their_rest) and not self._is_part_of_more(winner)

    def _is_part_of_more(self, whole: Move) -> bool:
        """Whether the combination lies within a longer run or a larger set, so naming it would mislead."""
        return any(
            more.shape == whole.shape and more.size > whole.size and self._can_form(whole, more.cards)
            for more in self.kernel.leads(self.hand)
        )

    def _can_form(self, move: Move, hand: int) -> bool:
        """Whether the hand holds this combination, in any suits that the rules allow."""
        if self.kernel.follows_suit and not self.kernel.is_twos(move):
            return packed.contains(hand, move.cards)
        counts = zip(packed.rank_counts(move.cards), packed.rank_counts(hand), strict=True)
        return all(need <= have for need, have in counts)

    def _combinations(self, hand: int) -> set[bytes]:
        return {packed.rank_counts(move.cards) for move in self.kernel.leads(hand) if move.size > 1}

    @staticmethod
    def _twos(hand: int) -> int:
        return packed.size(hand & packed.TOP_RANK)
