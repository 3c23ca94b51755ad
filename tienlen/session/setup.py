"""Changing one rule at a time, as the set-up screens do."""

from typing import Any

from tienlen.engine.rules import INSTANT_WINS, RuleConflict, Rules, RulesError


def _options(rules: Rules, option: str, value: Any) -> dict[str, Any]:
    """Each instant win is treated as an option of its own."""
    if option in INSTANT_WINS:
        return {"instant_wins": rules.instant_wins | {option} if value else rules.instant_wins - {option}}
    options = {option: value}
    # These three bring along what they need, since they would otherwise be out of reach.
    if option == "twos_low" and value:
        options |= {"runs": "wrap", "chops": "none", "finish_on_two": True, "twos_cost_extra": False}
        options |= {"instant_wins": rules.instant_wins - {"four_twos"}}
        options |= {"scoring": "places"} if rules.scoring == "southern" else {}
    elif option == "players" and value != 3:
        options["hand_size"] = 13
    elif option == "hand_size" and value == 17:
        options["instant_wins"] = rules.instant_wins & {"four_twos"}
    return options


def with_option(rules: Rules, option: str, value: Any) -> Rules:
    return rules.changed(**_options(rules, option, value))


def value_of(rules: Rules, option: str) -> Any:
    return option in rules.instant_wins if option in INSTANT_WINS else getattr(rules, option)


def conflict_to(rules: Rules, option: str, value: Any) -> RuleConflict | None:
    """Why this option cannot take this value, or would do nothing."""
    try:
        with_option(rules, option, value)
    except RulesError as refused:
        return refused.conflict
    return rules.why_idle(option)
