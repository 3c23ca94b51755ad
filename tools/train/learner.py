"""The weights, their running average, and one step of learning from remembered decisions."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn.functional import smooth_l1_loss, softplus

from tienlen.bots.evaluator import network, seat_history
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import NEVER, ORDER_BARS, Price
from tienlen.bots.evaluator.network import Output
from tienlen.bots.evaluator.observation import SCORINGS, WATCHED_RIVALS
from tienlen.bots.evaluator.orders import MOST_ORDERED
from tienlen.bots.evaluator.seat_history import SEATS
from tienlen.bots.evaluator.weights import Units, layout, save_weights, shapes
from tienlen.bots.evaluator.world_features import world_features
from tienlen.bots.search.worlds import propose
from tienlen.engine.options import Suits
from tienlen.engine.packed import RANKS
from tools.train.memory import Label, Memory
from tools.train.optimiser import Optimiser

UNITS = Units(
    summary=176, first=256, second=144, fourth=96, world=64, world_second=32, mimic=96, mimic_second=48
)
BATCH = 2048
LIKELIHOOD_BATCH, DECOYS = 48, 3
AVERAGE_OVER = 1000  # steps
POINTS_WEIGHT, PLACE_WEIGHT, ORDER_WEIGHT, AMOUNT_WEIGHT, CARDS_WEIGHT = 4.0, 0.3, 0.15, 0.03, 0.02
LEAD_WEIGHT, BELIEF_WEIGHT = 0.05, 0.15
OUTLIER = 4.0  # an error of more score spans than this teaches no more than one of this size
_STOPS_AT_FIRST = torch.tensor([scoring.stops_at_first for scoring in SCORINGS])


def fresh_weights(suits: Suits) -> dict[str, torch.Tensor]:
    weights = {
        name: torch.zeros(shape) if name.endswith("_bias") else torch.randn(shape) / shape[1] ** 0.5
        for name, shape in shapes(suits, UNITS).items()
    }
    for name in ("shared", "direct", "third", "output", "belief", "likelihood"):
        weights[name] *= 0.3
    return {name: matrix.requires_grad_() for name, matrix in weights.items()}


def _outcome_loss(outputs: torch.Tensor, labels: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Each decision's loss, and the error in its points as a share of the score span."""
    prices, rivals, scoring = labels[Label.PRICES], labels[Label.RIVALS].long(), labels[Label.SCORING].long()
    is_open = torch.arange(SEATS)[:, None] <= labels[Label.WORST_PLACE]
    log_places = (outputs[Output.PLACE] + float(NEVER) * ~is_open).log_softmax(0)
    amounts = torch.cat([outputs[Output.LOSING].gather(0, scoring[None]), outputs[Output.FINES]])
    misses = amounts - labels[Label.AMOUNTS]
    by_place = prices[Price.PLACES] * (log_places.exp() - labels[Label.PLACES])
    error = (by_place.sum(0) + (prices[Price.UNITS] * misses).sum(0)) / prices[Price.SPAN]

    loss = POINTS_WEIGHT * smooth_l1_loss(error, torch.zeros(BATCH), reduction="none", beta=OUTLIER) * OUTLIER
    loss = loss - PLACE_WEIGHT * (labels[Label.PLACES] * log_places * is_open).sum(0)
    loss = loss + AMOUNT_WEIGHT * (misses.square() * (prices[Price.UNITS] > 0)).sum(0)
    bars = torch.from_numpy(ORDER_BARS)[:, rivals]
    log_orders = (outputs[Output.ORDER].reshape(MOST_ORDERED, -1, BATCH) + bars).log_softmax(1) * (bars == 0)
    is_ordered = labels[Label.PLAYERS] <= MOST_ORDERED
    loss = loss - ORDER_WEIGHT * (labels[Label.ORDERS] * log_orders.reshape(-1, BATCH)).sum(0) * is_ordered
    cards = (outputs[Output.CARDS_LEFT] - labels[Label.CARDS_LEFT]).square().sum(0)
    loss = loss + CARDS_WEIGHT * cards * _STOPS_AT_FIRST[scoring]
    leads = outputs[Output.LEADS_NEXT]
    loss = loss + LEAD_WEIGHT * (softplus(leads) - leads * labels[Label.LEADS_NEXT])
    return loss * (rivals.clamp(max=3) / 3).sqrt(), error.detach()


def _belief_gain(believed: torch.Tensor, holdings: Array) -> torch.Tensor:
    """How much better than the hands' sizes alone the belief places an unseen card, in nats."""
    held, logits = torch.from_numpy(holdings.transpose(1, 2, 0).astype("f", "C")), believed.clamp(-12, 12)
    hand_sizes = held.sum(1, keepdim=True)
    cards = hand_sizes.sum(0)
    odds = ((hand_sizes[:WATCHED_RIVALS] * logits.exp()).sum(0) + hand_sizes[WATCHED_RIVALS]) / cards
    return (((held[:WATCHED_RIVALS] * logits).sum(0) - held.sum(0) * odds.log()) / cards).sum(0).mean()


