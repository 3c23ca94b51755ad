"""One turn as the evaluator alone sees it, and how its moves are put in order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tienlen.bots.evaluator.batch import LOSER_PAYS, Batch, points_scale, shipped_weights
from tienlen.bots.evaluator.position import Field, Option, Position
from tienlen.bots.heuristic.hand_plan import outline
from tienlen.bots.turn import require_turn, rivals
from tienlen.engine import packed
from tienlen.engine.play import Play
from tienlen.engine.view import View

TIE = 0.002  # the share of the stake that may be given up to play the more natural of two moves
HOPE = 0.02


@dataclass(frozen=True)
class Estimate:
    play: Play | None  # None is a pass
    points: float  # the seat's expected points from this deal, in the rules' own scoring
    first: float  # its chance of finishing first
    # The value in each guessed world, whose mean is `points`. The estimates of one call share their
    # worlds, in order, so the noise in a difference can be judged. Empty without search.
    samples: tuple[float, ...] = ()


class Judgement:
    """`own` lists the moves that a bot weighs. `priors` has an estimate for those and for any extra ones."""

    def __init__(self, view: View, extra: Sequence[Option] = ()) -> None:
        require_turn(view)
        self.view, self.root = view, Position.seen_from(view)
        self.own = self.root.options()
        self.options = list(dict.fromkeys([*self.own, *extra]))
        self.priors: dict[Option, Estimate] = {}
        self.stake = 1.0  # the points between a bad result and a good one
        self._plays = self._plays_without(0)
        self._faces_a_last_card = any(view.counts[seat] == 1 for seat in rivals(view))

    @staticmethod
    def evaluate(turns: Sequence["Judgement"]) -> Batch:
        """Fill in the priors. Many turns at once cost little more than one."""
        batch = Batch([turn.root for turn in turns], [turn.options for turn in turns])
        all_points, all_first = (values.tolist() for values in batch.evaluate(shipped_weights()))
        fields = batch.sights.fields
        columns = (batch.starts, *points_scale(fields), fields[Field.SCORING] <= LOSER_PAYS)
        for turn, start, floor, stake, bounded in zip(turns, *(c.tolist() for c in columns), strict=True):
            end, turn.stake = start + len(turn.options), stake
            turn._fill(all_points[start:end], all_first[start:end], floor + stake if bounded else None)
        return batch

    def _fill(self, points: list[float], first: list[float], most: float | None) -> None:
        if self._goes_out(self.options[0]):
            points[0], first[0] = points[0] if most is None else most, float(not self.view.places)
        # A move that bots do not weigh never outranks the one that stands in for it.
        for index in range(len(self.own), len(self.options)):
            points[index] = min(points[index], points[self._stand_in(index)])
        for option, *values in zip(self.options, points, first, strict=True):
            self.priors[option] = Estimate(
                self.view.play_of(option) if option else None, values[0], values[1]
            )

    def _goes_out(self, option: Option) -> bool:
        return option is not None and option[2] == len(self.view.hand)

    def _stand_in(self, index: int) -> int:
        """Going out, or else the same combination in cheaper suits."""
        move = self.options[index]
        if move is None or self._goes_out(self.options[0]):
            return 0
        ranks = packed.rank_counts(move[0])
        alike = (
            at
            for at, own in enumerate(self.own)
            if own and own[3] <= move[3] and packed.rank_counts(own[0]) == ranks
        )
        return max(alike, default=index)

    def ranked(self, estimates: Mapping[Option, Estimate]) -> list[Estimate]:
        """Best first, and of moves that tie, the one that a person would expect."""

        def worth(option: Option) -> tuple[bool, float]:
            # In an ending that is lost against best play, the evaluator may still see hope of a slip.
            points = estimates[option].points
            points += HOPE * max(self.priors[option].points - points, 0)
            return self._goes_out(option), points - TIE * self.stake * self._extravagance(option)

        ranked = [estimates[option] for option in sorted(estimates, key=worth, reverse=True)]
        for at in range(1, len(ranked)):  # a tie is shown as one
            if (excess := ranked[at].points - ranked[at - 1].points) > 0:
                samples = tuple(sample - excess for sample in ranked[at].samples)
                ranked[at] = replace(ranked[at], points=ranked[at - 1].points, samples=samples)
        return ranked

    def _extravagance(self, option: Option) -> float:
        """From 0 to 1: the natural plays are low and long, and keep the other combinations whole."""
        if option is None or option not in self.own or self.view.kernel.is_bomb(option):
            return 1
        cards, _, size, top = option
        if size == 1 and self._faces_a_last_card:
            return 0.95 - 0.3 * top / 52  # then singles go from the top down
        breaks = self._plays_without(cards) >= self._plays
        return 0.35 * breaks + 0.3 / size + 0.3 * packed.lowest(cards) / 52 + 0.001 * top / 52

    def _plays_without(self, cards: int) -> int:
        rest = self.root.state.hands[self.view.seat] - cards
        return len(outline(packed.rank_counts(rest), self.view.rules.runs))
