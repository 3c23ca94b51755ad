"""Adam in the eigenbasis of each matrix's gradients (the SOAP method).

The inputs are strongly correlated, which slows plain Adam, and self-play makes every sample dear.
"""

from typing import Any

import torch

MOMENTUM, SQUARES, COVARIANCE = 0.9, 0.99, 0.98
OBSERVE_EVERY, ROTATE_EVERY = 3, 60
DECAY = 0.01


class Optimiser:
    def __init__(self, weights: dict[str, torch.Tensor]) -> None:
        self.weights = weights
        self.steps = 0
        self.state: dict[str, dict[str, Any]] = {
            name: {
                "mean": torch.zeros_like(matrix),
                "square": torch.zeros_like(matrix),
                "covariances": [torch.zeros(side, side) for side in matrix.shape],
                "bases": [torch.eye(side) for side in matrix.shape],
            }
            for name, matrix in weights.items()
        }

    @torch.no_grad()
    def step(self, rate: float) -> None:
        self.steps += 1
        rate *= (1 - SQUARES**self.steps) ** 0.5 / (1 - MOMENTUM**self.steps)
        for name, matrix in self.weights.items():
            state, gradient = self.state[name], matrix.grad
            if gradient is None:  # it belongs to a network that this stage leaves alone
                continue
            if self.steps % OBSERVE_EVERY == 1:
                for covariance, side in zip(state["covariances"], (gradient, gradient.T), strict=True):
                    covariance.addmm_(side, side.T, beta=COVARIANCE)
            if self.steps % ROTATE_EVERY == 10:
                self._rotate(state)
            left, right = state["bases"]
            rotated = left.T @ gradient @ right
            state["mean"].lerp_(rotated, 1 - MOMENTUM)
            state["square"].lerp_(rotated * rotated + 1e-20, 1 - SQUARES)
            update = state["mean"] / (state["square"].sqrt() + 1e-8)
            matrix.addmm_(left @ update, right.T, beta=1 - rate * DECAY, alpha=-rate)
            matrix.grad = None

    @staticmethod
    def _rotate(state: dict[str, Any]) -> None:
        """Move to fresh eigenvectors, carrying both moments across."""
        bases = [
            torch.linalg.eigh(c.double() + 1e-12 * torch.eye(len(c))).eigenvectors.float().contiguous()
            for c in state["covariances"]
        ]
        left, right = (new.T @ old for new, old in zip(bases, state["bases"], strict=True))
        state["mean"] = left @ state["mean"] @ right.T
        state["square"] = left.square() @ state["square"] @ right.square().T
        state["bases"] = bases
