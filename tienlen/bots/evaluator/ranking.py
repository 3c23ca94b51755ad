"""One turn as the evaluator alone sees it, and how its moves are put in order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import Batch, Price
from tienlen.bots.evaluator.network import Weights
from tienlen.bots.evaluator.position import Action, Position
from tienlen.bots.evaluator.shipped import network_for
from tienlen.bots.evaluator.weights import weights_for
from tienlen.bots.evaluator.worth import POINTS_WEIGHT, Figure, appraise
from tienlen.bots.heuristic.hand_plan import hand_plan
from tienlen.bots.turn import require_turn, rivals
from tienlen.engine import packed
from tienlen.engine.bounds import score_bounds
from tienlen.engine.play import Play
from tienlen.engine.view import View

TIE = 0.002  # the share of the score span that may be given up to play the more natural of two moves
LOST_ENDGAME_PRIOR = 0.02


@dataclass(frozen=True)
class Estimate:
    play: Play | None  # None is a pass
    # What the seat plays for: the points or, with a standing, the chance of the goal on the scale of points.
    worth: float
    points: float  # the seat's expected points from this deal, in the rules' own scoring
    places: tuple[float, ...]  # its chance of each place, from first
    goal_chance: float | None = None  # None without a standing
    # The worth in each guessed world, less that world's luck. The estimates of one call share their worlds,
    # in order, but one that dropped out has only the first few. Empty without search.
    samples: tuple[float, ...] = ()

    @property
    def win_chance(self) -> float:
        return self.places[0]


class Ranking:
    """`candidates` are the moves that a bot weighs. `priors` has an estimate for those and any extra ones."""

    def __init__(self, view: View, extra: Sequence[Action] = ()) -> None:
        require_turn(view)
        self.view, self.root = view, Position.seen_from(view)
        self.candidates = self.root.candidates()
        self.actions = list(dict.fromkeys([*self.candidates, *extra]))
        self.priors: dict[Action, Estimate] = {}
        self.figures: dict[Action, Array] = {}  # those behind each prior
        self.score_span = 1.0  # the points between a bad result and a good one
        self._swing = 0.0
        self._bounds = score_bounds(view)
        self._plays = self._plays_without(0)
        self._faces_a_last_card = any(view.counts[seat] == 1 for seat in rivals(view))

    @staticmethod
    def evaluate(rankings: Sequence["Ranking"], weights: Weights) -> Batch:
        """Fill in the priors. Many turns at once cost little more than one."""
        batch = Batch([ranking.root for ranking in rankings], [ranking.actions for ranking in rankings])
        appraisal = appraise(batch.predict(weights))
        figures = appraisal.figures(np.arange(len(batch.actions)))
        for at, (ranking, start) in enumerate(zip(rankings, batch.starts.tolist(), strict=True)):
            ranking.score_span = float(batch.prices[Price.SPAN, at])
            ranking._swing = float(appraisal.swing[start : start + len(ranking.candidates)].max())
            ranking._fill(figures[start : start + len(ranking.actions)])
        return batch

    def _fill(self, figures: Array) -> None:
        worth = self.worth(figures)
        # An extra move is capped at the value of the candidate that it is a variant of.
        for index in range(len(self.candidates), len(self.actions)):
            if worth[index] > worth[stand_in := self._stand_in(index)]:
                figures[index] = figures[stand_in]
        self.figures = dict(zip(self.actions, figures, strict=True))
        self.priors = dict(zip(self.actions, self.estimates(self.actions, figures), strict=True))

    def worth(self, figures: Array) -> Array:
        """With a standing, all that this deal can still change in the match is worth one score span."""
        points: Array = figures[..., Figure.POINTS]
        if self.root.aim:
            mixed = self.score_span * figures[..., Figure.GOAL] + POINTS_WEIGHT * points
            points = mixed / (self._swing + POINTS_WEIGHT)
        return points

    def estimates(self, actions: Sequence[Action], figures: Array) -> list[Estimate]:
        """Each action's row of figures, brought within what the deal allows."""
        figures, view = figures.copy(), self.view
        figures[:, Figure.POINTS] = figures[:, Figure.POINTS].clip(*self._bounds)
        figures[:, Figure.GOAL] = figures[:, Figure.GOAL].clip(0, 1)
        places = figures[:, Figure.PLACES][:, : view.rules.players].clip(0)
        places /= places.sum(1, keepdims=True)
        rows = zip(actions, self.worth(figures).tolist(), figures.tolist(), places.tolist(), strict=True)
        return [
            Estimate(
                view.play_of(action) if action else None,
                worth,
                row[Figure.POINTS],
                tuple(chances),
                row[Figure.GOAL] if self.root.aim else None,
            )
            for action, worth, row, chances in rows
        ]

    def _goes_out(self, action: Action) -> bool:
        return action is not None and action.size == len(self.view.hand)

    def _stand_in(self, index: int) -> int:
        """The index of the candidate that caps an extra move: going out, or the same play in lower suits."""
        move = self.actions[index]
        if move is None or self._goes_out(self.actions[0]):
            return 0
        ranks = packed.rank_counts(move.cards)
        alike = (
            at
            for at, other in enumerate(self.candidates)
            if other and other.top <= move.top and packed.rank_counts(other.cards) == ranks
        )
        return max(alike, default=index)

    def ranked(self, estimates: Mapping[Action, Estimate]) -> list[Estimate]:
        """Best first, and of moves that tie, the one that a person would expect."""

        def liking(action: Action) -> tuple[bool, float]:
            # In an ending that is lost against best play, prefer the move where the rival may go wrong.
            worth = estimates[action].worth
            if not self._faces_a_last_card:  # a rival with one card cannot go wrong
                worth += LOST_ENDGAME_PRIOR * max(self.priors[action].worth - worth, 0)
            return self._goes_out(action), worth - TIE * self.score_span * self._tie_break(action)

        ranked = [estimates[action] for action in sorted(estimates, key=liking, reverse=True)]
        for at in range(1, len(ranked)):  # a move that lost a tie-break must not seem better
            if (excess := ranked[at].worth - ranked[at - 1].worth) > 0:
                samples = tuple(sample - excess for sample in ranked[at].samples)
                ranked[at] = replace(ranked[at - 1], play=ranked[at].play, samples=samples)
        return ranked

    def _tie_break(self, action: Action) -> float:
        """From 0 to 1: the natural plays are low and long, and keep the other combinations whole."""
        if action is None or action not in self.candidates or self.view.kernel.is_bomb(action):
            return 1
        cards, size, top = action.cards, action.size, action.top
        if size == 1 and self._faces_a_last_card:
            return 0.95 - 0.3 * top / 52  # then singles go from the top down
        breaks = self._plays_without(cards) >= self._plays
        return 0.35 * breaks + 0.3 / size + 0.3 * packed.lowest(cards) / 52 + 0.001 * top / 52

    def _plays_without(self, cards: int) -> int:
        rest = self.root.state.hands[self.view.seat] - cards
        return len(hand_plan(self.view.kernel, rest))


def evaluated(views: Sequence[View], weights: Weights | None) -> list[Ranking]:
    """Each view's ranking with its priors, by these weights or else the shipped ones for its rules."""
    rankings = [Ranking(view) for view in views]
    for network in {network_for(view.rules) for view in views}:
        alike = [ranking for ranking in rankings if network_for(ranking.view.rules) is network]
        Ranking.evaluate(alike, weights or weights_for(alike[0].view.rules))
    return rankings
