"""A save as the bytes of a JSON file."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple

from tienlen.engine.match import Match
from tienlen.storage.decoding import Decoder
from tienlen.storage.encoding import UNKNOWN, encode
from tienlen.storage.migrations import migrate
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.parsing import NotASave, parse
from tienlen.storage.records import SavedMatch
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


class _Text(NamedTuple):
    """A value's JSON, with that of its parts: a record's by name, and a list's by identity."""

    value: Any
    json: str
    parts: "dict[Any, _Text]"


_NO_TEXT = _Text(object(), "", {})


def _text(value: Any, before: _Text) -> _Text:
    """Values are immutable, so the text of a part that is the same object as before still stands."""
    if value is before.value:
        return before
    if isinstance(value, Save | SavedMatch | Match):
        members = {name: part for name, part in vars(value).items() if name != UNKNOWN}
        members |= getattr(value, UNKNOWN, {})
        parts = {name: _text(part, before.parts.get(name, _NO_TEXT)) for name, part in members.items()}
        lines = [f"{json.dumps(name)}: {part.json}" for name, part in parts.items()]
        inside = "\n " + ",\n ".join(lines) + "\n" if isinstance(value, Save) else ", ".join(lines)
        return _Text(value, "{" + inside + "}", parts)
    if isinstance(value, tuple) and value and is_dataclass(value[0]):
        items = [_text(item, before.parts.get(id(item), _NO_TEXT)) for item in value]
        inside = ", ".join(item.json for item in items)
        return _Text(value, f"[{inside}]", {id(item.value): item for item in items})
    return _Text(value, json.dumps(encode(value), ensure_ascii=False), {})


class SaveWriter:
    """Turns saves into bytes, one key a line. Only what has changed since the last is encoded again."""

    def __init__(self) -> None:
        self._last = _NO_TEXT

    def __call__(self, save: Save) -> bytes:
        self._last = _text(save, self._last)
        return (self._last.json + "\n").encode("utf-8", "backslashreplace")
