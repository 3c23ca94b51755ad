"""What each kind of reason claims, worked out again from the cards and the engine alone.

A claim is asked of both moves. A fact must hold of the better one alone. A figure must be the one that the
reason gives for each, and the better move's must be the better one. What it says of the hand must also be
so in the plan that is on screen.
"""

from collections import Counter
from functools import cache
from statistics import fmean
from types import SimpleNamespace

import pytest

from tienlen.coach.reasons import ReasonKind as Why
from tienlen.engine.cards import TWO
from tienlen.engine.kernel import kernel_for
from tienlen.engine.partition import partition
from tienlen.engine.payments import PaymentKind
from tienlen.engine.state import OVER

BY_THE_CARD = ("per_card", "count_cards")


@cache
def fewest(kernel, hand):
    """The fewest plays, and singles among them, by trying every play that takes from the lowest rank."""
    if not hand:
        return 0, 0
    lowest = hand & -hand if kernel.follows_suit else 0xFF << ((hand & -hand).bit_length() - 1 & ~7)
    ways = [(move, fewest(kernel, hand - move.cards)) for move in kernel.leads(hand) if move.cards & lowest]
    return min((plays + 1, singles + (move.size == 1)) for move, (plays, singles) in ways)


def replayed(view, playout):
    """What happened in one play-out, by making its moves again. Each must be legal."""
    state, me = view.imagine(playout.world), view.seat
    seen = SimpleNamespace(answers=[], out=set(), leaders=[])
    for number, (seat, move, _) in enumerate(playout.turns):
        assert seat == state.turn
        assert move in [*state.moves(every=True), *[None] * bool(state.table)]
        state.apply(move)
        if move and number and not seen.leaders:
            seen.answers.append(move)
            seen.out |= {seat} if not state.hands[seat] else set()
        if state.table is None and state.turn != OVER:
            seen.leaders.append(state.turn)
    seen.left, seen.frozen = state.kernel.order.unpack(state.hands[me]), me in state.frozen
    seen.out_before = state.places[: state.places.index(me)] if me in state.places else state.places
    seen.place = state.places.index(me) if me in state.places else None
    debts = state.debts() if state.turn == OVER else []
    fines = [debt for debt in debts if debt.kind in (PaymentKind.LEFTOVERS, PaymentKind.TWOS)]
    fined = [card for debt in fines if debt.payer == me and debt.on_behalf_of is None for card in debt.cards]
    seen.caught = any(card.rank == TWO for cards in fined for card in state.kernel.order.unpack(cards))
    return seen


def best_play(state, me):
    """The seat's score and place in an ending of two, each playing for its own score, by plain minimax."""
    if state.turn == OVER:
        return state.scores(), state.places.index(me) if me in state.places else None
    outcomes = []
    for move in [*state.moves(), *[None] * bool(state.table)]:
        after = state.copy()
        after.apply(move)
        outcomes.append(best_play(after, me))
    return max(outcomes, key=lambda outcome: outcome[0][state.turn])


