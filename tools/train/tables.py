"""The mix of rules and deals that self-play learns from."""

import random
from typing import Any

from tienlen.bots.evaluator.heads import Head
from tienlen.bots.evaluator.position import Position
from tienlen.engine import Rules, packed
from tienlen.engine.kernel import kernel_for
from tienlen.engine.options import Chops, Scoring
from tienlen.engine.rules import CHOICES
from tienlen.engine.state import State

# Each table's share of the deals, in percent. The remainder get random rules.
COMMON_TABLES = {
    Rules.preset("standard"): 72,
    Rules.preset("southern"): 6,
    Rules.preset("classic"): 3,
    Rules(scoring=Scoring.PER_CARD): 3,
    Rules(players=2): 4,
    Rules(players=3): 3,
    Rules(players=6): 1,
}
# What random rules vary: only what the network's inputs tell apart, and scorings that have a head.
_SEEN = ("players", "hand_size", "twos_low", "runs", "quad_beats", "chop_after_pass", "finish_on_two")
VARIED = {option: CHOICES[option] for option in (*_SEEN, "twos_cost_extra")} | {
    "chops": (Chops.NONE, Chops.STANDARD, Chops.SOUTHERN),
    "scoring": tuple(head.scoring for head in Head),
}
SHORT_HANDS = 0.02  # as in lessons and puzzles, where most cards are undealt


def random_rules(rng: random.Random) -> Rules:
    while True:
        options: dict[str, Any] = {option: rng.choice(values) for option, values in VARIED.items()}
        options["players"] = rng.choice((2, 2, 3, 3, 4, 4, options["players"]))
        try:
            return Rules(**options)
        except ValueError:
            continue


def random_position(rng: random.Random) -> Position:
    """A fresh deal. Instant wins leave nothing to decide, so such hands are simply played."""
    shares = [*COMMON_TABLES.values(), 100 - sum(COMMON_TABLES.values())]
    rules = rng.choices([*COMMON_TABLES, None], shares)[0] or random_rules(rng)
    cards = [packed.unit(strength) for strength in range(52)] * rules.packs
    cards.sort(key=lambda _: rng.random())
    size, short = rules.hand_size, rules.finish_on_two and rng.random() < SHORT_HANDS
    hands = [
        sum(cards[size * seat :][: rng.randint(1, 7) if short else size]) for seat in range(rules.players)
    ]
    if rng.random() < 0.4:
        return Position.dealt(State(kernel_for(rules), hands, 0))
    lowest, opener = min((packed.lowest(hand), seat) for seat, hand in enumerate(hands))
    return Position.dealt(State(kernel_for(rules), hands, opener, packed.unit(lowest)))
