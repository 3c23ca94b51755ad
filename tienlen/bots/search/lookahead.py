"""Master's search: try the likeliest moves in many guessed worlds, and correct the evaluator by them."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from statistics import fmean

import numpy as np

from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import Batch
from tienlen.bots.evaluator.network import Weights
from tienlen.bots.evaluator.position import FEW_CARDS, Action
from tienlen.bots.evaluator.ranking import Estimate, Ranking
from tienlen.bots.search.rollouts import roll_out
from tienlen.bots.search.worlds import World, guess_worlds
from tienlen.engine import packed

WIDTH = 4
ROLLOUTS_AT_ONCE = 160  # bounds the memory
TD_LAMBDA = 0.75
WINDOW = 1.7  # a move more than so many prior deviations behind the evaluator's favourite is not searched

# These go from short hands to long ones. Short hands turn on exact tactics, which the evaluator misses
# more often, and they are cheaper to play out.
HAND_SIZES = (5, 10)  # in an average hand
PRIOR_SD = (0.06, 0.03)  # the evaluator's usual error in a move's value, as a share of the score span
WORLDS = (36, 22)  # at an effort of 1
DEPTH = (5, 3)


def _at_this_stage(ranking: Ranking, values: tuple[float, float]) -> float:
    return float(np.interp(fmean(count for count in ranking.view.counts if count), HAND_SIZES, values))


def _prior_sd(ranking: Ranking) -> float:
    return ranking.score_span * _at_this_stage(ranking, PRIOR_SD)


def shortlist(ranking: Ranking) -> list[Action]:
    """The moves that might be best. In a long hand, a mere choice of suits is left to the evaluator."""
    ranked = ranking.ranked({action: ranking.priors[action] for action in ranking.candidates})
    cut = ranked[0].points - WINDOW * _prior_sd(ranking)
    distinct: dict[object, Action] = {}
    for estimate in ranked:
        if estimate.points >= cut:
            move = estimate.play.move if estimate.play else None
            by_rank = len(ranking.view.hand) > FEW_CARDS and not ranking.view.kernel.follows_suit
            distinct.setdefault(packed.rank_counts(move.cards) if move and by_rank else move, move)
    return list(distinct.values())[:WIDTH]


def searched(
    ranking: Ranking,
    root: Batch,
    actions: Sequence[Action],
    effort: float,
    weights: Weights,
    rng: np.random.Generator,
) -> dict[Action, Estimate]:
    """Every action is tried in the same worlds, so that the luck of the deal cancels between them."""
    if len(actions) == 1:
        return {actions[0]: ranking.priors[actions[0]]}
    priors = np.array(
        [[(ranking.priors[action].points, ranking.priors[action].win_chance)] for action in actions]
    )
    count = max(round(_at_this_stage(ranking, WORLDS) * effort), 2)
    rounds = min(ceil(count * len(actions) / ROLLOUTS_AT_ONCE), count)
    results = [
        _rollout_values(
            ranking, actions, guess_worlds(ranking.view, root, weights, ceil(count / rounds), rng), weights
        )
        for _ in range(rounds)
    ]
    samples = _blend(priors, np.concatenate(results, axis=1), _prior_sd(ranking))
    estimates = {}
    for action, rows in zip(actions, samples, strict=True):
        points, win_chance = rows.mean(0).tolist()
        estimates[action] = Estimate(
            ranking.priors[action].play, points, min(max(win_chance, 0.0), 1.0), tuple(rows[:, 0].tolist())
        )
    return estimates


def _rollout_values(
    ranking: Ranking, actions: Sequence[Action], worlds: list[World], weights: Weights
) -> Array:
    """(Points, chance of finishing first) by action and world."""
    copies = Counter(worlds)  # near the end, the same few worlds come up again and again
    positions = []
    for action in actions:
        for hands in copies:
            positions.append(ranking.root.with_hands(hands))
            positions[-1].apply(action)
    depth = round(_at_this_stage(ranking, DEPTH))
    values = roll_out(positions, ranking.view.seat, depth, weights)
    # Later values owe less to the evaluator but more to chance, so they count for less.
    shares = TD_LAMBDA ** np.arange(depth)
    shares[:-1] *= 1 - TD_LAMBDA
    results: Array = (shares @ values).reshape(len(actions), len(copies), 2)
    return results.repeat(list(copies.values()), axis=1)


def _blend(priors: Array, results: Array, prior_sd: float) -> Array:
    """The results, drawn towards the priors as far as they are noisy."""
    actions, worlds, _ = results.shape
    surprises = results - priors
    noise = (surprises - surprises.mean(0))[:, :, 0].var(1).sum() / (actions - 1) / worlds
    trust = prior_sd**2 / (prior_sd**2 + noise)
    samples: Array = priors + trust * surprises + (1 - trust) * surprises.mean((0, 1))
    return samples
