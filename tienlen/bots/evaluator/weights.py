"""The network's weights: their shapes, and a file that records the layout that they were trained for."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np

from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.blocks import Blocks, assemble, describe
from tienlen.bots.evaluator.candidate_features import candidate_blocks
from tienlen.bots.evaluator.context_features import context_blocks, direct_blocks
from tienlen.bots.evaluator.network import MIMICKED, OUTPUT_SIZE, OUTPUTS, Weights
from tienlen.bots.evaluator.observation import WATCHED_RIVALS, ObservationBatch, Offset
from tienlen.bots.evaluator.position import Position
from tienlen.bots.evaluator.shipped import Network, network_for
from tienlen.bots.evaluator.world_features import count_kinds, kinds_of_card, world_blocks
from tienlen.engine import Deal, Rules, parse_cards
from tienlen.engine.options import Chops, Suits
from tienlen.resources import asset_path

_UNBIASED = ("direct", "first", "second", "likelihood", "mimic_direct", "mimic_output")


class Units(NamedTuple):
    """The width of each layer, by the name of its matrix."""

    summary: int
    first: int
    second: int
    fourth: int
    world: int
    world_second: int
    mimic: int
    mimic_second: int


@cache
def _sample_inputs(suits: Suits) -> dict[str, Blocks]:
    """The inputs for one small position, which show the layout since every position has the same."""
    rules = Rules(players=2, suits=suits, chops=Chops.QUADS)
    position = Position.dealt(Deal.start(rules, map(parse_cards, ("3S", "4S"))).state())
    observed = ObservationBatch([position.observation()])
    held, runs = count_kinds(observed.unseen, observed.follows_suit), observed.fields[Offset.RUNS]
    return {
        "direct": direct_blocks(observed),
        "context": context_blocks(observed),
        "candidate": candidate_blocks(observed, position.candidates(), np.zeros(1, np.intp)),
        "world": world_blocks(np.zeros_like(held), observed.histories[:, 0], observed.odds.counts, runs),
    }


def layout(suits: Suits) -> list[str]:
    """A line for each block of inputs and each output. Weights suit only the layout that they learnt."""
    parts = _sample_inputs(suits).items()
    inputs = [f"{part}: {line}" for part, blocks in parts for line in describe(blocks)]
    return [f"suits: {suits}", *inputs, *(f"output: {name}, {rows}" for name, rows in OUTPUTS.items())]


def input_size(suits: Suits, part: str) -> int:
    return len(assemble(_sample_inputs(suits)[part]))


def shapes(suits: Suits, units: Units) -> dict[str, tuple[int, int]]:
    both = units.first + units.second
    matrices = {
        "summary": (units.summary, input_size(suits, "context")),
        "shared": (both, units.summary),
        "direct": (both, input_size(suits, "direct")),
        "first": (units.first, input_size(suits, "candidate")),
        "second": (units.second, units.first),
        "third": (units.second, units.second),
        "fourth": (units.fourth, units.second),
        "output": (OUTPUT_SIZE, units.fourth),
        "belief": (WATCHED_RIVALS * kinds_of_card(suits is Suits.FOLLOW), units.summary),
        "world": (units.world, input_size(suits, "world")),
        "world_second": (units.world_second, units.world),
        "likelihood": (1, units.world_second),
        "mimic": (units.mimic, input_size(suits, "candidate")),
        "mimic_direct": (units.mimic, input_size(suits, "direct")),
        "mimic_second": (units.mimic_second, units.mimic),
        "mimic_output": (len(MIMICKED), units.mimic_second),
    }
    return matrices | {f"{name}_bias": (matrices[name][0], 1) for name in matrices if name not in _UNBIASED}


def save_weights(weights: Mapping[str, Array], suits: Suits, path: Path) -> None:
    arrays: dict[str, Any] = {name: matrix.astype(np.float16) for name, matrix in weights.items()}
    with path.open("wb") as file:
        np.savez_compressed(file, layout=np.array(layout(suits)), **arrays)


def load_weights(path: Path, suits: Suits) -> Weights:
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
    for theirs, ours in zip_longest(trained_for, layout(suits), fillvalue="nothing more"):
        if theirs != ours:
            raise ValueError(
                f"{path} was trained for another layout: it has '{theirs}' where this code has '{ours}'. "
                "Train again with python -m tools.train"
            )
    _check_shapes(weights, suits, path)
    return weights


def _check_shapes(weights: Mapping[str, Array], suits: Suits, path: Path) -> None:
    """The layers may be of any width, as long as they fit together."""
    units = Units(*(len(np.atleast_1d(weights.get(name, ()))) for name in Units._fields))
    for name, shape in shapes(suits, units).items():
        if name not in weights or weights[name].shape != shape:
            raise ValueError(f"{path} is damaged: its matrix '{name}' is missing or does not fit the others")


_loaded = lru_cache(maxsize=4)(load_weights)


def weights_for(rules: Rules, path: Path | None = None) -> Weights:
    """The shipped weights for these rules, unless given a file. Each is read once for each process."""
    return _loaded(path or _shipped_path(network_for(rules)), rules.suits)


@cache
def _shipped_path(network: Network) -> Path:
    return asset_path("bots", network.file_name)
