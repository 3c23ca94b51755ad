"""Typed records to and from JSON data. One bad value falls back alone and keeps the rest."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from datetime import date
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from tienlen.engine.cards import Card, format_cards, parse_cards
from tienlen.engine.match import Subtotals
from tienlen.engine.rules import Rules, RulesError

UNKNOWN = "unknown"  # a record's field of this name carries the keys that it does not know


def within(low: int, high: int) -> Callable[[int], int]:
    """A check for `Annotated`. Such a check returns the value to keep, or raises ValueError."""

    def check(value: int) -> int:
        if not low <= value <= high:
            raise ValueError(f"{value} is not from {low} to {high}")
        return value

    return check


_SANE = within(-(10**18), 10**18)


def encode(value: Any) -> Any:
    if isinstance(value, Rules):
        return value.options()
    if is_dataclass(value):
        data = {field.name: encode(getattr(value, field.name)) for field in fields(value)}
        return data.pop(UNKNOWN, {}) | data
    if isinstance(value, tuple):
        if value and isinstance(value[0], Card):
            return format_cards(value)
        return [encode(item) for item in value]
    if isinstance(value, dict):
        return {key: encode(item) for key, item in value.items()}
    if isinstance(value, StrEnum):
        return value.value
    return value.isoformat() if isinstance(value, date) else value


def decode(kind: Any, data: Any) -> Any:
    """`data` as a value of type `kind`. Raises ValueError where nothing can stand in for it."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return parts[1](decode(parts[0], data))
    if origin in (Union, UnionType):
        return None if data is None else decode(next(part for part in parts if part is not NoneType), data)
    if origin is Literal:
        choice = decode(type(parts[0]), data)
        if isinstance(choice, str):
            choice = unicodedata.normalize("NFKC", choice).strip().lower()
        if choice in parts:
            return choice
    elif origin is tuple and parts[0] is Card:
        return parse_cards("" if data == [] else decode(str, data))
    elif origin is tuple and isinstance(data, list):
        if _can_lose_items(parts[0]):
            return tuple(_survivors(parts[0], dict(enumerate(data))).values())
        return tuple(decode(parts[0], item) for item in data)
    elif origin is dict and isinstance(data, dict):
        return _survivors(parts[1], data)
    elif kind is Rules and isinstance(data, dict):
        return _rules(data)
    elif kind is Subtotals and isinstance(data, list) and len(data) == len(Subtotals._fields):
        return Subtotals(*decode(tuple[int, ...], data))
    elif is_dataclass(kind) and isinstance(data, dict):
        return decode_record(kind, data)
    elif isinstance(kind, type) and issubclass(kind, StrEnum) and isinstance(data, str):
        return kind(data)
    elif kind is date and isinstance(data, str):
        return date.fromisoformat(data)
    elif kind is int and (type(data) in (int, str) or (isinstance(data, float) and data.is_integer())):
        return _SANE(int(data))
    elif type(data) is kind:
        return data
    raise ValueError(f"not a {kind}")


def _can_lose_items(kind: Any) -> bool:
    """A list of records or names means the same with one gone; a list of moves or scores does not."""
    return kind is str or is_dataclass(kind)


def _survivors(kind: Any, entries: dict[Any, Any]) -> dict[Any, Any]:
    kept = {}
    for key, data in entries.items():
        with suppress(ValueError):
            kept[key] = decode(kind, data)
    return kept


def _rules(data: dict[str, Any]) -> Rules:
    options = {name: data[name] for name in Rules().options() if name in data}
    while True:
        try:
            return Rules(**options)
        except RulesError as refused:
            if options.pop(refused.option, MISSING) is MISSING:
                raise


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def decode_record(kind: Any, data: dict[str, Any], spare: Callable[[], Any] | None = None) -> Any:
    """A bad field is taken from the `spare` record if there is one, and is otherwise its default."""
    types, values = _field_types(kind), {}
    for field in fields(kind):
        try:
            if field.name == UNKNOWN:
                values[UNKNOWN] = {key: value for key, value in data.items() if key not in types}
            else:
                values[field.name] = decode(types[field.name], data.get(field.name, MISSING))
        except ValueError:
            if field.name in data and spare and (other := spare()):
                values[field.name] = getattr(other, field.name)
            elif field.default is MISSING and field.default_factory is MISSING:
                raise
    return kind(**values)
