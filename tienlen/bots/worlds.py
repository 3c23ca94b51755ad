"""Guesses at the hidden hands: each agrees with all that the seat has seen, and likely ones come up most."""

import numpy as np

from tienlen.bots import network
from tienlen.bots.evaluator import Batch
from tienlen.bots.odds import Array
from tienlen.bots.position import NOBODY
from tienlen.engine import packed
from tienlen.engine.packed import LEVELS
from tienlen.engine.view import View

_BALANCING_ROUNDS = 4


class Worlds:
    def __init__(self, view: View, root: Batch, weights: network.Weights, rng: np.random.Generator) -> None:
        self.view, self.rng = view, rng
        self.cards = np.array(packed.strengths(view.unseen()))
        self.seats = [seat for seat, count in enumerate(view.counts) if count and seat != view.seat]
        held = [view.counts[seat] for seat in self.seats]
        self.room = np.array([*held, len(self.cards) - sum(held)])  # the last holder is the undealt pile
        leaning = np.zeros((len(self.room), LEVELS))
        believed = network.believe(weights, network.summarise(weights, root.context))[:, :, 0]
        for seat, logits in zip(root.sights.watched[:, 0], believed, strict=True):
            if seat != NOBODY:
                leaning[self.seats.index(seat)] = logits.clip(-8, 8)
        chances = np.exp(leaning[:, self.cards // 4])
        for _ in range(_BALANCING_ROUNDS):  # until each holder expects its own number of cards
            chances *= (self.room / chances.sum(1).clip(1e-9))[:, None]
            chances /= chances.sum(0)
        self.chances = chances + 1e-9

    def draw(self, count: int) -> list[tuple[int, ...]]:
        """So many sets of packed hands, by seat."""
        view, worlds = self.view, []
        hands = [0] * view.rules.players
        hands[view.seat] = view.kernel.order.pack(view.hand)
        for levels in self._deal(count):
            for seat, hand in zip(self.seats, levels, strict=True):
                hands[seat] = int.from_bytes(hand.tobytes(), "little")
            worlds.append(tuple(hands))
        return worlds

    def _deal(self, count: int) -> Array:
        """Level bytes by world and seat. Each seat in turn takes the cards that lean most to it."""
        bits = np.zeros((len(self.cards), LEVELS), np.float32)
        bits[np.arange(len(self.cards)), self.cards // 4] = 4 ** (self.cards % 4)
        free, hands = np.ones((count, len(self.cards)), bool), []
        for holder, room in enumerate(self.room[:-1]):
            odds = np.log(self.chances[holder] / self.chances[holder + 1 :].sum(0))
            claims = np.where(free, odds + self.rng.logistic(size=free.shape), -np.inf)
            taken = np.zeros_like(free)
            np.put_along_axis(taken, claims.argsort(1)[:, -room:], True, 1)
            hands.append(taken.astype(np.float32) @ bits)
            free &= ~taken
        return np.stack(hands, 1).astype(np.uint8)
