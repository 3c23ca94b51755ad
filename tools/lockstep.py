"""Many deals played in step, which lets the evaluator work in batches."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence

from tienlen.bots import Bot
from tienlen.engine import Deal, Rules
from tienlen.engine.shuffle import numbered_hands
from tienlen.engine.view import View

TOGETHER = 100


def fresh_deal(rules: Rules, name: str) -> Deal:
    return Deal.start(rules, numbered_hands(random.Random(name).randrange(10**15), rules))


def played(deals: Sequence[Deal], asked: Callable[[int, Deal], tuple[Bot, View]]) -> list[Deal]:
    """The deals played to their ends. Given an index and its deal, `asked` names a bot and its view."""
    deals = list(deals)
    while live := [at for at, deal in enumerate(deals) if not deal.is_over]:
        turns: dict[Bot, dict[View, list[int]]] = defaultdict(lambda: defaultdict(list))
        for at in live:
            bot, view = asked(at, deals[at])
            turns[bot][view].append(at)
        for bot, views in turns.items():
            for alike, cards in zip(views.values(), bot.choose_each(list(views)), strict=True):
                for at in alike:
                    deals[at] = deals[at].play(cards)
    return deals