class Side:
    """One of the two moves of a reason. `plan` is what the coach shows for the hand that it leaves."""

    def __init__(self, view, reason, play, playouts, plan):
        self.view, self.reason, self.play, self.playouts, self.plan = view, reason, play, playouts, plan
        self.me, self.rival, self.named = view.seat, reason.seat, reason.named
        self.kernel = kernel_for(view.rules.changed(finish_on_two=True))
        self.pack = self.kernel.order.pack
        self.cards = play.cards if play else ()
        self.rest = tuple((Counter(view.hand) - Counter(self.cards)).elements())
        gone = (view.seat, *view.places, *view.frozen)
        self.rivals = [seat for seat in range(view.rules.players) if seat not in gone]

    def mean(self, event):
        return fmean(event(replayed(self.view, playout)) for playout in self.playouts)

    def can_make(self, play, cards):
        ranks = sorted(card.rank for card in play.cards)
        made = (self.view.play_of(move) for move in self.kernel.leads(self.pack(cards)))
        if self.kernel.follows_suit and ranks[0] != TWO:
            return play in made
        return any(sorted(card.rank for card in each.cards) == ranks for each in made)

    def keeps(self, play):
        return not Counter(play.cards) - Counter(self.rest)

    def keeps_whole(self):
        return self.can_make(self.named, self.rest) or self.can_make(self.named, self.cards)

    def keeps_bomb(self):
        return any(map(self.kernel.is_bomb, self.kernel.leads(self.pack(self.rest))))

    def has_loose(self):
        """Whether some way to play out the hand in its fewest plays has the listed cards as singles."""
        cards = [play.top for play in self.reason.listed]
        if Counter(cards) - Counter(self.rest):
            return False
        plays, singles = fewest(self.kernel, self.pack(self.rest) - self.pack(cards))
        return (plays + len(cards), singles + len(cards)) == fewest(self.kernel, self.pack(self.rest))

    def twos_unseen(self):
        return any(card.rank == TWO for card in self.kernel.order.unpack(self.view.unseen()))

    def last_cards_that_beat(self):
        """For each card that a rival's last may be, whether it beats this single."""
        cards = self.kernel.order.unpack(self.view.unseen())
        singles = (self.kernel.classify(self.pack([card])) for card in cards)
        return [self.kernel.beats(move, self.play.move) for move in singles]

    def keeps_for_last(self):
        """This play and every other in the plan is unbeatable, so that the other move's card can go last."""
        last, plays = self.reason.other, [group.play for group in self.plan.groups]
        assert Counter(card for play in plays for card in play.cards) == Counter(self.rest)
        firm = all(self.is_unbeatable(play.move, self.rivals) for play in plays if play != last)
        return self.takes_the_trick() and last in plays and firm

    def is_precious(self, play):
        return self.kernel.is_twos(play.move) or self.kernel.is_bomb(play.move)

    def is_winner(self, play):
        worlds = [playout.world for playout in self.playouts]
        beaten = [any(self.view.kernel.answers(w[seat], play.move) for seat in self.rivals) for w in worlds]
        return self.is_precious(play) or fmean(beaten) < 0.5

    def plays(self):
        return fewest(self.kernel, self.pack(self.rest))[0]

    def is_unbeatable(self, move, seats):
        most = max((self.view.counts[seat] for seat in seats), default=0)
        unseen = self.kernel.leads(self.view.unseen())
        return not any(other.size <= most and self.kernel.beats(other, move) for other in unseen)

    def takes_the_trick(self):
        waiting = [s for s in self.rivals if s not in self.view.passed or self.kernel.allows_comeback]
        return bool(self.play) and self.is_unbeatable(self.play.move, waiting)

    def runs_out(self, hand):
        return not hand or any(
            move.cards == hand or (self.is_unbeatable(move, self.rivals) and self.runs_out(hand - move.cards))
            for move in self.view.kernel.leads(hand)
        )

    def beats_unseen(self):
        """How many unseen cards lie below the top of this play."""
        strength = self.kernel.order.strength
        return sum(
            strength[card] < self.play.move.top for card in self.kernel.order.unpack(self.view.unseen())
        )

    def needs_the_lead(self, play):
        """It can seldom follow, and is no single or pair that tops half of the unseen cards."""
        strength, unseen = self.kernel.order.strength, self.kernel.order.unpack(self.view.unseen())
        is_high = fmean(strength[card] < play.move.top for card in unseen) >= 0.5
        return not self.follows(play) and not (is_high and len(play.cards) <= 2)

    def follows(self, play=None):
        """Whether a rival's plan probably has a play that this one could follow."""
        hands = [playout.world[seat] for playout in self.playouts[:32] for seat in self.rivals]
        plans = (partition(self.kernel, hand) for hand in hands)
        mine = (play or self.play).move
        return fmean(any(self.kernel.beats(mine, move) for move in plan) for plan in plans) >= 0.5

    def has_cover(self):
        return any(self.kernel.beats(group.play.move, self.play.move) for group in self.plan.winners)

    def is_loose(self, card):
        plays = (self.view.play_of(move) for move in self.kernel.leads(self.pack(self.view.hand), every=True))
        return not any(card in play.cards for play in plays if len(play.cards) > 1)

    def rival_can_beat(self):
        worlds = (playout.world for playout in self.playouts)
        return fmean(bool(self.view.kernel.answers(world[self.rival], self.play.move)) for world in worlds)

    def rival_did(self, pass_on):
        """The history shows the rival passing on the play that is named, or else leading it."""
        table = None
        for step in self.view.history:
            if step.seat == self.rival and (
                (step.play is None and table == self.named)
                if pass_on
                else (step.leads and step.play == self.named)
            ):
                return True
            table = step.play or table
        return False

    def solution(self):
        [world] = {playout.world for playout in self.playouts}
        assert self.rivals == [self.rival]
        assert world[self.rival] == self.view.unseen()
        state = self.view.imagine(world)
        state.apply(self.play and self.play.move)
        return best_play(state, self.me)

    def stake(self):
        state = self.view.imagine(self.playouts[0].world)
        before = state.ledger.chops
        state.apply(self.play and self.play.move)
        if state.ledger.chops > before:
            return state.ledger.stake
        return sum(
            debt.points for debt in state.ledger.due[len(self.view.ledger.due) :] if debt.payee == self.me
        )

    def next_lead(self):
        return self.mean(lambda seen: seen.leaders[:1] == [self.me])

    def rival_out(self):
        return self.mean(lambda seen: self.rival in seen.out)

    def chopped(self):
        is_choppable = bool(self.play) and self.is_precious(self.play)
        return self.mean(lambda seen: is_choppable and any(map(self.kernel.is_bomb, seen.answers[:1])))


