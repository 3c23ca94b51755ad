"""Changing one rule at a time, as the set-up screens do.

A *setting* is what one control sets: an option, or one member of an option that is a set.
"""

from typing import Any

from tienlen.engine.games import GAMES, HOUSE, game_rules
from tienlen.engine.options import Group, Option, RuleConflict
from tienlen.engine.rules import OPTIONS, Rules, unmet

_SET_OF = {member: name for name, option in OPTIONS.items() if option.is_set for member in option.values}
SETTINGS: list[str] = [
    str(setting)
    for name, option in OPTIONS.items()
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
    if setting in _SET_OF:
        return _conflict(_declared(setting), setting, vars(rules)) if value else None
    return _conflict(OPTIONS[setting], value, vars(rules))


def settings_in(rules: Rules, group: Group) -> list[str]:
    """A group's settings, without those that these rules never read: their labels could only mislead."""

    def is_read(setting: str) -> bool:
        return any(not unmet(_declared(setting).idle_without, v, vars(rules)) for v in values_of(setting))

    return [setting for setting in SETTINGS if _declared(setting).group is group and is_read(setting)]


def with_option(rules: Rules, setting: str, value: Any) -> Rules:
    """The rules with this value, and with any other that no longer fits moved to one that does."""
    if setting in _SET_OF:
        members = getattr(rules, _SET_OF[setting])
        setting, value = _SET_OF[setting], members | {setting} if value else members - {setting}
    return _fitted(vars(rules) | {setting: value})


def changed_settings(before: Rules, after: Rules) -> list[str]:
    return [setting for setting in SETTINGS if value_of(before, setting) != value_of(after, setting)]


def at_table(game: Rules, table: Rules) -> Rules:
    """A game with another's seats and hand size, as far as it can be played with them."""
    players = table.players if seats_fit(game, table.players) else game.players
    return _fitted(vars(game) | {"players": players, "hand_size": table.hand_size})


def seats_fit(rules: Rules, players: int) -> bool:
    """Whether so many can play without changing the game itself."""
    changed = changed_settings(rules, with_option(rules, "players", players))
    return all(_declared(setting).group is Group.TABLE for setting in changed)


def chosen_game(rules: Rules) -> str:
    """The named game that these rules are, at their table and with either four-2s switch; or HOUSE."""
    plain = rules.with_four_twos(False)
    return next((g for g in GAMES if at_table(game_rules(g), rules).with_four_twos(False) == plain), HOUSE)


def _conflict(option: Option, value: Any, options: dict[str, Any]) -> RuleConflict | None:
    need = unmet(option.needs + option.idle_without, value, options)
    return need.conflict if need else None


def _fitted(options: dict[str, Any]) -> Rules:
    # An option needs only those declared before it, so one pass settles them all.
    for name, option in OPTIONS.items():
        if option.is_set:
            options[name] = {member for member in options[name] if not _conflict(option, member, options)}
        else:
            nearest = (options[name], option.default, *reversed(option.values))
            options[name] = next((v for v in nearest if not _conflict(option, v, options)), option.default)
    return Rules(**options)
