"""A save as the bytes of a JSON file."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any, NamedTuple

from tienlen.storage.decoding import Decoder
from tienlen.storage.encoding import UNKNOWN, encode
from tienlen.storage.migrations import migrate
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.parsing import NotASave, parse
from tienlen.storage.save import VERSION, Save

_KEYS = [field.name for field in fields(Save) if field.name != UNKNOWN]


class Reading(NamedTuple):
    save: Save
    content: bytes
    version: int = VERSION  # of the content
    repair: Notice | None = None  # set if the save is not quite what the content says


class _Document(NamedTuple):
    data: dict[str, Any]  # in today's format
    version: int | None
    is_whole: bool


def _document(content: bytes) -> _Document:
    data, is_whole = parse(content, _KEYS)
    version = data["version"] if type(data.get("version")) is int else None
    if version is None and not {"wins", "deals_played"} & data.keys():
        raise NotASave("some other JSON")
    migrate(data, version or 1)
    return _Document(data, version, is_whole)


def read_save(content: bytes, backup: Callable[[], bytes] = bytes) -> Reading:
    """Raises NotASave. The backup is read only if the content has gaps or faults."""
    data, version, is_whole = _document(content)
    decoder = Decoder()
    save = decoder.decode(Save, data)
    if decoder.has_gaps or decoder.has_lost:
        with suppress(NotASave):
            spare = _document(backup())
            if version in (None, spare.version):  # an older file lacks keys for a good reason
                decoder = Decoder()
                save = decoder.decode(Save, data, spare.data)
    repair = None
    if decoder.unknown_rule is not None:
        repair = Notice(SaveProblem.UNKNOWN_RULE, rule=decoder.unknown_rule)
    elif decoder.has_lost or not is_whole:
        repair = Notice(SaveProblem.PART_LOST)
    elif decoder.has_restored:
        repair = Notice(SaveProblem.PART_RESTORED)
    return Reading(replace(save, version=VERSION), content, max(1, version or save.version), repair)


class SaveWriter:
    """Turns saves into bytes, one key a line. A move changes one key, so the others' text is reused."""

    def __init__(self) -> None:
        self._lines: dict[str, tuple[Any, str]] = {}

    def __call__(self, save: Save) -> bytes:
        values = {key: getattr(save, key) for key in _KEYS}
        lines = (self._line(key, value) for key, value in (values | save.unknown).items())
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode("utf-8", "backslashreplace")

    def _line(self, key: str, value: Any) -> str:
        if key not in self._lines or self._lines[key][0] is not value:
            self._lines[key] = value, f" {json.dumps(key)}: {json.dumps(encode(value), ensure_ascii=False)}"
        return self._lines[key][1]
