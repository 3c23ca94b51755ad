"""The shipped networks, and which of them judges a table."""

from enum import StrEnum
from functools import lru_cache

from tienlen.bots.evaluator.prices import fine_doublings
from tienlen.engine.kernel import kernel_for
from tienlen.engine.options import Suits
from tienlen.engine.rules import Rules

DEAR_FROM = 1.5  # doublings of a fine against the price of losing, which is about three times the usual


class Network(StrEnum):
    SUITS_ANY = "suits-any"
    SUITS_FOLLOW = "suits-follow"
    OTHER_STAKES = "other-stakes"  # the first network, trained on for dear fines and for other table sizes
    DEAR_FOLLOW = "dear-follow"  # the second network, trained on for dear fines

    @property
    def suits(self) -> Suits:
        """Which decides its inputs."""
        return Suits.FOLLOW if self in (Network.SUITS_FOLLOW, Network.DEAR_FOLLOW) else Suits.ANY

    @property
    def file_name(self) -> str:
        return f"{self}.npz"


@lru_cache(maxsize=512)
def network_for(rules: Rules) -> Network:
    is_dear = max(fine_doublings(kernel_for(rules))) >= DEAR_FROM
    if rules.suits is Suits.FOLLOW:
        return Network.DEAR_FOLLOW if is_dear else Network.SUITS_FOLLOW
    is_other_size = rules.players != 4 and not rules.scoring.is_by_place_alone
    return Network.OTHER_STAKES if is_dear or is_other_size else Network.SUITS_ANY
