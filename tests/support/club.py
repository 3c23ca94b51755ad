"""Seasons in any state, with results that are set rather than played."""

from dataclasses import replace

from tienlen.engine import Rules
from tienlen.engine.match import Match, Result
from tienlen.features.club.mode import after_table
from tienlen.features.club.season import Sitting, unfinished, with_new_season
from tienlen.storage.club import YOU
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.save import Save

STANDARD = RuleSet(Rules())


def with_season(save: Save, rules: RuleSet = STANDARD, seed: int = 7) -> Save:
    id = f"season{len(save.club.honours)}"
    return replace(save, club=with_new_season(save.club, id, rules, seed))


def after_deal(match: Match, order) -> Match:
    """The seats finish in this order, for 3, 2, 1 and 0 points."""
    return match.after(Result(1, tuple(order), tuple(3 - order.index(seat) for seat in range(4))))


def played(sitting: Sitting, place: int = 0) -> Match:
    """Every deal ends in the order of the seats, but with the player in this place."""
    order, match = [1, 2, 3], sitting.match
    order.insert(place if YOU in sitting.members else 0, 0)
    while not match.is_over:
        match = after_deal(match, order)
    return match


def after_evenings(save: Save, *places: int) -> Save:
    """The player takes these places in turn. An eighth is in the final, if they reach it."""
    for place in places:
        for sitting in unfinished(save.club.season):
            save = after_table(save, sitting, played(sitting, place))
    return save


def after_seasons(save: Save, count: int) -> Save:
    for number in range(count):
        save = after_evenings(with_season(save, seed=number), *[number % 3] * 8)
    return save
