"""Seeded random rules and deals, for property tests."""

import random

from tienlen.engine import Deal, Rules, parse_cards
from tienlen.engine.options import InstantWinKind
from tienlen.engine.rules import CHOICES
from tienlen.engine.shuffle import numbered_hands


def random_rules(rng):
    while True:
        options = {option: rng.choice(values) for option, values in CHOICES.items()}
        options["instant_wins"] = {win for win in InstantWinKind if rng.random() < 0.3}
        if options["twos_low"] and rng.random() < 0.3:
            options |= {"runs": "wrap", "chops": "none", "finish_on_two": True, "twos_cost_extra": False}
        try:
            return Rules(**options)
        except ValueError:
            continue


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
