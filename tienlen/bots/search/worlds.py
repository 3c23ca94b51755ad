"""Guesses at the hidden hands: each agrees with all that the seat has seen, and likely ones come up most.

The network's belief in who holds which rank proposes many worlds. Those are then thinned out by how well
each whole hand fits its holder's moves. No proposal is kept twice, so the worlds are near to independent.
"""

import numpy as np

from tienlen.bots.evaluator import network
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import Batch
from tienlen.bots.evaluator.observation import Offset
from tienlen.bots.evaluator.seat_history import NOBODY
from tienlen.bots.evaluator.world_features import kinds_of_card, world_features
from tienlen.engine import packed
from tienlen.engine.instant import find_instant_win
from tienlen.engine.packed import RANKS
from tienlen.engine.view import View

World = tuple[int, ...]  # packed hands, by seat

PROPOSALS = 12  # for each world kept
_FEWEST_DRAWN = 4
_BALANCING_ROUNDS = 3
_BLACK = packed.SPADES * 0b1111  # every copy of the two lower suits


def propose(
    log_odds: Array, present: Array, hand_sizes: Array, count: int, rng: np.random.Generator
) -> Array:
    """Share cards out `count` times. Returns whether each is taken, by holder, position, guess and card.

    `log_odds` goes by holder, position and card; `present` marks each position's real cards; `hand_sizes`
    is how many each holder takes. Whatever is left over is undealt.
    """
    undealt = present.sum(1) - hand_sizes.sum(0)
    chances = np.exp(np.concatenate([log_odds.clip(-8, 8), np.zeros_like(log_odds[:1])])) * present
    wanted = np.concatenate([hand_sizes, undealt[None]])[:, :, None]
    for _ in range(_BALANCING_ROUNDS):  # until each holder expects its own number of cards
        chances *= wanted / (chances.sum(2, keepdims=True) + 1e-9)
        chances /= chances.sum(0) + 1e-9
    chances += 1e-9
    free = present[:, None].repeat(count, 1)
    taken = np.zeros((len(hand_sizes), *free.shape), bool)
    for holder, cards in enumerate(hand_sizes):
        odds = np.log(chances[holder] / chances[holder + 1 :].sum(0))[:, None]
        claims = np.where(free, -odds - rng.logistic(size=free.shape), np.inf)
        np.put_along_axis(taken[holder], claims.argsort(), np.arange(free.shape[2]) < cards[:, None, None], 2)
        free &= ~taken[holder]
    return taken


def guess_worlds(
    view: View, root: Batch, weights: network.Weights, count: int, rng: np.random.Generator
) -> list[World]:
    """Guess `count` worlds that fit the view. `root` is a batch of just the view's own position."""
    played, belief_weight = view.played(), 1.0
    worlds: list[World] = []
    while len(worlds) < count:
        drawn = _draw(view, root, weights, max(count - len(worlds), _FEWEST_DRAWN), rng, belief_weight)
        possible = [world for world in drawn if _is_possible(view, played, world)]
        if not possible:
            belief_weight /= 2  # in a strange position, the network may believe only in impossible worlds
        if not belief_weight:  # about a thousand draws have failed
            raise ValueError("no hidden hands fit these moves, so this deal could not have been played")
        worlds += possible
    return worlds[:count]


def _is_possible(view: View, played: list[int], world: World) -> bool:
    """Whether the deal could have come this far with these hands."""
    rules = view.rules
    if not rules.finish_on_two and any(hand and not hand & ~packed.TOP_RANK for hand in world):
        return False
    dealt = [hand + cards for hand, cards in zip(world, played, strict=True)]
    if view.opens_lowest and rules.packs > 1:  # of two twins, the lower seat's opens
        lowest = [packed.lowest(hand) for hand in dealt]
        if lowest.index(min(lowest)) != (view.history[0].seat if view.history else view.seat):
            return False
    suspects = filter(_might_win_at_once, dealt) if rules.instant_wins else ()
    return not any(
        find_instant_win(rules, [view.kernel.order.unpack(hand)], view.opens_lowest) for hand in suspects
    )


def _might_win_at_once(hand: int) -> bool:
    """A quick test that every instant win passes, to spare most hands the full one."""
    counts = packed.rank_counts(hand)
    of_one_colour = max(packed.size(hand & _BLACK), packed.size(hand & ~_BLACK))
    return counts.count(0) <= 1 or max(counts) >= 4 or sum(n // 2 for n in counts) >= 5 or of_one_colour >= 13


def _draw(
    view: View,
    root: Batch,
    weights: network.Weights,
    count: int,
    rng: np.random.Generator,
    belief_weight: float,
) -> list[World]:
    observed, cards = root.observed, np.array(packed.strengths(view.unseen()))
    watched = np.flatnonzero(observed.watched_seats[:, 0] != NOBODY)
    seats = observed.watched_seats[watched, 0].tolist()
    seats += [seat for seat, held in enumerate(view.counts) if held and seat not in (view.seat, *seats)]
    kinds = kinds_of_card(observed.follows_suit)
    log_odds = np.zeros((len(seats), 1, len(cards)))
    believed = network.belief_head(weights, network.encode_context(weights, root.context))
    log_odds[: len(watched), 0] = belief_weight * believed[watched][:, cards * kinds // 52, 0]
    hand_sizes, proposals = np.array([[view.counts[seat]] for seat in seats]), PROPOSALS * count
    taken = propose(log_odds, np.ones((1, len(cards)), bool), hand_sizes, proposals, rng)[:, 0].astype(
        np.float32
    )

    in_rank = (cards[:, None] // 4 == np.arange(RANKS)).astype(np.float32)
    of_kind = (cards[:, None] * kinds // 52 == np.arange(kinds)).astype(np.float32)
    guesses = len(watched) * proposals
    inputs = world_features(
        (taken[: len(watched)] @ of_kind).reshape(guesses, kinds).T.astype(np.uint8, "C"),
        observed.histories[:, watched, 0].repeat(proposals, 1),
        observed.odds.counts.repeat(guesses, 1),
        observed.fields[Offset.RUNS].repeat(guesses),
    )
    likelihoods = belief_weight * network.hand_likelihood(weights, inputs).reshape(
        len(watched), proposals
    ).sum(0)
    kept = (likelihoods + rng.gumbel(size=proposals)).argsort()[-count:]

    ranks = (taken[:, kept] @ (in_rank * 4 ** (cards[:, None] % 4))).astype(np.uint8)
    hands = [[0] * count for _ in view.counts]
    hands[view.seat] = [view.kernel.order.pack(view.hand)] * count
    for seat, rows in zip(seats, ranks, strict=True):
        hands[seat] = [int.from_bytes(row.tobytes(), "little") for row in rows]
    return list(zip(*hands, strict=True))