# True of the better move, and false of the other.
FACTS = {
    Why.SOLVED: lambda s: s.solution()[1] == len(s.view.places),
    Why.BREAKS: Side.keeps_whole,
    Why.LEAVES_LOOSE: lambda s: s.play != s.reason.other or not s.has_loose(),
    Why.KEEPS_BOMB: Side.keeps_bomb,
    Why.HOLDS_BOMB: Side.keeps_bomb,
    Why.SAVES_WINNER: lambda s: s.keeps(s.reason.other) and s.play != s.reason.other,
    Why.SPARES_TWOS: lambda s: s.keeps(s.reason.other),
    Why.SPARES_HIGH_CARDS: lambda s: s.keeps(s.reason.other) and s.play != s.reason.other,
    Why.OUT_ANYWAY: lambda s: len(s.cards) == 1 and s.play != s.reason.other,
    Why.KEEPS_WINNER: lambda s: s.can_make(s.named, s.rest),
    Why.KEEPS_HIGHER: lambda s: s.play.move.top < s.reason.other.move.top and s.keeps(s.reason.other),
    Why.KEEPS_TOP: lambda s: s.play.top.rank != s.named.top.rank and s.named.top in s.rest,
    Why.SHEDS: lambda s: bool(s.cards),
    Why.SHEDS_LOOSE: lambda s: len(s.cards) == 1 and s.is_loose(s.cards[0]),
    Why.USES_LEAD: lambda s: not s.follows(),
    Why.LEADS_LONGER: lambda s: len(s.cards) > len(s.reason.other.cards),
    Why.HAS_COVER: Side.has_cover,
    Why.LOW_CARD_LAST: Side.keeps_for_last,
    Why.RISKY_CARD_LAST: Side.keeps_for_last,
    Why.SURE_WAY_OUT: lambda s: s.takes_the_trick() and s.runs_out(s.pack(s.rest)),
    Why.WASTED: lambda s: s.play is None,
    Why.CHOPS: lambda s: bool(s.play) and s.kernel.is_bomb(s.play.move),
}
# The reason's two figures, and the sign of the better move's less the other's.
FIGURES = {
    Why.SOLVED_POINTS: (lambda s: s.solution()[0][s.me], 1),
    Why.SHEDS_MORE: (lambda s: s.mean(lambda seen: len(seen.left)), -1),
    Why.TAKES_LEAD: (Side.next_lead, 1),
    Why.UNBEATABLE: (Side.next_lead, 1),
    Why.LEAD_NEXT: (Side.next_lead, 1),
    Why.LEAD_FOR: (Side.next_lead, 1),
    Why.KEEPS_LEAD: (Side.next_lead, 1),
    Why.LEAD_COVERED: (Side.next_lead, 1),
    Why.TRIES: (Side.next_lead, 1),
    Why.TRIES_FOR: (Side.next_lead, 1),
    Why.WASTED: (lambda s: s.mean(lambda seen: bool(s.play and seen.answers)), -1),
    Why.CANNOT_FOLLOW: (Side.rival_out, -1),
    Why.LETS_OUT: (Side.rival_out, -1),
    Why.GIVES_LEAD: (lambda s: s.mean(lambda seen: seen.leaders[:1] == [s.rival]), -1),
    Why.PASSED_BEFORE: (Side.rival_can_beat, -1),
    Why.LED_BEFORE: (Side.rival_can_beat, -1),
    Why.CHOP_RISK: (Side.chopped, -1),
    Why.FREEZE_RISK: (lambda s: s.mean(lambda seen: seen.frozen), -1),
    Why.TWO_RISK: (lambda s: s.mean(lambda seen: seen.caught), -1),
    Why.LAST_TWO_RISK: (lambda s: s.mean(lambda seen: seen.caught), -1),
    Why.LEAD_BACK: (lambda s: s.mean(lambda seen: s.me in seen.leaders), 1),
    Why.MORE_LEADS: (lambda s: s.mean(lambda seen: seen.leaders.count(s.me)), 1),
    Why.FIRST: (lambda s: s.mean(lambda seen: seen.place == 0), 1),
    Why.PLACE: (lambda s: s.mean(lambda seen: seen.place == len(s.view.places)), 1),
    Why.NOT_LAST: (lambda s: s.mean(lambda seen: seen.place == s.view.rules.players - 1), -1),
    Why.FEWER_LEFT: (lambda s: s.mean(lambda seen: len(seen.left)), -1),
}
# Whatever else the sentence says, of the better move `s` and the other, `o`.
ALSO = {
    Why.KEEPS_BOMB: lambda s, o: s.kernel.is_bomb(s.named.move) and s.keeps(s.named) and s.twos_unseen(),
    Why.HOLDS_BOMB: lambda s, o: s.view.table is None and s.kernel.is_bomb(o.play.move) and s.twos_unseen(),
    Why.SAVES_WINNER: lambda s, o: (
        s.is_winner(o.play)
        and all(s.keeps(weak) and not s.is_winner(weak) for weak in s.reason.listed)
        and not (s.view.table and s.kernel.is_bomb(o.play.move))
    ),
    Why.SPARES_HIGH_CARDS: lambda s, o: (
        "run" in o.play.kind and all(s.keeps(weak) and not s.is_winner(weak) for weak in s.reason.listed)
    ),
    Why.OUT_ANYWAY: lambda s, o: (
        s.view.counts[s.rival] == 1 and o.mean(lambda seen: s.rival in seen.out_before) >= 0.7
    ),
    Why.LEADS_LONGER: lambda s, o: s.view.table is None and not s.follows(),
    Why.LOW_CARD_LAST: lambda s, o: (
        s.view.counts[s.rival] == 1 and all(o.last_cards_that_beat()) and o.rival_out() == 1
    ),
    Why.RISKY_CARD_LAST: lambda s, o: s.view.counts[s.rival] == 1 and any(o.last_cards_that_beat()),
    Why.KEEPS_LEAD: lambda s, o: s.view.table is None and s.keeps(o.play) and s.reason.ours > 0.5,
    Why.LEAD_COVERED: lambda s, o: s.is_winner(s.named) and s.kernel.beats(s.named.move, s.play.move),
    Why.TRIES: lambda s, o: o.play is None and s.reason.theirs < 0.05,
    Why.TRIES_FOR: lambda s, o: o.play is None and s.needs_the_lead(s.named),
    Why.LAST_TWO_RISK: lambda s, o: (
        [card.rank for card in s.view.hand].count(TWO) == 1 and s.play.top.rank == TWO
    ),
    Why.SPARES_TWOS: lambda s, o: len(o.cards) > 1 and {card.rank for card in o.cards} == {TWO},
    Why.KEEPS_WINNER: lambda s, o: s.is_winner(s.named) and s.keeps(s.named),
    Why.KEEPS_HIGHER: lambda s, o: (
        s.play.move.form == o.play.move.form and s.beats_unseen() < o.beats_unseen()
    ),
    Why.KEEPS_TOP: lambda s, o: (
        s.named.cards == (o.play.top,)
        and s.play.move.form == o.play.move.form
        and s.play.move.top < o.play.move.top
    ),
    Why.PLACE: lambda s, o: bool(s.view.places),
    Why.SHEDS: lambda s, o: o.play is None and not s.is_winner(s.play) and s.plays() <= o.plays(),
    Why.SHEDS_LOOSE: lambda s, o: s.view.table is None and o.keeps(s.play) and not s.is_winner(o.play),
    Why.USES_LEAD: lambda s, o: s.view.table is None and s.can_make(o.play, s.rest),
    Why.HAS_COVER: lambda s, o: (
        s.is_winner(s.named) and s.keeps(s.named) and s.kernel.beats(s.named.move, s.play.move)
    ),
    Why.TAKES_LEAD: lambda s, o: s.takes_the_trick() and o.play is None and s.reason.theirs < 0.05,
    Why.UNBEATABLE: lambda s, o: s.takes_the_trick() and not o.takes_the_trick(),
    Why.LEAD_FOR: lambda s, o: s.needs_the_lead(s.named),
    Why.CANNOT_FOLLOW: lambda s, o: s.view.counts[s.rival] < len(s.cards) and not s.rival_can_beat(),
    Why.GIVES_LEAD: lambda s, o: 0 < s.view.counts[s.rival] <= 3,
    Why.PASSED_BEFORE: lambda s, o: (
        s.rival_did(pass_on=True)
        and s.kernel.beats(s.play.move, s.named.move)
        and s.reason.ours < 0.5 <= s.reason.theirs
    ),
    Why.LED_BEFORE: lambda s, o: (
        s.rival_did(pass_on=False) and s.named.kind == o.play.kind and s.reason.ours < 0.5 < s.reason.theirs
    ),
    Why.CHOPS: lambda s, o: s.stake() == s.reason.ours > 0,
    Why.CHOP_RISK: lambda s, o: s.view.rules.scoring.is_staked and o.rest,
    Why.FREEZE_RISK: lambda s, o: (
        o.play is None and not any(step.play for step in s.view.history if step.seat == s.me)
    ),
    Why.SHEDS_MORE: lambda s, o: s.view.rules.scoring in BY_THE_CARD and len(s.cards) > len(o.cards),
    Why.FEWER_LEFT: lambda s, o: s.view.rules.scoring in BY_THE_CARD,
}


