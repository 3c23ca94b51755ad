"""Master's search: try the likeliest moves in many guessed worlds, and correct the evaluator by them.

It goes in rounds. After each, the moves that are clearly behind drop out, so the work goes to close calls.
"""

from collections.abc import Collection, Sequence
from statistics import fmean

import numpy as np

from tienlen.bots.evaluator.batch import Batch
from tienlen.bots.evaluator.network import Weights
from tienlen.bots.evaluator.position import FEW_CARDS, Action
from tienlen.bots.evaluator.ranking import Estimate, Ranking
from tienlen.bots.search.evidence import Evidence
from tienlen.bots.search.rollouts import Rollouts
from tienlen.bots.search.worlds import guess_worlds
from tienlen.engine import packed

WIDTH = 6
WINDOW = 2.2  # a move more than so many prior deviations behind the evaluator's favourite is not searched
DROP = 1.6  # nor is one kept that falls so many standard errors behind
TD_LAMBDA = 0.75

# At an effort of 1. No round starts after either is used up.
MOST_WORLDS = 192
MOST_WORK = 45_000  # as `Chooser` counts it
ROUND = 128  # rollouts at a table of four, which bounds the memory and how far a round overshoots
FEWEST_WORLDS = 6

# These go from short hands to long ones. Short hands turn on exact tactics, which the evaluator misses
# more often, and they are cheaper to play out.
HAND_SIZES = (5, 10)  # in an average hand
PRIOR_SD = (0.04, 0.025)  # the evaluator's usual error in a move's value, as a share of the score span
DEPTH = (5, 4)


def _at_this_stage(ranking: Ranking, values: tuple[float, float]) -> float:
    return float(np.interp(fmean(count for count in ranking.view.counts if count), HAND_SIZES, values))


def _prior_sd(ranking: Ranking) -> float:
    return ranking.score_span * _at_this_stage(ranking, PRIOR_SD)


def shortlist(ranking: Ranking) -> list[Action]:
    """The moves that might be best. In a long hand, a mere choice of suits is left to the evaluator."""
    ranked = ranking.ranked({action: ranking.priors[action] for action in ranking.candidates})
    cut = ranked[0].worth - WINDOW * _prior_sd(ranking)
    distinct: dict[object, Action] = {}
    for estimate in ranked:
        if estimate.worth >= cut:
            move = estimate.play.move if estimate.play else None
            by_rank = len(ranking.view.hand) > FEW_CARDS and not ranking.view.kernel.follows_suit
            distinct.setdefault(packed.rank_counts(move.cards) if move and by_rank else move, move)
    return list(distinct.values())[:WIDTH]


def searched(
    ranking: Ranking,
    root: Batch,
    actions: Sequence[Action],
    kept: Collection[Action],
    effort: float,
    weights: Weights,
    rng: np.random.Generator,
) -> dict[Action, Estimate]:
    """Estimate each action in the same worlds, so that luck cancels. Those `kept` never drop out."""
    if len(actions) == 1:
        return {actions[0]: ranking.priors[actions[0]]}
    view, evidence = ranking.view, Evidence(ranking, actions, _prior_sd(ranking))
    rollouts = Rollouts(view.seat, round(_at_this_stage(ranking, DEPTH)), weights)
    in_round = min(1.0, 2 * effort) * ROUND * min(1, 4 / view.rules.players)
    while True:
        trying = [actions[at] for at in evidence.running]
        worlds = guess_worlds(view, root, weights, max(FEWEST_WORLDS, int(in_round / len(trying))), rng)
        evidence.add(rollouts.returns(ranking.root, trying, worlds, TD_LAMBDA))
        running = [at for at in evidence.running if actions[at] in kept or not evidence.is_behind(at, DROP)]
        if (
            len(running) == 1
            or evidence.worlds >= MOST_WORLDS * effort
            or rollouts.chooser.work >= MOST_WORK * effort
        ):
            return dict(zip(actions, evidence.estimates(), strict=True))
        evidence.running = running
