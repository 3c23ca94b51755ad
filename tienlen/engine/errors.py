"""Telling a program that it passed the wrong sort of thing."""

_LONGEST = 80


class WrongType(TypeError, ValueError):
    """An argument of the wrong type. It is both errors, since callers already catch each for this."""


def shown(value: object) -> str:
    """A value's repr, cut short enough for a message."""
    text = repr(value)
    return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."
