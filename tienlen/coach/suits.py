"""When two plays differ only in suits that cannot matter."""

from tienlen.engine import packed


def standing(cards: int, others: int) -> tuple[tuple[int, int, int], ...]:
    """Each card's level, and how many of the `others` it beats and is not beaten by.

    Two plays from one hand with the same standing are interchangeable.
    """

    def below(strength: int) -> int:
        return packed.size(others & packed.unit(strength) - 1)

    return tuple((card // 4, below(card), below(card + 1)) for card in packed.strengths(cards))
