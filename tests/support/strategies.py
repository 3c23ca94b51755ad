"""Random rules and deals: seeded, and as Hypothesis strategies. Both follow the options' declarations."""

import random
from functools import cache

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from tienlen.engine import Deal, Rules, parse_cards
from tienlen.engine.cards import PACK, TWO
from tienlen.engine.options import InstantWinKind
from tienlen.engine.rules import CHOICES, OPTIONS, PRICES, unmet
from tienlen.engine.shuffle import numbered_hands

QUICK = settings(
    max_examples=60, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)


def random_prices(rng):
    """Each price is its default, its least, its most or anything between."""
    prices = {
        name: rng.choice([price.default, price.values[0], price.values[-1], rng.choice(price.values)])
        for name, price in PRICES.items()
    }
    return prices | {"price_second": min(prices["price_first"], prices["price_second"])}


def random_rules(rng):
    while True:
        options = {option: rng.choice(values) for option, values in CHOICES.items()}
        options["instant_wins"] = {win for win in InstantWinKind if rng.random() < 0.3}
        if options["twos_low"] and rng.random() < 0.3:
            options |= {"runs": "wrap", "chops": "none", "finish_on_two": True, "twos_cost_extra": False}
        try:
            rules = Rules(**options)
        except ValueError:
            continue
        return rules.changed(**random_prices(rng)) if rng.random() < 0.5 else rules


def random_deal(rng, rules=None):
    rules = rules or random_rules(rng)
    leader = rng.choice([None, rng.randrange(rules.players)])
    return Deal.start(rules, numbered_hands(rng.randrange(10**9), rules), leader)


def random_cards(rng, deal):
    return rng.choice([play.cards for play in deal.legal_plays()] + [()] * deal.can_pass)


def positions(seed, deal=None):
    """Every position of one randomly played deal, the finished one last."""
    rng = random.Random(seed)
    deal = deal or random_deal(rng)
    yield deal
    while not deal.is_over:
        deal = deal.play(random_cards(rng, deal))
        yield deal


def position(*hands, preset="standard", leader=0, moves=(), **options):
    """A deal from text hands, after some text moves ("" is a pass)."""
    rules = Rules.preset(preset, players=len(hands), **options)
    return Deal.start(rules, map(parse_cards, hands), leader).after(map(parse_cards, moves))


@cache
def _values_of(name, allowed):
    """Making a strategy takes far longer than drawing from it."""
    one = st.sampled_from(allowed or [None])
    return st.sets(one).map(lambda chosen: chosen - {None}) if OPTIONS[name].is_set else one


@st.composite
def rule_mixes(draw, **fixed):
    """Any rules that are accepted. `fixed` gives an option a value, or a strategy for one."""
    options = {}
    for name, option in OPTIONS.items():
        allowed = option.values
        if option.needs:
            allowed = tuple(v for v in allowed if not unmet(option.needs, v, options))
        value = fixed.get(name, _values_of(name, allowed))
        options[name] = draw(value) if isinstance(value, st.SearchStrategy) else value
    return Rules(**options)


def crowded_deal(rng, rules):
    """Small hands from a few neighbouring ranks and the 2s, so that bombs and chops are common."""
    while True:
        cards, hands = list(PACK * rules.packs), []
        for _ in range(rules.players):
            low = rng.randrange(13)
            near = {TWO, *((low + step) % 13 for step in range(rng.choice([2, 3, 4])))}
            rng.shuffle(cards)
            cards.sort(key=lambda card, near=near: card.rank not in near)
            hands.append([cards.pop(0) for _ in range(rng.choice([2, 5, 9, 10]))])
        try:
            return Deal.start(rules, hands, rng.choice([None, 0]))
        except ValueError:
            continue


SEEDS = st.integers(0, 2**32)
# The same letters as `st.text` takes by itself, which it finds by trying to encode each of a million.
LETTERS = st.characters(exclude_categories=["Cs"])


@st.composite
def played_deals(draw, rules=None, dealers=(crowded_deal, random_deal)):
    """Every position of one deal, the finished one last. Some seats pass often, so that some are frozen."""
    rules, rng = draw(rule_mixes() if rules is None else rules), random.Random(draw(SEEDS))
    deals = [rng.choice(dealers)(rng, rules)]
    shyness = rng.choice([0, 0, 0.5, 0.95])
    while not (deal := deals[-1]).is_over:
        plays = deal.legal_plays()
        if deal.can_pass and rng.random() < shyness:
            deals.append(deal.play(()))
        elif rng.random() < 0.5 and (twos := [play for play in plays if play.top.rank == TWO]):
            deals.append(deal.play(rng.choice(twos).cards))
        else:
            deals.append(deal.play(random_cards(rng, deal)))
    return deals


def stages():
    """A deal at any point of its play."""
    return played_deals().flatmap(st.sampled_from)
