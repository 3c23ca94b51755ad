"""The weights, their running average, and one step of learning from remembered decisions."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn.functional import softplus

from tienlen.bots.evaluator import network, seat_history
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.observation import WATCHED_RIVALS
from tienlen.bots.evaluator.weights import Units, layout, save_weights, shapes
from tienlen.bots.evaluator.world_features import world_features
from tienlen.bots.search.worlds import propose
from tienlen.engine.options import Suits
from tienlen.engine.packed import RANKS
from tools.train.forks import MOVES, Forks
from tools.train.optimiser import Optimiser
from tools.train.selfplay import Label, Memory

UNITS = Units(summary=160, first=256, second=144, fourth=64, world=64, world_second=32)
BATCH = 1024
FORK_BATCH, FORK_WEIGHT = 768, 12.0
LIKELIHOOD_BATCH, DECOYS = 64, 3
AVERAGE_OVER = 1000  # steps
WIN_WEIGHT, LEAD_WEIGHT, BELIEF_WEIGHT = 0.25, 0.05, 0.15


def _fresh_weights(suits: Suits) -> dict[str, torch.Tensor]:
    weights = {
        name: torch.zeros(shape) if name.endswith("_bias") else torch.randn(shape) / shape[1] ** 0.5
        for name, shape in shapes(suits, UNITS).items()
    }
    for name in ("shared", "direct", "third", "output", "belief", "likelihood"):
        weights[name] *= 0.3
    return {name: matrix.requires_grad_() for name, matrix in weights.items()}


def _share(value: torch.Tensor, is_bounded: torch.Tensor) -> torch.Tensor:
    return torch.where(is_bounded, value.sigmoid(), 0.5 + value / 4)


def _cross_entropy(logits: torch.Tensor, target: torch.Tensor) -> torch.Tensor:
    return softplus(logits) - logits * target


def _belief_gain(believed: torch.Tensor, holdings: Array) -> torch.Tensor:
    """How much better than the hands' sizes alone the belief places an unseen card, in nats."""
    held, logits = torch.from_numpy(holdings.transpose(1, 2, 0).astype("f", "C")), believed.clamp(-12, 12)
    hand_sizes = held.sum(1, keepdim=True)
    cards = hand_sizes.sum(0)
    odds = ((hand_sizes[:WATCHED_RIVALS] * logits.exp()).sum(0) + hand_sizes[WATCHED_RIVALS]) / cards
    return (((held[:WATCHED_RIVALS] * logits).sum(0) - held.sum(0) * odds.log()) / cards).sum(0).mean()


class Learner:
    def __init__(self, suits: Suits, memory: Memory, seed: int) -> None:
        torch.manual_seed(seed)
        self.suits, self.memory, self.rng = suits, memory, np.random.default_rng(seed)
        self.weights = _fresh_weights(suits)
        self.average = {name: matrix.detach().clone() for name, matrix in self.weights.items()}
        self.optimiser = Optimiser(self.weights)

    def current(self) -> network.Weights:
        return {name: matrix.detach().numpy() for name, matrix in self.weights.items()}

    def step(self, rate: float, forks: Forks | None) -> tuple[float, float, float]:
        """Returns the value's mean squared error, and the gains of the belief and of the hand likelihood."""
        memory, weights = self.memory, self.weights
        rows = self.rng.choice(np.flatnonzero(memory.ready), BATCH)
        context, candidate, labels = (
            torch.from_numpy(array.take(rows, axis=0)).T
            for array in (memory.context, memory.candidate, memory.labels)
        )
        summary = network.encode_context(weights, context)
        outputs = network.value_head(weights, network.shared_terms(weights, context, summary), candidate)

        value = outputs.gather(0, labels[Label.SCORING, None].long())[0]
        share = (labels[Label.POINTS] - labels[Label.FLOOR]) / labels[Label.SPAN]
        bounded = labels[Label.IS_BOUNDED] > 0
        error = _share(value, bounded).detach() - share
        # This has the gradient of cross-entropy where the share is bounded, and of squared error elsewhere.
        loss = value * error * (labels[Label.RIVALS].clamp(max=3) / 3).sqrt()
        win = _cross_entropy(outputs[network.WIN_CHANCE], labels[Label.WIN_CHANCE])
        loss += WIN_WEIGHT * win * labels[Label.WIN_IS_OPEN]
        loss += LEAD_WEIGHT * _cross_entropy(outputs[network.LEADS_NEXT], labels[Label.LEADS_NEXT])
        believed = network.belief_head(weights, summary)
        gain = _belief_gain(believed, memory.holdings[rows])
        likelihood_gain = self._likelihood_gain(
            believed.detach().numpy()[:, :, :LIKELIHOOD_BATCH], rows[:LIKELIHOOD_BATCH]
        )
        if forks:
            loss += FORK_WEIGHT * self.gap_error(forks)
        (loss.mean() - BELIEF_WEIGHT * gain - likelihood_gain).backward()

        self.optimiser.step(rate)
        for name, matrix in weights.items():
            self.average[name].lerp_(matrix.detach(), max(1 / AVERAGE_OVER, 10 / (self.optimiser.steps + 10)))
        return error.square().mean().item(), gain.item(), likelihood_gain.item()

    def gap_error(self, forks: Forks) -> torch.Tensor:
        """The squared error in how a fork's moves stand against one another."""
        rows = self.rng.choice(np.flatnonzero(forks.ready), FORK_BATCH)
        is_tried = forks.is_tried[rows]
        at, slots = np.nonzero(is_tried)
        context = torch.from_numpy(forks.context[rows]).T
        summary = network.encode_context(self.weights, context)
        candidates = torch.from_numpy(forks.candidates[rows[at], slots]).T
        terms = network.shared_terms(self.weights, context, summary).index_select(1, torch.from_numpy(at))
        outputs = network.value_head(self.weights, terms, candidates)
        value = outputs.gather(0, torch.from_numpy(forks.scoring[rows[at]])[None])[0]
        share = _share(value, torch.from_numpy(forks.is_bounded[rows[at]]))
        errors = torch.zeros(FORK_BATCH, MOVES)
        errors[at, slots] = share - torch.from_numpy(forks.shares[rows[at], slots])
        shared = errors.sum(1).square() / torch.from_numpy(is_tried.sum(1))
        return (errors.square().sum(1) - shared).mean() / 2

    def start_from(self, weights: network.Weights) -> None:
        with torch.no_grad():
            for name, matrix in self.weights.items():
                matrix.copy_(torch.from_numpy(weights[name]))
                self.average[name].copy_(matrix)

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
