"""The weights, their running average, and one step of learning from remembered decisions."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn.functional import softplus

from tienlen.bots import network
from tienlen.bots.evaluator import LOSER_PAYS
from tienlen.engine.packed import LEVELS
from tools.train import selfplay
from tools.train.optimiser import Optimiser

SUMMARY, WIDTHS = 96, (144, 72, 40)
BATCH = 1024
AVERAGE_OVER = 400  # steps
FIRST_WEIGHT, LEAD_WEIGHT, BELIEF_WEIGHT = 0.25, 0.05, 0.15


def _fresh_weights(contexts: int, candidates: int) -> dict[str, torch.Tensor]:
    first, second, third = WIDTHS
    shapes = {
        "summary": (SUMMARY, contexts),
        "shared": (first + second, SUMMARY),
        "direct": (first + second, network.DIRECT),
        "first": (first, candidates),
        "second": (second, first),
        "third": (third, second),
        "output": (network.OUTPUTS, third),
        "belief": (3 * LEVELS, SUMMARY),
    }
    weights = {name: torch.randn(shape) / shape[1] ** 0.5 for name, shape in shapes.items()}
    for name in ("shared", "direct", "output", "belief"):
        weights[name] *= 0.3
    for name in ("summary", "shared", "third", "output", "belief"):
        weights[name + "_bias"] = torch.zeros(shapes[name][0], 1)
    return {name: matrix.requires_grad_() for name, matrix in weights.items()}


def _cross_entropy(logits: torch.Tensor, target: torch.Tensor) -> torch.Tensor:
    return softplus(logits) - logits * target


class Learner:
    def __init__(self, memory: selfplay.Memory, seed: int) -> None:
        torch.manual_seed(seed)
        self.memory, self.rng = memory, np.random.default_rng(seed)
        self.weights = _fresh_weights(memory.context.shape[1], memory.candidate.shape[1])
        self.average = {name: matrix.detach().clone() for name, matrix in self.weights.items()}
        self.optimiser = Optimiser(self.weights)

    def step(self, rate: float) -> tuple[float, float]:
        """Returns the mean squared error of the value, and the belief's gain on chance in nats a card."""
        memory, weights = self.memory, self.weights
        rows = self.rng.choice(np.flatnonzero(memory.ready), BATCH)
        context, candidate, facts = (
            torch.from_numpy(array.take(rows, axis=0)).T
            for array in (memory.context, memory.candidate, memory.facts)
        )
        summary = network.summarise(weights, context)
        outputs = network.judge(weights, context, summary, candidate, lambda columns: columns)

        value = outputs.gather(0, facts[selfplay.SCORING, None].long())[0]
        share = (facts[selfplay.POINTS] - facts[selfplay.FLOOR]) / facts[selfplay.SPAN]
        bounded = facts[selfplay.SCORING] <= LOSER_PAYS
        error = torch.where(bounded, value.sigmoid(), 0.5 + value / 4).detach() - share
        # This has the gradient of cross-entropy where the share is bounded, and of squared error elsewhere.
        loss = value * error * (facts[selfplay.RIVALS].clamp(max=3) / 3).sqrt()
        first = _cross_entropy(outputs[network.FIRST], facts[selfplay.FIRST])
        loss += FIRST_WEIGHT * first * facts[selfplay.FIRST_IS_OPEN]
        loss += LEAD_WEIGHT * _cross_entropy(outputs[network.LEADS_NEXT], facts[selfplay.LEADS_NEXT])
        gain = self._belief_gain(
            summary, torch.from_numpy(memory.holdings[rows].transpose(1, 2, 0).astype("f", "C"))
        )
        (loss.mean() - BELIEF_WEIGHT * gain).backward()

        self.optimiser.step(rate)
        for name, matrix in weights.items():
            self.average[name].lerp_(matrix.detach(), max(1 / AVERAGE_OVER, 10 / (self.optimiser.steps + 10)))
        return error.square().mean().item(), gain.item()

    def _belief_gain(self, summary: torch.Tensor, holdings: torch.Tensor) -> torch.Tensor:
        """How much better than their counts alone the belief tells where each unseen card is."""
        logits = network.believe(self.weights, summary).clamp(-12, 12)
        room = holdings.sum(1, keepdim=True)
        cards = room.sum(0)
        odds = ((room[:3] * logits.exp()).sum(0) + room[3]) / cards
        return (((holdings[:3] * logits).sum(0) - holdings.sum(0) * odds.log()) / cards).sum(0).mean()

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
