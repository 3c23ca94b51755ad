"""The rules kernel, in CPU time from cold caches."""

import gc
import random
import time
from collections.abc import Callable

from tienlen.engine import Deal, Rules, parse_cards
from tienlen.engine.hints import LegalPlays, hints
from tienlen.engine.kernel import kernel_for
from tienlen.engine.rules import PRESETS
from tienlen.engine.shuffle import numbered_hands
from tienlen.engine.state import OVER

WORST_HAND = "3S 3C 3D 4S 4C 4D 5S 5C 5D 5H 6S 6C 6D 6H 7S 7C 7D"


def _seconds(work: Callable[[], object]) -> float:
    gc.collect()  # or a sweep of the 10,000 deals that are held may land in a short timing
    started = time.process_time()
    work()
    return time.process_time() - started


def _lead_lists_a_second(rules: Rules) -> float:
    kernel = kernel_for(rules)
    hands = [kernel.order.pack(hand) for number in range(10_000) for hand in numbered_hands(number, rules)]

    def list_leads() -> None:
        for hand in hands:
            kernel.leads(hand)

    return len(hands) / _seconds(list_leads)


def measure() -> None:
    rules, rng = Rules(), random.Random(1)
    deals = [Deal.start(rules, numbered_hands(number, rules)) for number in range(10_000)]

    def play_on_the_kernel() -> None:
        for deal in deals:
            state = deal.state()
            while state.turn != OVER:
                moves = state.moves()
                pick = int(rng.random() * (len(moves) + (state.table is not None)))
                state.apply(moves[pick] if pick < len(moves) else None)

    def play_through_deal() -> None:
        for deal in deals[:1000]:
            while not deal.is_over:
                deal = deal.play(
                    rng.choice([play.cards for play in deal.legal_plays()] + [()] * deal.can_pass)
                )

    for preset in PRESETS:
        print(f"lead lists a second, {preset}: {_lead_lists_a_second(Rules.preset(preset)):,.0f}")
    print(f"random deals a second, on the kernel: {len(deals) / _seconds(play_on_the_kernel):,.0f}")
    print(f"random deals a second, through Deal: {1000 / _seconds(play_through_deal):,.0f}")

    long_hands = [parse_cards(WORST_HAND), parse_cards("AH"), parse_cards("AD")]
    view = Deal.start(Rules(players=3, hand_size=17), long_hands, leader=0).view(0)
    glow, hint = _seconds(lambda: LegalPlays(view).companions(view.hand[:1])), _seconds(lambda: hints(view))
    leads = len(view.moves(every=True))
    print(f"a hand with {leads:,} leads: glow {glow * 1000:.1f} ms, hints {hint * 1000:.1f} ms")
