"""The network's weights: their shapes, and a file that records the layout that they were trained for."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import zip_longest
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.blocks import Blocks, assemble, describe
from tienlen.bots.evaluator.candidate_features import candidate_blocks
from tienlen.bots.evaluator.context_features import context_blocks, direct_blocks
from tienlen.bots.evaluator.network import OUTPUTS, Weights
from tienlen.bots.evaluator.observation import WATCHED_RIVALS, ObservationBatch, Offset
from tienlen.bots.evaluator.position import Position
from tienlen.bots.evaluator.world_features import world_blocks
from tienlen.engine import Deal, Rules, parse_cards
from tienlen.engine.packed import RANKS
from tienlen.resources import asset_path

_BIASED = ("summary", "shared", "third", "output", "belief", "world")


@cache
def _sample_inputs() -> dict[str, Blocks]:
    """Every position gives the same blocks, so any one will do."""
    position = Position.dealt(Deal.start(Rules(players=2), map(parse_cards, ("3S", "4S"))).state())
    observed = ObservationBatch([position.observation()])
    counts, runs = observed.odds.counts, observed.fields[Offset.RUNS]
    return {
        "direct": direct_blocks(observed),
        "context": context_blocks(observed),
        "candidate": candidate_blocks(observed, position.candidates(), np.zeros(1, np.intp)),
        "world": world_blocks(np.zeros_like(counts), observed.histories[:, 0], counts, runs),
    }


def layout() -> list[str]:
    """A line for each block of inputs and each output. Weights suit only the layout that they learnt."""
    inputs = [f"{part}: {line}" for part, blocks in _sample_inputs().items() for line in describe(blocks)]
    return inputs + [f"output: {name}" for name in OUTPUTS]


def input_size(part: str) -> int:
    return len(assemble(_sample_inputs()[part]))


def shapes(summary: int, hidden: tuple[int, int, int], world: int) -> dict[str, tuple[int, int]]:
    """The matrices of a network with so many units in each layer."""
    first, second, third = hidden
    matrices = {
        "summary": (summary, input_size("context")),
        "shared": (first + second, summary),
        "direct": (first + second, input_size("direct")),
        "first": (first, input_size("candidate")),
        "second": (second, first),
        "third": (third, second),
        "output": (len(OUTPUTS), third),
        "belief": (WATCHED_RIVALS * RANKS, summary),
        "world": (world, input_size("world")),
        "likelihood": (1, world),
    }
    return matrices | {f"{name}_bias": (matrices[name][0], 1) for name in _BIASED}


def save_weights(weights: Mapping[str, Array], path: Path) -> None:
    arrays: dict[str, Any] = {name: matrix.astype(np.float16) for name, matrix in weights.items()}
    with path.open("wb") as file:
        np.savez_compressed(file, layout=np.array(layout()), **arrays)


def load_weights(path: Path) -> Weights:
    """Raises ValueError, saying what is wrong, unless the file holds weights for today's layout."""
    try:
        with np.load(path, allow_pickle=False) as file:
            trained_for = file["layout"].tolist() if "layout" in file else None
            weights = {name: file[name].astype(np.float32) for name in file.files if name != "layout"}
    except (OSError, EOFError, TypeError, ValueError, BadZipFile) as fault:
        why = fault.strerror if isinstance(fault, OSError) else "it is not a file of weights"
        raise ValueError(f"cannot read {path}: {why}") from fault
    if not isinstance(trained_for, list):
        raise ValueError(f"{path} does not record the layout that it was trained for")
    for theirs, ours in zip_longest(trained_for, layout(), fillvalue="nothing more"):
        if theirs != ours:
            raise ValueError(
                f"{path} was trained for another layout: it has '{theirs}' where this code has '{ours}'. "
                "Train again with python -m tools.train"
            )
    _check_shapes(weights, path)
    return weights


def _check_shapes(weights: Mapping[str, Array], path: Path) -> None:
    """The layers may be of any width, as long as they fit together."""

    def units(name: str) -> int:
        return len(np.atleast_1d(weights.get(name, ())))

    expected = shapes(units("summary"), (units("first"), units("second"), units("third")), units("world"))
    for name, shape in expected.items():
        if name not in weights or weights[name].shape != shape:
            raise ValueError(f"{path} is damaged: its matrix '{name}' is missing or does not fit the others")


@lru_cache(maxsize=4)
def weights_in(path: Path) -> Weights:
    """Read once for each process."""
    return load_weights(path)


@cache
def shipped_weights() -> Weights:
    return load_weights(asset_path("bots", "evaluator.npz"))
