"""Master's search: try the likeliest moves in many guessed worlds, and correct the evaluator by them."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from statistics import fmean

import numpy as np

from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import Batch, shipped_weights
from tienlen.bots.evaluator.position import FEW_CARDS, Option
from tienlen.bots.evaluator.ranking import Estimate, Judgement
from tienlen.bots.search.rollouts import roll_out
from tienlen.bots.search.worlds import World, guess_worlds
from tienlen.engine import packed

WIDTH = 4
ROLLOUTS_AT_ONCE = 160  # bounds the memory
TRACE = 0.75
WINDOW = 1.7  # a move more than so many doubts behind the evaluator's favourite is not searched

# These go from short hands to long ones. Short hands turn on exact tactics, which the evaluator misses
# more often, and they are cheaper to play out.
CARDS = (5, 10)  # in an average hand
DOUBT = (0.06, 0.03)  # the evaluator's usual error in a move's value, as a share of the stake
WORLDS = (36, 22)  # at an effort of 1
DEPTH = (5, 3)


def _at_this_stage(turn: Judgement, values: tuple[float, float]) -> float:
    return float(np.interp(fmean(count for count in turn.view.counts if count), CARDS, values))


def _doubt(turn: Judgement) -> float:
    return turn.stake * _at_this_stage(turn, DOUBT)


def shortlist(turn: Judgement) -> list[Option]:
    """The moves that might be best. In a long hand, a mere choice of suits is left to the evaluator."""
    ranked = turn.ranked({option: turn.priors[option] for option in turn.own})
    cut = ranked[0].points - WINDOW * _doubt(turn)
    distinct: dict[object, Option] = {}
    for estimate in ranked:
        if estimate.points >= cut:
            move = estimate.play.move if estimate.play else None
            is_long = len(turn.view.hand) > FEW_CARDS
            distinct.setdefault(packed.rank_counts(move[0]) if move and is_long else move, move)
    return list(distinct.values())[:WIDTH]


def searched(
    turn: Judgement,
    root: Batch,
    options: Sequence[Option],
    effort: float,
    rng: np.random.Generator,
) -> dict[Option, Estimate]:
    """Every option is tried in the same worlds, so that the luck of the deal cancels between them."""
    if len(options) == 1:
        return {options[0]: turn.priors[options[0]]}
    priors = np.array([[(turn.priors[option].points, turn.priors[option].first)] for option in options])
    count = max(round(_at_this_stage(turn, WORLDS) * effort), 2)
    rounds = min(ceil(count * len(options) / ROLLOUTS_AT_ONCE), count)
    results = [
        _try(turn, options, guess_worlds(turn.view, root, shipped_weights(), ceil(count / rounds), rng))
        for _ in range(rounds)
    ]
    samples = _blend(priors, np.concatenate(results, axis=1), _doubt(turn))
    estimates = {}
    for option, rows in zip(options, samples, strict=True):
        points, first = rows.mean(0).tolist()
        estimates[option] = Estimate(
            turn.priors[option].play, points, min(max(first, 0.0), 1.0), tuple(rows[:, 0].tolist())
        )
    return estimates


def _try(turn: Judgement, options: Sequence[Option], worlds: list[World]) -> Array:
    """(Points, chance of finishing first) by option and world."""
    copies = Counter(worlds)  # near the end, the same few worlds come up again and again
    positions = []
    for option in options:
        for hands in copies:
            positions.append(turn.root.with_hands(hands))
            positions[-1].apply(option)
    depth = round(_at_this_stage(turn, DEPTH))
    values = roll_out(positions, turn.view.seat, depth, shipped_weights())
    # Later values owe less to the evaluator but more to chance, so they count for less.
    shares = TRACE ** np.arange(depth)
    shares[:-1] *= 1 - TRACE
    results: Array = (shares @ values).reshape(len(options), len(copies), 2)
    return results.repeat(list(copies.values()), axis=1)


def _blend(priors: Array, results: Array, doubt: float) -> Array:
    """The results, drawn towards the priors as far as they are noisy."""
    options, worlds, _ = results.shape
    surprises = results - priors
    noise = (surprises - surprises.mean(0))[:, :, 0].var(1).sum() / (options - 1) / worlds
    trust = doubt**2 / (doubt**2 + noise)
    samples: Array = priors + trust * surprises + (1 - trust) * surprises.mean((0, 1))
    return samples
