"""The mix of rules and deals that self-play learns from."""

import random
from contextlib import suppress
from functools import cache

from tienlen.bots.evaluator.position import Position
from tienlen.engine import Rules, packed
from tienlen.engine.games import game_rules
from tienlen.engine.kernel import kernel_for
from tienlen.engine.options import Scoring, Suits
from tienlen.engine.rules import CHOICES
from tienlen.engine.state import State

# For each network, each table's share of the deals, in percent. The remainder get random rules.
COMMON_TABLES = {
    Suits.ANY: {
        game_rules("standard"): 48,
        game_rules("southern"): 19,
        game_rules("southern_count_cards"): 9,
        game_rules("southern_winner_takes_all"): 4,
        game_rules("classic"): 5,
        Rules(scoring=Scoring.PER_CARD): 1,
        Rules(players=2): 4,
        Rules(players=3): 2,
        Rules(players=6): 0.5,
    },
    Suits.FOLLOW: {
        game_rules("northern"): 70,
        Rules.preset("northern", players=2): 4,
        Rules.preset("northern", players=3): 4,
        Rules.preset("northern", scoring=Scoring.PLACES): 3,
    },
}
UNOBSERVED = {"five_pairs_chop", "chop_stacking"}  # the network has no input for these, or for the prices
RARE_TABLES = 400
SHORT_HANDS = 0.02  # as in lessons and puzzles, where most cards are undealt


def random_rules(suits: Suits, rng: random.Random) -> Rules:
    """One option at a time, in a random order, so that the choosy values come up as well."""
    rules = next(iter(COMMON_TABLES[suits])).changed(players=rng.choice((2, 2, 3, 3, 4, 4, 4)))
    varied = sorted(CHOICES.keys() - {"suits"} - UNOBSERVED)
    for option in rng.sample(varied, len(varied)) * 2:
        if rng.random() < (0.1 if option == "players" else 0.6):
            with suppress(ValueError):
                rules = rules.changed(**{option: rng.choice(CHOICES[option])})
    return rules


@cache
def _rare_tables(suits: Suits) -> list[Rules]:
    """Drawn once: rules are slow to make, and each needs a kernel of its own."""
    rng = random.Random(0)
    return [random_rules(suits, rng) for _ in range(RARE_TABLES)]


def random_position(suits: Suits, rng: random.Random) -> Position:
    """A fresh deal. Instant wins leave nothing to decide, so such hands are simply played."""
    common = COMMON_TABLES[suits]
    shares = [*common.values(), 100 - sum(common.values())]
    rules = rng.choices([*common, None], shares)[0] or rng.choice(_rare_tables(suits))
    cards = [packed.unit(strength) for strength in range(52)] * rules.packs
    cards.sort(key=lambda _: rng.random())
    size, short = rules.hand_size, rules.finish_on_two and rng.random() < SHORT_HANDS
    hands = [
        sum(cards[size * seat :][: rng.randint(1, 7) if short else size]) for seat in range(rules.players)
    ]
    if rng.random() < 0.5:
        return Position.dealt(State(kernel_for(rules), hands, 0))
    lowest, opener = min((packed.lowest(hand), seat) for seat, hand in enumerate(hands))
    return Position.dealt(State(kernel_for(rules), hands, opener, packed.unit(lowest)))
