"""When two plays differ only in suits that cannot matter."""

from tienlen.engine import packed
from tienlen.engine.play import Play
from tienlen.engine.scoring import SPADE_THREE
from tienlen.engine.stakes import twos_value
from tienlen.engine.view import View


def relative_strengths(cards: int, others: int) -> tuple[tuple[int, int, int], ...]:
    """Each card's rank, and how many of the `others` it beats and is not beaten by.

    Two plays from one hand with the same relative strengths are interchangeable.
    """

    def below(strength: int) -> int:
        return packed.size(others & packed.unit(strength) - 1)

    return tuple((card // 4, below(card), below(card + 1)) for card in packed.strengths(cards))


def interchangeable(view: View, one: Play | None, other: Play | None) -> bool:
    """Whether nothing that this seat can know tells the two moves apart. None is a pass."""
    if one is None or other is None:
        return one is other
    rules, unseen = view.rules, view.unseen()
    if view.kernel.follows_suit and (one.move.cards ^ other.move.cards) & ~packed.TOP_RANK:
        return False  # only the 2s are free of their suits
    if rules.in_force("spade_three_finish") and (one.move.cards ^ other.move.cards) & 3 * SPADE_THREE:
        return False
    colour_counts = rules.scoring.is_staked or rules.in_force("twos_cost_extra")
    if colour_counts and twos_value(rules, one.move.cards) != twos_value(rules, other.move.cards):
        return False
    return relative_strengths(one.move.cards, unseen) == relative_strengths(other.move.cards, unseen)


def ranks_of(play: Play | None) -> list[int]:
    return [card.rank for card in play.cards] if play else []
