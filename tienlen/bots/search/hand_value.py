"""What a hand is worth before a card is played."""

import random
from collections.abc import Sequence

from tienlen.bots.evaluator.position import Position
from tienlen.bots.evaluator.weights import weights_for
from tienlen.bots.evaluator.worth import Figure
from tienlen.bots.search.rollouts import Rollouts
from tienlen.engine import Deal, Rules, packed
from tienlen.engine.cards import Card
from tienlen.engine.kernel import kernel_for

_AT_ONCE = 128  # bounds the memory that a long list takes


def hand_values(
    rules: Rules,
    hands: Sequence[Sequence[Card]],
    seat: int,
    leader: int | None = None,
    seed: int = 0,
    ratings: Sequence[float] = (),
) -> list[float]:
    """Expected points for `seat` from each of these full hands; `leader` is as in `Deal.start`.

    `ratings` gives each seat's strength, which is otherwise Hard's.

    The other cards are dealt at random and played up to the seat's first choice. Each figure therefore
    carries a little chance: repeat a hand and take the mean to steady it.
    """
    rng, points = random.Random(seed), []
    for start in range(0, len(hands), _AT_ONCE):
        deals = [_deal_around(rules, hand, seat, leader, rng) for hand in hands[start : start + _AT_ONCE]]
        positions = [Position.dealt(deal.state(), ratings) for deal in deals if not deal.is_over]
        values = iter(Rollouts(seat, 1, weights_for(rules)).play(positions)[:, 0, Figure.POINTS].tolist())
        points += [deal.scores()[seat] if deal.is_over else next(values) for deal in deals]
    return points


def _deal_around(
    rules: Rules, hand: Sequence[Card], seat: int, leader: int | None, rng: random.Random
) -> Deal:
    kernel, size = kernel_for(rules), rules.hand_size
    held = kernel.order.pack(hand)
    if not packed.contains(kernel.pack_of_cards, held):
        raise ValueError(f"{hand} holds a card more often than the packs do")
    rest = list(kernel.order.unpack(kernel.pack_of_cards - held))
    rng.shuffle(rest)
    hands: list[Sequence[Card]] = [
        rest[size * other : size * (other + 1)] for other in range(rules.players - 1)
    ]
    hands.insert(seat, hand)
    return Deal.start(rules, hands, leader)
