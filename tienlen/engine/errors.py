"""Checking the arguments that a program passes to the library."""

import operator
from typing import Any

_LONGEST = 80


def shown(value: object) -> str:
    """A value's repr, cut short enough for a message."""
    try:
        text = repr(value)
    except ValueError:  # Python will not write out an int of thousands of digits
        return "a huge number"
    return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."


def as_integer(value: Any) -> int | None:
    """The value as a plain int, if it is an integer of any type, such as numpy's. A bool is not one."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def checked_seed(seed: object) -> int:
    """The seed as a plain int. Raises ValueError unless it is an integer."""
    number = as_integer(seed)
    if number is None:
        raise ValueError(f"seed must be a whole number, not {shown(seed)}")
    return number
