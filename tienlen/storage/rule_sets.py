"""Rules with the name that the player knows them by."""

import secrets
from dataclasses import dataclass, replace
from typing import Annotated

from tienlen.engine.options import InstantWinKind
from tienlen.engine.rules import Rules
from tienlen.storage.settings import Name


@dataclass(frozen=True)
class RuleSet:
    """One of the player's own sets or, with no id, a built-in game or rules that belong to no set."""

    rules: Rules
    id: str = ""  # statistics are kept under it, so it never changes
    name: Name = ""  # empty for the house rules of an older save

    @property
    def seats(self) -> tuple[int, int]:
        """The number of players, and of cards for each."""
        return self.rules.players, self.rules.hand_size

    @property
    def has_four_twos(self) -> bool:
        return InstantWinKind.FOUR_TWOS in self.rules.instant_wins


def new_set_id() -> str:
    return "set-" + secrets.token_hex(4)


def _with_distinct_ids(sets: tuple[RuleSet, ...]) -> tuple[RuleSet, ...]:
    """A set that was copied by hand in the file gets its own id, or editing one would change both."""
    by_id: dict[str, RuleSet] = {}
    for each in sets:
        id = each.id if each.id and each.id not in by_id else new_set_id()
        by_id[id] = replace(each, id=id)
    return tuple(by_id.values())


RuleSets = Annotated[tuple[RuleSet, ...], _with_distinct_ids]
