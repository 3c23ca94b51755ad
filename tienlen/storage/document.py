"""A save as the bytes of a JSON file."""

import json
from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

from tienlen.storage.codec import UNKNOWN, decode_record, encode
from tienlen.storage.migrations import migrate
from tienlen.storage.save import VERSION, Save

MAX_BYTES = 10_000_000
MAX_DEPTH = 32


class NotASave(ValueError):
    pass


def _too_deep(data: Any) -> bool:
    layer = [data]
    for _ in range(MAX_DEPTH):
        nested = (item.values() if isinstance(item, dict) else item for item in layer)
        layer = [item for items in nested for item in items if isinstance(item, dict | list)]
    return bool(layer)


def read_save(content: bytes, backup: Callable[[], Save | None] | None = None) -> Save:
    """The save in these bytes; its `version` is above ours if a newer game wrote it."""
    if len(content) > MAX_BYTES:
        raise NotASave("too large")
    try:
        data = json.loads(content)  # given bytes, it handles UTF-16 and byte-order marks
    except (ValueError, RecursionError) as error:
        raise NotASave("not JSON") from error
    if not isinstance(data, dict) or _too_deep(data):
        raise NotASave("some other JSON")
    if type(data.get("version")) is not int and not {"wins", "deals_played"} & data.keys():
        raise NotASave("some other JSON")
    version = data.get("version")
    migrate(data, version if type(version) is int else 1)
    save: Save = decode_record(Save, data, backup)
    return replace(save, version=max(save.version, VERSION))


class SaveWriter:
    """Turns saves into bytes, one key a line. A move changes one key, so the others' text is reused."""

    def __init__(self) -> None:
        self._lines: dict[str, tuple[Any, str]] = {}

    def __call__(self, save: Save) -> bytes:
        values = {field.name: getattr(save, field.name) for field in fields(save) if field.name != UNKNOWN}
        lines = (self._line(key, value) for key, value in (values | save.unknown).items())
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode("utf-8", "backslashreplace")

    def _line(self, key: str, value: Any) -> str:
        if key not in self._lines or self._lines[key][0] is not value:
            self._lines[key] = value, f" {json.dumps(key)}: {json.dumps(encode(value), ensure_ascii=False)}"
        return self._lines[key][1]