def among(groups, *plays):
    return bool(plays) and all(play in [group.play for group in groups] for play in plays)


def cards_in(groups):
    return Counter(card for group in groups for card in group.play.cards)


def shows_a_way_out(plan, reason):
    return len(plan.to_shed) <= 1 and plan.groups[0].is_winner


# What the plan on screen must show, for the reason to agree with it.
ON_SCREEN = {
    Why.BREAKS: lambda plan, r: among(plan.groups, r.named),
    Why.LEAVES_LOOSE: lambda plan, r: r.listed and not any(among(plan.groups, play) for play in r.listed),
    Why.KEEPS_BOMB: lambda plan, r: among(plan.winners, r.named),
    Why.HOLDS_BOMB: lambda plan, r: among(plan.winners, r.other),
    Why.SAVES_WINNER: lambda plan, r: (
        among(plan.to_shed, *r.listed) and not Counter(r.other.cards) - cards_in(plan.winners)
    ),
    Why.SPARES_HIGH_CARDS: lambda plan, r: among(plan.to_shed, *r.listed) and among(plan.winners, r.other),
    Why.OUT_ANYWAY: lambda plan, r: among(plan.to_shed, r.play),
    Why.SPARES_TWOS: lambda plan, r: (
        {(card,) for card in r.other.cards} <= {g.play.cards for g in plan.winners}
    ),
    Why.KEEPS_WINNER: lambda plan, r: among(plan.winners, r.named),
    Why.KEEPS_HIGHER: lambda plan, r: among(plan.to_shed, r.play) and among(plan.groups, r.other),
    Why.SHEDS: lambda plan, r: among(plan.to_shed, r.play),
    Why.SHEDS_LOOSE: lambda plan, r: among(plan.to_shed, r.play),
    Why.USES_LEAD: lambda plan, r: among(plan.groups, r.other),
    Why.HAS_COVER: lambda plan, r: among(plan.winners, r.named),
    Why.LOW_CARD_LAST: lambda plan, r: shows_a_way_out(plan, r) and among(plan.groups, r.other),
    Why.RISKY_CARD_LAST: lambda plan, r: shows_a_way_out(plan, r) and among(plan.groups, r.other),
    Why.SURE_WAY_OUT: shows_a_way_out,
    Why.TAKES_LEAD: lambda plan, r: among(plan.winners, r.play),
    Why.UNBEATABLE: lambda plan, r: among(plan.winners, r.play),
    Why.KEEPS_LEAD: lambda plan, r: among(plan.winners, r.play) and among(plan.groups, r.other),
    Why.LEAD_COVERED: lambda plan, r: among(plan.winners, r.named),
    Why.LEAD_FOR: lambda plan, r: among(plan.to_shed, r.named),
    Why.TRIES_FOR: lambda plan, r: among(plan.to_shed, r.named),
}


def sides(contrast, reason):
    plays, planner = (reason.play, reason.other), contrast.planner
    return [
        Side(contrast.view, reason, play, playouts, planner.after(play and play.move))
        for play, playouts in zip(plays, contrast.trial.playouts, strict=True)
    ]


def check(contrast, reason):
    ours, theirs = sides(contrast, reason)
    assert reason.kind in FACTS or reason.kind in FIGURES
    if fact := FACTS.get(reason.kind):
        assert fact(ours), "it is false"
        assert not fact(theirs), "it is as true of the other move"
    if reason.kind in FIGURES:
        figure, sign = FIGURES[reason.kind]
        assert (figure(ours), figure(theirs)) == pytest.approx((reason.ours, reason.theirs))
        assert sign * (reason.ours - reason.theirs) > 0, "it does not favour the better move"
    assert reason.kind not in ALSO or ALSO[reason.kind](ours, theirs)
    if agrees := ON_SCREEN.get(reason.kind):
        assert agrees(contrast.planner.plan(reason.play and reason.play.move), reason), "the plan differs"
