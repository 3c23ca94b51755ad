"""The library's slowest calls with hands at the limit, in CPU time and peak memory."""

import resource
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from tienlen.bots import CHARACTERS, LEVELS, make_bot
from tienlen.coach import review_move
from tienlen.engine import Deal, Rules
from tienlen.engine.cards import MAX_HAND, PACK, TWO
from tienlen.engine.rules import PRESETS

# The cards held at each rank from 3 up. The first five hold the most runs and pair runs. The last two
# have many unbeatable plays but no sure way out, which the coach searches for.
SHAPES = ("2222222222222", "233333333", "3444443", "355553", "5885", "101033333333", "1010888")


def _position(counts: str, rules: Rules, rivals_hold: int) -> Deal:
    """Seat 0 leads with this shape. The others share the rest of the cards."""
    rest, hand = list(PACK * rules.packs), []
    for rank, count in enumerate(counts):
        hand += [card for card in rest if card.rank == rank][: int(count)]
    for card in hand:
        rest.remove(card)
    rest = [card for card in rest if card.rank != TWO][::-1]  # a hand of only 2s may be illegal
    others = [rest[seat :: rules.players - 1][:rivals_hold] for seat in range(rules.players - 1)]
    return Deal.start(rules, [hand, *others], leader=0)


def _positions() -> Iterator[tuple[str, Deal]]:
    for counts, players, preset, rivals_hold in product(SHAPES, (2, 5, 8), PRESETS, (1, MAX_HAND)):
        if players == 2 and max(counts) > "4":
            continue  # it needs two packs
        if players > 2 and preset == "northern":
            continue  # it needs one pack
        rules = Rules.preset(preset, players=players, instant_wins=())
        where = f"{counts}, {players} seats, {preset}, rivals with up to {rivals_hold}"
        yield where, _position(counts, rules, rivals_hold)


def _calls(deal: Deal) -> dict[str, Callable[[], object]]:
    view = deal.view(0)
    return {
        "legal_plays": deal.legal_plays,
        **{level: partial(make_bot(level).choose, view) for level in LEVELS},
        "all twelve characters": lambda: [make_bot(id).choose(view) for id in CHARACTERS],
        "review_move": partial(review_move, view, view.hand[-1:]),
        "from_text": partial(Deal.from_text, deal.to_text()),
    }


def measure() -> None:
    worst: dict[str, tuple[float, str]] = {}
    for where, deal in _positions():
        for name, call in _calls(deal).items():
            started = time.process_time()
            call()
            taken = time.process_time() - started, where
            worst[name] = max(taken, worst.get(name, taken))
    for name, (seconds, where) in worst.items():
        print(f"{name} with {MAX_HAND} cards: {seconds:.2f} s at worst ({where})")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
