"""Master's search: try the likeliest moves in many guessed worlds, and correct the evaluator by them."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

import numpy as np

from tienlen.bots.columns import Array
from tienlen.bots.evaluator import Batch, shipped_weights
from tienlen.bots.judgement import Estimate, Judgement
from tienlen.bots.position import Option
from tienlen.bots.rollouts import roll_out
from tienlen.bots.worlds import World, guess_worlds

WIDTH = 3
ROLLOUTS, ROUNDS = 72, 1  # a round's rollouts run as one batch
FEWEST_WORLDS = 8
DEPTH, TRACE = 2, 0.7
# These two are shares of the stake.
WINDOW = 0.03  # a move further than this behind the evaluator's favourite is not searched
DOUBT = 0.02  # the evaluator's usual error in a move's value
CLEAR = 2.0  # a lead of so many standard errors ends the search


def shortlist(turn: Judgement) -> list[Option]:
    likely = sorted(turn.own, key=lambda option: -turn.priors[option].points)[:WIDTH]
    cut = turn.priors[likely[0]].points - WINDOW * turn.stake
    return [option for option in likely if turn.priors[option].points >= cut]


def searched(
    turn: Judgement,
    root: Batch,
    options: Sequence[Option],
    effort: float,
    rng: np.random.Generator,
    stops_early: bool,
) -> dict[Option, Estimate]:
    """Every option is tried in the same worlds, so that the luck of the deal cancels between them."""
    if len(options) == 1:
        return {options[0]: turn.priors[options[0]]}
    priors = np.array([[(turn.priors[option].points, turn.priors[option].first)] for option in options])
    rounds = ceil(ROUNDS * effort)
    count = max(round(ROLLOUTS * ROUNDS * effort / rounds / len(options)), FEWEST_WORLDS)
    results = np.zeros((len(options), 0, 2))
    for _ in range(rounds):
        worlds = guess_worlds(turn.view, root, shipped_weights(), count, rng)
        results = np.concatenate([results, _try(turn, options, worlds)], axis=1)
        samples, error = _blend(priors, results, DOUBT * turn.stake)
        runner_up, best = np.sort(samples[:, :, 0].mean(1))[-2:]
        if stops_early and best - runner_up > CLEAR * error:
            break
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
    values = roll_out(positions, turn.view.seat, DEPTH, shipped_weights())
    # Later values owe less to the evaluator but more to chance, so they count for less.
    shares = TRACE ** np.arange(DEPTH)
    shares[:-1] *= 1 - TRACE
    results: Array = (shares @ values).reshape(len(options), len(copies), 2)
    return results.repeat(list(copies.values()), axis=1)


def _blend(priors: Array, results: Array, doubt: float) -> tuple[Array, float]:
    """The results, drawn towards the priors as far as they are noisy, and the error left in a difference."""
    options, worlds, _ = results.shape
    surprises = results - priors
    noise = (surprises - surprises.mean(0))[:, :, 0].var(1).sum() / (options - 1) / worlds
    trust = doubt**2 / (doubt**2 + noise)
    samples = priors + trust * surprises + (1 - trust) * surprises.mean((0, 1))
    return samples, doubt * (2 * (1 - trust)) ** 0.5
