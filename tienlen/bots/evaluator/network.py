"""The evaluator's layers, written so that they run on numpy arrays and, in training, on tensors."""

from collections.abc import Mapping
from typing import Any

from tienlen.bots.evaluator.arrays import RecordLayout
from tienlen.bots.evaluator.observation import SCORINGS, WATCHED_RIVALS
from tienlen.bots.evaluator.orders import ORDERS
from tienlen.bots.evaluator.prices import FINES
from tienlen.bots.evaluator.seat_history import SEATS

Weights = Mapping[str, Any]

MIMICKED = ("easy", "normal")  # the levels whose choices the small second network predicts

_outputs = RecordLayout()


class Output:
    """The rows of the network's output. Where a deal ends with its winner, cards left rank the others."""

    PLACE = _outputs.field(SEATS)  # logits, among the seats still playing
    ORDER = _outputs.field(ORDERS)  # logits of the rivals' order, given each place
    CARDS_LEFT = _outputs.field(1 + WATCHED_RIVALS)  # in fours, for the seat and each watched rival
    LOSING = _outputs.field(len(SCORINGS))  # the first amount, under each scoring
    FINES = _outputs.field(FINES)  # the other amounts
    LEADS_NEXT = _outputs.byte()  # whether the seat's next choice is a lead; only an aid to learning


OUTPUTS = {name.lower(): rows for name, rows in vars(Output).items() if name.isupper()}
OUTPUT_SIZE = _outputs.size
CARDS_UNIT = 4


def _layer(weights: Weights, name: str, inputs: Any) -> Any:
    return weights[name] @ inputs + weights[name + "_bias"]


def encode_context(weights: Weights, context: Any) -> Any:
    return _layer(weights, "summary", context).clip(0)


def shared_terms(weights: Weights, context: Any, summary: Any) -> Any:
    """What each position adds to the first two layers of all its candidates."""
    direct = weights["direct"]
    return _layer(weights, "shared", summary) + direct @ context[: direct.shape[1]]


def outcome_head(weights: Weights, shared: Any, candidates: Any) -> Any:
    """The outputs for each candidate. `shared` has a column for each too, from its position."""
    width = len(weights["first"])
    hidden = (weights["first"] @ candidates + shared[:width]).clip(0)
    hidden = (weights["second"] @ hidden + shared[width:]).clip(0)
    hidden = hidden + _layer(weights, "third", hidden).clip(0)
    return _layer(weights, "output", _layer(weights, "fourth", hidden).clip(0))


def mimic_head(weights: Weights, context: Any, at: Any, candidates: Any) -> Any:
    """For each of MIMICKED, the logit of its choosing each candidate. `at` gives each one's position."""
    direct = weights["mimic_direct"]
    hidden = (_layer(weights, "mimic", candidates) + (direct @ context[: direct.shape[1]])[:, at]).clip(0)
    return weights["mimic_output"] @ _layer(weights, "mimic_second", hidden).clip(0)


def belief_head(weights: Weights, summary: Any) -> Any:
    """By watched rival and kind of card: the log of how much likelier than chance the rival holds one."""
    return _layer(weights, "belief", summary).reshape(WATCHED_RIVALS, -1, summary.shape[1])


def hand_likelihood(weights: Weights, world_features: Any) -> Any:
    """The log of how much likelier each guessed hand is than the belief in its single cards makes it."""
    hidden = _layer(weights, "world_second", _layer(weights, "world", world_features).clip(0)).clip(0)
    return (weights["likelihood"] @ hidden)[0]
