"""JSON data as typed records. One bad value falls back alone and keeps the rest, but never unnoticed."""

import json
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from datetime import date
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from tienlen.engine.cards import Card, parse_cards
from tienlen.engine.rules import Rules, RulesError
from tienlen.storage.encoding import UNKNOWN

# Far above what the game writes. They keep a rewritten file well under the size that can be read.
MOST_ITEMS, LONGEST_TEXT, MOST_UNKNOWN_BYTES = 2000, 200, 100_000


def within(low: int, high: int) -> Callable[[int], int]:
    """A check for `Annotated`. Such a check returns the value to keep, or raises ValueError."""

    def check(value: int) -> int:
        if not low <= value <= high:
            raise ValueError(f"{value} is not from {low} to {high}")
        return value

    return check


_SANE = within(-(10**18), 10**18)


class Decoder:
    """`spare` is always what the backup has in the same spot, or MISSING."""

    def __init__(self) -> None:
        self.has_gaps = self.has_restored = self.has_lost = False
        self.unknown_rule: str | None = None

    def decode(self, kind: Any, data: Any, spare: Any = MISSING) -> Any:
        """Raises ValueError where nothing can stand in."""
        origin, parts = get_origin(kind), get_args(kind)
        if isinstance(data, list | dict) and len(data) > MOST_ITEMS and not is_dataclass(kind):
            raise ValueError("too many items")
        if origin is Annotated:
            return parts[1](self.decode(parts[0], data, spare))
        if origin in (Union, UnionType):
            present = next(part for part in parts if part is not NoneType)
            return None if data is None else self.decode(present, data, spare)
        if origin is tuple and parts[0] is Card:
            return parse_cards("" if data == [] else _plain(str, data))
        if origin in (tuple, frozenset) and isinstance(data, list):
            return origin(self._items(parts[0], data, spare))
        if origin is dict and isinstance(data, dict):
            return self._survivors(parts[1], {_plain(str, key): data[key] for key in data}, spare)
        if is_dataclass(kind) and isinstance(data, dict):
            return self._record(kind, data, spare)
        if hasattr(kind, "_fields") and isinstance(data, list) and len(data) == len(kind._fields):
            return kind(*map(_plain, _field_types(kind).values(), data))
        return _plain(kind, data)

    def _or_spare(self, kind: Any, data: Any, spare: Any) -> Any:
        trial = Decoder()  # what goes wrong inside a value that is then replaced whole does not count
        try:
            value = trial.decode(kind, data, spare)
        except ValueError:
            if spare is MISSING or spare == data:
                raise
            trial = Decoder()
            value, trial.has_restored = trial.decode(kind, spare), True
        vars(self).update({name: found for name, found in vars(trial).items() if found not in (None, False)})
        return value

    def _items(self, kind: Any, data: list[Any], spare: Any) -> list[Any]:
        spares = dict(enumerate(spare)) if isinstance(spare, list) and len(spare) == len(data) else {}
        # A list of records or names means the same with one gone; a list of moves or scores does not.
        if is_dataclass(kind) or (isinstance(kind, type) and issubclass(kind, str)):
            return list(self._survivors(kind, dict(enumerate(data)), spares).values())
        return [self.decode(kind, item) for item in data]

    def _survivors(self, kind: Any, entries: dict[Any, Any], spare: Any) -> dict[Any, Any]:
        kept, spares = {}, spare if isinstance(spare, dict) else {}
        for key, data in entries.items():
            with suppress(ValueError):
                kept[key] = self._or_spare(kind, data, spares.get(key, MISSING))
        self.has_lost |= len(kept) < len(entries)
        return kept

    def _record(self, kind: Any, data: dict[str, Any], spare: Any) -> Any:
        if not isinstance(spare, dict) or data.get("id", spare.get("id")) != spare.get("id"):
            spare = {}  # parts of two different records must not be mixed
        types, values = _field_types(kind), {}
        unknown = {key: value for key, value in data.items() if key not in types}
        for field in fields(kind):
            name, lost_before, self.has_lost = field.name, self.has_lost, False
            if name == UNKNOWN:
                self.has_lost = len(json.dumps(unknown)) > MOST_UNKNOWN_BYTES
                values[name] = {} if self.has_lost else unknown
            else:
                self.has_gaps |= name not in data
                try:
                    values[name] = self._or_spare(
                        types[name], data.get(name, MISSING), spare.get(name, MISSING)
                    )
                except ValueError:
                    if field.default is MISSING and field.default_factory is MISSING:
                        raise
                    self.has_lost = name in data
            if self.has_lost and kind is Rules:
                self.unknown_rule = name
            self.has_lost |= lost_before
        return self._rules(values, list(unknown)) if kind is Rules else kind(**values)

    def _rules(self, options: dict[str, Any], unknown: list[str]) -> Rules:
        if unknown:
            self.unknown_rule = unknown[0]
        while True:
            try:
                return Rules(**options)
            except RulesError as refused:
                self.unknown_rule = refused.option
                if options.pop(refused.option, MISSING) is MISSING:
                    raise


def _plain(kind: Any, data: Any) -> Any:
    """A number, a switch, a date, a text or one of a few choices."""
    if isinstance(data, str) and len(data) > LONGEST_TEXT:
        raise ValueError("too long")
    if get_origin(kind) is Literal or (isinstance(kind, type) and issubclass(kind, StrEnum)):
        choices = get_args(kind) or tuple(kind)
        choice = _plain(str if isinstance(choices[0], str) else int, data)
        if isinstance(choice, str):
            choice = unicodedata.normalize("NFKC", choice).strip().lower()
        return choices[choices.index(choice)]
    if kind is date and isinstance(data, str):
        return date.fromisoformat(data)
    if kind is int and (type(data) in (int, str) or (isinstance(data, float) and data.is_integer())):
        return _SANE(int(data))
    if type(data) is kind:
        return data
    raise ValueError(f"not a {kind}")


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)
