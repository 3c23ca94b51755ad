"""Making and naming the player's rule sets."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from tienlen.engine.games import GAMES, game_rules
from tienlen.engine.rules import Rules
from tienlen.storage.limits import MOST_ITEMS
from tienlen.storage.rule_sets import RuleSet, new_set_id
from tienlen.storage.save import Save
from tienlen.storage.settings import NAME_LENGTH, clean_name
from tienlen.storage.store import Store
from tienlen.ui.kit.bidi import isolated
from tienlen.ui.words.rules import set_title

MOST_SETS = MOST_ITEMS  # the longest list that a save may hold


def built_in_games() -> list[RuleSet]:
    return [RuleSet(game_rules(game)) for game in GAMES]


def _numbered(name: str) -> Iterator[str]:
    yield name
    for number in count(2):
        yield f"{name[: NAME_LENGTH - len(str(number)) - 1]} {number}"


def free_name(save: Save, wanted: str, id: str = "") -> str:
    """The name, with a number after it if any other set or a built-in game has it."""
    taken = {
        set_title(each).casefold() for each in (*save.rule_sets, *built_in_games()) if not id or each.id != id
    }
    return next(name for name in _numbered(clean_name(wanted)) if isolated(name).casefold() not in taken)


def has_room(save: Save) -> bool:
    return len(save.rule_sets) < MOST_SETS


def add_set(store: Store, rules: Rules, name: str) -> RuleSet:
    new = RuleSet(rules, new_set_id(), free_name(store.save, name))
    store.change(lambda save: save.with_rule_set(new))
    return new


def make_current(store: Store, own: RuleSet) -> RuleSet:
    """Make one of the player's sets what Play deals."""
    store.change(lambda save: save.with_setup(replace(save.setup, rules=own.rules, set_id=own.id)))
    return own
