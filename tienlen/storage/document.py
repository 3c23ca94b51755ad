"""A save as the bytes of a JSON file."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any, NamedTuple

from tienlen.storage.converter import converter
from tienlen.storage.migrations import migrate
from tienlen.storage.notices import Damage, Notice
from tienlen.storage.records import SavedMatch
from tienlen.storage.repair import repaired
from tienlen.storage.save import VERSION, Save
from tienlen.storage.settings import Settings

MAX_BYTES = 10_000_000


class NotASave(ValueError):
    def __init__(self, damage: Damage, line: int = 0) -> None:
        self.damage, self.line = damage, line


class Reading(NamedTuple):
    save: Save
    content: bytes
    version: int = VERSION  # of the content
    repair: Notice | None = None  # set if a value had to be replaced or dropped


def read_save(content: bytes, backup: bytes = b"") -> Reading:
    """Raises NotASave. The backup supplies any value that is bad or missing."""
    data, version = _load(content)
    spare: dict[str, Any] = {}
    with suppress(NotASave):
        backup_data, backup_version = _load(backup if backup != content else b"")
        if version in (None, backup_version):  # a file of another version has other keys
            spare = backup_data
    save, repair = repaired(data, spare)
    return Reading(replace(save, version=VERSION), content, max(1, version or save.version), repair)


def _exact(number: str) -> float:
    """Some editors write 7 as 7.0, and a float would drop the last digits of a long deal number."""
    return int(number[:-2]) if number.endswith(".0") else float(number)


def _load(content: bytes) -> tuple[dict[str, Any], int | None]:
    """Return the data in today's format, and the version that the file gives."""
    if not 0 < len(content) <= MAX_BYTES:
        raise NotASave(Damage.TOO_LARGE if content else Damage.EMPTY)
    try:
        data = json.loads(content, parse_float=_exact)
    except UnicodeDecodeError as error:
        raise NotASave(Damage.NOT_UNICODE) from error
    except json.JSONDecodeError as error:
        raise NotASave(Damage.BROKEN, error.lineno) from error
    except (ValueError, RecursionError, MemoryError) as error:
        raise NotASave(Damage.SOMETHING_ELSE) from error
    version = data["version"] if isinstance(data, dict) and type(data.get("version")) is int else None
    if version is None and not (isinstance(data, dict) and {"wins", "deals_played"} & data.keys()):
        raise NotASave(Damage.SOMETHING_ELSE)
    migrate(data, version or 1)
    for kind, record in ((Settings, data.get("settings")), (Save, data)):
        if isinstance(record, dict):
            known = {field.name for field in fields(kind)} - {"unknown"}
            record["unknown"] = {key: record.pop(key) for key in list(record) if key not in known}
    return data, version


class SaveWriter:
    """Turns saves into bytes, one key a line. A part that has not changed is not converted again."""

    def __init__(self) -> None:
        self._texts: dict[str, tuple[object, str]] = {}  # by path: a value, and its JSON

    def __call__(self, save: Save) -> bytes:
        return ("{\n " + ",\n ".join(self._members(save, "")) + "\n}\n").encode("utf-8", "backslashreplace")

    def _members(self, record: Save | Settings | SavedMatch, path: str) -> Iterator[str]:
        for field in fields(record):
            value = getattr(record, field.name)
            if field.name != "unknown":
                yield f'"{field.name}": {self._text(value, field.type, f"{path}/{field.name}")}'
            elif value:
                yield json.dumps(value, ensure_ascii=False)[1:-1]

    def _text(self, value: object, kind: Any, path: str) -> str:
        if path not in self._texts or self._texts[path][0] is not value:
            if isinstance(value, Settings | SavedMatch):
                text = "{" + ", ".join(self._members(value, path)) + "}"
            else:
                text = json.dumps(converter.unstructure(value, kind), ensure_ascii=False)
            self._texts[path] = value, text
        return self._texts[path][1]
