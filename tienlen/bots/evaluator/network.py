"""The evaluator's layers, written so that they run on numpy arrays and, in training, on tensors."""

from collections.abc import Mapping
from typing import Any

from tienlen.bots.evaluator.observation import SCORINGS, WATCHED_RIVALS

Weights = Mapping[str, Any]

# After a value for each scoring come the chance of finishing first and, only as an aid to learning, whether
# the seat's next choice is a lead.
OUTPUTS = (*map(str, SCORINGS), "win_chance", "leads_next")
WIN_CHANCE, LEADS_NEXT = OUTPUTS.index("win_chance"), OUTPUTS.index("leads_next")


def _layer(weights: Weights, name: str, inputs: Any) -> Any:
    return weights[name] @ inputs + weights[name + "_bias"]


def encode_context(weights: Weights, context: Any) -> Any:
    return _layer(weights, "summary", context).clip(0)


def shared_terms(weights: Weights, context: Any, summary: Any) -> Any:
    """What each position adds to the first two layers of all its candidates."""
    direct = weights["direct"]
    return _layer(weights, "shared", summary) + direct @ context[: direct.shape[1]]


def value_head(weights: Weights, shared: Any, candidates: Any) -> Any:
    """The outputs for each candidate. `shared` has a column for each too, from its position."""
    width = len(weights["first"])
    hidden = (weights["first"] @ candidates + shared[:width]).clip(0)
    hidden = (weights["second"] @ hidden + shared[width:]).clip(0)
    hidden = hidden + _layer(weights, "third", hidden).clip(0)
    return _layer(weights, "output", _layer(weights, "fourth", hidden).clip(0))


def belief_head(weights: Weights, summary: Any) -> Any:
    """By watched rival and kind of card: the log of how much likelier than chance the rival holds one."""
    return _layer(weights, "belief", summary).reshape(WATCHED_RIVALS, -1, summary.shape[1])


def hand_likelihood(weights: Weights, world_features: Any) -> Any:
    """The log of how much likelier each guessed hand is than the belief in its single cards makes it."""
    hidden = _layer(weights, "world_second", _layer(weights, "world", world_features).clip(0)).clip(0)
    return (weights["likelihood"] @ hidden)[0]
