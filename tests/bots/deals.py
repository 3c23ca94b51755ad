"""Positions that the tests of the bots and the coach share."""

from collections import Counter

from tests.support.strategies import random_prices
from tienlen.engine import Deal, Rules, parse_cards
from tienlen.engine.cards import MAX_HAND, PACK
from tienlen.engine.options import Scoring
from tienlen.engine.rules import CHOICES

_FREE_OPTIONS = (
    "quad_beats",
    "chop_after_pass",
    "finish_on_two",
    "leftovers_to",
    "pays_for_all",
    "spade_three_finish",
    "five_pairs_chop",
    "chop_stacking",
)


def redealt(deal, rng):
    """The same public moves over other hidden cards; None if the rules would not have allowed them.

    It is built from the deal alone, so whether the two give the same view is left for a test to say.
    """
    seat, order, players = deal.turn, deal.state().kernel.order, range(deal.rules.players)
    dealt = Counter(card for hand in deal.origin.hands for card in hand)
    floor = min(map(order.strength.get, dealt)) if deal.origin.leader is None else 0
    undealt = (Counter(PACK * deal.rules.packs) - dealt).elements()
    hidden = [card for other in players if other != seat for card in deal.hand(other)]
    hidden += [card for card in undealt if order.strength[card] > floor]
    rng.shuffle(hidden)
    steps = deal.view(seat).history
    hands = [
        [card for step in steps if step.seat == other and step.play for card in step.play.cards]
        + [card if other == seat else hidden.pop() for card in deal.hand(other)]
        for other in players
    ]
    try:
        twin = Deal.start(
            deal.rules, [sorted(hand, key=order.strength.get) for hand in hands], deal.origin.leader
        )
        for step in steps:
            while twin.is_secret_turn and (twin.turn != step.seat or step.leads):
                twin = twin.play()
            if twin.turn != step.seat:
                return None
            twin = twin.play(step.play.cards if step.play else ())
    except ValueError:
        return None
    return twin if twin.turn == seat else None


def staked_or_northern_rules(rng):
    """Random rules of the kinds that few of all the mixes are."""
    follow = rng.random() < 0.5
    return Rules.preset(
        "northern" if follow else "southern",
        players=rng.randint(2, 4 if follow else 8),
        scoring=rng.choice([scoring for scoring in Scoring if follow or scoring.is_staked]),
        chops=rng.choice(["quads"] if follow else ["quads", "southern"]),
        instant_wins={kind for kind in ("four_twos", "one_colour", "four_threes") if rng.random() < 0.5},
        **{option: rng.choice(CHOICES[option]) for option in _FREE_OPTIONS},
        **random_prices(rng) if rng.random() < 0.5 else {},
    )


def ending(mine, theirs, preset="standard", **options):
    """Two seats, and every other card played, so that each knows the other's hand. Seat 0 leads."""
    mine, theirs = parse_cards(mine), parse_cards(theirs)
    gone = [card for card in PACK if card not in mine + theirs]
    # Seat 0 leads a card, seat 1 takes the trick and plays its spare cards, and then seat 0 does the same.
    count = MAX_HAND - len(theirs)
    ours, spare = [gone[0], *gone[count + 1 :]], gone[1 : count + 1]
    moves = [[ours[0]], *(move for card in spare for move in ([card], ()))][:-1]
    moves += [move for card in ours[1:] for move in ([card], ())]
    hands = [[*mine, *ours], [*theirs, *spare]]
    return Deal.start(Rules.preset(preset, players=2, **options), hands, leader=0).after(moves)
