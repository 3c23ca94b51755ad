"""The evaluator's layers, written so that they run on numpy arrays and, in training, on tensors."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from tienlen.bots.evaluator.arrays import Array

Weights = Mapping[str, Any]

DIRECT = 48  # the rows of context that reach the candidates' layers without being summarised
# The outputs: a value under each way of scoring, the chance of finishing first, and, only as an aid to
# learning, whether the seat's next choice is a lead.
FIRST, LEADS_NEXT, OUTPUTS = 4, 5, 6


def _layer(weights: Weights, name: str, inputs: Any) -> Any:
    return weights[name] @ inputs + weights[name + "_bias"]


def encode_context(weights: Weights, context: Any) -> Any:
    return _layer(weights, "summary", context).clip(0)


def value_head(weights: Weights, context: Any, summary: Any, candidates: Any, at: Array | None = None) -> Any:
    """The outputs for each candidate. `at` gives each one's position, unless they go one to one."""
    shared = _layer(weights, "shared", summary) + weights["direct"] @ context[:DIRECT]
    if at is not None:
        shared = shared.take(at, axis=1)
    width = len(weights["first"])
    hidden = (weights["first"] @ candidates + shared[:width]).clip(0)
    hidden = (weights["second"] @ hidden + shared[width:]).clip(0)
    return _layer(weights, "output", _layer(weights, "third", hidden).clip(0))


def belief_head(weights: Weights, summary: Any) -> Any:
    """By watched rival and rank: the log of how much likelier than chance the rival holds such a card."""
    return _layer(weights, "belief", summary).reshape(3, 13, -1)


def hand_likelihood(weights: Weights, tells: Any) -> Any:
    """The log of how much likelier each guessed hand is than the belief in its single cards makes it."""
    return (weights["fit"] @ _layer(weights, "tells", tells).clip(0))[0]


def load(path: Path) -> dict[str, Array]:
    with np.load(path, allow_pickle=False) as arrays:
        return {name: arrays[name].astype(np.float32) for name in arrays.files}
