"""The weights, their running average, and one step of learning from remembered decisions."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn.functional import softplus

from tienlen.bots.evaluator import network
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import LOSER_PAYS
from tienlen.bots.evaluator.position import NOTES
from tienlen.bots.evaluator.world_features import world_features
from tienlen.bots.search.worlds import propose
from tienlen.engine.packed import RANKS
from tools.train import selfplay
from tools.train.optimiser import Optimiser

SUMMARY, WIDTHS, TELLS = 96, (144, 72, 40), 48
BATCH = 1024
FIT_BATCH, DECOYS = 64, 3
AVERAGE_OVER = 400  # steps
FIRST_WEIGHT, LEAD_WEIGHT, BELIEF_WEIGHT = 0.25, 0.05, 0.15


def _fresh_weights(contexts: int, candidates: int) -> dict[str, torch.Tensor]:
    first, second, third = WIDTHS
    blank = np.zeros((NOTES, 1), np.uint8)
    shapes = {
        "summary": (SUMMARY, contexts),
        "shared": (first + second, SUMMARY),
        "direct": (first + second, network.DIRECT),
        "first": (first, candidates),
        "second": (second, first),
        "third": (third, second),
        "output": (network.OUTPUTS, third),
        "belief": (3 * RANKS, SUMMARY),
        "tells": (TELLS, len(world_features(blank[:RANKS], blank, blank[:RANKS], blank[0]))),
        "fit": (1, TELLS),
    }
    weights = {name: torch.randn(shape) / shape[1] ** 0.5 for name, shape in shapes.items()}
    for name in ("shared", "direct", "output", "belief", "fit"):
        weights[name] *= 0.3
    for name in ("summary", "shared", "third", "output", "belief", "tells"):
        weights[name + "_bias"] = torch.zeros(shapes[name][0], 1)
    return {name: matrix.requires_grad_() for name, matrix in weights.items()}


def _cross_entropy(logits: torch.Tensor, target: torch.Tensor) -> torch.Tensor:
    return softplus(logits) - logits * target


def _belief_gain(believed: torch.Tensor, holdings: Array) -> torch.Tensor:
    """How much better than the hands' sizes alone the belief places an unseen card, in nats."""
    held, logits = torch.from_numpy(holdings.transpose(1, 2, 0).astype("f", "C")), believed.clamp(-12, 12)
    hand_sizes = held.sum(1, keepdim=True)
    cards = hand_sizes.sum(0)
    odds = ((hand_sizes[:3] * logits.exp()).sum(0) + hand_sizes[3]) / cards
    return (((held[:3] * logits).sum(0) - held.sum(0) * odds.log()) / cards).sum(0).mean()


class Learner:
    def __init__(self, memory: selfplay.Memory, seed: int) -> None:
        torch.manual_seed(seed)
        self.memory, self.rng = memory, np.random.default_rng(seed)
        self.weights = _fresh_weights(memory.context.shape[1], memory.candidate.shape[1])
        self.average = {name: matrix.detach().clone() for name, matrix in self.weights.items()}
        self.optimiser = Optimiser(self.weights)

    def current(self) -> network.Weights:
        return {name: matrix.detach().numpy() for name, matrix in self.weights.items()}

    def step(self, rate: float) -> tuple[float, float, float]:
        """Returns the value's mean squared error, and the gains of the belief and of the fit."""
        memory, weights = self.memory, self.weights
        rows = self.rng.choice(np.flatnonzero(memory.ready), BATCH)
        context, candidate, labels = (
            torch.from_numpy(array.take(rows, axis=0)).T
            for array in (memory.context, memory.candidate, memory.labels)
        )
        summary = network.encode_context(weights, context)
        outputs = network.value_head(weights, context, summary, candidate)

        value = outputs.gather(0, labels[selfplay.SCORING, None].long())[0]
        share = (labels[selfplay.POINTS] - labels[selfplay.FLOOR]) / labels[selfplay.SPAN]
        bounded = labels[selfplay.SCORING] <= LOSER_PAYS
        error = torch.where(bounded, value.sigmoid(), 0.5 + value / 4).detach() - share
        # This has the gradient of cross-entropy where the share is bounded, and of squared error elsewhere.
        loss = value * error * (labels[selfplay.RIVALS].clamp(max=3) / 3).sqrt()
        first = _cross_entropy(outputs[network.FIRST], labels[selfplay.FIRST])
        loss += FIRST_WEIGHT * first * labels[selfplay.FIRST_IS_OPEN]
        loss += LEAD_WEIGHT * _cross_entropy(outputs[network.LEADS_NEXT], labels[selfplay.LEADS_NEXT])
        believed = network.belief_head(weights, summary)
        gain = _belief_gain(believed, memory.holdings[rows])
        fit = self._fit_gain(believed.detach().numpy()[:, :, :FIT_BATCH], rows[:FIT_BATCH])
        (loss.mean() - BELIEF_WEIGHT * gain - fit).backward()

        self.optimiser.step(rate)
        for name, matrix in weights.items():
            self.average[name].lerp_(matrix.detach(), max(1 / AVERAGE_OVER, 10 / (self.optimiser.steps + 10)))
        return error.square().mean().item(), gain.item(), fit.item()

    def _fit_gain(self, believed: Array, rows: Array) -> torch.Tensor:
        """How much better than chance, in nats, the true hands are told from decoys that the belief deals."""
        holdings, worlds = self.memory.holdings[rows], DECOYS + 1
        unseen = holdings.sum(1, dtype=np.uint8)
        most = unseen.max()
        present = (np.arange(most) < unseen[:, :, None]).reshape(len(rows), -1)
        hand_sizes = holdings[:, :3].sum(2, dtype=int).T
        taken = propose(believed.transpose(0, 2, 1).repeat(most, 2), present, hand_sizes, DECOYS, self.rng)
        decoys = taken.reshape(3, len(rows), DECOYS, RANKS, most).sum(4, dtype=np.uint8)
        counts = np.concatenate([holdings[:, :3].transpose(1, 0, 2)[:, :, None], decoys], axis=2)
        inputs = world_features(
            counts.reshape(-1, RANKS).T.copy(),
            self.memory.notes[rows].transpose(1, 2, 0).reshape(NOTES, -1).repeat(worlds, 1),
            np.tile(unseen.T, 3).repeat(worlds, 1),
            np.tile(self.memory.labels[rows, selfplay.RUNS].astype(np.uint8), 3).repeat(worlds),
        )
        fits = (
            network.hand_likelihood(self.weights, torch.from_numpy(inputs))
            .reshape(3, len(rows), worlds)
            .sum(0)
        )
        gain: torch.Tensor = fits.log_softmax(1)[:, 0].mean() + np.log(worlds)
        return gain

    def export(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            name: matrix.numpy().astype(np.float16) for name, matrix in self.average.items()
        }
        np.savez_compressed(path, **arrays)

    def snapshot(self) -> dict[str, Any]:
        optimiser = self.optimiser
        return {
            "weights": self.weights,
            "average": self.average,
            "steps": optimiser.steps,
            "state": optimiser.state,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        self.weights |= snapshot["weights"]
        self.average = snapshot["average"]
        self.optimiser.steps, self.optimiser.state = snapshot["steps"], snapshot["state"]
