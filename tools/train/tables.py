"""The mix of rules and deals that self-play learns from."""

import random
from contextlib import suppress
from functools import cache

from tienlen.bots.evaluator.position import Position
from tienlen.bots.evaluator.shipped import Network, network_for
from tienlen.bots.levels import LEVEL_RATINGS
from tienlen.engine import Rules, packed
from tienlen.engine.games import game_rules
from tienlen.engine.kernel import kernel_for
from tienlen.engine.options import Scoring, Suits
from tienlen.engine.rules import CHOICES, PRICES, fitted
from tienlen.engine.state import State

# For each network, each table's share of the deals, in percent. The remainder get random rules.
COMMON_TABLES = {
    Suits.ANY: {
        game_rules("standard"): 48,
        game_rules("southern"): 22,
        game_rules("southern_count_cards"): 9,
        game_rules("southern_winner_takes_all"): 4,
        game_rules("classic"): 3.5,
        Rules(scoring=Scoring.PER_CARD): 1,
        Rules(players=2): 3.5,
        Rules(players=3): 2,
        Rules(players=6): 1,
    },
    Suits.FOLLOW: {
        game_rules("northern"): 76,
        Rules.preset("northern", players=2): 4,
        Rules.preset("northern", players=3): 4,
        Rules.preset("northern", scoring=Scoring.PLACES): 3,
    },
}
# These networks start from another's weights, and meet only the tables that they will judge.
GOES_ON_FROM = {Network.OTHER_STAKES: Network.SUITS_ANY, Network.DEAR_FOLLOW: Network.SUITS_FOLLOW}
RARE_TABLES = 150
OWN_PRICES = 0.3  # the share of deals at a common table with prices that are played at other prices
PRICE_LISTS = 60  # for each such table
# For the network of other stakes: the share of deals that are not for four, and their tables.
OTHER_SIZES, RESIZED_TABLES = 0.55, 200
SEAT_COUNTS = (2, 2, 2, 2, 3, 3, 3, 3, 5, 6, 7, 8)
SHORT_HANDS = 0.02  # as in lessons and puzzles, where most cards are undealt
ALL_HARD = 0.55  # the share of deals with no weaker seat


def random_prices(rules: Rules, rng: random.Random) -> Rules:
    """Fines from nothing to about twelve times the usual, mostly in their usual proportions."""
    dearness, prices = 2 ** rng.uniform(-1, 3.6), {}
    for name in rules.prices():
        usual = PRICES[name].default
        if name in ("price_first", "price_second"):
            price = usual * rng.choice((0, 1, 1, 1, 1, 1, 1, 2, 3))
        elif name.endswith("_times"):
            price = usual * rng.choice((0.5, 1, 1, 1, 2, 5))
        else:
            price = usual * dearness * rng.choice((0, 0.5, 1, 1, 1, 1, 1, 1, 1, 2))
        prices[name] = min(max(round(price), PRICES[name].values[0]), PRICES[name].values[-1])
    return fitted(vars(rules) | prices)


def random_rules(suits: Suits, rng: random.Random) -> Rules:
    """One option at a time, in a random order, so that the choosy values come up as well."""
    rules = next(iter(COMMON_TABLES[suits])).changed(players=rng.choice((2, 2, 3, 3, 4, 4, 4)))
    varied = sorted(CHOICES.keys() - {"suits"})
    for option in rng.sample(varied, len(varied)) * 2:
        if rng.random() < (0.1 if option == "players" else 0.6):
            with suppress(ValueError):
                rules = rules.changed(**{option: rng.choice(CHOICES[option])})
    return random_prices(rules, rng) if rng.random() < OWN_PRICES else rules


@cache
def _rare_tables(suits: Suits) -> list[Rules]:
    """Drawn once: rules are slow to make, and each needs a kernel of its own."""
    rng = random.Random(0)
    return [random_rules(suits, rng) for _ in range(RARE_TABLES)]


@cache
def _at_own_prices(rules: Rules) -> list[Rules]:
    rng = random.Random(0)
    return [random_prices(rules, rng) for _ in range(PRICE_LISTS)] if rules.prices() else [rules]


def _random_table(suits: Suits, rng: random.Random) -> Rules:
    common = COMMON_TABLES[suits]
    rules = rng.choices([*common, None], [*common.values(), 100 - sum(common.values())])[0]
    if not rules:
        return rng.choice(_rare_tables(suits))
    return rng.choice(_at_own_prices(rules)) if rng.random() < OWN_PRICES else rules


@cache
def _resized_tables() -> list[Rules]:
    rng, tables = random.Random(0), list[Rules]()
    while len(tables) < RESIZED_TABLES:
        rules = _random_table(Suits.ANY, rng)
        if not rules.scoring.is_by_place_alone:
            tables.append(fitted(vars(rules) | {"players": rng.choice(SEAT_COUNTS)}))
    return tables


def _table_for(network: Network, rng: random.Random) -> Rules:
    if network not in GOES_ON_FROM:
        return _random_table(network.suits, rng)
    if network is Network.OTHER_STAKES and rng.random() < OTHER_SIZES:
        return rng.choice(_resized_tables())
    while network_for(rules := _random_table(network.suits, rng)) is not network:
        pass
    return rules


def _random_ratings(players: int, rng: random.Random) -> list[float]:
    """Four equals, one strong player among others of about one strength, or a mixed table."""
    easy, hard = LEVEL_RATINGS["easy"], LEVEL_RATINGS["hard"]
    if rng.random() < ALL_HARD:
        return [hard] * players
    if rng.random() < 0.5:
        return [rng.uniform(easy - 50, hard + 250) for _ in range(players)]
    company = rng.uniform(easy, hard)
    return rng.sample([hard, *(rng.gauss(company, 60) for _ in range(players - 1))], players)


def random_position(network: Network, rng: random.Random) -> Position:
    """A fresh deal. Instant wins leave nothing to decide, so such hands are simply played."""
    rules = _table_for(network, rng)
    cards = [packed.unit(strength) for strength in range(52)] * rules.packs
    cards.sort(key=lambda _: rng.random())
    size, short = rules.hand_size, rules.finish_on_two and rng.random() < SHORT_HANDS
    hands = [
        sum(cards[size * seat :][: rng.randint(1, 7) if short else size]) for seat in range(rules.players)
    ]
    lowest, opener = min((packed.lowest(hand), seat) for seat, hand in enumerate(hands))
    opening = (0, 0) if rng.random() < 0.5 else (opener, packed.unit(lowest))
    return Position.dealt(State(kernel_for(rules), hands, *opening), _random_ratings(rules.players, rng))
