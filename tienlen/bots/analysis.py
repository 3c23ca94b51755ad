"""What each move is worth: by the evaluator alone, as Hard judges, or with search, as Master does."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tienlen.bots import endings
from tienlen.bots.evaluator import LOSER_PAYS, Batch, points_scale, shipped_weights
from tienlen.bots.position import Field, Option, Position
from tienlen.bots.search import Search
from tienlen.bots.turn import dice, require_turn, rivals
from tienlen.bots.worlds import Worlds
from tienlen.engine import packed
from tienlen.engine.cards import Card
from tienlen.engine.play import Play
from tienlen.engine.refusal import legal_move
from tienlen.engine.view import View

# These two are shares of the points at stake.
WINDOW = 0.05  # a move further than this behind the evaluator's favourite is not searched
TIE = 0.002  # the most that is given up to play the more natural of two moves
WIDTH = 4
ENDING_POSITIONS = 6000


@dataclass(frozen=True)
class Estimate:
    play: Play | None  # None is a pass
    points: float  # the seat's expected points from this deal, in the rules' own scoring
    first: float  # its chance of finishing first
    # The value in each guessed world, whose mean is `points`. The estimates of one call share their
    # worlds, in order, so the noise in a difference can be judged. Empty without search.
    samples: tuple[float, ...] = ()


def appraise(view: View) -> list[Estimate]:
    """Every candidate by the evaluator alone, best first. Raises ValueError unless it is this seat's turn."""
    require_turn(view)
    turn = _Turn(view, [*view.moves(), *[None] * view.can_pass])
    return turn.ranked(turn.priors)


def analyse(
    view: View, *, seed: int = 0, effort: float = 1.0, include: Iterable[Iterable[Card]] = ()
) -> list[Estimate]:
    """The moves that Master's search ends with, best first; by default the first is Master's choice.

    `effort` scales the work. The moves in `include` (no cards is a pass) are searched to the end as well,
    and IllegalPlay is raised if one is not legal. A lone candidate is not searched.
    """
    require_turn(view)
    if not 0 < effort < float("inf"):
        raise ValueError(f"effort must be a number above 0, not {effort!r}")
    included = [legal_move(view.imagine(), cards) for cards in include]
    turn = _Turn(view, included)
    return turn.solved(effort) or turn.searched(included, seed, effort)


def favourite(view: View) -> Play | None:
    """Hard's choice: the first of `appraise`, without the work on moves that cannot be it."""
    turn = _Turn(view, [])
    return turn.ranked(turn.priors)[0].play


class _Turn:
    """The options that a bot weighs, then any `extra` ones, each with the evaluator's estimate."""

    def __init__(self, view: View, extra: Sequence[Option]) -> None:
        self.view, self.root = view, Position.seen_from(view)
        self.own = self.root.options()
        self.options = list(dict.fromkeys([*self.own, *extra]))
        self.batch = Batch([self.root], [self.options])
        fields = self.batch.sights.fields
        floor, self.stake = (float(value[0]) for value in points_scale(fields))
        points, first = self.batch.evaluate(shipped_weights())
        if self._goes_out(self.options[0]):
            first[0] = not view.places
            if fields[Field.SCORING, 0] <= LOSER_PAYS:
                points[0] = floor + self.stake
        # A move that bots do not weigh never outranks the one that stands in for it.
        for index in range(len(self.own), len(self.options)):
            points[index] = min(points[index], points[self._stand_in(index)])
        self.priors = {
            option: Estimate(option and view.play_of(option), *values)
            for option, *values in zip(self.options, points.tolist(), first.tolist(), strict=True)
        }

    def _goes_out(self, option: Option) -> bool:
        return option is not None and option[2] == len(self.view.hand)

    def _stand_in(self, index: int) -> int:
        """Going out, or else the same combination in the nearest cheaper suits."""
        move = self.options[index]
        if move is None or self._goes_out(self.options[0]):
            return 0
        levels = packed.level_counts(move[0])
        alike = [at for at, own in enumerate(self.own) if own and packed.level_counts(own[0]) == levels]
        return max((at for at in alike if (self.own[at] or move)[3] <= move[3]), default=index)

    def ranked(self, estimates: dict[Option, Estimate]) -> list[Estimate]:
        """Best first, and of moves that tie, the one that a person would expect."""

        def worth(option: Option) -> float:
            # Where the search sees no difference at all, the evaluator may still see a chance to err.
            points = estimates[option].points + 0.02 * self.priors[option].points
            return points - TIE * self.stake * self._extravagance(option)

        ranked = [estimates[option] for option in sorted(estimates, key=worth, reverse=True)]
        for at in range(1, len(ranked)):
            if (excess := ranked[at].points - ranked[at - 1].points) > 0:
                samples = tuple(sample - excess for sample in ranked[at].samples)
                ranked[at] = replace(ranked[at], points=ranked[at - 1].points, samples=samples)
        return ranked

    def _extravagance(self, option: Option) -> float:
        """From 0 to 1: low, long plays are the natural ones. Going out is beyond compare."""
        if self._goes_out(option):
            return -1000
        if option is None or option not in self.own:
            return 0.9 if option is None else 1
        return 1 if self.view.kernel.is_bomb(option) else 0.5 * option[3] / 52 + 0.4 / option[2]

    def solved(self, effort: float) -> list[Estimate] | None:
        view, others = self.view, rivals(self.view)
        unseen = view.unseen()
        if len(others) > 1 or packed.size(unseen) != view.counts[others[0]]:
            return None
        state = view.imagine([unseen * (seat in others) for seat in range(view.rules.players)])
        outcomes = endings.solve(state, self.options, int(ENDING_POSITIONS * effort))
        if outcomes is None:
            return None
        estimates = {}
        for option, (scores, places) in zip(self.options, outcomes, strict=True):
            points, first = float(scores[view.seat]), float(places[0] == view.seat)
            estimates[option] = Estimate(self.priors[option].play, points, first, (points, points))
        return self.ranked(estimates)

    def searched(self, included: Sequence[Option], seed: int, effort: float) -> list[Estimate]:
        priors = self.priors
        likely = sorted(self.own, key=lambda option: -priors[option].points)[:WIDTH]
        cut = priors[likely[0]].points - WINDOW * self.stake
        options = list(
            dict.fromkeys([*(option for option in likely if priors[option].points >= cut), *included])
        )
        if len(options) == 1:
            return [priors[options[0]]]
        weights, rng = shipped_weights(), np.random.default_rng(dice(self.view, seed).getrandbits(64))
        values = np.array([(priors[option].points, priors[option].first) for option in options])
        search = Search(self.root, options, values, self.stake)
        search.run(Worlds(self.view, self.batch, weights, rng), weights, effort, set(included))
        estimates = {}
        for index, samples in zip(search.open, search.samples(), strict=True):
            points, first = samples.mean(0).tolist()
            play, by_world = priors[options[index]].play, tuple(samples[:, 0].tolist())
            estimates[options[index]] = Estimate(play, points, min(max(first, 0), 1), by_world)
        return self.ranked(estimates)
