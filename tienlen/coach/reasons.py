"""Why a move is good: facts about the position, each checked against what the seat can see."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from tienlen.bots.turn import require_turn, rivals
from tienlen.engine import packed
from tienlen.engine.cards import Card
from tienlen.engine.hints import bombs_in
from tienlen.engine.kernel import kernel_for
from tienlen.engine.partition import fewest_plays, partition
from tienlen.engine.play import Play
from tienlen.engine.shapes import Move
from tienlen.engine.view import View

HIGH_RANK = 11  # a card of the top two ranks is spent, not shed


class ReasonKind(Enum):
    GOES_OUT = "goes_out"
    UNBEATABLE_THEN_OUT = "unbeatable_then_out"
    UNBEATABLE = "unbeatable"
    BLOCKS_WITH_SET = "blocks_with_set"
    BLOCKS_HIGH = "blocks_high"
    CHOPS = "chops"
    KEEPS_COMBINATION = "keeps_combination"
    SAVES_TWOS = "saves_twos"
    SAVES_BOMB = "saves_bomb"
    SHEDS_LOOSE_CARD = "sheds_loose_card"
    SHEDS_MANY = "sheds_many"
    LOWEST_ANSWER = "lowest_answer"
    NO_ANSWER = "no_answer"
    ONLY_PLAY = "only_play"


@dataclass(frozen=True)
class Reason:
    kind: ReasonKind
    cards: tuple[Card, ...] = ()  # what is kept or saved
    seat: int | None = None  # who is blocked


def reason_for(view: View, play: Play | None) -> Reason | None:
    """The most telling fact about this legal play or pass, if there is one."""
    reasoner, move = _Reasoner(view), play.move if play else None
    return next(reasoner.reasons(move, reasoner.alternatives(move)), None)


def reason_to_prefer(view: View, play: Play | None, other: Play | None) -> Reason | None:
    """The most telling fact that is true of `play` and not of `other`, if there is one."""
    reasoner = _Reasoner(view)
    move, rival = (each.move if each else None for each in (play, other))
    shared = {reason.kind for reason in reasoner.reasons(rival, [])}
    return next(
        (reason for reason in reasoner.reasons(move, [rival] if rival else []) if reason.kind not in shared),
        None,
    )


class _Reasoner:
    def __init__(self, view: View) -> None:
        require_turn(view)
        self.view = view
        # Whether a rival may finish on a 2 depends on its hidden hand, so count every combination.
        self.kernel = kernel_for(view.rules.changed(finish_on_two=True))
        self.hand, self.unseen = self.kernel.order.pack(view.hand), view.unseen()
        self.plays = sorted(view.moves(every=True), key=self._price)
        self.bombs = bombs_in(self.kernel, self.hand)

    def reasons(self, move: Move | None, instead_of: Sequence[Move]) -> Iterator[Reason]:
        """Most telling first. Only what one of the plays in `instead_of` would cost counts as kept."""
        if move is not None:
            yield from self._achieved(move)
        elif not self.plays:
            yield Reason(ReasonKind.NO_ANSWER)
        for other in instead_of:
            yield from self._spared(move, other)
        if move is not None:
            yield from self._economies(move)

    def alternatives(self, move: Move | None) -> list[Move]:
        """The plays that a player would think of making instead, the likeliest first."""
        if self.view.table is None:
            return [
                play
                for play in self.plays
                if move and play != move and packed.contains(play.cards, move.cards)
            ]
        cheaper = [play for play in self.plays if move is None or play.rank < move.rank]
        cheaper = [play for play in cheaper if move is None or not self.kernel.is_bomb(play)]
        if any(self._is_tidy(play) and not self._is_precious(play) for play in cheaper):
            return []  # a cheap answer that costs nothing was declined, so thrift is not the reason
        if move is None:
            return sorted(cheaper, key=lambda play: not self._is_precious(play))
        bombs = [play for play in self.plays if self.kernel.is_bomb(play)]
        if self._is_tidy(move):
            return bombs + cheaper
        return bombs + [play for play in self.plays if self.kernel.is_twos(play)]

    def _achieved(self, move: Move) -> Iterator[Reason]:
        view, rest = self.view, self.hand - move.cards
        if not rest:
            yield Reason(ReasonKind.GOES_OUT)
        if len(self.plays) == 1 and not view.can_pass:
            yield Reason(ReasonKind.ONLY_PLAY)
        unbeatable = not self.kernel.answers(self.unseen, move)
        if (
            unbeatable
            and rest
            and (last := self.kernel.classify(rest))
            and view.kernel.may_finish(rest, last)
        ):
            yield Reason(ReasonKind.UNBEATABLE_THEN_OUT)
        if view.table and self.kernel.is_bomb(move):
            yield Reason(ReasonKind.CHOPS)
        threat = next((s for s in rivals(view) if view.counts[s] == 1 and s not in view.passed), None)
        if threat is not None and view.table is None and move.size > 1:
            yield Reason(ReasonKind.BLOCKS_WITH_SET, seat=threat)
        if threat is not None and self._blocks_high(move):
            yield Reason(ReasonKind.BLOCKS_HIGH, seat=threat)
        if unbeatable:
            yield Reason(ReasonKind.UNBEATABLE)

    def _blocks_high(self, move: Move) -> bool:
        """The highest card, and it shuts out some unseen card that the alternative would let in."""
        if move.size > 1 or move.top != packed.highest(self.hand):
            return False
        if self.kernel.follows_suit:  # a lower card of another suit may shut out more
            let_in = {play: self._single_answers(play) for play in self.plays if play.size == 1}
            return let_in[move] == min(let_in.values()) < max(let_in.values())
        floor = self.view.table.move.top if self.view.table else packed.lowest(self.hand)
        return any(floor < card <= move.top for card in packed.strengths(self.unseen))

    def _single_answers(self, single: Move) -> int:
        """How many of the unseen cards, as a rival's last one, could go out on this."""
        answers = self.kernel.answers(self.unseen, single)
        return sum(move.size == 1 and self.view.kernel.may_finish(move.cards, move) for move in answers)

    def _spared(self, move: Move | None, other: Move) -> Iterator[Reason]:
        kernel, unpack = self.kernel, self.kernel.order.unpack
        rest = self.hand - move.cards if move else self.hand
        if self._is_precious(other) and packed.contains(rest, other.cards):
            if kernel.is_bomb(other) and not (move and kernel.is_bomb(move)):
                yield Reason(ReasonKind.SAVES_BOMB, unpack(other.cards))
            elif kernel.is_twos(other) and not (move and kernel.is_twos(move)):
                twos = rest & packed.TOP_RANK
                playable = {
                    card for play in self.plays if kernel.is_twos(play) for card in unpack(play.cards)
                }
                yield Reason(ReasonKind.SAVES_TWOS, tuple(card for card in unpack(twos) if card in playable))
        if self._is_tidy(other):
            return
        for kept in sorted(bombs_in(kernel, rest), key=lambda bomb: -bomb.size) + partition(kernel, rest):
            broken = not self._can_form(kept, self.hand - other.cards)
            if kept.size > 1 and broken and not packed.contains(other.cards, kept.cards):
                yield Reason(ReasonKind.KEEPS_COMBINATION, self.view.play_of(kept).in_sequence)

    def _can_form(self, move: Move, hand: int) -> bool:
        """A combination is not broken while another suit can fill the gap, where the rules let it."""
        if self.kernel.follows_suit and not self.kernel.is_twos(move):
            return packed.contains(hand, move.cards)
        counts = zip(packed.rank_counts(move.cards), packed.rank_counts(hand), strict=True)
        return all(need <= have for need, have in counts)

    def _economies(self, move: Move) -> Iterator[Reason]:
        if move == self._lowest_loose_card():
            yield Reason(ReasonKind.SHEDS_LOOSE_CARD)
        if self.view.table is None:
            if move.size >= 3 and self._shortens(move):
                yield Reason(ReasonKind.SHEDS_MANY)
        elif move == self.plays[0] and self.plays[-1].top != move.top:
            yield Reason(ReasonKind.LOWEST_ANSWER)

    def _lowest_loose_card(self) -> Move | None:
        joined = 0
        for combination in self.kernel.leads(self.hand):
            joined |= combination.cards if combination.size > 1 else 0
        singles = (play for play in self.plays if play.size == 1 and play.rank < HIGH_RANK)
        return next(
            (single for single in singles if not self._can_form(single, packed.distinct(joined))), None
        )

    def _price(self, move: Move) -> tuple[bool, int, int, int]:
        return self.kernel.is_bomb(move), move.top, move.size, move.cards

    def _is_precious(self, move: Move) -> bool:
        return self.kernel.is_bomb(move) or self.kernel.is_twos(move)

    def _shortens(self, move: Move) -> bool:
        return fewest_plays(self.kernel, self.hand - move.cards)[0] < fewest_plays(self.kernel, self.hand)[0]

    def _is_tidy(self, move: Move) -> bool:
        """It leaves the hand a play shorter, and breaks no bomb."""
        if self.bombs and not self.kernel.is_bomb(move) and not bombs_in(self.kernel, self.hand - move.cards):
            return False
        return self._shortens(move)
