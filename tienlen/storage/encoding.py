"""Typed records as JSON data."""

from dataclasses import fields, is_dataclass
from datetime import date
from enum import StrEnum
from typing import Any

from tienlen.engine.cards import Card, format_cards
from tienlen.engine.rules import Rules

UNKNOWN = "unknown"  # a record's field of this name carries the keys that it does not know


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
