"""Changing one rule at a time, as the set-up screens do.

A *setting* is what one control sets: an option, or one member of an option that is a set.
"""

from collections.abc import Mapping
from typing import Any

from tienlen.engine.games import HOUSE, at_table, game_of, game_rules
from tienlen.engine.options import Group, InstantWinKind, Option, RuleConflict
from tienlen.engine.rules import OPTIONS, Rules, fitted, unmet

_SET_OF = {member: name for name, option in OPTIONS.items() if option.is_set for member in option.values}
SETTINGS: list[str] = [
    str(setting)
    for name, option in OPTIONS.items()
    if not option.is_price
    for setting in (option.values if option.is_set else [name])
]


def _declared(setting: str) -> Option:
    return OPTIONS[_SET_OF.get(setting, setting)]


def values_of(setting: str) -> tuple[Any, ...]:
    return (False, True) if setting in _SET_OF else OPTIONS[setting].values


def value_of(rules: Rules, setting: str) -> Any:
    """The value in force."""
    return setting in getattr(rules, _SET_OF[setting]) if setting in _SET_OF else rules.in_force(setting)


def conflict_to(rules: Rules, setting: str, value: Any) -> RuleConflict | None:
    """Why this setting cannot take this value, or would do nothing with it."""
    if setting in _SET_OF and not value:
        return None
    option = _declared(setting)
    need = unmet(option.needs + option.idle_without, setting if option.is_set else value, vars(rules))
    return need.conflict if need else None


def settings_in(rules: Rules, group: Group) -> list[str]:
    """A group's settings, without those that leave nothing to choose under these rules."""

    def has_a_choice(setting: str) -> bool:
        return sum(not conflict_to(rules, setting, value) for value in values_of(setting)) > 1

    return [setting for setting in SETTINGS if _declared(setting).group is group and has_a_choice(setting)]


def with_setting(options: Mapping[str, Any], setting: str, value: Any) -> dict[str, Any]:
    """The options with this value, whether or not they still go together. `fitted` settles that."""
    if setting in _SET_OF:
        members = frozenset(options[_SET_OF[setting]])
        setting, value = _SET_OF[setting], members | {setting} if value else members - {setting}
    return {**options, setting: value}


def changed_settings(before: Rules, after: Rules) -> list[str]:
    return [setting for setting in SETTINGS if value_of(before, setting) != value_of(after, setting)]


def with_seats(rules: Rules, players: int, hand_size: int) -> Rules:
    """The rules at another table. A built-in game gets back the instant wins that 17 cards took from it."""
    changed, game = fitted(vars(rules) | {"players": players, "hand_size": hand_size}), game_of(rules)
    if game == HOUSE:
        return changed
    return at_table(game_rules(game), changed).with_four_twos(value_of(rules, InstantWinKind.FOUR_TWOS))