class Learner:
    def __init__(self, suits: Suits, memory: Memory, seed: int, start: network.Weights) -> None:
        self.suits, self.memory, self.rng = suits, memory, np.random.default_rng(seed)
        self.weights = {name: torch.tensor(matrix, requires_grad=True) for name, matrix in start.items()}
        self.average = {name: matrix.detach().clone() for name, matrix in self.weights.items()}
        self.optimiser = Optimiser(self.weights)

    def current(self) -> network.Weights:
        return {name: matrix.detach().numpy() for name, matrix in self.weights.items()}

    def step(self, rate: float) -> tuple[float, float, float]:
        """Returns the points' mean squared error, and the gains of the belief and of the hand likelihood."""
        memory, weights = self.memory, self.weights
        rows = self.rng.choice(np.flatnonzero(memory.ready), BATCH)
        context, candidate, labels = (
            torch.from_numpy(array.take(rows, axis=0)).T
            for array in (memory.context, memory.candidate, memory.labels)
        )
        summary = network.encode_context(weights, context)
        outputs = network.outcome_head(weights, network.shared_terms(weights, context, summary), candidate)
        loss, error = _outcome_loss(outputs, labels.contiguous())
        believed = network.belief_head(weights, summary)
        gain = _belief_gain(believed, memory.holdings[rows])
        likelihood_gain = self._likelihood_gain(
            believed.detach().numpy()[:, :, :LIKELIHOOD_BATCH], rows[:LIKELIHOOD_BATCH]
        )
        (loss.mean() - BELIEF_WEIGHT * gain - likelihood_gain).backward()

        self.optimiser.step(rate)
        for name, matrix in weights.items():
            self.average[name].lerp_(matrix.detach(), max(1 / AVERAGE_OVER, 10 / (self.optimiser.steps + 10)))
        return error.square().mean().item(), gain.item(), likelihood_gain.item()

    def _likelihood_gain(self, believed: Array, rows: Array) -> torch.Tensor:
        """How much better than chance, in nats, the true hands are told from decoys that the belief deals."""
        holdings, worlds = self.memory.holdings[rows], DECOYS + 1
        unseen = holdings.sum(1, dtype=np.uint8)
        most = unseen.max()
        present = (np.arange(most) < unseen[:, :, None]).reshape(len(rows), -1)
        hand_sizes = holdings[:, :WATCHED_RIVALS].sum(2, dtype=int).T
        taken = propose(believed.transpose(0, 2, 1).repeat(most, 2), present, hand_sizes, DECOYS, self.rng)
        decoys = taken.reshape(WATCHED_RIVALS, len(rows), DECOYS, -1, most).sum(4, dtype=np.uint8)
        counts = np.concatenate([holdings[:, :WATCHED_RIVALS].transpose(1, 0, 2)[:, :, None], decoys], axis=2)
        inputs = world_features(
            counts.reshape(-1, counts.shape[-1]).T.copy(),
            self.memory.histories[rows].transpose(1, 2, 0).reshape(seat_history.SIZE, -1).repeat(worlds, 1),
            np.tile(unseen.reshape(len(rows), RANKS, -1).sum(2, dtype=np.uint8).T, WATCHED_RIVALS).repeat(
                worlds, 1
            ),
            np.tile(self.memory.labels[rows, Label.RUNS].astype(np.uint8), WATCHED_RIVALS).repeat(worlds),
        )
        likelihoods = (
            network.hand_likelihood(self.weights, torch.from_numpy(inputs))
            .reshape(WATCHED_RIVALS, len(rows), worlds)
            .sum(0)
        )
        gain: torch.Tensor = likelihoods.log_softmax(1)[:, 0].mean() + np.log(worlds)
        return gain

    def export(self, path: Path) -> None:
        save_weights({name: matrix.numpy() for name, matrix in self.average.items()}, self.suits, path)

    def snapshot(self) -> dict[str, Any]:
        optimiser = self.optimiser
        return {
            "layout": layout(self.suits),
            "weights": self.weights,
            "average": self.average,
            "steps": optimiser.steps,
            "state": optimiser.state,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        if snapshot.get("layout") != layout(self.suits):
            raise ValueError("the checkpoint is for another layout of features: train in a new --folder")
        self.weights |= snapshot["weights"]
        self.average = snapshot["average"]
        self.optimiser.steps, self.optimiser.state = snapshot["steps"], snapshot["state"]
