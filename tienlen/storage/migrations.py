"""The data of older saves, brought up to today's format."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tienlen.bots.opponents import REGULARS

Data = dict[str, Any]


def migrate(data: Data, version: int) -> None:
    """Changes `data` in place. Whatever is malformed is left as it is, to be mended later."""
    if version < 2:
        _from_version_1(data)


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
