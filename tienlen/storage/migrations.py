"""The data of older saves, brought up to today's format."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cattrs import BaseValidationError

from tienlen.bots.opponents import REGULARS, Opponent, as_characters
from tienlen.engine.games import HOUSE, at_table, game_of
from tienlen.engine.rules import Rules
from tienlen.storage.converter import converter

Data = dict[str, Any]


def migrate(data: Data, version: int) -> None:
    """Changes `data` in place. Whatever is malformed is left as it is, to be mended later."""
    if version < 2:
        _from_version_1(data)
    if version < 3:
        _seat_characters(data)
        _name_house_rules(data)


def _objects(*values: Any) -> Iterator[Data]:
    """The JSON objects among these values, and in those that are lists."""
    for value in values:
        yield from (
            item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)
        )


def _from_version_1(data: Data) -> None:
    """Each step checks the shape first, because a newer file that has lost its `version` is run too."""
    for table in _objects(*map(data.get, ("setup", "match", "daily_game", "recent_deals"))):
        if "levels" in table:
            levels = table.pop("levels")
            seated = zip(REGULARS, levels, strict=False) if isinstance(levels, list) else None
            table["opponents"] = [{"id": id, "level": level} for id, level in seated] if seated else levels
        results = (match.get("results") for match in _objects(table.get("match")))
        for result in _objects(table.get("result"), *results):
            if "scores" not in result and "payments" in result:
                result["subtotals"], result["payments"] = result["payments"], []
                with suppress(TypeError, ValueError, OverflowError):
                    result["scores"] = [sum(map(int, seat)) for seat in result["subtotals"]]
    if isinstance(deals := data.get("recent_deals"), list):  # version 1's only record of what it counted
        data.setdefault("counted", [deal["id"] for deal in _objects(deals) if "id" in deal])
    for daily in _objects(data.get("daily")):
        if "day" in daily:
            latest = {key: daily.pop(key) for key in ("day", "place", "streak") if key in daily}
            daily["days"] = [] if latest["day"] is None else [latest]


def _read(data: Any, kind: Any) -> Any:
    """The data as that type, or None if it is malformed."""
    with suppress(BaseValidationError, ValueError):
        return converter.structure(data, kind)
    return None


def _seat_characters(data: Data) -> None:
    """The seats in use get first pick of the characters. `Setup` fills the others as it is read."""
    for setup in _objects(data.get("setup")):
        rules, opponents = (
            _read(setup.get("rules"), Rules),
            _read(setup.get("opponents"), tuple[Opponent, ...]),
        )
        if rules and opponents:
            seated = as_characters(opponents, rules.players - 1)
            setup["opponents"][: len(seated)] = map(converter.unstructure, seated)


def _name_house_rules(data: Data) -> None:
    """The house rules become the first set. Its id is HOUSE, under which their statistics are kept."""
    if "rule_sets" in data:
        return
    house = data.pop("house_rules", None)
    sets = data["rule_sets"] = [] if house is None else [{"id": HOUSE, "rules": house}]
    is_on = any(settings.get("four_twos") is True for settings in _objects(data.get("settings")))
    for setup in _objects(data.get("setup")):
        rules = _read(setup.get("rules"), Rules)
        if rules and game_of(rules) == HOUSE:
            if not _set_playing(sets, rules):  # the house rules were edited after the last match began
                sets.append({"id": f"{HOUSE}-2" if sets else HOUSE, "rules": setup["rules"]})
            setup["set_id"] = _set_playing(sets, rules)
            own = next(each for each in sets if each["id"] == setup["set_id"])
            own["rules"] = _read(own["rules"], Rules).with_four_twos(is_on).options()
    for table in _objects(data.get("match"), data.get("recent_deals")):
        for played in _objects(table.get("match", table.get("deal"))):
            if sets and (rules := _read(played.get("rules"), Rules)) and game_of(rules) == HOUSE:
                table["set_id"] = _set_playing(sets, rules)


def _set_playing(sets: list[Data], rules: Rules) -> str:
    """The id of the set that has these rules, whatever the seats and the four-2s switch. Empty if none."""
    for each in sets:
        own = _read(each["rules"], Rules)
        if own and at_table(own.with_four_twos(False), rules) == at_table(rules.with_four_twos(False), rules):
            return str(each["id"])
    return ""
